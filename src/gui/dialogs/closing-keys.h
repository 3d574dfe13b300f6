#pragma once

/* Gives every AdwWindow Ctrl+W and Ctrl+Q, and makes it end with its parent. The application's own
 * keys reach only the windows that keep it running. */
void pz_dialogs_add_closing_keys (void);

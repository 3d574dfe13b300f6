#pragma once

/* Makes every dialog end with its parent, and gives every AdwWindow Ctrl+W and Ctrl+Q. The
 * application's own keys reach only the windows that keep it running. */
void pz_dialogs_set_up_closing (void);

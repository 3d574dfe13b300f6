/* The options of every command that reads boards, and its remarks on how they were read. */
#pragma once

#include "batch/input.h"

void pz_read_options_add (GOptionContext *context);

/* Fills in what the options say. The strings last as long as the program. */
gboolean pz_read_options_get (PzReadOptions *options, GError **error);

/* Says where an encoding or a default rule may be wrong, and names the option. */
void pz_read_options_advise (const PzInput *input);

gboolean pz_read_options_want_natural_order (void);

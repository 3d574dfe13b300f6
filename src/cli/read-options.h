/* The options of every command that reads boards, and its remarks on how they were read. */
#pragma once

#include "batch/input.h"

void pz_read_options_add (GOptionContext *context);

/* Fills in what the options say. The strings last as long as the program. */
gboolean pz_read_options_get (PzReadOptions *options, GError **error);

/* From now on --mapping is the shape of what is written, and reads only the files that it suits. */
void pz_read_options_keep_mapping_for_output (void);

/* That mapping once the options are got, or NULL. */
const PzMapping *pz_read_options_mapping (void);

/* Says where an encoding or a default rule may be wrong, and names the option. */
void pz_read_options_advise (const PzInput *input);

gboolean pz_read_options_want_natural_order (void);

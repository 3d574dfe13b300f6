/* From the command line to an exit status: the shared options, the help, and the process. */
#pragma once

#include "cli/command.h"

/* Runs the one of @commands, which end with NULL, that @argv names. Call it once, from main(). */
PzExit pz_program_run (const PzCommand *const *commands, char **argv);

/* What check and explain share: they judge every board, and list them for people or as JSON. */
#pragma once

#include "batch/validate.h"
#include "cli/command.h"

typedef void (*PzDetailFunc) (PzOutput *output, const PzEntry *entry);

/* The option --json. */
extern const GOptionEntry pz_listing_options[];

/* For people, each board gets a heading and its findings, and then whatever @detail prints. */
PzExit pz_listing_run (PzCall *call, PzValidateDepth depth, PzDetailFunc detail);

/* Prints @grid under @caption, unless it is too large to take in. @marked is an array of
 * PzCell, or NULL. */
void pz_listing_print_grid (PzOutput *output, const char *caption, const PzKind *kind,
                            const PzGrid *grid, const GArray *marked);

/* What the designer has chosen about reading and writing a file. It is remembered from run to run,
 * by the file's address. */
#pragma once

#include "formats/read.h"

/* A new table from a file's URI to its PzReadOptions, for PzInput. */
GHashTable *pz_read_choices_load (void);

/* @files is an array of GFile. The second leaves the other choices as they are. */
gboolean pz_read_choices_store (const GPtrArray *files, const PzReadOptions *options,
                                GError **error);
gboolean pz_read_choices_store_rules (const GPtrArray *files, const char *rules, GError **error);

/* Whether Save may rewrite the game's @file without asking. */
gboolean pz_read_choices_allow_saving (GFile *file);
void pz_read_choices_store_consent (GFile *file);

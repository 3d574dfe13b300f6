/* Files as the editor passes them around: in arrays of GFile. */
#pragma once

#include "batch/input.h"

/* A new, empty array that owns its GFile. */
GPtrArray *pz_files_new (void);

gboolean pz_files_contain (const GPtrArray *files, GFile *file);

/* Blocks to read all that is in @files, folders too, in the way that the designer chose for
 * each. A file of grids gets a mapping too, so that it can be saved in its own shape. */
PzInput *pz_files_read (const GPtrArray *files, GCancellable *cancellable);
PzInput *pz_file_read (GFile *file, GCancellable *cancellable);

/* A new name for people, without the folder. */
char *pz_file_short_name (GFile *file);

/* For g_ptr_array_extend(). */
gpointer pz_file_share (gconstpointer file, gpointer unused);

/* A game that keeps each level in a file of its own has one mapping for them all. */
#pragma once

#include <gio/gio.h>

#include "formats/read-options.h"

/* A new array of the PzMapping that @options have for like files, and then of those that several of
 * @files (GFile) share. */
GPtrArray *pz_like_files_infer (const GPtrArray *files, const PzReadOptions *options,
                                GCancellable *cancellable);

/* Whether @file is a regular one that is small enough to be read beside others. */
gboolean pz_file_is_small (GFile *file, GCancellable *cancellable);

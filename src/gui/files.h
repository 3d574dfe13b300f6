/* Files as the window's actions pass them around: in arrays of GFile. */
#pragma once

#include "batch/input.h"
#include "editor/job.h"

/* A new, empty array that owns its GFile. */
GPtrArray *pz_files_new (void);

void pz_files_add_all (GPtrArray *files, const GPtrArray *others);
gboolean pz_files_contain (const GPtrArray *files, GFile *file);

/* A new name for people, without the folder. */
char *pz_file_short_name (GFile *file);

/* On a worker thread: all that is in @files, folders too. */
PzInput *pz_files_read (const GPtrArray *files, const PzWorker *worker);

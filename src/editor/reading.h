/* Files and text, read into one pack for a document. */
#pragma once

#include "editor/origin.h"
#include "editor/results-import.h"

/* It owns its members. */
typedef struct
{
  PzInput *input;           /* with the problems, a refusal among them */
  PzPack *pack;             /* NULL if nothing could be read, or if it could not be saved again */
  PzOrigin *origin;         /* for a document of that pack alone */
  PzReadNote *note;         /* on how it was read, which the origin has too; may be NULL */
  PzResultsImport *results; /* the playtest results among what was given; may be NULL */
} PzReading;

/* Blocks. @files is an array of GFile, files or folders. @text was pasted, and may be NULL. */
PzReading *pz_reading_new (const GPtrArray *files, const char *text, GCancellable *cancellable);
void pz_reading_free (PzReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzReading, pz_reading_free)

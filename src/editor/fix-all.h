/* Applies the fixes that a designer has reviewed, to open packs and to files that are not open. */
#pragma once

#include "batch/review.h"
#include "editor/document.h"

/* It owns its members. */
typedef struct
{
  guint boards;         /* that were fixed; one that was edited since the review is left alone */
  GPtrArray *documents; /* PzDocument: each has one more step to undo */
  GPtrArray *files;     /* those that are open nowhere: fixed, but not yet saved */
} PzFixAll;

/* @accepted has a flag for each proposal. See editor/workspace.h for @documents and @home. */
PzFixAll *pz_fix_all_apply (const PzReview *review, const gboolean *accepted,
                            const GPtrArray *documents, PzDocument *home);
void pz_fix_all_free (PzFixAll *fixed);

/* Blocks to write the @files of a PzFixAll, each in its own shape. Returns a new input with the
 * fixed pack and a problem for each that could not be written. */
PzInput *pz_fixed_files_save (const GPtrArray *files);

/* Applies the fixes that a designer has reviewed, to open packs and to files that are not open. */
#pragma once

#include "batch/review.h"
#include "editor/document.h"

/* A file that is open nowhere, fixed but not yet saved. It owns its members. */
typedef struct
{
  PzOrigin *origin;
  PzPack *pack;
} PzFixedFile;

/* It owns its members. */
typedef struct
{
  guint boards;         /* that were fixed; one that was edited since the review is left alone */
  GPtrArray *documents; /* PzDocument: each has one more step to undo */
  GPtrArray *files;     /* PzFixedFile: those that Save can write in their own shape */
  PzInput *others;      /* the fixed packs of all other files */
} PzFixAll;

/* @accepted has a flag for each proposal. See editor/workspace.h for @documents and @home. */
PzFixAll *pz_fix_all_apply (const PzReview *review, const gboolean *accepted,
                            const GPtrArray *documents, PzDocument *home);
void pz_fix_all_free (PzFixAll *fixed);

/* Blocks to save an array of PzFixedFile. Returns a new array with a PzProblem for each failure. */
GPtrArray *pz_fixed_files_save (const GPtrArray *files);

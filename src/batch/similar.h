/* Generates a board to stand in for another, or between two, within a pack's house rules. */
#pragma once

#include "core/pack.h"
#include "core/parallel.h"
#include "core/path.h"

/* The puzzles are borrowed, and of one kind and goal. They may be the same. */
typedef struct
{
  const PzPuzzle *easier;
  PzGrade easier_grade;
  const PzPuzzle *harder;
  PzGrade harder_grade;
  double challenge; /* to come close to */
} PzLikeness;

/* A new board that repeats none of @pack. Seeds count up from @seed. */
PzBoard *pz_similar_generate (const PzLikeness *likeness, const PzPack *pack, guint32 seed,
                              const PzParallelOptions *parallel, GError **error);

/* A new board with the puzzle of @generated, and the name, role and own members of @board. */
PzBoard *pz_similar_take_over (const PzBoard *board, const PzBoard *generated);

/* A new board: @generated under those house rules of @pack that the generator has no option for,
 * as far as it is then still approved. */
PzBoard *pz_similar_adopt (const PzBoard *generated, const PzPack *pack, GCancellable *cancellable);

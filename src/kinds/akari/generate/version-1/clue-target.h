/* What generator 1 chooses clues for. */
#pragma once

#include "core/path.h"
#include "core/rng.h"
#include "kinds/akari/puzzle.h"

typedef struct
{
  PzAkariGoal goal;
  PzGrade easiest;
  PzGrade hardest;
  PzGrade planted; /* the most that it may need while every wall still has its clue */
} PzAkariClueTarget;

/* What lasts from one try to the next. */
typedef struct
{
  PzRng rng;
  const PzBudget *budget;
  guint64 work; /* in pencil marks, for the caller to limit */
} PzAkariClueContext;

/* Puts deductions into words, as the steps of a solve path. */
#pragma once

#include "kinds/mathmaster/deduce/trial.h"

typedef struct
{
  PzPath *path;
  const PzMathDesk *desk;
  PzGrid *grid;        /* as the desk has it, filled in as far as the path has been told */
  const PzGrid *drawn; /* as the designer has it */
  PzTurn turn;         /* from either to the other */
} PzMathNarrator;

/* Each adds steps to the path, and makes their moves on the narrator's grid. */
void pz_math_narrate_deductions (PzMathNarrator *narrator, const GArray *deductions);
void pz_math_narrate_what_ifs (PzMathNarrator *narrator, const GArray *what_ifs, guint round);

/* Lists in the path the blanks that it has not filled. */
void pz_math_narrate_open_cells (PzMathNarrator *narrator);

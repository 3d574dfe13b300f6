/* Puts deductions into words, as the steps of a solve path. */
#pragma once

#include "kinds/mathmaster/deduce/trial.h"

typedef struct
{
  PzPath *path;
  const PzMathContext *context;
  PzGrid *grid;        /* as the context has it, filled in as far as the path has been told */
  const PzGrid *drawn; /* as the designer has it */
  PzTurn turn;         /* from either to the other */
} PzMathExplainer;

/* Each adds steps to the path, and makes their moves on the explainer's grid. */
void pz_math_explain_deductions (PzMathExplainer *explainer, const GArray *deductions);
void pz_math_explain_what_ifs (PzMathExplainer *explainer, const GArray *what_ifs, guint round);

/* Lists in the path the blanks that it has not filled. */
void pz_math_explain_open_cells (PzMathExplainer *explainer);

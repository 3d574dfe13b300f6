/* A set of operators as people type it. */
#pragma once

#include "kinds/mathmaster/token.h"

/* Reads "+,-" or "+ − ×", which names at least one. */
gboolean pz_math_operators_parse (const char *text, PzMathOperators *operators);

/* A new "+,-,*". */
char *pz_math_operators_spell (PzMathOperators operators);

/* The ways in which an equation can be completed from the tiles that are left. */
#pragma once

#include "kinds/mathmaster/deduce/position.h"

/* Brings the ways of the equation with this index up to date. FALSE if none is left that obeys the
 * boss rule. An equation that is too open for a person to think through stays without a list. */
gboolean pz_math_ways_update (PzMathPosition *position, guint index);

/* Whether @way agrees with the cells that are filled in. */
gboolean pz_math_way_agrees (const PzMathWay *way, const PzMathEquation *equation,
                             const PzMathPosition *position);

/* A face of which @way needs more tiles than are left, or PZ_MATH_NO_CELL. */
PzToken pz_math_way_lacks (const PzMathWay *way, const PzMathEquation *equation,
                           const PzMathPosition *position);

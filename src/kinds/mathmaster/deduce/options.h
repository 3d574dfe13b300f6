/* The faces that each open blank can still take. */
#pragma once

#include "kinds/mathmaster/deduce/position.h"

typedef struct
{
  const PzMathBlank *blank;
  gboolean known; /* FALSE, and without faces, where all its equations are too open to list */
  guint first;    /* its faces are so many of the pool, from this one on */
  guint count;
} PzMathOption;

typedef struct
{
  PzMathOption *blanks; /* the open ones, in reading order */
  guint n_blanks;
  GArray *pool; /* PzToken */
} PzMathOptions;

/* The faces that suit all of a blank's equations, whose ways must be up to date. */
PzMathOptions *pz_math_options_new (const PzMathPosition *position);
void pz_math_options_free (PzMathOptions *options);

static inline PzMove
pz_math_option_move (const PzMathOptions *options, const PzMathOption *option, guint index)
{
  return (PzMove){ option->blank->cell,
                   g_array_index (options->pool, PzToken, option->first + index) };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzMathOptions, pz_math_options_free)

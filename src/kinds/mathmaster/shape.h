/* The equations and blanks of a grid, and where it breaks the shape rules. */
#pragma once

#include "kinds/mathmaster/arithmetic.h"

#define PZ_MATH_MAX_SIDE_NUMBERS 4
#define PZ_MATH_MIN_LENGTH 5
#define PZ_MATH_MAX_LENGTH (4 * PZ_MATH_MAX_SIDE_NUMBERS - 1)

/* Numbers stand at its even places, and operators and the = at the odd ones. */
typedef struct
{
  PzCell cells[PZ_MATH_MAX_LENGTH];
  guint length;
  guint equals; /* the place of the = */
} PzMathEquation;

typedef struct
{
  PzCell cell;
  gboolean is_operator; /* else it stands for a number */
  guint n_equations;    /* 1, or 2 at a crossing */
  guint equations[2];   /* indices into the shape's equations */
} PzMathBlank;

typedef enum
{
  PZ_MATH_FLAW_STRAY_CELL,
  PZ_MATH_FLAW_TOO_SHORT,
  PZ_MATH_FLAW_NEEDS_NUMBER,
  PZ_MATH_FLAW_NEEDS_OPERATOR,
  PZ_MATH_FLAW_OPEN_END,
  PZ_MATH_FLAW_NO_EQUALS,
  PZ_MATH_FLAW_SECOND_EQUALS,
  PZ_MATH_FLAW_LONG_SIDE,
  PZ_MATH_FLAW_MIXED_BLANK,
} PzMathFlawType;

/* A run of cells that is no equation, or a single cell that is at fault. */
typedef struct
{
  PzMathFlawType type;
  PzCell culprit; /* the cell at which it goes wrong */
  PzCell first;
  guint stride; /* from one cell of the run to the next */
  guint length;
} PzMathFlaw;

/* It owns its members. A run with a flaw is not among the equations. */
typedef struct
{
  PzMathEquation *equations; /* by their first cell, across before down */
  guint n_equations;
  PzMathBlank *blanks; /* those of the equations, in reading order */
  guint n_blanks;
  guint *blank_at; /* for each cell, the index of its blank, or PZ_MATH_NO_BLANK */
  GArray *flaws;   /* PzMathFlaw; empty if the grid is well formed */
} PzMathShape;

#define PZ_MATH_NO_BLANK G_MAXUINT

PzMathShape *pz_math_shape_new (const PzGrid *grid);

/* A new shape with only some of the equations of @shape, given by their indices. */
PzMathShape *pz_math_shape_select (const PzMathShape *shape, const PzGrid *grid,
                                   const guint *equations, guint count);

void pz_math_shape_free (PzMathShape *shape);

/* Copies what @grid holds in the cells of @equation. */
void pz_math_equation_read (const PzMathEquation *equation, const PzGrid *grid,
                            PzToken tokens[PZ_MATH_MAX_LENGTH]);

/* Whether @equation is true in @answer, which gives each of its blanks a face of the right sort. */
gboolean pz_math_equation_holds (const PzMathEquation *equation, const PzGrid *answer,
                                 const PzMathRules *rules);

/* What @equation passes through in such an @answer. */
PzMathDetours pz_math_equation_detours (const PzMathEquation *equation, const PzGrid *answer,
                                        PzMathOrder order);

/* Whether @position gives every cell of @equation a face of the right sort, and it does not hold.
 */
gboolean pz_math_equation_is_false (const PzMathEquation *equation, const PzGrid *position,
                                    const PzMathRules *rules);

/* A new "12 + ? = 17", as people see @equation in @grid. */
char *pz_math_equation_text (const PzMathEquation *equation, const PzGrid *grid);

/* The same, translated, with the place where it starts: to name it in a sentence. */
char *pz_math_equation_name (const PzMathEquation *equation, const PzGrid *grid);

/* Appends the cells of @equation that are not in @cells yet. */
void pz_math_equation_add_cells (const PzMathEquation *equation, GArray *cells);

static inline gboolean
pz_math_blank_takes (const PzMathBlank *blank, PzToken face)
{
  return blank->is_operator ? pz_math_is_operator (face) : pz_math_is_number (face);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzMathShape, pz_math_shape_free)

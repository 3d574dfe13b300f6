#include "kinds/mathmaster/shape.h"

#include <glib/gi18n.h>

#include "core/text.h"

#define MAX_SIDE_LENGTH (2 * PZ_MATH_MAX_SIDE_NUMBERS - 1)

/* Cells side by side, across or down. */
typedef struct
{
  PzCell first;
  guint stride;
  guint length;
} Run;

static gboolean
is_cell (const PzGrid *grid, PzCell cell)
{
  return cell != PZ_CELL_NONE && grid->cells[cell] != PZ_MATH_NO_CELL;
}

/* The run that starts at @cell; of no length if @cell lies further along one. */
static Run
run_from (const PzGrid *grid, PzCell cell, int down, int right)
{
  Run run = { cell, down * grid->width + right, 0 };

  if (!is_cell (grid, pz_grid_step (grid, cell, -down, -right)))
    for (; is_cell (grid, cell); cell = pz_grid_step (grid, cell, down, right))
      run.length++;
  return run;
}

static gboolean
refuse (GArray *flaws, PzMathFlawType type, Run run, guint place)
{
  const PzMathFlaw flaw = { type, run.first + place * run.stride, run.first, run.stride,
                            run.length };

  g_array_append_val (flaws, flaw);
  return FALSE;
}

/* Makes @equation of @run, or else adds its first flaw to @flaws. */
static gboolean
parse_run (const PzGrid *grid, Run run, PzMathEquation *equation, GArray *flaws)
{
  guint equals = 0;

  for (guint place = 0; place < run.length; place++)
    {
      const PzToken token = grid->cells[run.first + place * run.stride];

      if (token != PZ_MATH_BLANK && pz_math_is_number (token) != (place % 2 == 0))
        return refuse (flaws,
                       place % 2 == 0 ? PZ_MATH_FLAW_NEEDS_NUMBER : PZ_MATH_FLAW_NEEDS_OPERATOR,
                       run, place);
      if (token == PZ_MATH_EQUALS && equals > 0)
        return refuse (flaws, PZ_MATH_FLAW_SECOND_EQUALS, run, place);
      if (token == PZ_MATH_EQUALS)
        equals = place;
    }
  if (run.length % 2 == 0)
    return refuse (flaws, PZ_MATH_FLAW_OPEN_END, run, run.length - 1);
  if (run.length < PZ_MATH_MIN_LENGTH)
    return refuse (flaws, PZ_MATH_FLAW_TOO_SHORT, run, 0);
  if (equals == 0)
    return refuse (flaws, PZ_MATH_FLAW_NO_EQUALS, run, 0);
  if (MAX (equals, run.length - equals - 1) > MAX_SIDE_LENGTH)
    return refuse (flaws, PZ_MATH_FLAW_LONG_SIDE, run, 0);

  *equation = (PzMathEquation){ .length = run.length, .equals = equals };
  for (guint place = 0; place < run.length; place++)
    equation->cells[place] = run.first + place * run.stride;
  return TRUE;
}

static gboolean
is_stray (const PzGrid *grid, PzCell cell)
{
  return run_from (grid, cell, 0, 1).length == 1 && run_from (grid, cell, 1, 0).length == 1;
}

static void
find_equations (PzMathShape *shape, const PzGrid *grid)
{
  GArray *equations = g_array_new (FALSE, FALSE, sizeof (PzMathEquation));

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      if (!is_cell (grid, cell))
        continue;
      if (is_stray (grid, cell))
        refuse (shape->flaws, PZ_MATH_FLAW_STRAY_CELL, (Run){ cell, 1, 1 }, 0);

      for (int down = 0; down <= 1; down++)
        {
          const Run run = run_from (grid, cell, down, 1 - down);
          PzMathEquation equation;

          if (run.length >= 2 && parse_run (grid, run, &equation, shape->flaws))
            g_array_append_val (equations, equation);
        }
    }
  shape->n_equations = equations->len;
  shape->equations = (PzMathEquation *) g_array_free (equations, FALSE);
}

static void
find_blanks (PzMathShape *shape, const PzGrid *grid)
{
  /* One for each cell at first, then closed up. */
  PzMathBlank *blanks = g_new0 (PzMathBlank, pz_grid_area (grid));

  for (guint i = 0; i < shape->n_equations; i++)
    for (guint place = 0; place < shape->equations[i].length; place++)
      {
        const PzCell cell = shape->equations[i].cells[place];
        PzMathBlank *blank = &blanks[cell];

        if (grid->cells[cell] != PZ_MATH_BLANK)
          continue;
        if (blank->n_equations > 0 && blank->is_operator != (place % 2 == 1))
          refuse (shape->flaws, PZ_MATH_FLAW_MIXED_BLANK, (Run){ cell, 1, 1 }, 0);
        blank->cell = cell;
        blank->is_operator = place % 2 == 1;
        blank->equations[blank->n_equations++] = i;
      }

  shape->blank_at = g_new (guint, pz_grid_area (grid));
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      shape->blank_at[cell] = blanks[cell].n_equations > 0 ? shape->n_blanks : PZ_MATH_NO_BLANK;
      if (blanks[cell].n_equations > 0)
        blanks[shape->n_blanks++] = blanks[cell];
    }
  shape->blanks = g_renew (PzMathBlank, blanks, shape->n_blanks);
}

PzMathShape *
pz_math_shape_new (const PzGrid *grid)
{
  PzMathShape *shape = g_new0 (PzMathShape, 1);

  shape->flaws = g_array_new (FALSE, FALSE, sizeof (PzMathFlaw));
  find_equations (shape, grid);
  find_blanks (shape, grid);
  return shape;
}

PzMathShape *
pz_math_shape_select (const PzMathShape *shape, const PzGrid *grid, const guint *equations,
                      guint count)
{
  PzMathShape *part = g_new0 (PzMathShape, 1);

  part->flaws = g_array_new (FALSE, FALSE, sizeof (PzMathFlaw));
  part->equations = g_new0 (PzMathEquation, count);
  part->n_equations = count;
  for (guint i = 0; i < count; i++)
    part->equations[i] = shape->equations[equations[i]];
  find_blanks (part, grid);
  return part;
}

void
pz_math_shape_free (PzMathShape *shape)
{
  g_free (shape->equations);
  g_free (shape->blanks);
  g_free (shape->blank_at);
  g_array_unref (shape->flaws);
  g_free (shape);
}

void
pz_math_equation_read (const PzMathEquation *equation, const PzGrid *grid,
                       PzToken tokens[PZ_MATH_MAX_LENGTH])
{
  for (guint place = 0; place < equation->length; place++)
    tokens[place] = grid->cells[equation->cells[place]];
}

gboolean
pz_math_equation_holds (const PzMathEquation *equation, const PzGrid *answer,
                        const PzMathRules *rules)
{
  PzToken tokens[PZ_MATH_MAX_LENGTH];

  pz_math_equation_read (equation, answer, tokens);
  return pz_math_holds (tokens, equation->length, rules);
}

gboolean
pz_math_equation_is_false (const PzMathEquation *equation, const PzGrid *position,
                           const PzMathRules *rules)
{
  for (guint place = 0; place < equation->length; place++)
    {
      const PzToken token = position->cells[equation->cells[place]];

      if (place != equation->equals
          && !(place % 2 == 0 ? pz_math_is_number (token) : pz_math_is_operator (token)))
        return FALSE;
    }
  return !pz_math_equation_holds (equation, position, rules);
}

PzMathDetours
pz_math_equation_detours (const PzMathEquation *equation, const PzGrid *answer, PzMathOrder order)
{
  PzToken tokens[PZ_MATH_MAX_LENGTH];

  pz_math_equation_read (equation, answer, tokens);
  return pz_math_detours (tokens, equation->length, order);
}

char *
pz_math_equation_text (const PzMathEquation *equation, const PzGrid *grid)
{
  GString *text = g_string_new (NULL);

  for (guint place = 0; place < equation->length; place++)
    {
      if (place > 0)
        g_string_append_c (text, ' ');
      pz_math_append_label (text, grid->cells[equation->cells[place]]);
    }
  return g_string_free (text, FALSE);
}

char *
pz_math_equation_name (const PzMathEquation *equation, const PzGrid *grid)
{
  g_autofree char *text = pz_math_equation_text (equation, grid);
  g_autofree char *place = pz_text_place (grid, equation->cells[0]);

  /* Translators: an equation and where it starts, as in “? + 2 = 5” (row 1, column 3). */
  return g_strdup_printf (_ ("“%s” (%s)"), text, place);
}

void
pz_math_equation_add_cells (const PzMathEquation *equation, GArray *cells)
{
  for (guint place = 0; place < equation->length; place++)
    {
      guint i = 0;

      while (i < cells->len && g_array_index (cells, PzCell, i) != equation->cells[place])
        i++;
      if (i == cells->len)
        g_array_append_val (cells, equation->cells[place]);
    }
}

/* Rewriting equations so that every division in the intended answer comes out whole. */
#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/mathmaster/arithmetic.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/repair/context.h"

#define MOST_FACES 200
#define MOST_CHANGES 2
#define MOST_NAMED 3

/* Working out one equation. */
#define ROW_WORK 32

typedef struct
{
  const PzMathRules *rules;
  PzMathAllowance allowance;
  guint length;
  PzToken tokens[PZ_MATH_MAX_LENGTH];
  gboolean pinned[PZ_MATH_MAX_LENGTH]; /* the =, and where another equation crosses */
} Rewrite;

static gboolean
has_fraction (const Rewrite *rewrite)
{
  return (pz_math_detours (rewrite->tokens, rewrite->length, rewrite->rules->order)
          & PZ_MATH_DETOUR_FRACTION)
         != 0;
}

/* Changes so many tokens from @first on, so that the equation is true without a fraction. */
static gboolean
change_tokens (Rewrite *rewrite, guint first, guint changes)
{
  if (changes == 0)
    return pz_math_holds (rewrite->tokens, rewrite->length, rewrite->rules)
           && !has_fraction (rewrite);

  for (guint place = first; place < rewrite->length; place++)
    if (!rewrite->pinned[place]
        && pz_math_allowance_spend (&rewrite->allowance, (guint64) MOST_FACES * ROW_WORK))
      {
        const PzToken before = rewrite->tokens[place];
        g_autoptr (GArray) faces = pz_math_faces_near (rewrite->rules, before, MOST_FACES);

        for (guint i = 0; i < faces->len; i++)
          {
            rewrite->tokens[place] = g_array_index (faces, PzToken, i);
            if (change_tokens (rewrite, place + 1, changes - 1))
              return TRUE;
          }
        rewrite->tokens[place] = before;
      }
  return FALSE;
}

static gboolean
is_crossed (const PzGrid *grid, const PzMathEquation *equation, guint place)
{
  const int across = equation->cells[1] == equation->cells[0] + 1 && grid->width > 1;

  for (int side = -1; side <= 1; side += 2)
    {
      const PzCell cell =
          pz_grid_step (grid, equation->cells[place], across * side, (1 - across) * side);

      if (cell != PZ_CELL_NONE && grid->cells[cell] != PZ_MATH_NO_CELL)
        return TRUE;
    }
  return FALSE;
}

/* Rewrites @equation in @answer if it has a fraction, and adds it to @names. FALSE if it cannot. */
static gboolean
mend_equation (Rewrite *rewrite, const PzMathEquation *equation, PzGrid *answer, GPtrArray *names)
{
  guint changes = 1;

  rewrite->length = equation->length;
  pz_math_equation_read (equation, answer, rewrite->tokens);
  if (!has_fraction (rewrite))
    return TRUE;

  for (guint place = 0; place < equation->length; place++)
    rewrite->pinned[place] = place == equation->equals || is_crossed (answer, equation, place);
  while (!change_tokens (rewrite, 0, changes))
    if (++changes > MOST_CHANGES)
      return FALSE;

  for (guint place = 0; place < equation->length; place++)
    answer->cells[equation->cells[place]] = rewrite->tokens[place];
  g_ptr_array_add (names, pz_math_equation_name (equation, answer));
  return TRUE;
}

void
pz_math_mend_fractions (PzMathRepairContext *context)
{
  Rewrite rewrite = { &pz_math (context->puzzle)->rules,
                      pz_math_small_allowance (context->budget) };
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PzPuzzle) stored = pz_math_intend (context->puzzle, context->intended);
  g_autoptr (PzGrid) answer = pz_grid_copy (context->intended);
  g_autoptr (PzGrid) grid = NULL;
  g_autoptr (GArray) changed = NULL;
  g_autoptr (PzPuzzle) after = NULL;
  g_autofree char *list = NULL;

  for (guint i = 0; i < context->shape->n_equations; i++)
    if (!mend_equation (&rewrite, &context->shape->equations[i], answer, names))
      return;

  grid = pz_grid_copy (answer);
  for (guint i = 0; i < context->shape->n_blanks; i++)
    grid->cells[context->shape->blanks[i].cell] = PZ_MATH_BLANK;
  after = stored->kind->redraw (stored, grid, answer);
  changed = pz_grid_differences (context->intended, answer);
  list = pz_text_list (names, MOST_NAMED);
  pz_math_offer (context, after, changed->len,
                 /* Translators: %s is an equation, or a list of them. */
                 g_strdup_printf (ngettext ("Rewrite the equation as %s",
                                            "Rewrite the equations as %s", names->len),
                                  list));
}

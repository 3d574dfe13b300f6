#include "kinds/mathmaster/deduce/position.h"

#include "kinds/mathmaster/tiles.h"

/* How often a face can be typed: more often than any grid has blanks. */
#define PLENTY G_MAXUINT16

PzMathContext *
pz_math_context_new (const PzPuzzle *puzzle, guint64 most_work, GCancellable *cancellable)
{
  const PzMath *math = pz_math (puzzle);
  PzMathContext *context = g_new0 (PzMathContext, 1);

  context->rules = &math->rules;
  context->shape = pz_math_shape_new (puzzle->grid);
  context->has_tray = math->tray != NULL;
  context->faces = context->has_tray ? pz_math_tiles_distinct (math->tray)
                                     : pz_math_allowed_faces (&math->rules);
  context->n_tokens = PZ_MATH_ZERO + 1;
  for (guint i = 0; i < context->faces->len; i++)
    context->n_tokens = MAX (context->n_tokens, g_array_index (context->faces, PzToken, i) + 1U);
  context->most_work = most_work;
  context->cancellable = cancellable;
  return context;
}

void
pz_math_context_free (PzMathContext *context)
{
  pz_math_shape_free (context->shape);
  g_array_unref (context->faces);
  g_free (context);
}

gboolean
pz_math_context_is_spent (const PzMathContext *context)
{
  return context->work > context->most_work || g_cancellable_is_cancelled (context->cancellable);
}

PzMathPosition *
pz_math_position_new (PzMathContext *context, const PzPuzzle *puzzle)
{
  const PzMathShape *shape = context->shape;
  const GArray *tiles = context->has_tray ? pz_math (puzzle)->tray : context->faces;
  const guint16 copies = context->has_tray ? 1 : PLENTY;
  PzMathPosition *position = g_new0 (PzMathPosition, 1);

  position->context = context;
  position->grid = pz_grid_copy (puzzle->grid);
  position->n_open = shape->n_blanks;

  position->left = g_new0 (guint16, context->n_tokens);
  for (guint i = 0; i < tiles->len; i++)
    position->left[g_array_index (tiles, PzToken, i)] += copies;

  position->completions = g_new (PzMathCompletions, shape->n_equations);
  for (guint i = 0; i < shape->n_equations; i++)
    position->completions[i] = (PzMathCompletions){ .seen = G_MAXUINT };
  for (guint i = 0; i < shape->n_blanks; i++)
    for (guint j = 0; j < shape->blanks[i].n_equations; j++)
      position->completions[shape->blanks[i].equations[j]].n_open++;
  return position;
}

PzMathPosition *
pz_math_position_copy (const PzMathPosition *position)
{
  PzMathContext *context = position->context;
  const guint n_equations = context->shape->n_equations;
  PzMathPosition *copy = g_memdup2 (position, sizeof *position);

  copy->grid = pz_grid_copy (position->grid);
  copy->left = g_memdup2 (position->left, context->n_tokens * sizeof *position->left);
  copy->completions =
      g_memdup2 (position->completions, n_equations * sizeof *position->completions);
  for (guint i = 0; i < n_equations; i++)
    if (copy->completions[i].ways != NULL)
      g_array_ref (copy->completions[i].ways);
  context->work += n_equations + context->faces->len;
  return copy;
}

void
pz_math_position_free (PzMathPosition *position)
{
  for (guint i = 0; i < position->context->shape->n_equations; i++)
    g_clear_pointer (&position->completions[i].ways, g_array_unref);
  g_free (position->completions);
  g_free (position->left);
  pz_grid_unref (position->grid);
  g_free (position);
}

gboolean
pz_math_position_place (PzMathPosition *position, PzMove move)
{
  const PzMathBlank *blank = pz_math_context_blank (position->context, move.cell);

  if (!pz_math_position_is_open (position, move.cell) || position->left[move.token] == 0)
    return FALSE;

  position->grid->cells[move.cell] = move.token;
  position->left[move.token]--;
  position->n_open--;
  for (guint i = 0; i < blank->n_equations; i++)
    position->completions[blank->equations[i]].n_open--;
  return TRUE;
}

void
pz_math_position_lift (PzMathPosition *position, PzMove move)
{
  const PzMathBlank *blank = pz_math_context_blank (position->context, move.cell);

  position->grid->cells[move.cell] = PZ_MATH_BLANK;
  position->left[move.token]++;
  position->n_open++;
  for (guint i = 0; i < blank->n_equations; i++)
    position->completions[blank->equations[i]].n_open++;
}

void
pz_math_position_exclude (PzMathPosition *position, PzMove move)
{
  PzMathContext *context = position->context;
  const PzMathBlank *blank = pz_math_context_blank (context, move.cell);

  for (guint i = 0; i < blank->n_equations; i++)
    {
      PzMathCompletions *completions = &position->completions[blank->equations[i]];
      const guint place =
          pz_math_place_of (&context->shape->equations[blank->equations[i]], move.cell);
      g_autoptr (GArray) before = g_steal_pointer (&completions->ways);

      if (before == NULL)
        continue;
      completions->ways = g_array_sized_new (FALSE, FALSE, sizeof (PzMathWay), before->len);
      completions->narrowed = TRUE;
      for (guint j = 0; j < before->len; j++)
        if (pz_math_way (before, j)->tokens[place] != move.token)
          g_array_append_vals (completions->ways, pz_math_way (before, j), 1);
      context->work += before->len;
    }
}

#include "kinds/mathmaster/deduce/position.h"

#include "kinds/mathmaster/tiles.h"

/* How often a face can be typed: more often than any grid has blanks. */
#define PLENTY G_MAXUINT16

PzMathDesk *
pz_math_desk_new (const PzPuzzle *puzzle, guint64 most_work, GCancellable *cancellable)
{
  const PzMath *math = pz_math (puzzle);
  PzMathDesk *desk = g_new0 (PzMathDesk, 1);

  desk->rules = &math->rules;
  desk->shape = pz_math_shape_new (puzzle->grid);
  desk->has_tray = math->tray != NULL;
  desk->faces =
      desk->has_tray ? pz_math_tiles_distinct (math->tray) : pz_math_allowed_faces (&math->rules);
  desk->n_tokens = PZ_MATH_ZERO + 1;
  for (guint i = 0; i < desk->faces->len; i++)
    desk->n_tokens = MAX (desk->n_tokens, g_array_index (desk->faces, PzToken, i) + 1U);
  desk->most_work = most_work;
  desk->cancellable = cancellable;
  return desk;
}

void
pz_math_desk_free (PzMathDesk *desk)
{
  pz_math_shape_free (desk->shape);
  g_array_unref (desk->faces);
  g_free (desk);
}

gboolean
pz_math_desk_is_spent (const PzMathDesk *desk)
{
  return desk->work > desk->most_work || g_cancellable_is_cancelled (desk->cancellable);
}

PzMathPosition *
pz_math_position_new (PzMathDesk *desk, const PzPuzzle *puzzle)
{
  const PzMathShape *shape = desk->shape;
  const GArray *tiles = desk->has_tray ? pz_math (puzzle)->tray : desk->faces;
  const guint16 copies = desk->has_tray ? 1 : PLENTY;
  PzMathPosition *position = g_new0 (PzMathPosition, 1);

  position->desk = desk;
  position->grid = pz_grid_copy (puzzle->grid);
  position->n_open = shape->n_blanks;

  position->left = g_new0 (guint16, desk->n_tokens);
  for (guint i = 0; i < tiles->len; i++)
    position->left[g_array_index (tiles, PzToken, i)] += copies;

  position->outlooks = g_new (PzMathOutlook, shape->n_equations);
  for (guint i = 0; i < shape->n_equations; i++)
    position->outlooks[i] = (PzMathOutlook){ .seen = G_MAXUINT };
  for (guint i = 0; i < shape->n_blanks; i++)
    for (guint j = 0; j < shape->blanks[i].n_equations; j++)
      position->outlooks[shape->blanks[i].equations[j]].n_open++;
  return position;
}

PzMathPosition *
pz_math_position_copy (const PzMathPosition *position)
{
  PzMathDesk *desk = position->desk;
  const guint n_equations = desk->shape->n_equations;
  PzMathPosition *copy = g_memdup2 (position, sizeof *position);

  copy->grid = pz_grid_copy (position->grid);
  copy->left = g_memdup2 (position->left, desk->n_tokens * sizeof *position->left);
  copy->outlooks = g_memdup2 (position->outlooks, n_equations * sizeof *position->outlooks);
  for (guint i = 0; i < n_equations; i++)
    if (copy->outlooks[i].ways != NULL)
      g_array_ref (copy->outlooks[i].ways);
  desk->work += n_equations + desk->faces->len;
  return copy;
}

void
pz_math_position_free (PzMathPosition *position)
{
  for (guint i = 0; i < position->desk->shape->n_equations; i++)
    g_clear_pointer (&position->outlooks[i].ways, g_array_unref);
  g_free (position->outlooks);
  g_free (position->left);
  pz_grid_unref (position->grid);
  g_free (position);
}

gboolean
pz_math_position_place (PzMathPosition *position, PzMove move)
{
  const PzMathBlank *blank = pz_math_desk_blank (position->desk, move.cell);

  if (!pz_math_position_is_open (position, move.cell) || position->left[move.token] == 0)
    return FALSE;

  position->grid->cells[move.cell] = move.token;
  position->left[move.token]--;
  position->n_open--;
  for (guint i = 0; i < blank->n_equations; i++)
    position->outlooks[blank->equations[i]].n_open--;
  return TRUE;
}

void
pz_math_position_lift (PzMathPosition *position, PzMove move)
{
  const PzMathBlank *blank = pz_math_desk_blank (position->desk, move.cell);

  position->grid->cells[move.cell] = PZ_MATH_BLANK;
  position->left[move.token]++;
  position->n_open++;
  for (guint i = 0; i < blank->n_equations; i++)
    position->outlooks[blank->equations[i]].n_open++;
}

void
pz_math_position_exclude (PzMathPosition *position, PzMove move)
{
  PzMathDesk *desk = position->desk;
  const PzMathBlank *blank = pz_math_desk_blank (desk, move.cell);

  for (guint i = 0; i < blank->n_equations; i++)
    {
      PzMathOutlook *outlook = &position->outlooks[blank->equations[i]];
      const guint place =
          pz_math_place_of (&desk->shape->equations[blank->equations[i]], move.cell);
      g_autoptr (GArray) before = g_steal_pointer (&outlook->ways);

      if (before == NULL)
        continue;
      outlook->ways = g_array_sized_new (FALSE, FALSE, sizeof (PzMathWay), before->len);
      outlook->narrowed = TRUE;
      for (guint j = 0; j < before->len; j++)
        if (pz_math_way (before, j)->tokens[place] != move.token)
          g_array_append_vals (outlook->ways, pz_math_way (before, j), 1);
      desk->work += before->len;
    }
}

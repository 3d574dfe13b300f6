#include "kinds/mathmaster/tiles.h"

#include "core/text.h"

#define MOST_NAMED 8

static GArray *
sorted_copy (const GArray *tiles)
{
  GArray *copy = g_array_append_vals (pz_tokens_new (), tiles->data, tiles->len);

  pz_math_sort_faces (copy);
  return copy;
}

GArray *
pz_math_tiles_used (const PzPuzzle *puzzle, const PzGrid *answer)
{
  GArray *used = pz_tokens_new ();

  for (PzCell cell = 0; cell < pz_grid_area (answer); cell++)
    if (puzzle->grid->cells[cell] == PZ_MATH_BLANK && pz_math_is_face (answer->cells[cell]))
      g_array_append_val (used, answer->cells[cell]);
  pz_math_sort_faces (used);
  return used;
}

GArray *
pz_math_tiles_left (const PzPuzzle *puzzle, const PzGrid *answer)
{
  const GArray *tray = pz_math (puzzle)->tray;
  g_autoptr (GArray) used = pz_math_tiles_used (puzzle, answer != NULL ? answer : puzzle->grid);

  return tray != NULL ? pz_math_tiles_without (tray, used) : pz_tokens_new ();
}

GArray *
pz_math_tiles_without (const GArray *tiles, const GArray *taken)
{
  g_autofree guint16 *to_take = g_new0 (guint16, PZ_MATH_N_TOKENS);
  GArray *left = pz_tokens_new ();

  for (guint i = 0; i < taken->len; i++)
    to_take[g_array_index (taken, PzToken, i)]++;
  for (guint i = 0; i < tiles->len; i++)
    {
      const PzToken tile = g_array_index (tiles, PzToken, i);

      if (to_take[tile] > 0)
        to_take[tile]--;
      else
        g_array_append_val (left, tile);
    }
  pz_math_sort_faces (left);
  return left;
}

GArray *
pz_math_tiles_distinct (const GArray *tiles)
{
  g_autoptr (GArray) sorted = sorted_copy (tiles);
  GArray *faces = pz_tokens_new ();

  for (guint i = 0; i < sorted->len; i++)
    if (i == 0 || g_array_index (sorted, PzToken, i) != g_array_index (sorted, PzToken, i - 1))
      g_array_append_val (faces, g_array_index (sorted, PzToken, i));
  return faces;
}

GArray *
pz_math_tiles_of_sort (const GArray *tiles, gboolean operators)
{
  GArray *some = pz_tokens_new ();

  for (guint i = 0; i < tiles->len; i++)
    if (pz_math_is_operator (g_array_index (tiles, PzToken, i)) == operators)
      g_array_append_val (some, g_array_index (tiles, PzToken, i));
  pz_math_sort_faces (some);
  return some;
}

GArray *
pz_math_tiles_missing (const PzPuzzle *puzzle, const PzGrid *answer)
{
  const PzMath *math = pz_math (puzzle);
  g_autoptr (GArray) used = pz_math_tiles_used (puzzle, answer);
  GArray *missing;

  if (math->tray != NULL)
    return pz_math_tiles_without (used, math->tray);

  missing = pz_tokens_new ();
  for (guint i = 0; i < used->len; i++)
    if (!pz_math_rules_allow (&math->rules, g_array_index (used, PzToken, i)))
      g_array_append_val (missing, g_array_index (used, PzToken, i));
  return missing;
}

guint
pz_math_tiles_count (const GArray *tiles, PzToken face)
{
  guint count = 0;

  for (guint i = 0; i < tiles->len; i++)
    count += g_array_index (tiles, PzToken, i) == face;
  return count;
}

char *
pz_math_tiles_text (const GArray *tiles)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < tiles->len; i++)
    g_ptr_array_add (labels, pz_math_label (g_array_index (tiles, PzToken, i)));
  return pz_text_list (labels, MOST_NAMED);
}

PzPuzzle *
pz_math_with_tiles (const PzPuzzle *puzzle, const GArray *tiles)
{
  PzPuzzle *copy = pz_puzzle_copy (puzzle);
  PzMath *math = pz_math_writable (copy);

  g_clear_pointer (&math->tray, g_array_unref);
  math->tray = sorted_copy (tiles);
  return copy;
}

PzPuzzle *
pz_math_without_tiles (const PzPuzzle *puzzle, const GArray *tiles)
{
  g_autoptr (GArray) left = pz_math_tiles_without (pz_math (puzzle)->tray, tiles);

  return pz_math_with_tiles (puzzle, left);
}

gboolean
pz_math_rules_allow (const PzMathRules *rules, PzToken face)
{
  if (pz_math_is_number (face))
    return face >= pz_math_number (rules->min) && face <= pz_math_number (rules->max);
  return pz_math_is_operator (face) && (rules->operators & PZ_MATH_OPERATOR_BIT (face)) != 0;
}

GArray *
pz_math_allowed_faces (const PzMathRules *rules)
{
  GArray *faces = pz_tokens_new ();

  for (PzToken face = PZ_MATH_FIRST_OPERATOR; face <= pz_math_number (rules->max); face++)
    if (pz_math_rules_allow (rules, face))
      g_array_append_val (faces, face);
  return faces;
}

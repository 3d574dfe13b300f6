#include "support/puzzles.h"

static GArray *
tokens_from_text (const PzKind *kind, const char *text)
{
  g_auto (GStrv) words = g_regex_split_simple (kind->spaced ? " " : "", text, 0, 0);
  GArray *tokens = pz_tokens_new ();

  for (char **word = words; *word != NULL; word++)
    {
      PzToken token = PZ_TOKEN_EMPTY;

      g_assert_true (kind->parse_token (*word, &token));
      g_array_append_val (tokens, token);
    }
  return tokens;
}

PzGrid *
grid_from_text (const PzKind *kind, const char *rows)
{
  g_auto (GStrv) lines = g_strsplit (rows, "|", -1);
  g_autoptr (GArray) first = tokens_from_text (kind, lines[0]);
  PzGrid *grid = pz_grid_new (first->len, g_strv_length (lines));

  for (guint row = 0; row < grid->height; row++)
    {
      g_autoptr (GArray) tokens = tokens_from_text (kind, lines[row]);

      g_assert_cmpuint (tokens->len, ==, grid->width);
      for (guint column = 0; column < grid->width; column++)
        grid->cells[pz_grid_cell (grid, row, column)] = g_array_index (tokens, PzToken, column);
    }
  return grid;
}

char *
grid_to_text (const PzKind *kind, const PzGrid *grid)
{
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < grid->height; row++)
    {
      if (row > 0)
        g_string_append_c (text, '|');
      pz_kind_append_row (kind, grid, row, text);
    }
  return g_string_free (text, FALSE);
}

GArray *
tiles_from_text (const char *faces)
{
  return tokens_from_text (&pz_math_kind, faces);
}

char *
tiles_to_text (const GArray *tiles)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < tiles->len; i++)
    {
      if (i > 0)
        g_string_append_c (text, ' ');
      pz_math_append_token (text, g_array_index (tiles, PzToken, i));
    }
  return g_string_free (text, FALSE);
}

PzPuzzle *
akari_from_text (const char *rows, PzAkariGoal goal)
{
  g_autoptr (PzGrid) grid = grid_from_text (&pz_akari_kind, rows);
  PzPuzzle *puzzle = pz_puzzle_new (&pz_akari_kind, grid);

  pz_akari_writable (puzzle)->goal = goal;
  return puzzle;
}

PzPuzzle *
math_from_text (const char *rows, const char *solution, const char *tray)
{
  g_autoptr (PzGrid) grid = grid_from_text (&pz_math_kind, rows);
  PzPuzzle *puzzle = pz_puzzle_new (&pz_math_kind, grid);

  if (solution != NULL)
    puzzle->solution = grid_from_text (&pz_math_kind, solution);
  if (tray != NULL)
    pz_math_writable (puzzle)->tray = tiles_from_text (tray);
  return puzzle;
}

PzReport *
check_puzzle (const PzPuzzle *puzzle)
{
  g_autoptr (GError) error = NULL;
  PzReport *report = pz_check_puzzle (puzzle, PZ_DEFAULT_BUDGET, &error);

  g_assert_no_error (error);
  return report;
}

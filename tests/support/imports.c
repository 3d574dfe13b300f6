#include "support/imports.h"

#include <string.h>

#include "support/puzzles.h"

static char *
describe_board (const PzBoard *board)
{
  const PzPuzzle *puzzle = board->puzzle;
  g_autofree char *rows = grid_to_text (puzzle->kind, puzzle->grid);
  GString *text = g_string_new (NULL);

  if (board->title != NULL)
    g_string_append_printf (text, "«%s» ", board->title);
  g_string_append (text, rows);
  if (puzzle->kind == &pz_math_kind && pz_math (puzzle)->tray != NULL)
    {
      g_autofree char *tiles = tiles_to_text (pz_math (puzzle)->tray);

      g_string_append_printf (text, " [%s]", tiles);
    }
  if (board->import_warning != NULL)
    g_string_append (text, " !");
  return g_string_free (text, FALSE);
}

static char *
import_outcome (const char *data, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, length);
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_autoptr (PzPack) pack = pz_read_bytes (bytes, "test", NULL, problems);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; pack != NULL && i < pz_pack_size (pack); i++)
    g_ptr_array_add (parts, describe_board (pz_pack_board (pack, i)));
  for (guint i = 0; i < problems->len; i++)
    {
      const PzProblem *problem = g_ptr_array_index (problems, i);

      g_ptr_array_add (
          parts, g_strdup_printf ("%u:%u %s", problem->line, problem->column, problem->message));
    }
  g_ptr_array_add (parts, NULL);
  return g_strjoinv (" & ", (char **) parts->pdata);
}

void
assert_outcome (const char *data, gsize length, const char *outcome)
{
  g_autofree char *actual = import_outcome (data, length);
  g_autofree char *escaped = g_regex_escape_string (outcome, -1);
  g_autoptr (GString) pattern = g_string_new (escaped);

  g_string_replace (pattern, "…", "[^&]*", 0);
  g_string_append_c (pattern, '$');
  if (!g_regex_match_simple (pattern->str, actual, G_REGEX_ANCHORED, 0))
    {
      g_autofree char *start = g_strndup (data, MIN (length, 200));
      g_autofree char *shown = g_strescape (start, NULL);

      g_test_message ("\"%s\"\n  gives %.400s\n  and not %s", shown, actual, outcome);
      g_test_fail ();
    }
}

static void
test_cases (gconstpointer data)
{
  const GArray *cases = data;

  for (guint i = 0; i < cases->len; i++)
    {
      const ImportCase *each = &g_array_index (cases, ImportCase, i);

      assert_outcome (each->text, strlen (each->text), each->outcome);
    }
}

void
add_import_test (const char *path, const ImportCase *cases, gsize count)
{
  GArray *copy = g_array_new (FALSE, FALSE, sizeof (ImportCase));

  g_array_append_vals (copy, cases, (guint) count);
  g_test_add_data_func_full (path, copy, test_cases, (GDestroyNotify) g_array_unref);
}

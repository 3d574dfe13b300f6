#include "support/fuzz.h"

#include "formats/read.h"
#include "support/conversion.h"

const FuzzTarget fuzz_targets[] = {
  { "json", "{\"" },
  { "text", "" },
  { "puzzlink", "https://puzz.link/p?" },
  { "pzprv3", "pzprv3" },
  { "game-id", "https://example.org/js/lightup.html#" },
  { "saved-game", "SAVEFILE:" },
  { NULL },
};

static PzPack *
read_explained (GBytes *bytes)
{
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  PzPack *pack = pz_read_bytes (bytes, "input", NULL, problems);

  g_assert_true (pack != NULL || problems->len > 0);
  for (guint i = 0; i < problems->len; i++)
    {
      const PzProblem *problem = g_ptr_array_index (problems, i);

      g_assert_true (g_utf8_validate (problem->message, -1, NULL));
      g_assert_cmpuint (problem->line, <=, g_bytes_get_size (bytes) + 1);
      g_assert_cmpuint (problem->column, <=, g_bytes_get_size (bytes) + 1);
    }
  return pack;
}

static void
assert_same_boards (const PzPack *pack, const PzPack *back, const PzFormat *format)
{
  guint written = 0;

  for (guint i = 0; i < pz_pack_size (pack); i++)
    {
      const PzPuzzle *puzzle = pz_pack_board (pack, i)->puzzle;
      const PzPuzzle *copy;

      if (!format_holds (format, puzzle))
        continue;
      g_assert_cmpuint (written, <, pz_pack_size (back));
      copy = pz_pack_board (back, written++)->puzzle;
      g_assert_true (copy->kind == puzzle->kind && pz_grid_equal (copy->grid, puzzle->grid));
      g_assert_true (format != &pz_json_format || pz_puzzle_equal (copy, puzzle));
    }
  g_assert_cmpuint (written, ==, pz_pack_size (back));
}

static void
assert_survives (const PzPack *pack, const PzFormat *format)
{
  g_autoptr (PzConversion) first = pz_write_pack (pack, format, NULL);
  g_autoptr (PzConversion) second = NULL;
  g_autoptr (PzPack) back = NULL;

  /* Wrapped in a pack, a bare board may be nested past the limit. */
  if (first == NULL || g_bytes_get_size (first->bytes) == 0)
    return;

  back = read_explained (first->bytes);
  g_assert_nonnull (back);
  assert_same_boards (pack, back, format);
  second = pz_write_pack (back, format, NULL);
  g_assert_true (g_bytes_equal (first->bytes, second->bytes));
}

guint
fuzz_target_run (const FuzzTarget *target, const guint8 *data, gsize size)
{
  g_autoptr (GString) input =
      g_string_append_len (g_string_new (target->prefix), (const char *) data, (gssize) size);
  /* A copy without spare room, so that ASan sees a read past the end. */
  g_autoptr (GBytes) bytes = g_bytes_new (input->str, input->len);
  g_autoptr (PzPack) pack = read_explained (bytes);

  if (pack == NULL)
    return 0;
  for (const PzFormat *const *format = pz_formats; *format != NULL; format++)
    if ((*format)->write != NULL || *format == &pz_json_format)
      assert_survives (pack, *format);
  return pz_pack_size (pack);
}

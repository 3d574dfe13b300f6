#include "support/fuzz.h"

#include "core/edit.h"
#include "formats/game/mapping-json.h"
#include "formats/game/read.h"
#include "formats/game/write.h"
#include "formats/read.h"
#include "support/conversion.h"

const FuzzTarget fuzz_targets[] = {
  { "json", "{\"" },
  { "text", "" },
  { "puzzlink", "https://puzz.link/p?" },
  { "pzprv3", "pzprv3" },
  { "game-id", "https://example.org/js/lightup.html#" },
  { "saved-game", "SAVEFILE:" },
  { "game-json", "{" },
  { "game-source", "const levels = " },
  { "game-xml", "<" },
  { "game-lines", "" },
  { "mapping", "{\"kind\":" },
  { NULL },
};

/* An unchanged pack gives the same bytes back, and a changed one new bytes or an error. */
static void
assert_writes_back (GBytes *bytes, const PzMapping *mapping, const PzPack *pack)
{
  g_autoptr (GBytes) same = pz_game_write_back (bytes, mapping, pack, NULL, NULL);
  g_autoptr (PzPack) edited = pz_pack_copy (pack);
  g_autoptr (GPtrArray) missing = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PzPuzzle) wider = pz_edit_insert_column (pz_pack_board (pack, 0)->puzzle, 0);
  g_autoptr (PzBoard) board = pz_board_with_puzzle (pz_pack_board (pack, 0), wider);
  g_autoptr (PzMapping) shape = pz_game_take_sample (bytes, mapping, NULL);

  g_assert_true (same == NULL || g_bytes_equal (same, bytes));
  pz_pack_add (edited, board);
  g_ptr_array_remove_index (edited->boards, 0);
  for (guint exports = 0; exports < 2; exports++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) written = exports
                                       ? pz_game_export (shape, edited, missing, &error)
                                       : pz_game_write_back (bytes, mapping, edited, NULL, &error);

      g_assert_true ((written == NULL) == (error != NULL));
    }
}

/* A mapping is tried on its own sample. Returns how many boards that has. */
static guint
try_mapping (const GString *json)
{
  g_autoptr (PzMapping) mapping = pz_mapping_from_json (json->str, json->len, NULL);
  const char *sample = mapping != NULL && mapping->sample != NULL ? mapping->sample : "";
  g_autoptr (GBytes) bytes = g_bytes_new (sample, strlen (sample));
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_autoptr (PzGameFile) file =
      mapping != NULL ? pz_game_read (bytes, "", mapping, problems) : NULL;

  if (file == NULL || file->pack == NULL)
    return 0;
  assert_writes_back (bytes, mapping, file->pack);
  return pz_pack_size (file->pack);
}

static PzPack *
read_explained (GBytes *bytes)
{
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_auto (PzReadInfo) info = { 0 };
  PzPack *pack = pz_read_bytes (bytes, "input", &info, problems);

  if (info.mapping != NULL)
    assert_writes_back (bytes, info.mapping, pack);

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
    return try_mapping (input);
  for (const PzFormat *const *format = pz_formats; *format != NULL; format++)
    if ((*format)->write != NULL || *format == &pz_json_format)
      assert_survives (pack, *format);
  return pz_pack_size (pack);
}

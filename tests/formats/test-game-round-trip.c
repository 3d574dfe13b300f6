/* Seeded boards in seeded mappings: what is written is read back, and an edit touches only its own
 * level. */
#include <json-glib/json-glib.h>

#include "core/rng.h"
#include "formats/game/mapping-json.h"
#include "formats/game/read.h"
#include "formats/game/write.h"
#include "support/puzzles.h"

#define SEEDS 400
#define PICK(rng, choices) ((choices)[pz_rng_below ((rng), G_N_ELEMENTS (choices))])

static PzBoard *
random_board (PzRng *rng, const PzKind *kind, const char *id)
{
  static const char *const titles[] = { "Plain", "It's \"so\"", "a\\b $c `d`", "<é> & 첫",
                                        "x, y; z" };
  const guint width = pz_rng_between (rng, 4, 9);
  const guint height = pz_rng_between (rng, 4, 9);
  g_autoptr (PzGrid) grid = pz_grid_new (width, height);
  g_autoptr (PzPuzzle) puzzle = NULL;
  PzBoard *board;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (cell == 0 || pz_rng_chance (rng, 30))
      grid->cells[cell] =
          (PzToken) (kind == &pz_akari_kind ? pz_rng_between (rng, PZ_AKARI_WALL, pz_akari_clue (4))
                     : pz_rng_chance (rng, 50) ? pz_rng_between (rng, PZ_MATH_BLANK, PZ_MATH_DIVIDE)
                                               : pz_math_number (pz_rng_below (rng, 300)));
  puzzle = pz_puzzle_new (kind, grid);
  board = pz_board_new (puzzle);
  board->id = g_strdup (id);
  board->title = g_strdup (PICK (rng, titles));
  return board;
}

static void
add_legend (PzRng *rng, PzMapping *mapping, const PzLayer *layer)
{
  static const char *const characters[][2] = {
    { "_", "W" }, { "6", "5" }, { "o", "×" }, { "-", "B" }
  };
  static const char *const words[][2] = { { "-1", "-2" }, { "null", "9" }, { "e", "X" } };
  const gboolean touch =
      layer->layout == PZ_LAYER_DESCRIPTION || g_strcmp0 (layer->separator, "") == 0;
  const char *const *codes = touch ? PICK (rng, characters) : PICK (rng, words);
  const gboolean is_akari = mapping->kind == &pz_akari_kind;

  if (layer->layout < PZ_LAYER_DESCRIPTION)
    pz_mapping_add_pair (mapping, mapping->grid.legend, ".", codes[0]);
  pz_mapping_add_pair (mapping, mapping->grid.legend, is_akari ? "#" : "?",
                       is_akari ? codes[1] : "-7");
  for (const char *sign = is_akari ? "" : "=+-*/"; *sign != '\0'; sign++)
    pz_mapping_add_pair (mapping, mapping->grid.legend, (const char[]){ *sign, '\0' },
                         *sign == '*' ? "×" : (const char[]){ *sign, '\0' });
}

static PzLayer
random_layer (PzRng *rng, const PzMapping *mapping)
{
  static const PzLayer layers[] = {
    { PZ_LAYER_ROWS, "rows/*", "," },
    { PZ_LAYER_ROWS, "rows/*", " " },
    { PZ_LAYER_COORDINATES, "cell", .code = { "v" }, "y", "x" },
    { PZ_LAYER_ROWS, "rows/*" },
    { PZ_LAYER_ROWS, "map/cells/*", .code = { "v" } },
    { PZ_LAYER_TEXT, "map", " ", "\n" },
    { PZ_LAYER_TEXT, "map", ",", ";" },
    { PZ_LAYER_FLAT, "data/*" },
    { PZ_LAYER_STRING, "data", "," },
    { PZ_LAYER_COORDINATES, "cells/*", .code = { "2" }, "0", "1" },
    { PZ_LAYER_COORDINATES, "cells/*", .code = { "v" }, "y", "x" },
    { PZ_LAYER_ROWS, "rows/*", "" }, /* these need cells of one character */
    { PZ_LAYER_STRING, "data", "" },
    { PZ_LAYER_DESCRIPTION, "task" },
  };
  const guint last = G_N_ELEMENTS (layers) - (mapping->kind == &pz_akari_kind ? 1 : 4);
  guint index = pz_rng_between (rng, 0,
                                mapping->syntax == PZ_SYNTAX_GRIDS ? 1
                                : mapping->syntax == PZ_SYNTAX_XML ? 2
                                                                   : last);
  PzLayer layer = layers[index == 2 && mapping->syntax != PZ_SYNTAX_XML ? 3 : index];

  layer.transposed = pz_rng_chance (rng, 25);
  layer.origin = layer.layout == PZ_LAYER_COORDINATES ? pz_rng_below (rng, 2) : 0;
  return layer;
}

/* Source code starts as JSON, of which there is a sample to be had. */
static PzMapping *
random_mapping (PzRng *rng)
{
  static const PzSyntax syntaxes[] = { PZ_SYNTAX_JSON, PZ_SYNTAX_JSON, PZ_SYNTAX_JSON_LINES,
                                       PZ_SYNTAX_XML, PZ_SYNTAX_GRIDS };
  static const char *const paths[PZ_N_SYNTAXES] = { "game/levels/*", "*", NULL, "game/level",
                                                    "level" };
  const PzKind *kind = pz_rng_chance (rng, 70) ? &pz_akari_kind : &pz_math_kind;
  PzMapping *mapping = pz_mapping_new (kind, PICK (rng, syntaxes));
  const PzLayer layer = random_layer (rng, mapping);
  const gboolean is_text = mapping->syntax == PZ_SYNTAX_GRIDS;

  g_ptr_array_add (mapping->levels, (gpointer) paths[mapping->syntax]);
  pz_mapping_add_layer (mapping, mapping->grid.layers, &layer);
  add_legend (rng, mapping, &layer);
  mapping->separator = is_text ? layer.separator : NULL;
  mapping->minify = mapping->syntax == PZ_SYNTAX_JSON && pz_rng_chance (rng, 30);
  if (mapping->syntax == PZ_SYNTAX_XML)
    mapping->sample =
        layer.layout == PZ_LAYER_ROWS
            ? "<game>\r\n <level>\r\n  <rows>\r\n   <r>1</r>\r\n  </rows>\r\n </level>\r\n</game>"
            : "<game>\n\t<level>\n\t\t<cell x='1' y='1' v='1'/>\n\t</level>\n</game>\n";
  pz_mapping_add_pair (mapping, mapping->fields, "width", is_text ? "head/1" : "w");
  pz_mapping_add_pair (mapping, mapping->fields, "height", is_text ? "head/0" : "h");
  if (!is_text)
    {
      pz_mapping_add_pair (mapping, mapping->fields, "id", "key");
      pz_mapping_add_pair (mapping, mapping->fields, "title", "name");
    }
  return mapping;
}

static PzGameFile *
assert_holds (GBytes *bytes, const PzMapping *mapping, const PzPack *pack)
{
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  PzGameFile *file = pz_game_read (bytes, "", mapping, problems);

  g_assert_cmpuint (problems->len, ==, 0);
  g_assert_cmpuint (pz_pack_size (file->pack), ==, pz_pack_size (pack));
  for (guint i = 0; i < pz_pack_size (pack); i++)
    {
      const PzBoard *board = pz_pack_board (file->pack, i);

      g_assert_true (pz_grid_equal (board->puzzle->grid, pz_pack_board (pack, i)->puzzle->grid));
      if (mapping->syntax != PZ_SYNTAX_GRIDS)
        g_assert_cmpstr (board->title, ==, pz_pack_board (pack, i)->title);
    }
  if (mapping->syntax == PZ_SYNTAX_JSON)
    {
      g_autoptr (JsonNode) strict = json_from_string (file->text, NULL);

      g_assert_nonnull (strict);
    }
  return file;
}

static GBytes *
write_back (GBytes *bytes, const PzMapping *mapping, const PzPack *edited)
{
  g_autoptr (GError) error = NULL;
  GBytes *written = pz_game_write_back (bytes, mapping, edited, NULL, &error);

  g_assert_no_error (error);
  return written;
}

static void
assert_edit_stays_inside (PzRng *rng, GBytes *bytes, const PzMapping *mapping,
                          const PzGameFile *old)
{
  const guint index = pz_rng_below (rng, pz_pack_size (old->pack));
  const PzSpan span = g_array_index (old->spans, PzSpan, index);
  g_autoptr (PzBoard) other = random_board (rng, mapping->kind, NULL);
  g_autoptr (PzBoard) changed =
      pz_board_with_puzzle (pz_pack_board (old->pack, index), other->puzzle);
  g_autoptr (PzPack) edited = pz_pack_copy (old->pack);
  g_autoptr (GBytes) written = NULL;
  g_autoptr (PzGameFile) new = NULL;

  pz_pack_replace (edited, index, changed);
  written = write_back (bytes, mapping, edited);
  new = assert_holds (written, mapping, edited);
  g_assert_cmpmem (new->text, g_array_index (new->spans, PzSpan, index).start, old->text,
                   span.start);
  g_assert_cmpstr (new->text + g_array_index (new->spans, PzSpan, index).end, ==,
                   old->text + span.end);
}

static void
assert_rearranges (PzRng *rng, GBytes *bytes, const PzMapping *mapping, const PzGameFile *old)
{
  g_autoptr (PzPack) edited = pz_pack_copy (old->pack);
  g_autoptr (PzBoard) added = random_board (rng, mapping->kind, "added");
  g_autoptr (GBytes) written = NULL;

  if (pz_rng_chance (rng, 50) && pz_pack_size (edited) > 1)
    g_ptr_array_remove_index (edited->boards, pz_rng_below (rng, pz_pack_size (edited)));
  if (pz_rng_chance (rng, 50))
    pz_pack_add (edited, added);
  pz_rng_shuffle (rng, edited->boards->pdata, pz_pack_size (edited), sizeof (gpointer));
  written = write_back (bytes, mapping, edited);
  pz_game_file_free (assert_holds (written, mapping, edited));
}

static GBytes *
turn_into_source (GBytes *json, PzMapping *mapping)
{
  g_autoptr (GBytes) old = json;
  char *text =
      g_strdup_printf ("// Levels [sic\nexport const DATA = %.*s;\nplay (DATA);\n",
                       (int) g_bytes_get_size (old), (const char *) g_bytes_get_data (old, NULL));

  mapping->syntax = PZ_SYNTAX_SOURCE;
  mapping->levels->pdata[0] = (gpointer) "DATA/game/levels/*";
  return g_bytes_new_take (text, strlen (text));
}

static void
try_seed (guint seed)
{
  PzRng rng = pz_rng_seeded (seed);
  g_autoptr (PzMapping) made = random_mapping (&rng);
  g_autofree char *json = pz_mapping_to_json (made);
  g_autoptr (GError) error = NULL;
  g_autoptr (PzMapping) mapping = pz_mapping_from_json (json, strlen (json), NULL);
  g_autoptr (GPtrArray) missing = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) same = NULL;
  g_autoptr (PzGameFile) file = NULL;

  for (guint i = pz_rng_between (&rng, 1, 4); i > 0; i--)
    {
      g_autoptr (PzBoard) board =
          random_board (&rng, mapping->kind, (const char[]){ (char) ('a' + i), '\0' });

      pz_pack_add (pack, board);
    }
  bytes = pz_game_export (mapping, pack, missing, &error);
  if (error != NULL)
    g_error ("Seed %u: %s\n%s", seed, error->message, json);
  if (mapping->syntax == PZ_SYNTAX_JSON && pz_rng_chance (&rng, 50))
    bytes = turn_into_source (g_steal_pointer (&bytes), mapping);

  file = assert_holds (bytes, mapping, pack);
  same = write_back (bytes, mapping, file->pack);
  g_assert_true (g_bytes_equal (same, bytes));
  assert_edit_stays_inside (&rng, bytes, mapping, file);
  assert_rearranges (&rng, bytes, mapping, file);
}

static void
test_round_trip (void)
{
  for (guint seed = 0; seed < SEEDS; seed++)
    try_seed (seed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-round-trip/random-boards-in-random-mappings", test_round_trip);
  return g_test_run ();
}

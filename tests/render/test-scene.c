#include "render/raster.h"
#include "support/puzzles.h"

#define CELL_PIXELS 24

static PzScene *
scene_with_answer (const PzPuzzle *puzzle, const char *rows)
{
  g_autoptr (PzGrid) answer = grid_from_text (puzzle->kind, rows);
  g_autoptr (PzOverlay) overlay = pz_overlay_new (NULL, PZ_TONE_NEUTRAL, answer, NULL);

  return puzzle->kind->scene (puzzle, overlay);
}

/* Compares what the cells, and then the tiles, are described as. Takes @shown. */
static void
assert_scene (PzScene *shown, const char *expected)
{
  g_autoptr (PzScene) scene = shown;
  g_autoptr (GString) text = g_string_new (NULL);
  const guint area = scene->width * scene->height;

  for (guint i = 0; i < area + (scene->tray != NULL ? scene->tray->len : 0); i++)
    {
      g_autofree char *words = pz_scene_cell_describe (
          i < area ? &scene->cells[i]
                   : &g_array_index (scene->tray, PzSceneTile, i - area).scene_cell);

      g_string_append_printf (text, "%s%s", i > 0 ? "|" : "", words);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_light_and_clues_react (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text ("..1.0", PZ_AKARI_GOAL_PAR);

  assert_scene (pz_akari_kind.scene (puzzle, NULL),
                "White cell|White cell|Clue 1|White cell|Clue 0");
  assert_scene (scene_with_answer (puzzle, ".*1.0"),
                "Lit cell|Bulb|Clue 1, met|White cell|Clue 0, met");
  assert_scene (
      scene_with_answer (puzzle, "**1*0"),
      "Bulb that lights another|Bulb that lights another|Clue 1, exceeded|Bulb|Clue 0, exceeded");
}

static void
test_only_the_designer_sees_the_answer (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("? * 3 = 6", "2 * 3 = 6", "9 2 2");

  assert_scene (pz_math_kind.scene (puzzle, NULL), "Hidden 2|×|3|=|6|Tile 2|Decoy 2|Decoy 9");
  assert_scene (scene_with_answer (puzzle, "? * 3 = 6"), "Blank|×|3|=|6|Tile 2|Tile 2|Tile 9");
  assert_scene (scene_with_answer (puzzle, "9 * 3 = 6"), "Tile 9|×|3|=|6|Tile 2|Tile 2|Hidden 9");
}

static void
test_overlay_is_shown_whole (void)
{
  g_autoptr (PzPuzzle) puzzle = math_from_text ("1", NULL, NULL);
  g_autoptr (PzOverlay) overlay = pz_overlay_new (NULL, PZ_TONE_ERROR, NULL, NULL);
  g_autoptr (PzScene) scene = NULL;

  overlay->puzzle = math_from_text ("? + 3 = 6", NULL, "3 9");
  pz_math_writable (overlay->puzzle)->rules.results = PZ_MATH_RESULTS_EVEN;
  overlay->cells = g_array_append_vals (pz_cells_new (), &(PzCell){ 0 }, 1);
  overlay->reasons = g_array_append_vals (pz_cells_new (), &(PzCell){ 2 }, 1);
  overlay->shaded = g_array_append_vals (pz_cells_new (), &(PzCell){ 4 }, 1);
  overlay->tiles = tiles_from_text ("9");
  scene = pz_math_kind.scene (puzzle, overlay);

  g_assert_cmpstr (scene->banner, ==, "Every result is EVEN");
  g_assert_cmpuint (scene->cells[0].mark, ==, PZ_MARK_SUBJECT);
  g_assert_cmpuint (scene->cells[0].tone, ==, PZ_TONE_ERROR);
  g_assert_cmpuint (scene->cells[2].mark, ==, PZ_MARK_REASON);
  g_assert_true (scene->cells[4].shaded);
  g_assert_cmpuint (g_array_index (scene->tray, PzSceneTile, 0).scene_cell.mark, ==, PZ_MARK_NONE);
  g_assert_cmpuint (g_array_index (scene->tray, PzSceneTile, 1).scene_cell.mark, ==,
                    PZ_MARK_SUBJECT);
}

static const guint32 *
pixel_at (cairo_surface_t *image, int x, int y)
{
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (image);

  return pixels + (gsize) y * cairo_image_surface_get_width (image) + x;
}

/* Cells outside the view are skipped, but their light must still fall into it. */
static void
test_a_view_is_a_part_of_the_whole (void)
{
  g_autoptr (PzPuzzle) puzzle = akari_from_text (".....|.#...|...#.|.....", PZ_AKARI_GOAL_PAR);
  g_autoptr (PzScene) scene = scene_with_answer (puzzle, "*....|.#.*.|...#.|..*..");
  g_autoptr (PzRaster) raster = pz_raster_new ();
  const cairo_rectangle_int_t all = { 0, 0, 5 * CELL_PIXELS, 4 * CELL_PIXELS };
  g_autoptr (cairo_surface_t) whole =
      pz_raster_draw (raster, scene, &pz_screen_style, CELL_PIXELS, &all);

  for (int start = 0; start < 3 * CELL_PIXELS; start += 7)
    {
      const cairo_rectangle_int_t view = { start, start, CELL_PIXELS, CELL_PIXELS };
      g_autoptr (cairo_surface_t) part =
          pz_raster_draw (raster, scene, &pz_screen_style, CELL_PIXELS, &view);
      const int row_size = CELL_PIXELS * (int) sizeof (guint32);

      for (int y = 0; y < view.height; y++)
        g_assert_cmpmem (pixel_at (part, 0, y), row_size, pixel_at (whole, start, start + y),
                         row_size);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/light-and-clues-react", test_light_and_clues_react);
  g_test_add_func ("/scene/only-the-designer-sees-the-answer",
                   test_only_the_designer_sees_the_answer);
  g_test_add_func ("/scene/overlay-is-shown-whole", test_overlay_is_shown_whole);
  g_test_add_func ("/raster/a-view-is-a-part-of-the-whole", test_a_view_is_a_part_of_the_whole);
  return g_test_run ();
}

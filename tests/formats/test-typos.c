/* Seeded grids in every spelling: each is read exactly, and no single slip is read in silence. */
#include "core/rng.h"
#include "formats/read.h"
#include "support/puzzles.h"

#define SEEDS 3000

typedef struct
{
  const char *separator;
  const char *white;
  const char *wall;
} Spelling;

static const Spelling spellings[] = {
  { "", ".", "#" }, { "", "-", "x" }, { "", ".", "B" },  { " ", ".", "#" }, { " ", "-", "X" },
  { ",", "", "#" }, { ";", "", "b" }, { "\t", "", "x" }, { ",", ".", "#" }, { "\t", "-", "#" },
};

static PzGrid *
random_grid (PzRng *rng)
{
  const guint width = pz_rng_between (rng, 3, 10);
  const guint height = pz_rng_between (rng, 3, 10);
  PzGrid *grid = pz_grid_new (width, height);

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_rng_chance (rng, 25))
      grid->cells[cell] = (PzToken) pz_rng_between (rng, PZ_AKARI_WALL, pz_akari_clue (2));
  grid->cells[pz_rng_below (rng, pz_grid_area (grid))] = PZ_AKARI_WALL;
  return grid;
}

/* Reads @grid with @slip in place of the cell @spoilt, or without that cell if @slip is NULL. */
static PzPack *
spell_and_read (const PzGrid *grid, const Spelling *spelling, PzCell spoilt, const char *slip)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_autoptr (GBytes) bytes = NULL;
  const char *separator = "";

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      const PzToken token = grid->cells[cell];
      const char clue[] = { (char) ('0' + pz_akari_clue_value (token)), '\0' };
      const char *plain = token == PZ_AKARI_WALL ? spelling->wall : spelling->white;
      const char *field = cell == spoilt ? slip : pz_akari_is_clue (token) ? clue : plain;

      if (field != NULL)
        {
          g_string_append_printf (text, "%s%s", separator, field);
          separator = spelling->separator;
        }
      if (pz_grid_column (grid, cell) == grid->width - 1)
        {
          g_string_append_c (text, '\n');
          separator = "";
        }
    }
  bytes = g_bytes_new (text->str, text->len);
  return pz_read_bytes (bytes, "", NULL, problems);
}

static void
test_exact (void)
{
  for (guint seed = 0; seed < SEEDS; seed++)
    {
      PzRng rng = pz_rng_seeded (seed);
      g_autoptr (PzGrid) grid = random_grid (&rng);
      g_autoptr (PzPack) pack =
          spell_and_read (grid, &spellings[seed % G_N_ELEMENTS (spellings)], PZ_CELL_NONE, NULL);

      g_assert_nonnull (pack);
      g_assert_cmpuint (pz_pack_size (pack), ==, 1);
      g_assert_true (pz_grid_equal (pz_pack_board (pack, 0)->puzzle->grid, grid));
    }
}

static void
test_slips (void)
{
  static const char *const slips[] = { "o", "O", "l", "7", "!", "é", "..", "1o", "?", NULL };

  for (guint seed = 0; seed < SEEDS; seed++)
    {
      PzRng rng = pz_rng_seeded (seed);
      const Spelling *spelling = &spellings[seed % G_N_ELEMENTS (spellings)];
      g_autoptr (PzGrid) grid = random_grid (&rng);
      const char *slip = slips[pz_rng_below (&rng, G_N_ELEMENTS (slips))];
      const guint cells = pz_rng_chance (&rng, 50) ? grid->width : pz_grid_area (grid);
      const PzCell spoilt = pz_rng_below (&rng, cells);
      g_autoptr (PzPack) pack = spell_and_read (grid, spelling, spoilt, slip);

      /* Where white is an empty field, a short row is a good row. Elsewhere it may be a number. */
      if (pack != NULL && slip == NULL
          && (*spelling->white == '\0' || pz_pack_board (pack, 0)->import_warning != NULL))
        continue;
      if (pack != NULL)
        g_error ("The slip of seed %u is read in silence", seed);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/typos/every-spelling-is-read-exactly", test_exact);
  g_test_add_func ("/typos/one-slip-is-refused", test_slips);
  return g_test_run ();
}

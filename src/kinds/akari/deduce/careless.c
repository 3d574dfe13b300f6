#include "kinds/akari/deduce/careless.h"

#include "core/rng.h"
#include "kinds/akari/deduce/pencil-marks.h"

#define SEED 1

/* A try may write so many marks for each undecided cell. */
#define MARKS_PER_CELL 48

static const guint least_share[] = {
  [PZ_GRADE_EASY] = 25,
  [PZ_GRADE_MEDIUM] = 10,
  [PZ_GRADE_HARD] = 2,
  [PZ_GRADE_EXPERT] = 0,
};

/* A bulb that was put down on a whim, and how to return to the moment before. */
typedef struct
{
  PzCell cell;
  guint n_marks;
  guint drawn;
} Whim;

typedef struct
{
  PzPencilMarks *pencil;
  PzRng rng;
  PzCell *cells; /* those that the easy techniques leave open; the first @drawn are decided */
  guint n_cells;
  guint drawn;
  Whim *whims;
  guint n_whims;
} Player;

static PzCell
draw_open_cell (Player *player)
{
  for (;;)
    {
      const guint chosen = pz_rng_between (&player->rng, player->drawn, player->n_cells - 1);
      const PzCell cell = player->cells[chosen];

      player->cells[chosen] = player->cells[player->drawn];
      player->cells[player->drawn] = cell;
      if (pz_pencil_marks_is_open (player->pencil, cell))
        return cell;
      player->drawn++;
    }
}

/* Takes back the last whim and rules its cell out. Returns whether the rules then hold. */
static gboolean
think_again (Player *player)
{
  const Whim *whim = &player->whims[--player->n_whims];

  pz_pencil_marks_erase (player->pencil, whim->n_marks);
  player->drawn = whim->drawn;
  return pz_pencil_marks_try (player->pencil, whim->cell, PZ_AKARI_NO_BULB);
}

/* A cell that can neither have a bulb nor go without is tried again after each bulb taken back. So
 * the bulb at fault is reached without trying every arrangement of the innocent ones since. */
static gboolean
play_once (Player *player)
{
  PzPencilMarks *pencil = player->pencil;
  const guint64 limit = pencil->work + (guint64) MARKS_PER_CELL * player->n_cells;
  PzCell trouble = PZ_CELL_NONE;

  player->drawn = player->n_whims = 0;
  while (pz_pencil_marks_count_open (pencil) > 0)
    {
      const gboolean troubled =
          trouble != PZ_CELL_NONE && pz_pencil_marks_is_open (pencil, trouble);
      const PzCell cell = troubled ? trouble : draw_open_cell (player);

      trouble = PZ_CELL_NONE;
      player->whims[player->n_whims++] = (Whim){ cell, pencil->n_marks, player->drawn };
      if (pz_pencil_marks_try (pencil, cell, PZ_AKARI_BULB))
        continue;

      while (!think_again (player))
        {
          if (player->n_whims == 0)
            return FALSE;
          trouble = cell;
        }
      if (pencil->work > limit)
        return FALSE;
    }
  return TRUE;
}

static void
play_all (PzPencilMarks *pencil, PzCarelessGoOnFunc go_on, gpointer data, GArray *histogram)
{
  const guint settled = pencil->n_marks;
  g_autofree PzCell *cells = g_new (PzCell, pz_pencil_marks_count_open (pencil));
  g_autofree Whim *whims = g_new (Whim, pz_pencil_marks_count_open (pencil));
  Player player = { pencil, pz_rng_seeded (SEED), .cells = cells, .whims = whims };

  for (PzCell cell = 0; cell < pz_grid_area (pencil->position); cell++)
    if (pz_pencil_marks_is_open (pencil, cell))
      cells[player.n_cells++] = cell;

  for (guint tries = 0; tries < PZ_AKARI_CARELESS_TRIES && go_on (histogram, tries, data); tries++)
    {
      if (play_once (&player))
        {
          if (pencil->n_bulbs >= histogram->len)
            g_array_set_size (histogram, pencil->n_bulbs + 1);
          g_array_index (histogram, guint, pencil->n_bulbs)++;
        }
      pz_pencil_marks_erase (pencil, settled);
    }
}

GArray *
pz_akari_play_carelessly_while (const PzPuzzle *puzzle, PzCarelessGoOnFunc go_on, gpointer data)
{
  g_autoptr (PzGrid) grid = pz_grid_turn (puzzle->grid, pz_puzzle_canonical_turn (puzzle));
  g_autoptr (PzPencilMarks) pencil = pz_pencil_marks_new (grid);
  GArray *histogram = g_array_new (FALSE, TRUE, sizeof (guint));

  if (pz_pencil_marks_settle (pencil))
    play_all (pencil, go_on, data, histogram);
  return histogram;
}

static gboolean
is_not_cancelled (const GArray *histogram, guint tries, gpointer cancellable)
{
  return !g_cancellable_is_cancelled (cancellable);
}

GArray *
pz_akari_play_carelessly (const PzPuzzle *puzzle, GCancellable *cancellable)
{
  return pz_akari_play_carelessly_while (puzzle, is_not_cancelled, cancellable);
}

guint
pz_akari_careless_least_share (PzGrade grade)
{
  return least_share[grade];
}

guint
pz_akari_careless_hits (const GArray *histogram, guint par)
{
  guint hits = 0;

  for (guint bulbs = 0; bulbs <= par && bulbs < histogram->len; bulbs++)
    hits += g_array_index (histogram, guint, bulbs);
  return hits;
}

PzGrade
pz_akari_careless_grade (const GArray *histogram, guint par)
{
  const guint hits = pz_akari_careless_hits (histogram, par);
  PzGrade grade = PZ_GRADE_EASY;

  while (hits * 100 < least_share[grade] * PZ_AKARI_CARELESS_TRIES)
    grade++;
  return grade;
}

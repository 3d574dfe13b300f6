#include "kinds/akari/generate/candidate.h"

#include "kinds/akari/generate/hooked-cross.h"
#include "kinds/akari/generate/relight.h"
#include "kinds/akari/generate/walls.h"

/* After so many changes in a row without progress, bulbs prefer to stand beside walls. That gives
 * more away, so only easy boards start with it. */
#define TRIES_ANYWHERE 3

/* And after so many, every other change moves a wall. */
#define TRIES_WITH_THESE_WALLS 8

/* Planting ends after so many, and one more for each cell. */
#define PATIENCE 100

/* Laying walls is as much work as so many marks for each cell. */
#define WALL_WORK 8

void
pz_akari_candidate_clear (PzAkariCandidate *candidate)
{
  g_clear_pointer (&candidate->walls, pz_grid_unref);
  g_clear_pointer (&candidate->grid, pz_grid_unref);
  g_clear_pointer (&candidate->solution, pz_grid_unref);
  g_clear_pointer (&candidate->bulbs, g_array_unref);
}

void
pz_akari_search_clear (PzAkariSearch *search)
{
  g_clear_pointer (&search->pencil, pz_pencil_marks_free);
  g_clear_pointer (&search->walls, pz_grid_unref);
}

void
pz_akari_candidate_swap (PzAkariCandidate *candidate, PzAkariCandidate *better)
{
  const PzAkariCandidate old = *candidate;

  *candidate = *better;
  *better = old;
}

PzAkariCandidate
pz_akari_candidate_copy (const PzAkariCandidate *candidate)
{
  return (PzAkariCandidate){ pz_grid_ref (candidate->walls), pz_grid_copy (candidate->grid),
                             pz_grid_ref (candidate->solution), g_array_ref (candidate->bulbs) };
}

guint64
pz_akari_search_work (const PzAkariSearch *search)
{
  return search->work + (search->pencil != NULL ? search->pencil->work : 0);
}

gboolean
pz_akari_search_goes_on (const PzAkariSearch *search)
{
  return pz_akari_search_work (search) < search->most_work
         && !pz_budget_is_cancelled (search->budget);
}

static PzPencilMarks *
load (PzAkariSearch *search, const PzGrid *walls, const PzGrid *grid)
{
  if (search->walls == walls)
    pz_pencil_marks_restart (search->pencil, grid);
  else
    {
      search->work = pz_akari_search_work (search);
      pz_akari_search_clear (search);
      search->walls = pz_grid_ref (walls);
      search->pencil = pz_pencil_marks_new (grid);
      search->pencil->clues_only = search->hardest == PZ_AKARI_BY_CLUE;
    }
  search->work += pz_grid_area (grid);
  return search->pencil;
}

PzPencilMarks *
pz_akari_search_load (PzAkariSearch *search, const PzAkariCandidate *candidate)
{
  return load (search, candidate->walls, candidate->grid);
}

guint
pz_akari_search_count_open (PzAkariSearch *search, const PzAkariCandidate *candidate)
{
  PzPencilMarks *pencil = pz_akari_search_load (search, candidate);

  pz_pencil_marks_settle (pencil);
  pz_akari_close (pencil, candidate->solution, search->hardest);
  return pz_pencil_marks_count_open (pencil);
}

PzCell
pz_akari_search_draw_cell (PzAkariSearch *search)
{
  const PzGrid *grid =
      pz_pencil_marks_count_open (search->pencil) > 0 ? search->pencil->position : search->walls;
  PzCell cell;

  do
    cell = pz_rng_below (&search->rng, pz_grid_area (grid));
  while (grid->cells[cell] != PZ_AKARI_WHITE);
  return cell;
}

/* A new candidate on @walls, which keeps the distant ones of @bulbs and shows every allowed clue.
 */
static PzAkariCandidate
light (PzAkariSearch *search, const PzGrid *walls, const GArray *bulbs, PzCell spot,
       gboolean by_walls)
{
  PzPencilMarks *pencil = load (search, walls, walls);
  PzAkariCandidate candidate = { pz_grid_ref (walls), .bulbs = pz_cells_new () };

  pz_akari_relight (pencil, bulbs, spot, by_walls, &search->rng);
  pz_pencil_marks_list (pencil, PZ_AKARI_BULB, candidate.bulbs);
  candidate.grid = pz_akari_number_walls (pencil);
  candidate.solution = pz_grid_copy (pencil->position);
  for (PzCell cell = 0; cell < pz_grid_area (walls); cell++)
    {
      PzToken *token = &candidate.grid->cells[cell];

      if (!pz_akari_is_clue (*token))
        continue;
      if (pz_clue_set_has (search->settings->clues, pz_akari_clue_value (*token)))
        candidate.solution->cells[cell] = *token;
      else
        *token = PZ_AKARI_WALL;
    }
  return candidate;
}

PzAkariCandidate
pz_akari_search_relight (PzAkariSearch *search, const PzAkariCandidate *candidate, PzCell spot)
{
  const gboolean by_walls = pz_rng_chance (&search->rng, 50);
  const PzAkariCandidate lit = light (search, candidate->walls, candidate->bulbs, spot, by_walls);

  for (PzCell cell = 0; cell < pz_grid_area (lit.grid); cell++)
    if (candidate->grid->cells[cell] == PZ_AKARI_WALL
        && lit.solution->cells[cell] == candidate->solution->cells[cell]
        && !pz_akari_is_near (search->pencil, cell, spot))
      lit.grid->cells[cell] = PZ_AKARI_WALL;
  return lit;
}

static PzGrid *
lay_walls (PzAkariSearch *search, const GArray *first)
{
  const PzAkariSettings *settings = search->settings;
  g_autoptr (PzGrid) walls = pz_akari_lay_walls (settings, first, &search->rng);

  search->work += (guint64) WALL_WORK * settings->width * settings->height;
  return walls != NULL && !pz_akari_has_hooked_cross (walls, settings->symmetry)
             ? g_steal_pointer (&walls)
             : NULL;
}

/* New walls with one at @spot. A random one that shows no clue makes way, with its images. */
static PzGrid *
move_wall (PzAkariSearch *search, const PzAkariCandidate *candidate, PzCell spot)
{
  g_autoptr (PzGrid) kept = pz_grid_copy (candidate->walls);
  g_autoptr (GArray) cells = pz_cells_new ();
  PzCell images[PZ_AKARI_MOST_IMAGES];
  PzCell gone;

  do
    gone = pz_rng_below (&search->rng, pz_grid_area (kept));
  while (!pz_akari_is_wall (kept->cells[gone])
         || (pz_akari_is_clue (candidate->grid->cells[gone]) && pz_rng_chance (&search->rng, 75)));
  for (guint i = pz_akari_symmetry_images (search->settings->symmetry, kept, gone, images); i > 0;)
    kept->cells[images[--i]] = PZ_AKARI_WHITE;

  g_array_append_val (cells, spot);
  for (PzCell cell = 0; cell < pz_grid_area (kept); cell++)
    if (pz_akari_is_wall (kept->cells[cell]))
      g_array_append_val (cells, cell);
  return lay_walls (search, cells);
}

static PzAkariCandidate
vary (PzAkariSearch *search, const PzAkariCandidate *candidate, PzCell spot, guint idle)
{
  g_autoptr (PzGrid) moved =
      idle >= TRIES_WITH_THESE_WALLS && idle % 2 == 0 ? move_wall (search, candidate, spot) : NULL;

  return light (search, moved != NULL ? moved : candidate->walls, candidate->bulbs, spot,
                search->hardest <= PZ_AKARI_BY_ONLY_SOURCE || idle >= TRIES_ANYWHERE);
}

gboolean
pz_akari_search_plant (PzAkariSearch *search, guint most_open, PzAkariCandidate *candidate)
{
  g_autoptr (PzGrid) walls = lay_walls (search, NULL);
  g_autoptr (GArray) open = pz_cells_new ();

  if (walls == NULL)
    return FALSE;

  *candidate =
      light (search, walls, NULL, PZ_CELL_NONE, search->hardest <= PZ_AKARI_BY_ONLY_SOURCE);
  pz_akari_search_count_open (search, candidate);
  pz_pencil_marks_list (search->pencil, PZ_AKARI_WHITE, open);
  for (guint idle = 0; open->len > most_open && idle < PATIENCE + pz_grid_area (walls)
                       && pz_akari_search_goes_on (search);
       idle++)
    {
      g_auto (PzAkariCandidate) varied =
          vary (search, candidate, pz_cells_draw (open, &search->rng), idle);
      const guint n_open = pz_akari_search_count_open (search, &varied);

      if (n_open > open->len)
        continue;
      if (n_open < open->len)
        idle = 0;
      pz_akari_candidate_swap (candidate, &varied);
      pz_pencil_marks_list (search->pencil, PZ_AKARI_WHITE, open);
    }
  return open->len <= most_open;
}

GArray *
pz_akari_search_list_clues (PzAkariSearch *search, const PzAkariCandidate *candidate,
                            const PzAkariCandidate *former, PzCell spot)
{
  const PzGrid *grid = candidate->grid;
  GArray *clues = pz_cells_new ();

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    if (pz_akari_is_clue (grid->cells[cell])
        && (former == NULL || former->grid->cells[cell] != grid->cells[cell]
            || pz_akari_is_near (search->pencil, cell, spot)))
      g_array_append_val (clues, cell);
  pz_rng_shuffle (&search->rng, clues->data, clues->len, sizeof (PzCell));
  return clues;
}

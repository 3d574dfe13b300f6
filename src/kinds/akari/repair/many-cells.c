#include "kinds/akari/deduce/rounds.h"
#include "kinds/akari/repair/context.h"
#include "kinds/akari/solve.h"
#include "kinds/akari/symmetry.h"

/* Each change is the best of so many, at most. */
#define MOST_OPTIONS 40

/* Finding a clash takes about so many times as long as the easy techniques. */
#define CLASH_COST 150

typedef struct
{
  PzGrid *grid;
  guint open; /* what the techniques short of what-ifs leave */
} Option;

static void
clear_option (gpointer option)
{
  pz_grid_unref (((Option *) option)->grid);
}

/* Clears the number of one clue in a clash: one that ends all clashing, if there is such a one. */
static gboolean
clear_a_clue (PzAkariRepairContext *context, PzGrid **grid)
{
  g_autoptr (GArray) clash = pz_akari_find_clash (*grid, &context->budget);
  g_autoptr (PzGrid) chosen = NULL;

  context->allowance -= (gint64) CLASH_COST * pz_grid_area (*grid);
  for (guint i = 0; i < clash->len && pz_akari_repair_may_go_on (context); i++)
    {
      const PzCell cell = g_array_index (clash, PzCell, i);
      g_autoptr (PzGrid) cleared =
          pz_akari_is_clue ((*grid)->cells[cell])
              ? pz_akari_repair_change (context, *grid, cell, PZ_AKARI_WALL, NULL)
              : NULL;

      if (cleared == NULL)
        continue;
      pz_grid_replace (&chosen, cleared);
      if (pz_akari_repair_count (context, cleared, NULL) != PZ_SOLUTIONS_NONE)
        break;
    }
  if (chosen != NULL)
    pz_grid_replace (grid, chosen);
  return chosen != NULL;
}

/* Two solutions, of which a change must shut out at least one. */
typedef struct
{
  PzAkariRepairContext *context;
  const PzGrid *grid;
  const PzGrid *first;
  const PzGrid *second;
  GArray *options; /* Option */
} Choice;

static void
add_option (Choice *choice, PzCell cell, guint bulbs)
{
  g_autoptr (PzGrid) changed =
      pz_akari_repair_change (choice->context, choice->grid, cell, pz_akari_clue (bulbs), NULL);
  g_autoptr (PzPencilMarks) pencil =
      changed != NULL ? pz_akari_repair_settle (choice->context, changed) : NULL;
  Option option;

  if (pencil == NULL)
    return;
  pz_akari_solve_within (pencil, PZ_GRADE_MEDIUM);
  choice->context->allowance -= (gint64) pencil->work;
  option = (Option){ g_steal_pointer (&changed), pz_pencil_marks_count_open (pencil) };
  g_array_append_val (choice->options, option);
}

static gboolean
wants_options (const Choice *choice)
{
  return choice->options->len < MOST_OPTIONS && pz_akari_repair_may_go_on (choice->context);
}

/* Numbers for the plain walls; with @keep, only its own. */
static void
list_clues (Choice *choice, const PzGrid *keep)
{
  for (PzCell cell = 0; cell < pz_grid_area (choice->grid) && wants_options (choice); cell++)
    for (guint bulbs = 0; bulbs <= PZ_AKARI_MAX_CLUE; bulbs++)
      if (choice->grid->cells[cell] == PZ_AKARI_WALL
          && (bulbs != pz_akari_count_beside (choice->first, cell, PZ_AKARI_BULB)
              || bulbs != pz_akari_count_beside (choice->second, cell, PZ_AKARI_BULB))
          && (keep == NULL || bulbs == pz_akari_count_beside (keep, cell, PZ_AKARI_BULB)))
        add_option (choice, cell, bulbs);
}

/* Numbered walls on or beside the cells in which the two solutions differ. */
static void
list_walls (Choice *choice)
{
  for (PzCell cell = 0; cell < pz_grid_area (choice->grid) && wants_options (choice); cell++)
    if (choice->grid->cells[cell] == PZ_AKARI_WHITE
        && (choice->first->cells[cell] != choice->second->cells[cell]
            || pz_akari_count_beside (choice->first, cell, PZ_AKARI_BULB)
                   != pz_akari_count_beside (choice->second, cell, PZ_AKARI_BULB)))
      for (guint bulbs = 0; bulbs <= PZ_AKARI_MAX_CLUE; bulbs++)
        add_option (choice, cell, bulbs);
}

static int
compare_options (gconstpointer a, gconstpointer b)
{
  return (int) ((const Option *) a)->open - (int) ((const Option *) b)->open;
}

/* Makes the change that decides the most and leaves a solution, or else forgets the options. */
static gboolean
take_best_option (Choice *choice, PzGrid **grid)
{
  g_array_sort (choice->options, compare_options);
  for (guint i = 0; i < choice->options->len && pz_akari_repair_may_go_on (choice->context); i++)
    {
      const PzGrid *changed = g_array_index (choice->options, Option, i).grid;

      if (pz_akari_repair_count (choice->context, changed, NULL) != PZ_SOLUTIONS_NONE)
        {
          pz_grid_replace (grid, changed);
          return TRUE;
        }
    }
  g_array_set_size (choice->options, 0);
  return FALSE;
}

/* A new wall may spoil *@keep, and so lets go of it. */
static gboolean
shut_out_a_solution (PzAkariRepairContext *context, PzGrid **grid, const PzGrid **keep,
                     const GPtrArray *pair)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (Option));
  Choice choice = { context, *grid, g_ptr_array_index (pair, 0), g_ptr_array_index (pair, 1),
                    options };

  g_array_set_clear_func (options, clear_option);
  list_clues (&choice, *keep);
  if (take_best_option (&choice, grid))
    return TRUE;

  *keep = NULL;
  list_walls (&choice);
  return take_best_option (&choice, grid);
}

static void
take_back_needless (PzAkariRepairContext *context, PzGrid **grid)
{
  const PzGrid *original = context->puzzle->grid;
  const PzAkariSymmetry symmetry = pz_akari_symmetry_named (context->constraints->symmetry);

  for (PzCell cell = 0; cell < pz_grid_area (original) && pz_akari_repair_may_go_on (context);
       cell++)
    if ((*grid)->cells[cell] != original->cells[cell])
      {
        g_autoptr (PzGrid) fewer = pz_grid_copy (*grid);
        PzCell images[PZ_AKARI_MOST_IMAGES];

        for (guint i = pz_akari_symmetry_images (symmetry, fewer, cell, images); i-- > 0;)
          fewer->cells[images[i]] = original->cells[images[i]];
        if (pz_akari_repair_accepts (context, pz_akari_repair_count (context, fewer, NULL)))
          pz_grid_replace (grid, fewer);
      }
}

PzGrid *
pz_akari_mend_many_cells (PzAkariRepairContext *context, const PzGrid *keep)
{
  g_autoptr (PzGrid) grid = pz_grid_copy (context->puzzle->grid);
  gboolean changed = TRUE;

  while (changed && pz_akari_repair_may_go_on (context))
    {
      g_autoptr (GPtrArray) pair = pz_grids_new ();
      const PzSolutions solutions = pz_akari_repair_count (context, grid, pair);

      if (pz_akari_repair_accepts (context, solutions))
        {
          take_back_needless (context, &grid);
          return g_steal_pointer (&grid);
        }
      if (solutions == PZ_SOLUTIONS_MANY)
        changed = shut_out_a_solution (context, &grid, &keep, pair);
      else
        changed = solutions == PZ_SOLUTIONS_NONE && clear_a_clue (context, &grid);
    }
  return NULL;
}

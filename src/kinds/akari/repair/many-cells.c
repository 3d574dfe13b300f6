#include "kinds/akari/repair/many-cells.h"

#include "kinds/akari/deduce/rounds.h"
#include "kinds/akari/sides.h"
#include "kinds/akari/solve.h"

/* Each change is the best of so many, at most. */
#define MOST_OPTIONS 40

/* Finding a clash takes about so many times as long as the easy techniques. */
#define CLASH_COST 150

typedef struct
{
  PzMove change;
  guint open; /* what the techniques short of what-ifs leave */
} Option;

/* Clears the number of one clue in a clash: one that ends all clashing, if there is such a one. */
static gboolean
clear_a_clue (PzAkariRepairContext *context, PzGrid *grid)
{
  g_autoptr (GArray) clash = pz_akari_find_clash (grid, &context->budget);
  PzCell chosen = PZ_CELL_NONE;

  context->allowance -= (gint64) CLASH_COST * pz_grid_area (grid);
  for (guint i = 0; i < clash->len && pz_akari_repair_context_may_go_on (context); i++)
    if (pz_akari_is_clue (grid->cells[g_array_index (clash, PzCell, i)]))
      {
        g_autoptr (PzGrid) cleared = NULL;

        chosen = g_array_index (clash, PzCell, i);
        cleared = pz_grid_with (grid, chosen, PZ_AKARI_WALL);
        if (pz_akari_repair_context_count (context, cleared, NULL) != PZ_SOLUTIONS_NONE)
          break;
      }
  if (chosen != PZ_CELL_NONE)
    grid->cells[chosen] = PZ_AKARI_WALL;
  return chosen != PZ_CELL_NONE;
}

/* Two solutions, of which a change must shut out at least one. */
typedef struct
{
  PzAkariRepairContext *context;
  PzGrid *grid;
  const PzGrid *first;
  const PzGrid *second;
  GArray *options; /* Option */
} Choice;

static void
add_option (Choice *choice, PzCell cell, guint bulbs)
{
  g_autoptr (PzGrid) changed = pz_grid_with (choice->grid, cell, pz_akari_clue (bulbs));
  g_autoptr (PzPencilMarks) pencil = pz_akari_repair_context_settle (choice->context, changed);
  Option option = { { cell, changed->cells[cell] } };

  if (pencil == NULL)
    return;
  pz_akari_solve_within (pencil, PZ_GRADE_MEDIUM);
  choice->context->allowance -= (gint64) pencil->work;
  option.open = pz_pencil_marks_count_open (pencil);
  g_array_append_val (choice->options, option);
}

static gboolean
wants_options (const Choice *choice)
{
  return choice->options->len < MOST_OPTIONS && pz_akari_repair_context_may_go_on (choice->context);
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
take_best_option (Choice *choice)
{
  g_array_sort (choice->options, compare_options);
  for (guint i = 0; i < choice->options->len && pz_akari_repair_context_may_go_on (choice->context);
       i++)
    {
      const PzMove *change = &g_array_index (choice->options, Option, i).change;
      const PzToken was = choice->grid->cells[change->cell];

      choice->grid->cells[change->cell] = change->token;
      if (pz_akari_repair_context_count (choice->context, choice->grid, NULL) != PZ_SOLUTIONS_NONE)
        return TRUE;
      choice->grid->cells[change->cell] = was;
    }
  g_array_set_size (choice->options, 0);
  return FALSE;
}

/* A new wall may spoil *@keep, and so lets go of it. */
static gboolean
shut_out_a_solution (PzAkariRepairContext *context, PzGrid *grid, const PzGrid **keep,
                     const GPtrArray *pair)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (Option));
  Choice choice = { context, grid, g_ptr_array_index (pair, 0), g_ptr_array_index (pair, 1),
                    options };

  list_clues (&choice, *keep);
  if (take_best_option (&choice))
    return TRUE;

  *keep = NULL;
  list_walls (&choice);
  return take_best_option (&choice);
}

static void
take_back_needless (PzAkariRepairContext *context, PzGrid *grid)
{
  const PzGrid *original = context->puzzle->grid;

  for (PzCell cell = 0; cell < pz_grid_area (grid) && pz_akari_repair_context_may_go_on (context);
       cell++)
    if (grid->cells[cell] != original->cells[cell])
      {
        const PzToken change = grid->cells[cell];

        grid->cells[cell] = original->cells[cell];
        if (!pz_akari_repair_context_accepts (context,
                                              pz_akari_repair_context_count (context, grid, NULL)))
          grid->cells[cell] = change;
      }
}

PzGrid *
pz_akari_mend_many_cells (PzAkariRepairContext *context, const PzGrid *keep)
{
  g_autoptr (PzGrid) grid = pz_grid_copy (context->puzzle->grid);
  gboolean changed = TRUE;

  while (changed && pz_akari_repair_context_may_go_on (context))
    {
      g_autoptr (GPtrArray) pair = pz_grids_new ();
      const PzSolutions solutions = pz_akari_repair_context_count (context, grid, pair);

      if (pz_akari_repair_context_accepts (context, solutions))
        {
          take_back_needless (context, grid);
          return g_steal_pointer (&grid);
        }
      if (solutions == PZ_SOLUTIONS_MANY)
        changed = shut_out_a_solution (context, grid, &keep, pair);
      else
        changed = solutions == PZ_SOLUTIONS_NONE && clear_a_clue (context, grid);
    }
  return NULL;
}

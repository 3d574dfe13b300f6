#include "gui/akari/layers.h"

#include <glib/gi18n.h>

#include "kinds/akari/edit.h"
#include "kinds/akari/forced.h"
#include "kinds/akari/spare.h"
#include "kinds/akari/wall-numbers.h"

static gpointer
find_forced (const PzAnalysisInput *input)
{
  return pz_akari_find_forced (input->board->puzzle->grid, input->report, input->budget);
}

static gpointer
find_forced_at_par (const PzAnalysisInput *input)
{
  return pz_akari_find_forced_at_par (input->board->puzzle->grid, input->report, input->budget);
}

static gpointer
find_wall_numbers (const PzAnalysisInput *input)
{
  return pz_akari_find_wall_numbers (input->board->puzzle->grid, input->constraints, input->budget);
}

static gpointer
find_spare_clues (const PzAnalysisInput *input)
{
  return pz_akari_spare_clues (input->board->puzzle->grid, input->constraints, input->budget, NULL);
}

static const PzAnalysis forced = { find_forced, (GDestroyNotify) pz_akari_forced_free,
                                   .prompt = TRUE };
static const PzAnalysis forced_at_par = { find_forced_at_par, (GDestroyNotify) pz_akari_forced_free,
                                          .after = &forced, .prompt = TRUE };
static const PzAnalysis wall_numbers = { find_wall_numbers, (GDestroyNotify) g_array_unref };
const PzAnalysis pz_akari_spare_analysis = { find_spare_clues, (GDestroyNotify) g_array_unref };

static void
draw_cells (const PzAkariForced *found, PzFacts always, PzFacts never, GArray *notes)
{
  for (PzCell cell = 0; found->cells != NULL && cell < pz_grid_area (found->cells); cell++)
    {
      const PzToken token = found->cells->cells[cell];

      if (token == PZ_AKARI_BULB || token == PZ_AKARI_NO_BULB)
        g_array_append_vals (notes, &(PzNote){ cell, token == PZ_AKARI_BULB ? always : never }, 1);
    }
}

static void
draw_forced (gconstpointer result, const PzPuzzle *puzzle, GArray *notes)
{
  draw_cells (result, PZ_FACT_ALWAYS, PZ_FACT_NEVER, notes);
}

static void
draw_forced_at_par (gconstpointer result, const PzPuzzle *puzzle, GArray *notes)
{
  draw_cells (result, PZ_FACT_ALWAYS_AT_BEST, PZ_FACT_NEVER_AT_BEST, notes);
}

/* An empty layer must not pass for a board that forces nothing. */
static char *
describe_forced (gconstpointer result, PzCell cell)
{
  const PzAkariForced *found = result;

  return found->cells == NULL && found->count > 0
             ? g_strdup (_ ("The search ended before it could tell which cells are forced"))
             : NULL;
}

static void
draw_wall_numbers (gconstpointer result, const PzPuzzle *puzzle, GArray *notes)
{
  const GArray *walls = result;

  for (guint i = 0; i < walls->len; i++)
    for (guint digit = 0; digit <= PZ_AKARI_MAX_CLUE; digit++)
      {
        const PzAkariWallNumbers *wall = &g_array_index (walls, PzAkariWallNumbers, i);
        const PzNote note = { wall->cell, .slot = digit,
                              .text = { pz_clue_set_has (wall->unique, digit) ? PZ_NOTE_DECISIVE
                                                                              : PZ_NOTE_OFFER,
                                        { (char) ('0' + digit) } } };

        if (pz_clue_set_has (wall->solvable, digit))
          g_array_append_val (notes, note);
      }
}

static PzPuzzle *
number_wall (const PzEditor *editor, PzCell cell, guint slot)
{
  g_autoptr (GArray) cells = g_array_append_val (pz_cells_new (), cell);

  return pz_akari_paint (pz_document_get_puzzle (editor->document), cells, pz_akari_clue (slot),
                         PZ_AKARI_SYMMETRY_NONE);
}

static void
draw_spare_clues (gconstpointer result, const PzPuzzle *puzzle, GArray *notes)
{
  const GArray *cells = result;

  for (guint i = 0; i < cells->len; i++)
    g_array_append_vals (notes, &(PzNote){ g_array_index (cells, PzCell, i), PZ_FACT_SPARE }, 1);
}

const PzLiveLayer pz_akari_layers[] = {
  { "show-forced", N_ ("Forced Cells"), N_ ("● A bulb in every solution, · in none"), &forced,
    draw_forced, describe_forced },
  { "show-forced-at-best", N_ ("Forced at Par"),
    N_ ("○ A bulb in every solution at par, × in none"), &forced_at_par, draw_forced_at_par,
    describe_forced },
  { "show-finishing", N_ ("What Would Finish It"),
    N_ ("Numbers to click. Green leaves one solution."), &wall_numbers, draw_wall_numbers,
    .apply = number_wall },
  { "show-spare", N_ ("Spare Clues"), N_ ("The ringed clues can all go"), &pz_akari_spare_analysis,
    draw_spare_clues },
  { 0 },
};

static char *
describe_count (guint count, guint at_par)
{
  g_autofree char *all =
      count >= PZ_AKARI_MOST_COUNTED
          ? g_strdup (_ ("1,000 or more solutions"))
          : g_strdup_printf (ngettext ("%u solution", "%u solutions", count), count);

  if (at_par == 0)
    return g_steal_pointer (&all);
  if (at_par >= PZ_AKARI_MOST_COUNTED)
    return g_strdup (_ ("1,000 or more solutions at par"));
  /* Translators: as in "14 solutions, 2 at par". */
  return g_strdup_printf (_ ("%s, %u at par"), all, at_par);
}

void
pz_akari_word_verdict (const PzEditor *editor, char **summary, char **count)
{
  const PzReport *report = pz_live_check_get_report (editor->live_check);
  const gboolean for_par =
      pz_akari (pz_document_get_puzzle (editor->document))->goal == PZ_AKARI_GOAL_PAR;
  const PzAkariForced *all;
  const PzAkariForced *at_par;

  /* Par is nothing to a classic board's player. */
  if (!for_par)
    g_clear_pointer (summary, g_free);
  if (report == NULL || report->solutions != PZ_SOLUTIONS_MANY)
    return;

  all = pz_live_check_ask (editor->live_check, &forced);
  at_par = for_par ? pz_live_check_ask (editor->live_check, &forced_at_par) : NULL;
  if (all != NULL && all->count > 0)
    *count = describe_count (all->count, at_par != NULL ? at_par->count : 0);
}

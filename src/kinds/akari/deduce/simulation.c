#include "kinds/akari/deduce/simulation.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/akari/deduce/careless.h"
#include "kinds/akari/deduce/playout.h"

/* In percent: the greedy tries that get two stars, and the careless ones that get one. */
#define TWO_STAR_SHARE 50
#define ONE_STAR_SHARE 90

static void
free_simulation (gpointer data)
{
  PzAkariSimulation *simulation = data;

  pz_akari_play_free (simulation->play);
  g_array_unref (simulation->careless);
  pz_akari_trap_clear (&simulation->trap);
  g_free (simulation);
}

/* The fewest bulbs that are enough for this share of the tries that ended. */
static guint
find_percentile (const GArray *histogram, guint percent)
{
  const guint ended = pz_tries_up_to (histogram, G_MAXUINT);
  guint bulbs = 0;

  while (pz_tries_up_to (histogram, bulbs) * 100 < ended * percent)
    bulbs++;
  return bulbs;
}

/* @wanted, or more, so that some try ended above @limit and within it. @limit if none is above. */
static guint
widen_band (const PzAkariSimulation *simulation, guint limit, guint wanted)
{
  const GPtrArray *solutions = simulation->play->solutions;

  for (guint bulbs = limit + 1; bulbs < MAX (solutions->len, simulation->careless->len); bulbs++)
    if ((bulbs < solutions->len && g_ptr_array_index (solutions, bulbs) != NULL)
        || (bulbs < simulation->careless->len
            && g_array_index (simulation->careless, guint, bulbs) > 0))
      return MAX (bulbs, wanted);
  return limit;
}

/* Three stars are for par, or where no model player comes near it, for beating them all. */
static PzAkariStars
suggest_margins (const PzAkariSimulation *simulation, guint par)
{
  const PzAkariTries *of = simulation->play->of;
  const guint best = pz_akari_play_best (simulation->play, simulation->play->solutions->len);
  PzAkariStars stars;

  stars.most[0] = MAX (best, par + 1) - 1;
  stars.most[1] =
      widen_band (simulation, stars.most[0],
                  find_percentile (of[PZ_AKARI_PLAYER_GREEDY].histogram, TWO_STAR_SHARE));
  stars.most[2] = widen_band (simulation, stars.most[1],
                              find_percentile (simulation->careless, ONE_STAR_SHARE));
  for (guint i = 0; i < PZ_AKARI_N_STARS; i++)
    stars.most[i] = MIN (stars.most[i] - par, PZ_AKARI_MAX_STAR_MARGIN);
  return stars;
}

static char *
name_solution (guint bulbs)
{
  return g_strdup_printf (ngettext ("A solution with %u bulb", "A solution with %u bulbs", bulbs),
                          bulbs);
}

static void
add_examples (PzChart *chart, const PzGrid *grid, const PzReport *report, const PzAkariPlay *play)
{
  g_ptr_array_set_size (chart->examples, (int) MAX (chart->counts->len, chart->best + 1));
  for (guint bulbs = chart->best; bulbs < chart->examples->len; bulbs++)
    {
      const GArray *played =
          bulbs < play->solutions->len ? g_ptr_array_index (play->solutions, bulbs) : NULL;
      g_autoptr (PzGrid) solution =
          played != NULL ? pz_grid_with (grid, played, PZ_AKARI_BULB) : NULL;
      g_autofree char *caption = name_solution (bulbs);

      if (solution != NULL || bulbs == chart->best)
        g_ptr_array_index (chart->examples, bulbs) = pz_overlay_new (
            caption, PZ_TONE_NEUTRAL, solution != NULL ? solution : report->solution, NULL);
    }
}

/* A new overlay of @solution that marks the bulbs which @other lacks. */
static PzOverlay *
show_own_bulbs (const char *caption, PzTone tone, const PzGrid *solution, const PzGrid *other)
{
  g_autoptr (GArray) cells = pz_cells_new ();

  for (PzCell cell = 0; cell < pz_grid_area (solution); cell++)
    if (solution->cells[cell] == PZ_AKARI_BULB && other->cells[cell] != PZ_AKARI_BULB)
      g_array_append_val (cells, cell);
  return pz_overlay_new (caption, tone, solution, cells);
}

static PzOverlay *
show_mistake (const PzAkariTrap *trap)
{
  g_autofree char *place = NULL;
  g_autofree char *caption = NULL;

  if (trap->mistake == PZ_CELL_NONE)
    return NULL;

  place = pz_text_place (trap->solution, trap->mistake);
  /* Translators: %s is a place, such as "row 3, column 4". */
  caption = g_strdup_printf (_ ("The trap: after the bulb at %s, par is out of reach."), place);
  return pz_overlay_new_at (caption, PZ_TONE_ERROR, NULL, trap->mistake);
}

static void
add_trap (PzChart *chart, const PzAkariTrap *trap)
{
  const guint bulbs = trap->order->len;
  g_autoptr (PzOverlay) mistake = show_mistake (trap);
  g_autoptr (PzOverlay) dearer = show_own_bulbs (_ ("The trap: greedy play ends here."),
                                                 PZ_TONE_WARNING, trap->solution, trap->at_par);

  chart->trap[0].label =
      g_strdup_printf (ngettext ("Trap: %u bulb", "Trap: %u bulbs", bulbs), bulbs);
  chart->trap[0].overlay = pz_overlay_compose (mistake, dearer);
  chart->trap[1].label =
      g_strdup_printf (ngettext ("Par: %u bulb", "Par: %u bulbs", chart->best), chart->best);
  chart->trap[1].overlay = show_own_bulbs (_ ("The nearest solution at par."), PZ_TONE_GOOD,
                                           trap->at_par, trap->solution);
}

/* The best that is known is not called par until it is proven. */
static void
add_words (PzChart *chart, const PzAkariPlay *play, gboolean proven)
{
  guint shares[PZ_AKARI_N_PLAYERS];

  for (PzAkariPlayer player = 0; player < PZ_AKARI_N_PLAYERS; player++)
    shares[player] = pz_akari_tries_share (&play->of[player], chart->best);
  chart->title = g_strdup_printf (
      ngettext ("Bulbs used in %u greedy try", "Bulbs used in %u greedy tries", chart->tries),
      chart->tries);
  chart->best_label = proven ? g_strdup (_ ("Par")) : g_strdup_printf ("%u", chart->best);
  chart->summary = g_strdup_printf (
      proven
          ? _ ("In a model of play, a greedy player reaches par %u %% of the time, one who looks "
               "ahead %u %%, and one who then swaps bulbs %u %%.")
          : _ ("In a model of play, a greedy player reaches the fewest bulbs known %u %% of the "
               "time, one who looks ahead %u %%, and one who then swaps bulbs %u %%."),
      shares[0], shares[1], shares[2]);
}

PzChart *
pz_akari_chart_new (const PzPuzzle *puzzle, const PzReport *report, guint par, gboolean proven,
                    PzAkariPlay *play, const PzBudget *budget)
{
  PzAkariSimulation *simulation = g_new0 (PzAkariSimulation, 1);
  PzChart *chart = pz_chart_new ();

  chart->simulation = simulation;
  chart->free_simulation = free_simulation;
  chart->counts = g_array_ref (play->of[PZ_AKARI_PLAYER_GREEDY].histogram);
  chart->tries = play->of[PZ_AKARI_PLAYER_GREEDY].tries;
  chart->best = pz_akari_play_best (play, par);

  simulation->play = play;
  simulation->careless = pz_akari_play_carelessly (puzzle, budget->cancellable);
  simulation->suggested_margins = suggest_margins (simulation, chart->best);
  if (proven)
    simulation->trap = pz_akari_find_trap (puzzle->grid, report->solution, play, budget);

  add_words (chart, play, proven);
  add_examples (chart, puzzle->grid, report, play);
  if (simulation->trap.solution != NULL)
    add_trap (chart, &simulation->trap);
  return chart;
}

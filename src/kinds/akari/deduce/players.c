#include "kinds/akari/deduce/players.h"

#include "kinds/akari/deduce/greedy.h"
#include "kinds/akari/deduce/swaps.h"

#define SEED 1

/* On a vast board a player stops early: once the open cells of all tries come to so many. */
#define MOST_CELLS 100000

/* The shares of tries at par, in percent, from which a board has the easier grade. */
#define EASY_GREEDY_SHARE 75
#define MEDIUM_GREEDY_SHARE 35
#define HARD_GREEDY_SHARE 5
#define HARD_THOROUGH_SHARE 50

/* A try that gave up counts as having so many bulbs too many. */
#define GIVING_UP_COST 3

typedef struct
{
  PzAkariPlay *play;
  PzPlayout playout;
  PzBestCells best;
  PzTurn turn_back;
  GArray *bulbs; /* PzCell: the solution at hand, on the turned board */
} Run;

static void
record (Run *run, PzAkariPlayer player)
{
  GPtrArray *solutions = run->play->solutions;
  const guint count = run->bulbs->len;
  GArray *solution;

  pz_tries_count (run->play->of[player].histogram, count);
  if (count >= solutions->len)
    g_ptr_array_set_size (solutions, (int) count + 1);
  if (g_ptr_array_index (solutions, count) != NULL)
    return;

  solution = g_ptr_array_index (solutions, count) = g_array_copy (run->bulbs);
  for (guint i = 0; i < count; i++)
    g_array_index (solution, PzCell, i) = pz_grid_turn_cell (
        run->playout.pencil->position, g_array_index (solution, PzCell, i), run->turn_back);
}

static gboolean
try_once (Run *run, PzAkariPlayer player, PzChooseFunc choose)
{
  const PzPencilMarks *pencil = run->playout.pencil;
  guint count = 0;

  run->play->of[player].tries++;
  if (!pz_playout_run (&run->playout, choose, &run->best))
    return FALSE;

  g_array_set_size (run->bulbs, pencil->n_bulbs);
  for (guint i = 0; count < pencil->n_bulbs; i++)
    if (pz_pencil_marks_token (pencil, pencil->marks[i].cell) == PZ_AKARI_BULB)
      g_array_index (run->bulbs, PzCell, count++) = pencil->marks[i].cell;
  record (run, player);
  return TRUE;
}

static void
try_greedily (Run *run)
{
  if (!try_once (run, PZ_AKARI_PLAYER_GREEDY, pz_choose_greedily) || run->playout.dead_ends > 0)
    return;
  run->play->smooth.tries++;
  pz_tries_count (run->play->smooth.histogram, run->bulbs->len);
}

/* The thorough player starts from where the planning one ends. */
static void
try_with_care (Run *run)
{
  PzPlayout *playout = &run->playout;

  run->play->of[PZ_AKARI_PLAYER_THOROUGH].tries++;
  if (!try_once (run, PZ_AKARI_PLAYER_PLANNING, pz_choose_looking_ahead))
    return;
  pz_akari_improve_by_swaps (playout->pencil, playout->cells, playout->n_cells, &playout->rng,
                             run->bulbs);
  record (run, PZ_AKARI_PLAYER_THOROUGH);
}

static void
free_solution (gpointer solution)
{
  if (solution != NULL)
    g_array_unref (solution);
}

static PzAkariPlay *
new_play (void)
{
  PzAkariPlay *play = g_new0 (PzAkariPlay, 1);

  for (PzAkariPlayer player = 0; player < PZ_AKARI_N_PLAYERS; player++)
    play->of[player].histogram = g_array_new (FALSE, TRUE, sizeof (guint));
  play->smooth.histogram = g_array_new (FALSE, TRUE, sizeof (guint));
  play->solutions = g_ptr_array_new_with_free_func (free_solution);
  return play;
}

void
pz_akari_play_free (PzAkariPlay *play)
{
  for (PzAkariPlayer player = 0; player < PZ_AKARI_N_PLAYERS; player++)
    g_array_unref (play->of[player].histogram);
  g_array_unref (play->smooth.histogram);
  g_ptr_array_unref (play->solutions);
  g_free (play);
}

/* Only the quarter turns are not their own inverse. */
static PzTurn
invert (PzTurn turn)
{
  return turn == PZ_TURN_CLOCKWISE || turn == PZ_TURN_ANTICLOCKWISE ? turn ^ PZ_TURN_HALF : turn;
}

PzAkariPlay *
pz_akari_play_sensibly_while (const PzPuzzle *puzzle, PzAkariGoOnFunc go_on, gpointer data)
{
  const PzTurn turn = pz_puzzle_canonical_turn (puzzle);
  g_autoptr (PzGrid) grid = pz_grid_turn (puzzle->grid, turn);
  g_autoptr (PzPencilMarks) pencil = pz_pencil_marks_new (grid);
  g_autofree PzCell *best = g_new (PzCell, pencil->n_white);
  g_autoptr (GArray) bulbs = pz_cells_new ();
  Run run = { new_play (), .best.cells = best, .turn_back = invert (turn), .bulbs = bulbs };
  guint most;

  if (!pz_pencil_marks_settle (pencil))
    return run.play;

  run.playout = pz_playout_begin (pencil, SEED);
  most = MOST_CELLS / MAX (run.playout.n_cells, 1);
  for (guint i = 0; i < MIN (PZ_AKARI_GREEDY_TRIES, most) && go_on (run.play, data); i++)
    try_greedily (&run);
  for (guint i = 0; i < MIN (PZ_AKARI_PLANNED_TRIES, most / 2) && go_on (run.play, data); i++)
    try_with_care (&run);
  pz_playout_clear (&run.playout);
  return run.play;
}

static gboolean
is_not_cancelled (const PzAkariPlay *play, gpointer cancellable)
{
  return !g_cancellable_is_cancelled (cancellable);
}

PzAkariPlay *
pz_akari_play_sensibly (const PzPuzzle *puzzle, GCancellable *cancellable)
{
  return pz_akari_play_sensibly_while (puzzle, is_not_cancelled, cancellable);
}

guint
pz_akari_tries_share (const PzAkariTries *tries, guint bulbs)
{
  return 100 * pz_tries_up_to (tries->histogram, bulbs) / MAX (tries->tries, 1);
}

guint
pz_akari_play_best (const PzAkariPlay *play, guint known)
{
  for (guint bulbs = 0; bulbs < MIN (known, play->solutions->len); bulbs++)
    if (g_ptr_array_index (play->solutions, bulbs) != NULL)
      return bulbs;
  return known;
}

PzGrade
pz_akari_play_grade (const PzAkariPlay *play, guint par)
{
  const guint greedy = pz_akari_tries_share (&play->of[PZ_AKARI_PLAYER_GREEDY], par);
  const guint thorough = pz_akari_tries_share (&play->of[PZ_AKARI_PLAYER_THOROUGH], par);

  if (greedy >= MEDIUM_GREEDY_SHARE)
    return greedy >= EASY_GREEDY_SHARE ? PZ_GRADE_EASY : PZ_GRADE_MEDIUM;
  return greedy >= HARD_GREEDY_SHARE || thorough >= HARD_THOROUGH_SHARE ? PZ_GRADE_HARD
                                                                        : PZ_GRADE_EXPERT;
}

double
pz_akari_par_shortfall (const PzAkariPlay *play, guint par)
{
  double shortfall = 0;
  double least = G_MAXDOUBLE;

  for (const PzAkariTries *of = play->of; of < play->of + PZ_AKARI_N_PLAYERS; of++)
    {
      guint labour = (1 + GIVING_UP_COST) * (of->tries - pz_tries_up_to (of->histogram, G_MAXUINT));

      for (guint bulbs = par + 1; bulbs < of->histogram->len; bulbs++)
        labour += (1 + bulbs - par) * g_array_index (of->histogram, guint, bulbs);
      /* A better player can always play as a simpler one does. */
      least = MIN (least, (double) labour / MAX (of->tries, 1));
      shortfall += least;
    }
  return shortfall / PZ_AKARI_N_PLAYERS;
}

const char *
pz_akari_player_name (PzAkariPlayer player)
{
  static const char *const names[] = { "greedy", "planning", "thorough" };

  return names[player];
}

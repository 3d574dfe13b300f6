#include "kinds/akari/generate/par-search.h"

#include "kinds/akari/deduce/careless.h"
#include "kinds/akari/deduce/players.h"
#include "kinds/akari/deduce/playout.h"
#include "kinds/akari/generate/greedy-variants.h"
#include "kinds/akari/generate/relight.h"
#include "kinds/akari/generate/thinning.h"
#include "kinds/akari/par.h"

/* A board is aimed at the middle of its grade, so that another sample of greedy play agrees. */
typedef struct
{
  guint least; /* greedy tries at par, in percent */
  guint most;
  guint smooth; /* at least so many of them without a dead end */
  guint room;   /* the most cells that the easy techniques leave open, so par is quick to prove */
} Aim;

static const Aim aims[] = {
  [PZ_GRADE_NONE] = { 7, 65, 3, 40 },     [PZ_GRADE_EASY] = { 90, 100, 90, 24 },
  [PZ_GRADE_MEDIUM] = { 42, 65, 35, 32 }, [PZ_GRADE_HARD] = { 7, 22, 3, 50 },
  [PZ_GRADE_EXPERT] = { 0, 2, 0, 100 },
};

/* But the room is at most this share of the cells, in percent; and at least this share of it must
 * be open, or the player has too little to decide. */
#define MOST_ROOM 70
#define LEAST_OPEN 25

/* A board first loses up to this share of its clues, within that room. */
#define FIRST_THINNING 70

/* Small boards have few shares to offer. After this much work, the whole grade will do. */
#define CHOOSY_WORK 3000000
#define LOOSE_HARD_SHARE 27

/* Smaller boards have too few to choose from. */
#define LEAST_AREA_FOR_VARIANTS 25

/* A player who starts afresh at a dead end may reach par this much more often. */
#define RESTART_LEEWAY 8

/* Playing stops where the hits so far miss the aim by more than these, and a tenth of the tries. */
#define HITS_LEEWAY 2

/* On an easy board par matters only if at least so many of so many careless tries miss it. */
#define CARELESS_TRIES 20
#define CARELESS_MISSES 5

#define STEPS 60
#define RELIGHT_PERCENT 30

/* Proving a par is as much work as so many marks for each open cell. */
#define PROOF_WORK 100

typedef enum
{
  TOO_EASY,
  RIGHT,
  TOO_HARD,
  UNPROVEN,
} Fit;

typedef struct
{
  PzAkariSearch *search;
  Aim aim;
  guint open;
  guint par;
  Fit fit;
} Trial;

static gboolean
is_worth_playing_on (const PzAkariPlay *play, gpointer data)
{
  Trial *trial = data;
  const PzAkariTries *greedy = &play->of[PZ_AKARI_PLAYER_GREEDY];
  const guint hits = pz_tries_up_to (greedy->histogram, trial->par);
  const guint leeway = greedy->tries < PZ_AKARI_GREEDY_TRIES
                           ? MIN (HITS_LEEWAY + greedy->tries / 10, 1 + trial->aim.most)
                           : 0;

  trial->search->work += 4 * (guint64) trial->open;
  if ((hits + leeway) * 100 < greedy->tries * trial->aim.least)
    trial->fit = TOO_HARD;
  else if (hits * 100 > greedy->tries * trial->aim.most + leeway * 100)
    trial->fit = TOO_EASY;

  /* Only between hard and expert do the other players have a say. */
  return trial->fit == RIGHT && !pz_budget_is_cancelled (trial->search->budget)
         && (greedy->tries < PZ_AKARI_GREEDY_TRIES
             || (trial->search->settings->difficulty >= PZ_GRADE_HARD && trial->aim.least == 0));
}

static gboolean
has_tries_left (const GArray *histogram, guint tries, gpointer data)
{
  return tries < CARELESS_TRIES;
}

static gboolean
is_par_missed_carelessly (const PzPuzzle *puzzle, guint par)
{
  g_autoptr (GArray) histogram = pz_akari_play_carelessly_while (puzzle, has_tries_left, NULL);

  return pz_tries_up_to (histogram, G_MAXUINT) - pz_tries_up_to (histogram, par) >= CARELESS_MISSES;
}

/* How a greedy player treats a dead end must not change the grade. */
static Fit
judge_play (Trial *trial, const PzPuzzle *puzzle)
{
  const PzGrade wanted = trial->search->settings->difficulty;
  g_autoptr (PzAkariPlay) play = pz_akari_play_sensibly_while (puzzle, is_worth_playing_on, trial);
  const PzGrade grade = pz_akari_play_grade (play, trial->par);
  const guint smooth_hits = pz_tries_up_to (play->smooth.histogram, trial->par);

  if (trial->fit != RIGHT)
    return trial->fit;
  if (wanted != PZ_GRADE_NONE && grade != wanted)
    return grade < wanted ? TOO_EASY : TOO_HARD;
  if (smooth_hits * 100 < trial->aim.smooth * PZ_AKARI_GREEDY_TRIES)
    return TOO_HARD;
  if (wanted != PZ_GRADE_EASY
      && (pz_akari_tries_share (&play->smooth, trial->par) > trial->aim.most + RESTART_LEEWAY
          || play->solutions->len <= trial->par + 1))
    return TOO_EASY;
  return RIGHT;
}

static Aim
choose_aim (const PzAkariSearch *search)
{
  const PzAkariSettings *settings = search->settings;
  Aim aim = aims[settings->difficulty];

  aim.room = MIN (aim.room, settings->width * settings->height * MOST_ROOM / 100);
  if ((settings->difficulty == PZ_GRADE_HARD || settings->difficulty == PZ_GRADE_NONE)
      && pz_akari_search_work (search) > CHOOSY_WORK)
    aim = (Aim){ 0, MAX (aim.most, LOOSE_HARD_SHARE), 0, aim.room };
  return aim;
}

static gboolean
teaches_the_lesson (PzAkariSearch *search, const PzAkariCandidate *candidate)
{
  const PzTechnique *lesson = search->settings->lesson;
  PzPencilMarks *pencil = pz_akari_search_load (search, candidate);

  return lesson == NULL
         || (&pz_akari_kind.techniques[pz_akari_measure_demands (pencil).hardest] == lesson
             && pencil->n_marks > 0);
}

/* A medium board may go either way. */
static gboolean
suits_greedy_variants (PzAkariSearch *search, const PzAkariCandidate *candidate, guint par)
{
  const PzGrade wanted = search->settings->difficulty;

  if (wanted == PZ_GRADE_NONE || wanted == PZ_GRADE_MEDIUM
      || pz_grid_area (candidate->grid) < LEAST_AREA_FOR_VARIANTS)
    return TRUE;
  pz_akari_search_count_open (search, candidate);
  return pz_akari_greedy_variants_agree (search->pencil, candidate->solution, par,
                                         wanted == PZ_GRADE_EASY);
}

static Fit
judge (PzAkariSearch *search, const PzAkariCandidate *candidate, guint open)
{
  g_autoptr (PzPuzzle) puzzle = pz_puzzle_new (&pz_akari_kind, candidate->grid);
  Trial trial = { search, choose_aim (search), open, .fit = RIGHT };

  if (pz_grid_equal (candidate->grid, candidate->walls))
    return TOO_HARD;
  if (open * 100 < trial.aim.room * LEAST_OPEN)
    return TOO_EASY;
  if (!teaches_the_lesson (search, candidate))
    return pz_rng_chance (&search->rng, 50) ? TOO_EASY : TOO_HARD;

  search->work += (guint64) PROOF_WORK * open;
  trial.par = pz_akari_proven_par (candidate->grid, search->budget);
  if (trial.par == 0)
    return UNPROVEN;
  if (search->settings->difficulty == PZ_GRADE_EASY
      && !is_par_missed_carelessly (puzzle, trial.par))
    return TOO_EASY;
  trial.fit = judge_play (&trial, puzzle);
  if (trial.fit != RIGHT || suits_greedy_variants (search, candidate, trial.par))
    return trial.fit;
  return search->settings->difficulty == PZ_GRADE_EASY ? TOO_HARD : TOO_EASY;
}

/* The walls whose clue could be taken off, or if @harder is FALSE, added beside an open cell. */
static GArray *
list_switches (const PzPencilMarks *pencil, const PzAkariCandidate *candidate, gboolean harder)
{
  GArray *walls = pz_cells_new ();

  for (PzCell cell = 0; cell < pz_grid_area (candidate->grid); cell++)
    if (pz_akari_is_clue (candidate->solution->cells[cell])
        && pz_akari_is_clue (candidate->grid->cells[cell]) == harder)
      {
        gboolean matters = harder;

        for (guint i = 0; i < pencil->cells[cell].n_beside; i++)
          matters |= pz_pencil_marks_is_open (pencil, pencil->cells[cell].beside[i]);
        if (matters)
          g_array_append_val (walls, cell);
      }
  return walls;
}

static PzAkariCandidate
change (PzAkariSearch *search, const PzAkariCandidate *candidate, gboolean harder)
{
  g_autoptr (GArray) walls = NULL;
  PzAkariCandidate changed;
  PzCell wall;

  pz_akari_search_count_open (search, candidate);
  walls = list_switches (search->pencil, candidate, harder);
  wall = pz_cells_draw (walls, &search->rng);
  if (wall == PZ_CELL_NONE || (!harder && pz_rng_chance (&search->rng, RELIGHT_PERCENT)))
    return pz_akari_search_relight (search, candidate, pz_akari_search_draw_cell (search));

  changed = pz_akari_candidate_copy (candidate);
  changed.grid->cells[wall] = harder ? PZ_AKARI_WALL : candidate->solution->cells[wall];
  return changed;
}

PzGrid *
pz_akari_search_par_board (PzAkariSearch *search, gboolean *unproven)
{
  const guint room = choose_aim (search).room;
  g_auto (PzAkariCandidate) candidate = { 0 };
  g_autoptr (GArray) clues = NULL;
  guint open;
  Fit fit;

  if (!pz_akari_search_plant (search, room, &candidate))
    return NULL;
  clues = pz_akari_search_list_clues (search, &candidate, NULL, PZ_CELL_NONE);
  g_array_set_size (clues, clues->len * FIRST_THINNING / 100);
  pz_akari_thin_clues (search->pencil, candidate.grid, candidate.solution, clues, search->hardest,
                       room);
  open = pz_akari_search_count_open (search, &candidate);
  fit = judge (search, &candidate, open);

  for (guint step = 0;
       step < STEPS && (fit == TOO_EASY || fit == TOO_HARD) && pz_akari_search_goes_on (search);
       step++)
    {
      g_auto (PzAkariCandidate) changed = change (search, &candidate, fit == TOO_EASY);
      const guint now_open = pz_akari_search_count_open (search, &changed);

      if (now_open > room)
        continue;
      pz_akari_candidate_swap (&candidate, &changed);
      if (now_open != open || candidate.solution != changed.solution)
        fit = judge (search, &candidate, now_open);
      open = now_open;
    }
  *unproven = fit == UNPROVEN;
  return fit == RIGHT ? pz_grid_ref (candidate.grid) : NULL;
}

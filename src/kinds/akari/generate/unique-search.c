#include "kinds/akari/generate/unique-search.h"

#include "kinds/akari/deduce/rounds.h"
#include "kinds/akari/generate/shallow.h"
#include "kinds/akari/generate/thinning.h"

/* A try ends after so many changes in a row without progress. */
#define PATIENCE 10
#define EXPERT_PATIENCE 100

/* Up to so many cells and this much work, a board that Light Up cannot solve is changed further. */
#define CHOOSY_AREA 400
#define CHOOSY_WORK 4000000

static PzGrade
wanted_grade (const PzAkariSettings *settings)
{
  if (settings->difficulty != PZ_GRADE_NONE)
    return settings->difficulty;
  return settings->lesson != NULL ? settings->lesson->grade : PZ_GRADE_MEDIUM;
}

PzAkariTechnique
pz_akari_hardest_allowed (const PzAkariSettings *settings)
{
  PzAkariTechnique technique = PZ_AKARI_BY_WHAT_IF;

  if (settings->lesson != NULL)
    return (PzAkariTechnique) (settings->lesson - pz_akari_kind.techniques);
  while (pz_akari_kind.techniques[technique].grade > wanted_grade (settings))
    technique--;
  return technique;
}

/* Rises as a board asks more. Much that is open leaves room for a further round. */
static guint64
height (PzAkariDemands demands)
{
  return (guint64) (demands.hardest + demands.what_ifs) << 32 | demands.last_open;
}

/* The pencil marks hold all that the solve path finds. */
static gboolean
is_wanted (PzAkariSearch *search, PzAkariDemands demands)
{
  const PzAkariSettings *settings = search->settings;
  const PzGrade grade = pz_akari_grade_of (demands.hardest, demands.what_ifs);

  return grade == wanted_grade (settings) && pz_pencil_marks_count_open (search->pencil) == 0
         && (settings->lesson == NULL || demands.hardest == search->hardest)
         && (demands.hardest <= PZ_AKARI_BY_DIAGONAL || grade == PZ_GRADE_EXPERT
             || pz_grid_area (search->walls) > CHOOSY_AREA
             || pz_akari_search_work (search) > CHOOSY_WORK
             || pz_akari_is_solution_shallow (search->pencil));
}

static gboolean
is_for_experts (const PzAkariSearch *search)
{
  return wanted_grade (search->settings) == PZ_GRADE_EXPERT;
}

/* The easy techniques let most clues go for little work, and the others are left a few to test. */
static void
thin (PzAkariSearch *search, PzAkariCandidate *candidate, const PzAkariCandidate *former,
      PzCell spot)
{
  g_autoptr (GArray) clues = pz_akari_search_list_clues (search, candidate, former, spot);

  if (search->hardest >= PZ_AKARI_BY_DIAGONAL)
    pz_akari_thin_clues (search->pencil, candidate->grid, candidate->solution, clues,
                         PZ_AKARI_BY_ONLY_SOURCE, 0);
  pz_akari_thin_clues (search->pencil, candidate->grid, candidate->solution, clues, search->hardest,
                       0);
}

/* Planting is quicker without the last techniques, but few walls or clues may need them. */
static gboolean
plant (PzAkariSearch *search, PzAkariCandidate *candidate)
{
  const PzAkariTechnique hardest = search->hardest;
  gboolean planted;

  if (!search->got_stuck)
    search->hardest = MIN (hardest, PZ_AKARI_BY_DIAGONAL);
  planted = pz_akari_search_plant (search, 0, candidate);
  search->hardest = hardest;
  search->got_stuck |= !planted;
  return planted;
}

/* Thins @candidate, which can be solved, and returns whether it is then what is wanted. Otherwise
 * it sets how high it stands. Grades below expert are common enough to be met by wandering. */
static gboolean
finish (PzAkariSearch *search, PzAkariCandidate *candidate, const PzAkariCandidate *former,
        PzCell spot, guint64 *standing)
{
  PzAkariDemands demands;

  thin (search, candidate, former, spot);
  *standing = 0;
  /* A board without a single clue looks unfinished. */
  if (pz_grid_equal (candidate->grid, candidate->walls))
    return FALSE;
  if (wanted_grade (search->settings) == PZ_GRADE_EASY && search->settings->lesson == NULL)
    return TRUE;

  demands = pz_akari_measure_demands (pz_akari_search_load (search, candidate));
  if (is_for_experts (search))
    *standing = height (demands);
  return is_wanted (search, demands);
}

PzGrid *
pz_akari_search_unique (PzAkariSearch *search)
{
  const guint patience = is_for_experts (search) ? EXPERT_PATIENCE : PATIENCE;
  g_auto (PzAkariCandidate) best = { 0 };
  guint64 highest;

  if (!plant (search, &best))
    return NULL;
  if (finish (search, &best, NULL, PZ_CELL_NONE, &highest))
    return pz_grid_ref (best.grid);

  for (guint idle = 0; idle < patience && pz_akari_search_goes_on (search); idle++)
    {
      g_auto (PzAkariCandidate) next = { 0 };
      guint64 standing;
      PzCell spot;

      pz_akari_search_load (search, &best);
      spot = pz_akari_search_draw_cell (search);
      next = pz_akari_search_relight (search, &best, spot);
      if (pz_akari_search_count_open (search, &next) > 0)
        continue;
      if (finish (search, &next, &best, spot, &standing))
        return pz_grid_ref (next.grid);
      if (standing < highest)
        continue;

      idle = standing > highest ? 0 : idle;
      highest = standing;
      pz_akari_candidate_swap (&best, &next);
    }
  return NULL;
}

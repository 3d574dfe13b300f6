#include "core/path.h"
#include "core/kind.h"

#include <glib/gi18n.h>
#include <math.h>

static void
free_step (gpointer data)
{
  PzStep *step = data;

  g_free (step->sentence);
  g_array_unref (step->moves);
  g_array_unref (step->reasons);
  g_clear_pointer (&step->chain, g_ptr_array_unref);
  g_free (step);
}

static PzStep *
append_step (GPtrArray *steps, const PzTechnique *technique, guint round, char *sentence)
{
  PzStep *step = g_new0 (PzStep, 1);

  step->technique = technique;
  step->round = round;
  step->sentence = sentence;
  step->moves = g_array_new (FALSE, FALSE, sizeof (PzMove));
  step->reasons = pz_cells_new ();
  g_ptr_array_add (steps, step);
  return step;
}

PzPath *
pz_path_new (void)
{
  PzPath *path = g_atomic_rc_box_new0 (PzPath);

  path->steps = g_ptr_array_new_with_free_func (free_step);
  path->open = pz_cells_new ();
  return path;
}

PzPath *
pz_path_ref (const PzPath *path)
{
  return g_atomic_rc_box_acquire ((PzPath *) path);
}

static void
clear_path (gpointer data)
{
  PzPath *path = data;

  g_ptr_array_unref (path->steps);
  g_array_unref (path->open);
  g_clear_pointer (&path->chart, pz_chart_free);
}

void
pz_path_unref (PzPath *path)
{
  g_atomic_rc_box_release_full (path, clear_path);
}

PzStep *
pz_path_add_step (PzPath *path, const PzTechnique *technique, guint round, char *sentence)
{
  return append_step (path->steps, technique, round, sentence);
}

PzStep *
pz_step_add_link (PzStep *what_if, const PzTechnique *technique, char *sentence)
{
  if (what_if->chain == NULL)
    what_if->chain = g_ptr_array_new_with_free_func (free_step);
  return append_step (what_if->chain, technique, what_if->round, sentence);
}

void
pz_step_add_move (PzStep *step, PzCell cell, PzToken token)
{
  const PzMove move = { cell, token };

  g_array_append_val (step->moves, move);
}

void
pz_step_add_reason (PzStep *step, PzCell cell)
{
  g_array_append_val (step->reasons, cell);
}

PzPath *
pz_path_outline (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  const PzKind *kind = puzzle->kind;

  return (kind->outline != NULL ? kind->outline : kind->deduce) (puzzle, report, budget);
}

/* A round is a search of the board for the next thing to do, which takes longer on a larger one.
 * Only its first step has to be found that way. */
double
pz_path_measure_work (const PzPath *path)
{
  static const double search_work[] = {
    [PZ_GRADE_EASY] = 0.2, [PZ_GRADE_MEDIUM] = 2, [PZ_GRADE_HARD] = 6, [PZ_GRADE_EXPERT] = 12
  };
  const double moves_like_a_step = 4;
  const double breadth = sqrt (path->steps->len);
  double work = path->steps->len;
  guint round = 0;

  for (guint i = 0; i < path->steps->len; i++)
    {
      const PzStep *step = g_ptr_array_index (path->steps, i);

      work += step->moves->len / moves_like_a_step;
      if (step->round != round)
        work += breadth * search_work[step->technique->grade]
                + (step->chain != NULL ? step->chain->len : 0);
      round = step->round;
    }
  return work;
}

void
pz_path_set_challenge (PzPath *path, double work)
{
  const double hundredths = 100;

  path->challenge = round (hundredths * PZ_CHALLENGE_DOUBLING * log2 (1 + work / 2)) / hundredths;
}

/* Where cells stay open, a player can go round any step. */
PzRating
pz_path_get_rating (const PzPath *path, const PzKind *kind)
{
  PzRating rating = { path->grade, 0, path->challenge };

  for (guint i = 0; path->open->len == 0 && i < path->steps->len; i++)
    {
      const PzStep *step = g_ptr_array_index (path->steps, i);

      rating.techniques |= 1U << (step->technique - kind->techniques);
    }
  return rating;
}

const char *
pz_grade_name (PzGrade grade)
{
  static const char *const names[] = { NULL, "easy", "medium", "hard", "expert" };

  return names[grade];
}

const char *
pz_grade_title (PzGrade grade)
{
  static const char *const titles[] = { N_ ("Not graded"), N_ ("Easy"), N_ ("Medium"), N_ ("Hard"),
                                        N_ ("Expert") };

  return _ (titles[grade]);
}

const PzTechnique *
pz_technique_find (const PzKind *kind, const char *name)
{
  for (const PzTechnique *technique = kind->techniques; technique->name != NULL; technique++)
    if (g_ascii_strcasecmp (technique->name, name) == 0)
      return technique;
  return NULL;
}

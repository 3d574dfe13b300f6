#include "kinds/akari/deduce/explainer.h"

#include "kinds/akari/deduce/chain.h"
#include "kinds/akari/deduce/sentences.h"

/* Bounds the memory of a path. Past it, a what-if is told without its chain. */
#define MOST_LINKS 200000

typedef struct
{
  PzCell turned;    /* the move's cell in the pencil marks */
  PzDeduction move; /* in the path's grid */
  GArray *chain;    /* in the pencil marks; may be NULL */
  guint length;     /* of the chain, kept or not */
} Instance;

PzAkariExplainer *
pz_akari_explainer_new (const PzGrid *grid, PzTurn turn)
{
  g_autoptr (PzGrid) turned = pz_grid_turn (grid, turn);
  PzAkariExplainer *explainer = g_new0 (PzAkariExplainer, 1);

  explainer->pencil = pz_pencil_marks_new (turned);
  explainer->path = pz_path_new ();
  explainer->grid = pz_grid_ref (grid);
  explainer->original = g_new (PzCell, pz_grid_area (grid));
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    explainer->original[pz_grid_turn_cell (grid, cell, turn)] = cell;
  return explainer;
}

void
pz_akari_explainer_free (PzAkariExplainer *explainer)
{
  pz_pencil_marks_free (explainer->pencil);
  pz_path_unref (explainer->path);
  pz_grid_unref (explainer->grid);
  g_free (explainer->original);
  g_free (explainer);
}

static PzCell
original_cell (const PzAkariExplainer *explainer, PzCell cell)
{
  return cell == PZ_CELL_NONE ? cell : explainer->original[cell];
}

static PzDeduction
turn_back (const PzAkariExplainer *explainer, const PzDeduction *move)
{
  return (PzDeduction){ original_cell (explainer, move->cell), move->token,
                        original_cell (explainer, move->cause),
                        original_cell (explainer, move->partner) };
}

static void
add_reasons (PzStep *step, const PzDeduction *move)
{
  if (move->cause != PZ_CELL_NONE && move->cause != move->cell)
    pz_step_add_reason (step, move->cause);
  if (move->partner != PZ_CELL_NONE)
    pz_step_add_reason (step, move->partner);
}

static PzAkariTechnique
technique_of_link (const PzGrid *grid, const PzDeduction *link)
{
  if (link->cell == PZ_CELL_NONE || link->cause == PZ_CELL_NONE)
    return PZ_AKARI_BY_WHAT_IF;
  return pz_akari_is_clue (grid->cells[link->cause]) ? PZ_AKARI_BY_CLUE : PZ_AKARI_BY_ONLY_SOURCE;
}

static void
tell_chain (const PzAkariExplainer *explainer, PzStep *what_if, const GArray *chain)
{
  PzDeduction last = { 0 };
  PzStep *step = NULL;

  for (guint i = 0; i < chain->len; i++)
    {
      const PzDeduction link = turn_back (explainer, &g_array_index (chain, PzDeduction, i));

      if (step == NULL || link.cause != last.cause || link.cell == PZ_CELL_NONE)
        {
          step = pz_step_add_link (
              what_if, &pz_akari_techniques[technique_of_link (explainer->grid, &link)],
              explainer->worded ? pz_akari_say_link (explainer->grid, &link) : NULL);
          add_reasons (step, &link);
        }
      if (link.cell != PZ_CELL_NONE)
        pz_step_add_move (step, link.cell, link.token);
      last = link;
    }
}

/* How many links tell_chain() makes of @chain, where one clue's moves share a link. */
static guint
count_links (const GArray *chain)
{
  guint count = 2; /* the trial and the contradiction */

  for (guint i = 1; i + 1 < chain->len; i++)
    count += g_array_index (chain, PzDeduction, i).cause
             != g_array_index (chain, PzDeduction, i - 1).cause;
  return count;
}

static void
clear_instance (gpointer data)
{
  Instance *instance = data;

  g_clear_pointer (&instance->chain, g_array_unref);
}

static int
compare_instances (gconstpointer a, gconstpointer b)
{
  const Instance *first = a;
  const Instance *second = b;

  if (first->length != second->length)
    return first->length < second->length ? -1 : 1;
  if (first->move.cause != second->move.cause)
    return first->move.cause < second->move.cause ? -1 : 1;
  return (int) first->move.cell - (int) second->move.cell;
}

static GArray *
list_instances (PzAkariExplainer *explainer, PzAkariTechnique technique, const GArray *found)
{
  GArray *instances = g_array_sized_new (FALSE, FALSE, sizeof (Instance), found->len);

  g_array_set_clear_func (instances, clear_instance);
  for (guint i = 0; i < found->len; i++)
    {
      const PzDeduction *move = &g_array_index (found, PzDeduction, i);
      Instance instance = { .turned = move->cell, .move = turn_back (explainer, move) };

      if (technique == PZ_AKARI_BY_WHAT_IF)
        {
          instance.chain = pz_akari_trace_chain (explainer->pencil, move);
          instance.length = count_links (instance.chain);
          explainer->links += instance.length;
          if (explainer->links > MOST_LINKS)
            clear_instance (&instance);
        }
      g_array_append_val (instances, instance);
    }
  g_array_sort (instances, compare_instances);
  return instances;
}

static PzStep *
begin_step (const PzAkariExplainer *explainer, PzAkariTechnique technique, const Instance *instance)
{
  PzStep *step = pz_path_add_step (
      explainer->path, &pz_akari_techniques[technique], explainer->rounds,
      explainer->worded ? pz_akari_say_step (explainer->grid, technique, &instance->move) : NULL);

  add_reasons (step, &instance->move);
  if (instance->chain != NULL)
    tell_chain (explainer, step, instance->chain);
  return step;
}

guint
pz_akari_explainer_tell_round (PzAkariExplainer *explainer, PzAkariTechnique technique,
                               const GArray *found)
{
  g_autoptr (GArray) instances = list_instances (explainer, technique, found);
  PzCell last_cause = PZ_CELL_NONE;
  PzStep *step = NULL;

  explainer->rounds++;
  for (guint i = 0; i < instances->len; i++)
    {
      const Instance *instance = &g_array_index (instances, Instance, i);

      if (!pz_pencil_marks_is_open (explainer->pencil, instance->turned))
        continue;
      /* A clue settles all its sides in one sentence. */
      if (technique != PZ_AKARI_BY_CLUE || instance->move.cause != last_cause)
        step = begin_step (explainer, technique, instance);
      last_cause = instance->move.cause;
      pz_step_add_move (step, instance->move.cell, instance->move.token);
      pz_pencil_marks_write (explainer->pencil, instance->turned, instance->move.token,
                             PZ_CELL_NONE);
    }
  return g_array_index (instances, Instance, 0).length;
}

void
pz_akari_explainer_tell_guess (PzAkariExplainer *explainer, PzCell cell, gboolean spent)
{
  const PzDeduction move = { explainer->original[cell], PZ_AKARI_BULB, PZ_CELL_NONE, PZ_CELL_NONE };
  char *sentence = spent ? pz_akari_say_giving_up (explainer->grid, move.cell)
                         : pz_akari_say_step (explainer->grid, PZ_AKARI_BY_GUESS, &move);
  PzStep *step = pz_path_add_step (explainer->path, &pz_akari_techniques[PZ_AKARI_BY_GUESS],
                                   ++explainer->rounds, sentence);

  pz_step_add_move (step, move.cell, move.token);
  pz_pencil_marks_write (explainer->pencil, cell, move.token, PZ_CELL_NONE);
}

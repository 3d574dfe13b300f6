#include "core/small-fixes.h"

#include "core/authoring.h"
#include "core/check.h"

#define MOST_CHANGES 3
#define MOST_FIXES 3

/* In cells of the boards that are checked. Even a small board takes some time. */
#define ALLOWANCE 80000
#define LEAST_COST 100

/* A changed puzzle that is approved and has no new warning. It owns its members. */
typedef struct
{
  PzPuzzle *puzzle;
  PzReport *report;
  char *summary;
  guint changes;
  guint distance; /* from being rid of the warning */
} Node;

typedef struct
{
  PzRepair repair;
  const PzFindingCode *code;
  GQueue frontier;   /* Node, the most promising first */
  GHashTable *tried; /* fingerprints */
  gint64 allowance;
  guint found;
} Search;

static void
free_node (gpointer data)
{
  Node *node = data;

  pz_puzzle_unref (node->puzzle);
  pz_report_unref (node->report);
  g_free (node->summary);
  g_free (node);
}

static int
compare_nodes (gconstpointer a, gconstpointer b, gpointer data)
{
  const Node *first = a;
  const Node *second = b;

  if (first->distance != second->distance)
    return (int) first->distance - (int) second->distance;
  return first->changes <= second->changes ? -1 : 1;
}

static guint
measure (const Search *search, const PzPuzzle *puzzle, const PzReport *report)
{
  g_autoptr (PzPath) path = NULL;

  if (search->code != &pz_finding_lesson_skipped && search->code != &pz_finding_lesson_too_hard)
    return pz_report_find (report, search->code) != NULL;
  path = pz_path_outline (puzzle, report, search->repair.budget);
  return pz_path_distance_from_lesson (path, search->repair.constraints->teaches);
}

static void
try_change (Search *search, const Node *from, const PzFix *change)
{
  g_autoptr (PzReport) report = NULL;
  Node node = { .changes = from->changes + 1 };

  if (!g_hash_table_add (search->tried, pz_puzzle_fingerprint (change->puzzle)))
    return;
  search->allowance -= MAX (pz_grid_area (change->puzzle->grid), LEAST_COST);
  report = pz_check_puzzle (change->puzzle, search->repair.budget, NULL);
  if (report == NULL || pz_report_verdict (report) == PZ_VERDICT_UNDECIDED)
    search->allowance -= ALLOWANCE / 2;
  if (report == NULL || !pz_report_adds_nothing (report, search->repair.report))
    return;

  node.distance = measure (search, change->puzzle, report);
  if (node.distance == 0)
    {
      pz_fixes_add (search->repair.fixes, search->code, search->repair.puzzle, change->puzzle,
                    pz_fix_join_orders (from->summary, change->summary))
          ->changes = node.changes;
      search->found++;
    }
  else if (node.changes < MOST_CHANGES)
    {
      node.puzzle = pz_puzzle_ref (change->puzzle);
      node.report = g_steal_pointer (&report);
      node.summary = pz_fix_join_orders (from->summary, change->summary);
      g_queue_insert_sorted (&search->frontier, g_memdup2 (&node, sizeof node), compare_nodes,
                             NULL);
    }
}

static gboolean
may_go_on (const Search *search)
{
  return search->allowance > 0 && search->found < MOST_FIXES
         && !pz_budget_is_cancelled (search->repair.budget);
}

static void
expand (Search *search, const Node *node)
{
  g_autoptr (GPtrArray) changes = pz_fixes_new ();

  node->puzzle->kind->authoring->list_changes (
      node->puzzle, node->report, search->repair.constraints, search->repair.budget, changes);
  for (guint i = 0; i < changes->len && may_go_on (search); i++)
    try_change (search, node, g_ptr_array_index (changes, i));
}

/* Best-first search. */
void
pz_small_fixes_add (const PzRepair *repair, const PzFindingCode *code)
{
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Search search = { *repair, code, G_QUEUE_INIT, tried,
                    (gint64) ALLOWANCE * repair->budget->effort };

  g_hash_table_add (tried, pz_puzzle_fingerprint (repair->puzzle));
  expand (&search, &(const Node){ (PzPuzzle *) repair->puzzle, (PzReport *) repair->report });
  while (search.found == 0 && search.frontier.length > 0 && may_go_on (&search))
    {
      Node *node = g_queue_pop_head (&search.frontier);

      expand (&search, node);
      free_node (node);
    }
  g_queue_clear_full (&search.frontier, free_node);
}

#include "kinds/akari/audit.h"

#include "kinds/akari/audit/cnf.h"
#include "kinds/akari/puzzle.h"
#include "kinds/akari/report.h"
#include "sat/sat.h"

/* A conflict takes longer in a larger formula, so a large board gets fewer. */
#define CONFLICTS 60000
#define CLAUSES_AT_FULL_BUDGET 10000
#define MOST_COUNTED_RUNS 2048

/* Gives @sat the clauses that @cnf has gained, and empties it. PzSat keeps variable 1 to itself. */
static void
move_clauses (PzCnf *cnf, PzSat *sat)
{
  const int *literals = (const int *) cnf->literals->data;

  for (guint start = 0, end = 0; end < cnf->literals->len; end++)
    if (literals[end] == 0)
      {
        pz_sat_add_clause (sat, literals + start, end - start);
        start = end + 1;
      }
  g_array_set_size (cnf->literals, 0);
}

/* Clauses that are too strict would refute anything, so they must admit what the report shows. */
static gboolean
refutes (PzSat *sat, const PzCnfSolution *solution, const PzGrid *shown)
{
  gint64 conflicts = CONFLICTS;

  if (shown == NULL)
    return FALSE;
  for (PzCell cell = 0; cell < pz_grid_area (shown); cell++)
    pz_sat_assume (sat, (shown->cells[cell] == PZ_AKARI_BULB ? 1 : -1)
                            * (solution->first_bulb + (int) cell));
  return pz_sat_solve (sat, &conflicts) == PZ_SAT_REFUTED;
}

PzAudit
pz_akari_audit (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  g_autoptr (PzSat) sat = pz_sat_new (budget->cancellable);
  g_auto (PzCnf) cnf = pz_cnf_new ();
  g_auto (PzCnfSolution) solution = { 0 };
  gint64 conflicts = (gint64) CONFLICTS * budget->effort;
  PzSatAnswer answer;

  cnf.n_variables = PZ_SAT_TRUE;
  solution = pz_cnf_add_solution (&cnf, puzzle->grid);
  move_clauses (&cnf, sat);
  if (refutes (sat, &solution, report->solution)
      || refutes (sat, &solution, report->second_solution))
    return PZ_AUDIT_CONTRADICTED;

  if (report->solutions == PZ_SOLUTIONS_MANY
      && solution.lit_runs->len > MOST_COUNTED_RUNS * budget->effort)
    return PZ_AUDIT_UNCONFIRMED;

  if (report->solutions == PZ_SOLUTIONS_ONE)
    pz_cnf_require_another (&cnf, &solution, report->solution);
  else if (report->solutions == PZ_SOLUTIONS_MANY)
    pz_cnf_require_fewer_bulbs (&cnf, &solution, pz_akari_report (report)->par_lower);
  move_clauses (&cnf, sat);

  conflicts = conflicts * CLAUSES_AT_FULL_BUDGET / MAX (cnf.n_clauses, CLAUSES_AT_FULL_BUDGET);
  answer = pz_sat_solve (sat, &conflicts);
  if (answer == PZ_SAT_UNKNOWN)
    return PZ_AUDIT_UNCONFIRMED;
  return answer == PZ_SAT_REFUTED ? PZ_AUDIT_CONFIRMED : PZ_AUDIT_CONTRADICTED;
}

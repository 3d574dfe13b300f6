/* One Akari board's claim as a formula for any SAT solver: unsatisfiable if the claim holds. */

#include <glib/gi18n.h>

#include "core/check.h"
#include "core/error.h"
#include "formats/akari/formats.h"
#include "kinds/akari/audit/cnf.h"
#include "kinds/akari/puzzle.h"
#include "kinds/akari/report.h"

static gboolean
find_par (const PzBoard *board, guint *par, GError **error)
{
  const PzBudget budget = pz_budget_for_board (PZ_DEFAULT_BUDGET, board);
  g_autoptr (PzReport) report = NULL;

  *par = (guint) pz_akari (board->puzzle)->stated_par;
  if (pz_akari (board->puzzle)->stated_par != PZ_AKARI_NO_PAR)
    return TRUE;

  report = pz_check_puzzle (board->puzzle, &budget, error);
  if (report == NULL)
    return FALSE;
  *par = pz_akari_report (report)->par_upper;
  if (pz_akari_has_proven_par (report))
    return TRUE;
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               /* Translators: the name of a board, then a sentence that gives the reason. */
               _ ("“%s” has no stored or proven par to write as a formula. %s"),
               pz_board_name (board),
               ((const PzFinding *) g_ptr_array_index (report->findings, 0))->message);
  return FALSE;
}

/* Two whole solutions are asked for, so that no answer of ours has to be trusted. */
static void
deny_uniqueness (PzCnf *cnf, const PzGrid *grid, const PzCnfSolution *first, GString *text)
{
  g_auto (PzCnfSolution) second = pz_cnf_add_solution (cnf, grid);

  pz_cnf_require_difference (cnf, grid, first, &second);
  g_string_append_printf (text,
                          "c The bulbs of a second solution follow likewise from variable %d.\n"
                          "c Unsatisfiable exactly when there is no second solution.\n",
                          second.first_bulb);
}

static void
append_clauses (GString *text, const PzCnf *cnf)
{
  g_string_append_printf (text, "p cnf %d %u\n", cnf->n_variables, cnf->n_clauses);
  for (guint i = 0; i < cnf->literals->len; i++)
    {
      const int literal = g_array_index (cnf->literals, int, i);

      g_string_append_printf (text, "%d%c", literal, literal != 0 ? ' ' : '\n');
    }
}

/* A par that is not stored is proven first. */
static GBytes *
write_formula (const PzPack *pack, GError **error)
{
  const PzBoard *board = pz_pack_size (pack) == 1 ? pz_pack_board (pack, 0) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (PzCnf) cnf = pz_cnf_new ();
  g_auto (PzCnfSolution) solution = { 0 };
  const PzGrid *grid;
  guint par;

  if (board == NULL || board->puzzle->kind != &pz_akari_kind)
    {
      g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID,
                           _ ("A formula holds exactly one Akari board. “export --split” writes a "
                              "file for each board of a pack."));
      return NULL;
    }

  grid = board->puzzle->grid;
  solution = pz_cnf_add_solution (&cnf, grid);
  g_string_append_printf (text,
                          "c Akari, %u columns by %u rows, written by Puzzlewright.\n"
                          "c Variable 1 + row * %u + column is a bulb there, counting from 0.\n",
                          grid->width, grid->height, grid->width);
  if (pz_akari (board->puzzle)->goal == PZ_AKARI_GOAL_UNIQUE)
    deny_uniqueness (&cnf, grid, &solution, text);
  else if (find_par (board, &par, error))
    {
      pz_cnf_require_fewer_bulbs (&cnf, &solution, par);
      g_string_append_printf (
          text, "c Unsatisfiable exactly when no solution has fewer than %u bulbs.\n", par);
    }
  else
    return NULL;

  append_clauses (text, &cnf);
  return g_string_free_to_bytes (g_steal_pointer (&text));
}

const PzFormat pz_cnf_format = { "cnf", &pz_akari_kind, .write_pack = write_formula };

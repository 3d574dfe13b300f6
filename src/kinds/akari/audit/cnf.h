/* The rules of Akari as plain clauses, for the audit and for anyone's own SAT solver. */
#pragma once

#include "core/grid.h"

/* As in DIMACS: variables count from 1, and a 0 ends each clause. */
typedef struct
{
  int n_variables;
  guint n_clauses;
  GArray *literals; /* int */
} PzCnf;

/* The variables of one solution. */
typedef struct
{
  int first_bulb;   /* says that cell 0 has a bulb; those of the other cells follow */
  GArray *lit_runs; /* int: for each run, across or down, whether it has a bulb */
} PzCnfSolution;

PzCnf pz_cnf_new (void);
void pz_cnf_clear (PzCnf *cnf);
void pz_cnf_solution_clear (PzCnfSolution *solution);

/* Adds new variables, and requires that they solve @grid. */
PzCnfSolution pz_cnf_add_solution (PzCnf *cnf, const PzGrid *grid);

void pz_cnf_require_fewer_bulbs (PzCnf *cnf, const PzCnfSolution *solution, guint than);

/* Requires that @solution is not @known, which solves the same grid. */
void pz_cnf_require_another (PzCnf *cnf, const PzCnfSolution *solution, const PzGrid *known);

/* Requires that two solutions of @grid differ. */
void pz_cnf_require_difference (PzCnf *cnf, const PzGrid *grid, const PzCnfSolution *one,
                                const PzCnfSolution *other);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzCnf, pz_cnf_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzCnfSolution, pz_cnf_solution_clear)

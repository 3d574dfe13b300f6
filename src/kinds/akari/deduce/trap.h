/* The trap of a par board: where greedy play most often ends above par, and why. */
#pragma once

#include "kinds/akari/deduce/players.h"

/* It owns its grids. */
typedef struct
{
  const GArray *order; /* PzCell: the bulbs as they were played; borrowed from the play */
  PzGrid *solution;
  PzGrid *at_par; /* the solution at par that shares the most bulbs with it */
  PzCell mistake; /* the first bulb after which par is out of reach; PZ_CELL_NONE if undecided */
} PzAkariTrap;

/* @cheapest is a solution of @grid at its proven par. All zeros if no greedy try ends above it. */
PzAkariTrap pz_akari_find_trap (const PzGrid *grid, const PzGrid *cheapest, const PzAkariPlay *play,
                                const PzBudget *budget);
void pz_akari_trap_clear (PzAkariTrap *trap);

#include "editor/analysis.h"

#include "core/obstacle.h"
#include "core/repair.h"

static gpointer
find_path (const PzAnalysisInput *input)
{
  const PzPuzzle *puzzle = input->board->puzzle;

  return puzzle->kind->deduce (puzzle, input->report, input->budget);
}

const PzAnalysis pz_path_analysis = { find_path, (GDestroyNotify) pz_path_unref };

static gpointer
find_fixes (const PzAnalysisInput *input)
{
  return pz_fixes_find (input->board->puzzle, input->report, input->constraints, input->budget);
}

const PzAnalysis pz_fixes_analysis = { find_fixes, (GDestroyNotify) g_ptr_array_unref };

static gpointer
find_obstacle (const PzAnalysisInput *input)
{
  char *obstacle = pz_fixes_find_obstacle (input->board->puzzle, input->report, input->constraints,
                                           input->budget);

  return obstacle != NULL ? obstacle : g_strdup ("");
}

const PzAnalysis pz_obstacle_analysis = { find_obstacle, g_free };

/* How a person solves a puzzle, step by step, and how hard that is. */
#pragma once

#include "core/budget.h"
#include "core/chart.h"

typedef enum
{
  PZ_GRADE_NONE, /* there is no solution to grade */
  PZ_GRADE_EASY,
  PZ_GRADE_MEDIUM,
  PZ_GRADE_HARD,
  PZ_GRADE_EXPERT,
} PzGrade;

/* A row of a kind's constant table, which lists them simplest first. */
typedef struct PzTechnique
{
  const char *name;  /* as in JSON: "only-source" */
  const char *title; /* marked for translation */
  PzGrade grade;
} PzTechnique;

typedef struct
{
  PzCell cell;
  PzToken token;
} PzMove;

/* It owns its members. Only @chain may be NULL. */
typedef struct
{
  const PzTechnique *technique;
  guint round; /* from 1 */
  char *sentence;
  GArray *moves;    /* PzMove: what the step decides */
  GArray *reasons;  /* PzCell: the clues, cells or equations that force it */
  GPtrArray *chain; /* PzStep: a what-if's trial, what follows, and last the contradiction */
} PzStep;

/* So many points of challenge stand for twice the work. */
#define PZ_CHALLENGE_DOUBLING 10.0

/* What a list of boards keeps of a path. */
typedef struct
{
  PzGrade grade;
  guint techniques; /* a bit for each row of the kind's table that a player needs */
  double challenge;
} PzRating;

/* Reference-counted, and constant once shared. It owns its members. */
typedef struct PzPath
{
  GPtrArray *steps; /* PzStep */
  GArray *open;     /* PzCell: what nothing forces, on a board with several answers */
  PzGrade grade;
  double score;     /* the grade, and a fraction */
  double challenge; /* orders the boards of one kind and goal, across sizes and grades */
  PzChart *chart;   /* NULL unless the grade comes from trying the board many times */
} PzPath;

PzPath *pz_path_new (void);
PzPath *pz_path_ref (const PzPath *path);
void pz_path_unref (PzPath *path);

/* Each takes @sentence, and returns the new step, borrowed, to be given its moves and reasons. */
PzStep *pz_path_add_step (PzPath *path, const PzTechnique *technique, guint round, char *sentence);
PzStep *pz_step_add_link (PzStep *what_if, const PzTechnique *technique, char *sentence);

void pz_step_add_move (PzStep *step, PzCell cell, PzToken token);
void pz_step_add_reason (PzStep *step, PzCell cell);

/* A new path of @puzzle for those who only count or rate: it may lack sentences and chart. */
PzPath *pz_path_outline (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget);

/* The work of finding the steps, where writing one down is about 1. */
double pz_path_measure_work (const PzPath *path);
void pz_path_set_challenge (PzPath *path, double work);
PzRating pz_path_get_rating (const PzPath *path, const PzKind *kind);

/* The technique of @kind called @name in any letter case, or NULL. */
const PzTechnique *pz_technique_find (const PzKind *kind, const char *name);

/* The name is as in JSON, and NULL for PZ_GRADE_NONE; the title is translated. */
const char *pz_grade_name (PzGrade grade);
const char *pz_grade_title (PzGrade grade);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzPath, pz_path_unref)

/* All that shared code knows about a kind of puzzle, so that it never asks which one it has. */
#pragma once

#include <json-glib/json-glib.h>

#include "core/budget.h"
#include "core/grid.h"

typedef struct PzConstraints PzConstraints;
typedef struct PzKind PzKind;
typedef struct PzOverlay PzOverlay;
typedef struct PzPath PzPath;
typedef struct PzPuzzle PzPuzzle;
typedef struct PzRepair PzRepair;
typedef struct PzTechnique PzTechnique;

typedef struct PzAuthoring PzAuthoring; /* core/authoring.h: help with drawing by hand */
typedef struct PzCodec PzCodec;         /* core/codec.h: a puzzle's members in a pack file */
typedef struct PzGenerator PzGenerator; /* core/generator.h: making puzzles from a number */
typedef struct PzHouseRule PzHouseRule; /* core/house-rules.h: what a pack asks of its boards */
typedef struct PzPlayRules PzPlayRules; /* core/play.h: judging and helping a player */
typedef struct PzStarRules PzStarRules; /* core/stars.h: awarding stars */
typedef struct PzScene PzScene;         /* core/scene.h: a picture as data */

typedef enum
{
  PZ_SUMMARY_SHORT, /* "Par 12" */
  PZ_SUMMARY_FULL,  /* "Par 12, proven" */
} PzSummaryLength;

typedef enum
{
  PZ_AUDIT_NOT_RUN,
  PZ_AUDIT_UNCONFIRMED, /* its budget ended, or the report claims nothing */
  PZ_AUDIT_CONFIRMED,
  PZ_AUDIT_CONTRADICTED,
} PzAudit;

/* A kind's own part of a report. Any of the functions may be NULL. */
typedef struct
{
  gsize size; /* of its struct, which starts with a PzReport */
  void (*unshare) (PzReport *copy);
  void (*clear) (PzReport *report);

  /* Whether that part agrees with the solutions that @report shows. */
  gboolean (*is_consistent) (const PzReport *report);

  /* Sets its members in a board's entry of "check --json". @path is NULL but in "explain". */
  void (*add_members) (const PzReport *report, const PzPath *path, JsonObject *entry);

  /* A new, translated line for people, or NULL. */
  char *(*summarise) (const PzReport *report, PzSummaryLength length);
} PzReportType;

struct PzKind
{
  const char *name;  /* as in JSON */
  const char *title; /* a proper name, never translated */
  guint max_side;
  PzTurn turns;   /* the symmetries are every combination of these */
  PzToken margin; /* rows and columns of it around a grid change nothing */

  /* The kind's own struct, which starts with a PzPuzzle. */
  gsize puzzle_size;
  gconstpointer defaults;
  void (*unshare) (PzPuzzle *copy); /* these two are NULL where it owns no memory of its own */
  void (*clear) (PzPuzzle *puzzle);
  gboolean (*equal) (const PzPuzzle *a, const PzPuzzle *b);    /* apart from the grids */
  guint (*hash) (const PzPuzzle *puzzle);                      /* of all that equal() compares */
  void (*spell_rules) (const PzPuzzle *puzzle, GString *text); /* alike if they play alike */

  /* Translated. Challenges compare within a goal. NULL where the kind has only one. */
  const char *(*goal_title) (const PzPuzzle *puzzle);

  /* A translated order to reach what the report's summary says, such as "Use the fewest bulbs".
   * It, or its result, is NULL where any solution wins. */
  const char *(*target) (const PzPuzzle *puzzle);

  /* Tokens as files spell them. */
  gboolean spaced; /* whether spaces part the cells of a row */
  void (*append_token) (GString *text, PzToken token);
  gboolean (*parse_token) (const char *text, PzToken *token);
  const char *unfinished_mark; /* a stored solution that holds it claims nothing; may be NULL */
  const PzCodec *codec;
  const char *const *derived_members; /* which its exports add and an edit drops; may be NULL */

  /* The puzzle after an edit of its grid. @solution is the stored one, edited alike, or NULL. */
  PzPuzzle *(*redraw) (const PzPuzzle *puzzle, const PzGrid *grid, const PzGrid *solution);

  /* Fills in @report. Call pz_check(), which also verifies it. */
  const PzReportType *report;
  void (*check) (const PzPuzzle *puzzle, const PzBudget *budget, PzReport *report);

  /* Whether @answer solves @puzzle. It shares no code with any search. */
  gboolean (*verify) (const PzPuzzle *puzzle, const PzGrid *answer);

  /* Proves again what a decided @report claims, with none of the solver's code. Call pz_audit(). */
  PzAudit (*audit) (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget);

  /* A new path; without steps or grade if @report has no solution. The table ends with a row of
   * zeros. */
  const PzTechnique *techniques;
  PzPath *(*deduce) (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget);

  /* The same without sentences and chart, where that is quicker; may be NULL. */
  PzPath *(*outline) (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget);

  /* Adds the fixes for the report's errors or, without any, its warnings; best first. Each has been
   * checked: its finding is gone, and no new error has come. Call pz_fixes_find(). */
  void (*repair) (const PzRepair *repair);

  /* A new picture of @puzzle. @overlay may be NULL. */
  PzScene *(*scene) (const PzPuzzle *puzzle, const PzOverlay *overlay);

  const PzAuthoring *authoring;
  const PzPlayRules *play;
  const PzStarRules *stars; /* may be NULL */
  const PzGenerator *generator;
  const PzHouseRule *house_rules; /* ends with a row of zeros; may be NULL */
};

static inline gboolean
pz_kind_allows_turn (const PzKind *kind, PzTurn turn)
{
  return (turn & ~kind->turns) == 0;
}

/* A step of FNV-1a. */
static inline guint
pz_hash_add (guint hash, guint value)
{
  return (hash ^ value) * 16777619U;
}

/* Appends one row of @grid as a pack file spells it. */
void pz_kind_append_row (const PzKind *kind, const PzGrid *grid, guint row, GString *text);

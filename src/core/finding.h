/* One thing that is wrong with a board, or worth a second look. */
#pragma once

#include "core/overlay.h"

typedef enum
{
  PZ_SEVERITY_ERROR,     /* the board is rejected */
  PZ_SEVERITY_UNDECIDED, /* it cannot be approved; in JSON this is an error too */
  PZ_SEVERITY_WARNING,
} PzSeverity;

typedef enum
{
  /* A warning that the first release did not give. A game's CI may fail on warnings, so the command
   * line gives it only with "--warn all". */
  PZ_FINDING_OPT_IN = 1 << 0,

  /* The grid is no puzzle yet, so nothing else is judged. */
  PZ_FINDING_ENDS_CHECK = 1 << 1,

  /* A second answer nearly always brings it along, and is the fault to mend first. */
  PZ_FINDING_FOLLOWS_SECOND_ANSWER = 1 << 2,
} PzFindingFlags;

/* A sort of finding: a constant beside the code that reports it, compared by its address. */
typedef struct
{
  const char *name;  /* as in JSON: "no-solution" */
  const char *title; /* marked for translation */
  PzSeverity severity;
  guint rank; /* within a severity, the lowest is listed first */
  PzFindingFlags flags;
} PzFindingCode;

/* Those that any kind of puzzle can have. */
extern const PzFindingCode pz_finding_empty_board;
extern const PzFindingCode pz_finding_no_solution;
extern const PzFindingCode pz_finding_multiple_solutions;
extern const PzFindingCode pz_finding_wrong_solution;
extern const PzFindingCode pz_finding_search_limit;
extern const PzFindingCode pz_finding_lesson_skipped;
extern const PzFindingCode pz_finding_lesson_too_hard;
extern const PzFindingCode pz_finding_duplicate_board;
extern const PzFindingCode pz_finding_duplicate_id;
extern const PzFindingCode pz_finding_import_warning;

/* Reference-counted, and constant once its report is shared. The arrays are never NULL. */
typedef struct
{
  const PzFindingCode *code;
  char *message;       /* says what is wrong and where, counting from 1 */
  GArray *cells;       /* PzCell */
  GArray *tiles;       /* PzToken */
  GPtrArray *overlays; /* PzOverlay: the answers to flip between; empty where @cells say it all */
} PzFinding;

/* Takes @message. */
PzFinding *pz_finding_new (const PzFindingCode *code, char *message);

PzFinding *pz_finding_ref (const PzFinding *finding);
void pz_finding_unref (PzFinding *finding);

void pz_finding_add_cell (PzFinding *finding, PzCell cell);
void pz_finding_add_cells (PzFinding *finding, const GArray *cells);

/* Adds an overlay in the finding's tone, and returns it, borrowed, to be filled in further. */
PzOverlay *pz_finding_show (PzFinding *finding, const char *caption, const PzGrid *answer,
                            GArray *cells);

gboolean pz_finding_code_is_error (const PzFindingCode *code);
PzTone pz_finding_code_tone (const PzFindingCode *code);

/* Negative if @a is graver than @b. */
int pz_finding_code_compare (const PzFindingCode *a, const PzFindingCode *b);

/* Translated, for a heading: "No solution". */
const char *pz_finding_code_title (const PzFindingCode *code);

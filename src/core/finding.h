/* One thing that is wrong with a board, or worth a second look. */
#pragma once

#include "core/overlay.h"

typedef enum
{
  PZ_FINDING_EMPTY_BOARD,
  PZ_FINDING_MALFORMED_EQUATION,
  PZ_FINDING_NO_SOLUTION,
  PZ_FINDING_MULTIPLE_SOLUTIONS,
  PZ_FINDING_DECOY_OPENS_ANSWER,
  PZ_FINDING_WRONG_SOLUTION,
  PZ_FINDING_MISSING_TILE,
  PZ_FINDING_INEXACT_DIVISION,
  PZ_FINDING_NOTHING_HIDDEN,
  PZ_FINDING_PAR_BEATABLE,
  PZ_FINDING_PAR_UNREACHABLE,
  PZ_FINDING_SEARCH_LIMIT,

  /* The rest are warnings. */
  PZ_FINDING_NEGATIVE_STEP,
  PZ_FINDING_OUT_OF_RANGE,
  PZ_FINDING_ORDER_SENSITIVE,
  PZ_FINDING_PAR_TRIVIAL,
  PZ_FINDING_LESSON_SKIPPED,
  PZ_FINDING_LESSON_TOO_HARD,
  PZ_FINDING_RULE_UNUSED,
  PZ_FINDING_DUPLICATE_BOARD,
  PZ_FINDING_DUPLICATE_ID,
  PZ_FINDING_IMPORT_WARNING,
  PZ_N_FINDING_CODES,
} PzFindingCode;

/* Reference-counted, and constant once its report is shared. The arrays are never NULL. */
typedef struct
{
  PzFindingCode code;
  char *message;       /* says what is wrong and where, counting from 1 */
  GArray *cells;       /* PzCell */
  GArray *tiles;       /* PzToken */
  GPtrArray *overlays; /* PzOverlay: the answers to flip between; empty where @cells say it all */
} PzFinding;

/* Takes @message. */
PzFinding *pz_finding_new (PzFindingCode code, char *message);

PzFinding *pz_finding_ref (const PzFinding *finding);
void pz_finding_unref (PzFinding *finding);

void pz_finding_add_cell (PzFinding *finding, PzCell cell);
void pz_finding_add_cells (PzFinding *finding, const GArray *cells);

/* Adds an overlay in the finding's tone, and returns it, borrowed, to be filled in further. */
PzOverlay *pz_finding_show (PzFinding *finding, const char *caption, const PzGrid *answer,
                            GArray *cells);

gboolean pz_finding_code_is_error (PzFindingCode code);
PzTone pz_finding_code_tone (PzFindingCode code);

/* As in JSON: "no-solution". */
const char *pz_finding_code_name (PzFindingCode code);

/* Translated, for a heading: "No solution". */
const char *pz_finding_code_title (PzFindingCode code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzFinding, pz_finding_unref)

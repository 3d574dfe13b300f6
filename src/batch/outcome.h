/* A pack that a batch has made, and what it has to say about single boards. */
#pragma once

#include "core/pack.h"
#include "core/report.h"

typedef enum
{
  PZ_REMARK_WARNING,
  PZ_REMARK_NOTE,    /* worth knowing, but no fault */
  PZ_REMARK_CHANGE,  /* a repair that was made */
  PZ_REMARK_DRAFT,   /* left out on purpose */
  PZ_REMARK_FAILURE, /* left out, left broken, or never made */
  PZ_N_REMARK_TYPES,
} PzRemarkType;

/* It lasts as long as its outcome. */
typedef struct
{
  PzRemarkType type;
  PzBoard *board;      /* as it was given; NULL if it was never made, and then @message names it */
  const char *message; /* translated */
  const PzFindingCode *code; /* of the finding that it tells of, or NULL */
} PzRemark;

/* It owns its members. */
typedef struct
{
  PzPack *pack;
  GArray *remarks;        /* PzRemark; a board has at most one draft or failure */
  GStringChunk *messages; /* each once, because many boards get the same */
  guint confirmed;        /* of an export: how many of its boards the audit confirmed */
} PzOutcome;

/* Its pack is empty, with the title and unknown members of @model, which may be NULL. */
PzOutcome *pz_outcome_new (const PzPack *model);
void pz_outcome_free (PzOutcome *outcome);

void pz_outcome_remark (PzOutcome *outcome, PzRemarkType type, const PzBoard *board,
                        const char *format, ...) G_GNUC_PRINTF (4, 5);

void pz_outcome_remark_warning (PzOutcome *outcome, const PzBoard *board, const PzFinding *finding);

/* Remarks the failure of @board: its verdict and the gravest finding, or, if @report is NULL, the
 * @error of its check. */
void pz_outcome_remark_verdict (PzOutcome *outcome, const PzBoard *board, const PzReport *report,
                                const GError *error);

guint pz_outcome_count (const PzOutcome *outcome, PzRemarkType type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzOutcome, pz_outcome_free)

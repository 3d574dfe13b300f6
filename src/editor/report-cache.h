/* What has been found out about boards, filed under their content. So a verdict can never be shown
 * for another board than its own, and an undo or a new title needs no new check. */
#pragma once

#include "core/pack.h"
#include "core/path.h"
#include "core/report.h"

/* It owns its members. */
typedef struct
{
  PzReport *report; /* NULL after an internal error */
  char *failure;    /* that error */
  gboolean graded;
  PzRating rating;
} PzRecord;

typedef struct PzReportCache PzReportCache;

PzReportCache *pz_report_cache_new (void);
void pz_report_cache_free (PzReportCache *cache);

/* Borrowed, until the cache changes; NULL if @board has not been checked. */
const PzRecord *pz_report_cache_find (const PzReportCache *cache, const PzBoard *board);

/* Either @report or @error is NULL. */
void pz_report_cache_note_check (PzReportCache *cache, const PzBoard *board, const PzReport *report,
                                 const GError *error);
void pz_report_cache_note_grade (PzReportCache *cache, const PzBoard *board, PzRating rating);

/* Once the records far outnumber the boards of @pack, forgets those of all other boards. */
void pz_report_cache_prune (PzReportCache *cache, const PzPack *pack);

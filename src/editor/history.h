/* Undo and redo, as a list of packs that share their unchanged boards. */
#pragma once

#include "core/pack.h"

/* Past about so many bytes, the oldest steps are forgotten. */
#define PZ_HISTORY_MEMORY ((gsize) 128 * 1024 * 1024)

typedef struct PzHistory PzHistory;

PzHistory *pz_history_new (const PzPack *pack);
void pz_history_free (PzHistory *history);

const PzPack *pz_history_present (const PzHistory *history);

/* Makes @pack the present. @before and @after are the boards that were selected around the edit.
 * With @amend, the edit joins the latest step. */
void pz_history_record (PzHistory *history, const PzPack *pack, guint before, guint after,
                        gboolean amend);

gboolean pz_history_can_undo (const PzHistory *history);
gboolean pz_history_can_redo (const PzHistory *history);

/* Each returns the board to select, so that the designer sees what changed. */
guint pz_history_undo (PzHistory *history);
guint pz_history_redo (PzHistory *history);

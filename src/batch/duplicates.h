/* The boards of a pack that repeat an earlier puzzle or an earlier id. */
#pragma once

#include "core/batch.h"
#include "core/pack.h"
#include "core/report.h"

/* Constant once made. */
typedef struct PzDuplicates PzDuplicates;

/* It keeps a reference to @pack, and tells no progress. */
PzDuplicates *pz_duplicates_find (const PzPack *pack, const PzBatch *batch, GError **error);
void pz_duplicates_free (PzDuplicates *duplicates);

/* A new reference to @report, which is that of the board at @index; or a copy with the warnings
 * duplicate-board and duplicate-id, where they apply. */
PzReport *pz_duplicates_warn (const PzDuplicates *duplicates, guint index, const PzReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzDuplicates, pz_duplicates_free)

/* The boards of a pack that repeat an earlier puzzle or an earlier id. */
#pragma once

#include "core/pack.h"
#include "core/parallel.h"
#include "core/report.h"

/* It keeps a reference to its pack. */
typedef struct PzDuplicates PzDuplicates;

/* For a batch that passes over the boards anyway: note them in order. Takes @fingerprint, which is
 * that of the board's puzzle. */
PzDuplicates *pz_duplicates_new (const PzPack *pack);
void pz_duplicates_note (PzDuplicates *duplicates, guint index, char *fingerprint);

/* With every board noted. It tells no progress. */
PzDuplicates *pz_duplicates_find (const PzPack *pack, const PzParallelOptions *parallel,
                                  GError **error);
void pz_duplicates_free (PzDuplicates *duplicates);

/* A new reference to @report, which is that of the noted board at @index; or a copy with the
 * warnings duplicate-board and duplicate-id, where they apply. */
PzReport *pz_duplicates_warn (const PzDuplicates *duplicates, guint index, const PzReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzDuplicates, pz_duplicates_free)

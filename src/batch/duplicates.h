/* The boards that repeat an earlier id of their pack, or an earlier puzzle of any pack, or nearly.
 */
#pragma once

#include "core/pack.h"
#include "core/parallel.h"
#include "core/report.h"

/* Reference-counted. It keeps a reference to its packs. */
typedef struct PzDuplicates PzDuplicates;

/* For a batch that passes over the boards anyway: begin each pack, and note its boards in order.
 * @name must outlive @duplicates. Noting takes @fingerprint, which is that of the board's puzzle.
 */
PzDuplicates *pz_duplicates_new (const PzParallelOptions *parallel);
void pz_duplicates_begin_pack (PzDuplicates *duplicates, const PzPack *pack, const char *name);
void pz_duplicates_note (PzDuplicates *duplicates, char *fingerprint);

/* With every board noted. It tells no progress. */
PzDuplicates *pz_duplicates_find (const PzPack *pack, const PzParallelOptions *parallel,
                                  GError **error);

PzDuplicates *pz_duplicates_ref (const PzDuplicates *duplicates);
void pz_duplicates_unref (PzDuplicates *duplicates);

/* A new reference to @report, which is that of the board at @index among all that are noted; or a
 * copy with the warnings that apply. */
PzReport *pz_duplicates_warn (const PzDuplicates *duplicates, guint index, const PzReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzDuplicates, pz_duplicates_unref)

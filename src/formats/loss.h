/* What boards lose in a format other than JSON. */
#pragma once

#include "core/pack.h"

typedef struct PzLosses PzLosses;

PzLosses *pz_losses_new (void);
void pz_losses_free (PzLosses *losses);

/* Notes what @board has and @written, its copy as a reader finds it, lacks. @board must outlive
 * @losses. */
void pz_losses_compare (PzLosses *losses, const PzBoard *board, const PzBoard *written);

/* Adds to @sentences a new one for each sort of loss, those of @pack itself included. */
void pz_losses_tell (const PzLosses *losses, const PzPack *pack, GPtrArray *sentences);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzLosses, pz_losses_free)

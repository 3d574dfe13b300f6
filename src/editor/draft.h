/* Keeps a document's unsaved work on disk, off the main thread, so that a crash loses none of it.
 *
 * Property "failure": why the last draft could not be written, or NULL. It tries until one can. */
#pragma once

#include "editor/document.h"
#include "editor/draft-store.h"

#define PZ_TYPE_DRAFT (pz_draft_get_type ())
G_DECLARE_FINAL_TYPE (PzDraft, pz_draft, PZ, DRAFT, GObject)

PzDraft *pz_draft_new (PzDocument *document);

/* Loads @orphan into the document, which must be blank, and goes on in its folder. */
void pz_draft_resume (PzDraft *self, const PzDraftContent *orphan);

/* Blocks until the draft is up to date, for a program that is about to end. */
void pz_draft_flush (PzDraft *self);

/* Removes the draft for good. The object keeps itself alive until that is done. */
void pz_draft_discard (PzDraft *self);

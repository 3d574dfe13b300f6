/* All that one window knows. Widgets keep no puzzle state: they hold a reference to this, follow
 * the "changed" signals of its parts, and turn input into calls on them. */
#pragma once

#include "editor/board-list.h"
#include "editor/overview.h"
#include "editor/pack-check.h"
#include "editor/playtest.h"
#include "editor/storage.h"

/* Reference-counted. */
typedef struct
{
  PzDocument *document;
  PzStorage *storage;
  PzBoardList *boards;
  PzLiveCheck *live_check;
  PzPackCheck *pack_check;
  PzOverlayModel *overlay_model;
  PzPlaytest *playtest;
  PzOverview *overview;
} PzEditor;

PzEditor *pz_editor_new (void);
PzEditor *pz_editor_ref (PzEditor *editor);
void pz_editor_unref (PzEditor *editor);

/* The selected puzzle if it is of @kind, else NULL. */
const PzPuzzle *pz_editor_get_puzzle_of (const PzEditor *editor, const PzKind *kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzEditor, pz_editor_unref)

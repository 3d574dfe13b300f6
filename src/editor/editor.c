#include "editor/editor.h"

PzEditor *
pz_editor_new (void)
{
  PzEditor *editor = g_rc_box_new (PzEditor);

  /* Made first, they are told of an edit first, and are up to date when the widgets ask. */
  editor->document = pz_document_new ();
  editor->storage = pz_storage_new (editor->document);
  editor->live_check = pz_live_check_new (editor->document);
  editor->pack_check = pz_pack_check_new (editor->document);
  editor->overlay_model = pz_overlay_model_new (editor->document);
  editor->playtest = pz_playtest_new (editor->document, editor->live_check, editor->overlay_model);
  editor->boards = pz_board_list_new_for_document (editor->document);
  editor->overview = pz_overview_new (editor->document, editor->live_check, editor->pack_check);
  return editor;
}

PzEditor *
pz_editor_ref (PzEditor *editor)
{
  return g_rc_box_acquire (editor);
}

static void
clear_editor (gpointer data)
{
  PzEditor *editor = data;

  g_object_unref (editor->overview);
  g_object_unref (editor->playtest);
  g_object_unref (editor->overlay_model);
  g_object_unref (editor->pack_check);
  g_object_unref (editor->live_check);
  g_object_unref (editor->boards);
  g_object_unref (editor->storage);
  g_object_unref (editor->document);
}

void
pz_editor_unref (PzEditor *editor)
{
  g_rc_box_release_full (editor, clear_editor);
}

const PzPuzzle *
pz_editor_get_puzzle_of (const PzEditor *editor, const PzKind *kind)
{
  const PzPuzzle *puzzle = pz_document_get_puzzle (editor->document);

  return puzzle != NULL && puzzle->kind == kind ? puzzle : NULL;
}

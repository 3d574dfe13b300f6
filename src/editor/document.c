#include "editor/document.h"

#include "core/text.h"
#include "editor/history.h"

struct _PzDocument
{
  GObject parent_instance;
  PzHistory *history;
  guint selected;
  GQuark gesture;
  PzPack *saved; /* NULL while no state of this document is on disk */
  GFile *file;
  char *etag;
};

G_DEFINE_FINAL_TYPE (PzDocument, pz_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
pz_document_finalize (GObject *object)
{
  PzDocument *self = PZ_DOCUMENT (object);

  pz_history_free (self->history);
  g_clear_pointer (&self->saved, pz_pack_unref);
  g_clear_object (&self->file);
  g_free (self->etag);
  G_OBJECT_CLASS (pz_document_parent_class)->finalize (object);
}

static void
pz_document_class_init (PzDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_document_finalize;
  changed_signal = g_signal_new ("changed", PZ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pz_document_init (PzDocument *self)
{
  self->saved = pz_pack_new ();
  self->history = pz_history_new (self->saved);
}

PzDocument *
pz_document_new (void)
{
  return g_object_new (PZ_TYPE_DOCUMENT, NULL);
}

const PzPack *
pz_document_get_pack (PzDocument *self)
{
  return pz_history_present (self->history);
}

const PzBoard *
pz_document_get_board (PzDocument *self)
{
  const PzPack *pack = pz_document_get_pack (self);

  return self->selected < pz_pack_size (pack) ? pz_pack_board (pack, self->selected) : NULL;
}

const PzPuzzle *
pz_document_get_puzzle (PzDocument *self)
{
  const PzBoard *board = pz_document_get_board (self);

  return board != NULL ? board->puzzle : NULL;
}

guint
pz_document_get_selected (PzDocument *self)
{
  return self->selected;
}

static void
settle_on (PzDocument *self, guint selected, const char *gesture)
{
  self->selected = MIN (selected, MAX (pz_pack_size (pz_document_get_pack (self)), 1) - 1);
  self->gesture = g_quark_from_string (gesture);
  g_signal_emit (self, changed_signal, 0);
}

void
pz_document_select (PzDocument *self, guint index)
{
  if (index != self->selected)
    settle_on (self, index, NULL);
}

void
pz_document_set_pack (PzDocument *self, const PzPack *pack, guint selected, const char *gesture)
{
  const gboolean amend = gesture != NULL && self->gesture == g_quark_from_string (gesture);

  pz_history_record (self->history, pack, self->selected, selected, amend);
  settle_on (self, selected, gesture);
}

void
pz_document_set_board (PzDocument *self, const PzBoard *board, const char *gesture)
{
  g_autoptr (PzPack) pack = NULL;

  g_return_if_fail (pz_document_get_board (self) != NULL);

  pack = pz_pack_copy (pz_document_get_pack (self));
  pz_pack_replace (pack, self->selected, board);
  pz_document_set_pack (self, pack, self->selected, gesture);
}

void
pz_document_set_puzzle (PzDocument *self, const PzPuzzle *puzzle, const char *gesture)
{
  const PzBoard *board = pz_document_get_board (self);
  g_autoptr (PzBoard) edited = NULL;

  g_return_if_fail (board != NULL);

  if (pz_puzzle_equal (board->puzzle, puzzle))
    return;
  edited = pz_board_with_puzzle (board, puzzle);
  pz_document_set_board (self, edited, gesture);
}

void
pz_document_end_gesture (PzDocument *self)
{
  self->gesture = 0;
}

gboolean
pz_document_can_undo (PzDocument *self)
{
  return pz_history_can_undo (self->history);
}

gboolean
pz_document_can_redo (PzDocument *self)
{
  return pz_history_can_redo (self->history);
}

void
pz_document_undo (PzDocument *self)
{
  if (pz_document_can_undo (self))
    settle_on (self, pz_history_undo (self->history), NULL);
}

void
pz_document_redo (PzDocument *self)
{
  if (pz_document_can_redo (self))
    settle_on (self, pz_history_redo (self->history), NULL);
}

static void
remember_disk (PzDocument *self, const PzPack *pack, GFile *file, const char *etag)
{
  g_autoptr (PzPack) old = self->saved;

  self->saved = pack != NULL ? pz_pack_ref (pack) : NULL;
  g_set_object (&self->file, file);
  pz_text_replace (&self->etag, etag);
}

void
pz_document_load (PzDocument *self, const PzPack *pack, GFile *file, const char *etag,
                  gboolean modified)
{
  PzHistory *old = self->history;

  self->history = pz_history_new (pack);
  pz_history_free (old);
  remember_disk (self, modified ? NULL : pack, file, etag);
  settle_on (self, 0, NULL);
}

void
pz_document_mark_saved (PzDocument *self, const PzPack *pack, GFile *file, const char *etag)
{
  remember_disk (self, pack, file, etag);
  settle_on (self, self->selected, NULL);
}

GFile *
pz_document_get_file (PzDocument *self)
{
  return self->file;
}

const char *
pz_document_get_etag (PzDocument *self)
{
  return self->etag;
}

gboolean
pz_document_saves_to (PzDocument *self, GFile *file)
{
  return self->file != NULL && g_file_equal (self->file, file);
}

gboolean
pz_document_is_modified (PzDocument *self)
{
  return pz_document_get_pack (self) != self->saved;
}

gboolean
pz_document_is_untouched (PzDocument *self)
{
  return !pz_document_is_modified (self) && !pz_document_can_undo (self)
         && !pz_document_can_redo (self);
}

gboolean
pz_document_is_blank (PzDocument *self)
{
  return self->file == NULL && pz_document_get_board (self) == NULL
         && pz_document_is_untouched (self);
}

#include "editor/document.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "editor/files.h"
#include "editor/history.h"
#include "editor/properties.h"
#include "formats/pack-size.h"

struct _PzDocument
{
  GObject parent_instance;
  PzHistory *history;
  guint selected;
  GArray *chosen;
  guint size; /* of the pack in which they were chosen */
  GQuark gesture;
  PzPack *saved; /* NULL while no state of this document is on disk */
  PzOrigin *origin;
};

G_DEFINE_FINAL_TYPE (PzDocument, pz_document, G_TYPE_OBJECT)

static guint changed_signal;
static guint loaded_signal;
static guint refused_signal;

static void
pz_document_finalize (GObject *object)
{
  PzDocument *self = PZ_DOCUMENT (object);

  pz_history_free (self->history);
  g_array_unref (self->chosen);
  g_clear_pointer (&self->saved, pz_pack_unref);
  pz_origin_unref (self->origin);
  G_OBJECT_CLASS (pz_document_parent_class)->finalize (object);
}

static gboolean
has_boards (PzDocument *self)
{
  return pz_document_get_board (self) != NULL;
}

static char *
get_file_name (PzDocument *self)
{
  return self->origin->file != NULL ? pz_file_short_name (self->origin->file) : NULL;
}

static void
pz_document_class_init (PzDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_document_finalize;
  pz_property_add_flag (klass, "modified", pz_document_is_modified);
  pz_property_add_flag (klass, "can-undo", pz_document_can_undo);
  pz_property_add_flag (klass, "can-redo", pz_document_can_redo);
  pz_property_add_flag (klass, "blank", pz_document_is_blank);
  pz_property_add_flag (klass, "has-boards", has_boards);
  pz_property_add_text (klass, "name", pz_document_get_name);
  pz_property_add_text (klass, "file-name", get_file_name);
  changed_signal = g_signal_new ("changed", PZ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  loaded_signal = g_signal_new ("loaded", PZ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", PZ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
pz_document_init (PzDocument *self)
{
  self->saved = pz_pack_new ();
  self->history = pz_history_new (self->saved);
  self->chosen = g_array_new (FALSE, FALSE, sizeof (guint));
  self->origin = pz_origin_new ();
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

const GArray *
pz_document_get_chosen (PzDocument *self)
{
  return self->chosen;
}

static void
announce (PzDocument *self, const char *gesture)
{
  self->gesture = g_quark_from_string (gesture);
  g_signal_emit (self, changed_signal, 0);
  pz_properties_notify (self);
}

/* Several boards stay chosen through an edit that moves nothing. */
static void
settle_on (PzDocument *self, guint selected, const char *gesture)
{
  const guint size = pz_pack_size (pz_document_get_pack (self));

  if (selected != self->selected || size != self->size)
    {
      self->selected = MIN (selected, MAX (size, 1) - 1);
      self->size = size;
      g_array_set_size (self->chosen, 0);
      g_array_append_vals (self->chosen, &self->selected, MIN (size, 1));
    }
  announce (self, gesture);
}

void
pz_document_select (PzDocument *self, guint index)
{
  if (index != self->selected)
    settle_on (self, index, NULL);
}

void
pz_document_choose (PzDocument *self, const guint *places, guint count)
{
  gboolean keeps_selected = FALSE;

  g_return_if_fail (count > 0 && places[count - 1] < self->size);

  if (count == self->chosen->len
      && memcmp (places, self->chosen->data, count * sizeof *places) == 0)
    return;
  for (guint i = 0; i < count; i++)
    keeps_selected |= places[i] == self->selected;
  if (!keeps_selected)
    self->selected = places[0];
  g_array_set_size (self->chosen, 0);
  g_array_append_vals (self->chosen, places, count);
  announce (self, NULL);
}

gboolean
pz_document_set_pack (PzDocument *self, const PzPack *pack, guint selected, const char *gesture)
{
  const gboolean amend = gesture != NULL && self->gesture == g_quark_from_string (gesture);
  g_autoptr (GError) error = NULL;

  if (!pz_pack_fits (pack, &error))
    {
      /* Whoever already shows the edit goes back to the pack. */
      announce (self, NULL);
      g_signal_emit (self, refused_signal, 0, error->message);
      return FALSE;
    }
  pz_history_record (self->history, pack, self->selected, selected, amend);
  settle_on (self, selected, gesture);
  return TRUE;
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
remember_disk (PzDocument *self, const PzPack *pack, const PzOrigin *origin)
{
  g_autoptr (PzPack) old_pack = self->saved;
  g_autoptr (PzOrigin) old_origin = self->origin;

  self->saved = pack != NULL ? pz_pack_ref (pack) : NULL;
  self->origin = origin != NULL ? pz_origin_ref (origin) : pz_origin_new ();
}

void
pz_document_load (PzDocument *self, const PzPack *pack, const PzOrigin *origin, gboolean modified)
{
  PzHistory *old = self->history;

  self->history = pz_history_new (pack);
  pz_history_free (old);
  remember_disk (self, modified ? NULL : pack, origin);
  self->selected = G_MAXUINT;
  settle_on (self, 0, NULL);
  g_signal_emit (self, loaded_signal, 0);
}

void
pz_document_reload (PzDocument *self, const PzPack *pack, const PzOrigin *origin)
{
  pz_history_record (self->history, pack, self->selected, self->selected, FALSE);
  pz_document_mark_saved (self, pack, origin);
}

void
pz_document_mark_saved (PzDocument *self, const PzPack *pack, const PzOrigin *origin)
{
  remember_disk (self, pack, origin);
  settle_on (self, self->selected, NULL);
}

const PzOrigin *
pz_document_get_origin (PzDocument *self)
{
  return self->origin;
}

void
pz_document_add_sources (PzDocument *self, const GPtrArray *files)
{
  g_autoptr (PzOrigin) origin = pz_origin_copy (self->origin);

  pz_origin_add_sources (origin, files);
  pz_document_mark_saved (self, self->saved, origin);
}

char *
pz_document_get_name (PzDocument *self)
{
  const char *title = pz_document_get_pack (self)->title;
  char *name = pz_text_is_empty (title) ? get_file_name (self) : g_strdup (title);

  return name != NULL ? name : g_strdup (_ ("Untitled Pack"));
}

char *
pz_document_get_stem (PzDocument *self)
{
  char *name = pz_document_get_name (self);

  if (pz_text_is_empty (pz_document_get_pack (self)->title))
    name[strcspn (name, ".")] = '\0';
  return name;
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
  return !self->origin->in_place && pz_document_get_board (self) == NULL
         && pz_document_is_untouched (self);
}

void
pz_document_add_to_input (PzDocument *self, PzInput *input)
{
  g_autofree char *name = pz_document_get_name (self);
  PzSource *source;

  pz_input_add_pack (input, pz_document_get_pack (self), name);
  source = g_ptr_array_index (input->sources, input->sources->len - 1);
  g_set_object (&source->file, self->origin->file);
  source->etag = g_strdup (self->origin->etag);
}

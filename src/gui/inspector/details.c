#include "gui/inspector/details.h"

#include <glib/gi18n.h>

#include "batch/number.h"
#include "core/kind.h"
#include "core/text.h"
#include "gui/widgets.h"

struct _PzDetails
{
  PzPanel parent_instance;
  GtkEditable *title;
  GtkEditable *id;
  GtkEditable *author;
  GtkTextBuffer *notes;
  AdwComboRow *role;
  AdwComboRow *teaches;
  GtkSwitch *draft;
  AdwActionRow *number;
  GtkEditable *pack_title;

  const PzKind *listed; /* whose techniques @teaches offers */
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (PzDetails, pz_details, PZ_TYPE_PANEL)

static PzDocument *
get_document (PzDetails *self)
{
  return pz_panel_get_editor (self)->document;
}

static char *
get_notes (const PzDetails *self)
{
  char *text;

  g_object_get (self->notes, "text", &text, NULL);
  return text;
}

/* A copy of the selected board to change, or NULL if the widgets are only being filled in. */
static PzBoard *
begin_edit (PzDetails *self)
{
  const PzBoard *board = self->refreshing ? NULL : pz_document_get_board (get_document (self));

  return board != NULL ? pz_board_copy (board) : NULL;
}

static void
store_text (char **slot, const char *text)
{
  pz_text_replace (slot, pz_text_is_empty (text) ? NULL : text);
}

/* Setting an entry's text says "changed" twice, and the refresh in between must leave it alone. */
static void
finish_edit (PzDetails *self, const PzBoard *board, const char *gesture)
{
  self->refreshing = TRUE;
  pz_document_set_board (get_document (self), board, gesture);
  self->refreshing = FALSE;
}

static void
edit_text (PzDetails *self, GtkEditable *entry)
{
  g_autoptr (PzBoard) board = begin_edit (self);
  const char *text = gtk_editable_get_text (entry);

  /* A board keeps its id until another has been typed. */
  if (board == NULL || (entry == self->id && pz_text_is_empty (text)))
    return;
  if (entry == self->id)
    store_text (&board->id, text);
  else
    store_text (entry == self->title ? &board->title : &board->author, text);
  finish_edit (self, board, gtk_buildable_get_buildable_id (GTK_BUILDABLE (entry)));
}

static void
edit_notes (PzDetails *self)
{
  g_autoptr (PzBoard) board = begin_edit (self);
  g_autofree char *notes = get_notes (self);

  if (board == NULL)
    return;
  store_text (&board->notes, notes);
  finish_edit (self, board, "notes");
}

static void
edit_role (PzDetails *self)
{
  g_autoptr (PzBoard) board = begin_edit (self);

  if (board == NULL)
    return;
  board->role = adw_combo_row_get_selected (self->role);
  board->draft = gtk_switch_get_active (self->draft);
  pz_document_set_board (get_document (self), board, NULL);
}

static void
edit_lesson (PzDetails *self)
{
  g_autoptr (PzBoard) board = begin_edit (self);
  const guint choice = adw_combo_row_get_selected (self->teaches);

  if (board == NULL)
    return;
  store_text (&board->teaches, choice > 0 ? self->listed->techniques[choice - 1].name : NULL);
  pz_document_set_board (get_document (self), board, NULL);
}

static void
edit_pack_title (PzDetails *self)
{
  g_autoptr (PzPack) pack = NULL;

  if (self->refreshing)
    return;
  pack = pz_pack_copy (pz_document_get_pack (get_document (self)));
  store_text (&pack->title, gtk_editable_get_text (self->pack_title));
  self->refreshing = TRUE;
  pz_document_set_pack (get_document (self), pack, pz_document_get_selected (get_document (self)),
                        "pack-title");
  self->refreshing = FALSE;
}

static void
copy_number (PzDetails *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          adw_action_row_get_subtitle (self->number));
}

static void
show_text (GtkEditable *entry, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (entry), text != NULL ? text : ""))
    gtk_editable_set_text (entry, text != NULL ? text : "");
}

static void
show_notes (PzDetails *self, const char *notes)
{
  g_autofree char *shown = get_notes (self);

  if (!g_str_equal (shown, notes != NULL ? notes : ""))
    gtk_text_buffer_set_text (self->notes, notes != NULL ? notes : "", -1);
}

static void
show_lesson (PzDetails *self, const PzBoard *board)
{
  const PzKind *kind = board->puzzle->kind;
  const PzTechnique *lesson =
      board->teaches != NULL ? pz_technique_find (kind, board->teaches) : NULL;

  if (kind != self->listed)
    {
      g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

      gtk_string_list_append (titles, _ ("Nothing"));
      for (const PzTechnique *technique = kind->techniques; technique->name != NULL; technique++)
        gtk_string_list_append (titles, _ (technique->title));
      adw_combo_row_set_model (self->teaches, G_LIST_MODEL (titles));
      self->listed = kind;
    }
  adw_combo_row_set_selected (self->teaches,
                              lesson != NULL ? (guint) (lesson - kind->techniques) + 1 : 0);
  gtk_widget_set_visible (GTK_WIDGET (self->teaches),
                          board->role == PZ_ROLE_TUTORIAL || board->teaches != NULL);
}

static void
refresh (PzDetails *self)
{
  const PzBoard *board = pz_document_get_board (get_document (self));
  g_autofree char *number = NULL;

  if (board == NULL || self->refreshing)
    return;

  self->refreshing = TRUE;
  show_text (self->title, board->title);
  show_text (self->id, board->id);
  show_text (self->author, board->author);
  show_notes (self, board->notes);
  adw_combo_row_set_selected (self->role, board->role);
  show_lesson (self, board);
  pz_switch_show (self->draft, board->draft);
  show_text (self->pack_title, pz_document_get_pack (get_document (self))->title);
  self->refreshing = FALSE;

  number = pz_number_of_board (board);
  adw_action_row_set_subtitle (self->number, number != NULL ? number : "");
  gtk_widget_set_visible (GTK_WIDGET (self->number), number != NULL);
}

static void
show_kept_id (PzDetails *self)
{
  if (pz_text_is_empty (gtk_editable_get_text (self->id)))
    refresh (self);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->document, refresh, panel);
  PZ_DETAILS (panel)->refreshing = FALSE;
}

static void
pz_details_class_init (PzDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/inspector/details.ui");
  gtk_widget_class_bind_template_child (widget_class, PzDetails, title);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, id);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, author);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, notes);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, role);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, teaches);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, draft);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, number);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, pack_title);
  gtk_widget_class_bind_template_callback (widget_class, edit_text);
  gtk_widget_class_bind_template_callback (widget_class, edit_notes);
  gtk_widget_class_bind_template_callback (widget_class, edit_role);
  gtk_widget_class_bind_template_callback (widget_class, edit_lesson);
  gtk_widget_class_bind_template_callback (widget_class, edit_pack_title);
  gtk_widget_class_bind_template_callback (widget_class, copy_number);
  gtk_widget_class_bind_template_callback (widget_class, show_kept_id);
}

static void
pz_details_init (PzDetails *self)
{
  self->refreshing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

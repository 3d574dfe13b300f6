#include "gui/inspector/inspector.h"

#include <glib/gi18n.h>

#include "batch/number.h"
#include "core/path.h"
#include "core/text.h"
#include "editor/own-members.h"
#include "gui/field.h"
#include "gui/generator-form.h"
#include "gui/inspector/members.h"
#include "playtest/intro.h"

struct _PzDetails
{
  PzPanel parent_instance;
  AdwPreferencesGroup *names;
  GtkWidget *title;
  GtkWidget *id;
  GtkWidget *ids;
  GtkWidget *author;
  GtkWidget *intro;
  GtkWidget *notes_group;
  GtkTextBuffer *notes;
  GtkWidget *role;
  GtkWidget *teaches;
  GtkWidget *draft_row;
  GtkWidget *draft;
  AdwActionRow *number;
  GtkEditable *pack_title;
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (PzDetails, pz_details, PZ_TYPE_PANEL)

static char **
find_slot (const PzBoard *board, const char *key)
{
  PzBoard *slots = (PzBoard *) board;

  if (g_str_equal (key, "id"))
    return &slots->id;
  if (g_str_equal (key, "title"))
    return &slots->title;
  return g_str_equal (key, "author") ? &slots->author : &slots->notes;
}

static char *
get_text (const PzBoard *board, const char *key)
{
  return g_strdup (*find_slot (board, key));
}

static PzBoard *
set_text (const PzBoard *board, const char *key, const char *text)
{
  PzBoard *edited = pz_board_copy (board);

  pz_text_replace (find_slot (edited, key), text);
  return edited;
}

/* A board keeps its id until another has been typed. */
static PzBoard *
set_id (const PzBoard *board, const char *key, const char *text)
{
  return text != NULL ? set_text (board, key, text) : NULL;
}

static char *
get_intro (const PzBoard *board, const char *key)
{
  return pz_intro_get (board);
}

/* A user's own "intro" that is no text is left alone. */
static gboolean
can_have_intro (const PzBoard *board, const PzBoard *selected)
{
  const char *json = pz_members_get (board->members, "intro");

  return json == NULL || *json == '"';
}

static guint
get_role (const PzBoard *board)
{
  return board->role;
}

static PzBoard *
set_role (const PzBoard *board, guint role)
{
  PzBoard *edited = pz_board_copy (board);

  edited->role = role;
  return edited;
}

static guint
get_draft (const PzBoard *board)
{
  return board->draft;
}

static PzBoard *
set_draft (const PzBoard *board, guint draft)
{
  PzBoard *edited = pz_board_copy (board);

  edited->draft = draft != 0;
  return edited;
}

/* From 1, after "Nothing". */
static guint
get_lesson (const PzBoard *board)
{
  const PzKind *kind = board->puzzle->kind;
  const PzTechnique *lesson =
      board->teaches != NULL ? pz_technique_find (kind, board->teaches) : NULL;

  return lesson != NULL ? (guint) (lesson - kind->techniques) + 1 : 0;
}

static PzBoard *
set_lesson (const PzBoard *board, guint choice)
{
  PzBoard *edited = pz_board_copy (board);

  pz_text_replace (&edited->teaches,
                   choice > 0 ? board->puzzle->kind->techniques[choice - 1].name : NULL);
  return edited;
}

static gboolean
is_of_same_kind (const PzBoard *board, const PzBoard *selected)
{
  return board->puzzle->kind == selected->puzzle->kind;
}

static void
list_lessons (gpointer row, const PzBoard *board)
{
  const PzKind *kind = board->puzzle->kind;

  gtk_widget_set_visible (row, board->role == PZ_ROLE_TUTORIAL || board->teaches != NULL);
  if (g_object_get_data (row, "pz-kind") == kind)
    return;
  pz_lesson_row_fill (row, kind, PZ_GRADE_EXPERT);
  g_object_set_data (row, "pz-kind", (gpointer) kind);
}

static void
edit_pack_title (PzDetails *self)
{
  PzDocument *document = pz_panel_get_editor (self)->document;
  const char *title = gtk_editable_get_text (self->pack_title);
  g_autoptr (PzPack) pack = NULL;

  if (self->refreshing)
    return;
  pack = pz_pack_copy (pz_document_get_pack (document));
  pz_text_replace (&pack->title, pz_text_is_empty (title) ? NULL : title);
  self->refreshing = TRUE;
  pz_document_set_pack (document, pack, pz_document_get_selected (document), "pack-title");
  self->refreshing = FALSE;
}

static void
copy_number (PzDetails *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          adw_action_row_get_subtitle (self->number));
}

static void
show_pack_title (PzDetails *self, const char *title)
{
  if (self->refreshing || g_str_equal (gtk_editable_get_text (self->pack_title), title))
    return;
  self->refreshing = TRUE;
  gtk_editable_set_text (self->pack_title, title);
  self->refreshing = FALSE;
}

/* One id cannot serve several boards, so Number As takes the place of that field. */
static void
refresh (PzDetails *self)
{
  PzDocument *document = pz_panel_get_editor (self)->document;
  const PzBoard *board = pz_document_get_board (document);
  const char *pack_title = pz_document_get_pack (document)->title;
  const guint count = pz_document_get_chosen (document)->len;
  g_autofree char *number = count == 1 ? pz_number_of_board (board) : NULL;
  g_autofree char *heading =
      g_strdup_printf (ngettext ("%u selected", "%u selected", count), count);

  adw_preferences_group_set_title (self->names, count > 1 ? heading : "");
  gtk_widget_set_visible (self->id, count == 1);
  gtk_widget_set_visible (self->ids, count > 1);
  gtk_widget_set_visible (self->intro, board != NULL && can_have_intro (board, board));
  adw_action_row_set_subtitle (self->number, number != NULL ? number : "");
  gtk_widget_set_visible (GTK_WIDGET (self->number), number != NULL);
  show_pack_title (self, pack_title != NULL ? pack_title : "");
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  static const PzField text = { .get_text = get_text, .set_text = set_text };
  static const PzField id = { .get_text = get_text, .set_text = set_id };
  static const PzField intro = { .get_text = get_intro,
                                 .set_text = pz_own_member_set_string,
                                 .suits = can_have_intro };
  static const PzField role = { get_role, set_role };
  static const PzField draft = { get_draft, set_draft };
  static const PzField lesson = { get_lesson, set_lesson, .suits = is_of_same_kind,
                                  .prepare = list_lessons };
  const PzDetails *self = PZ_DETAILS (panel);

  pz_field_bind (editor->document, &text, "title", self->title, self->title);
  pz_field_bind (editor->document, &id, "id", self->id, self->id);
  pz_field_bind (editor->document, &text, "author", self->author, self->author);
  pz_field_bind (editor->document, &intro, "intro", self->intro, self->intro);
  pz_field_bind (editor->document, &text, "notes", self->notes_group, self->notes);
  pz_field_bind (editor->document, &role, NULL, self->role, self->role);
  pz_field_bind (editor->document, &lesson, NULL, self->teaches, self->teaches);
  pz_field_bind (editor->document, &draft, NULL, self->draft_row, self->draft);
  pz_editor_follow (editor->document, refresh, panel);
}

static void
pz_details_class_init (PzDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  g_type_ensure (PZ_TYPE_MEMBERS_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/inspector/details.ui");
  gtk_widget_class_bind_template_child (widget_class, PzDetails, names);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, title);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, id);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, ids);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, author);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, intro);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, notes_group);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, notes);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, role);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, teaches);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, draft_row);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, draft);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, number);
  gtk_widget_class_bind_template_child (widget_class, PzDetails, pack_title);
  gtk_widget_class_bind_template_callback (widget_class, edit_pack_title);
  gtk_widget_class_bind_template_callback (widget_class, copy_number);
  gtk_widget_class_bind_template_callback (widget_class, pz_field_refresh);
}

static void
pz_details_init (PzDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

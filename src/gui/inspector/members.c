#include "gui/inspector/members.h"

#include "core/text.h"
#include "editor/own-members.h"
#include "gui/field.h"
#include "gui/widgets.h"
#include "playtest/intro.h"

/* A file can give a board any number. */
#define MOST_ROWS 40

struct _PzMembersPanel
{
  PzPanel parent_instance;
  GtkListBox *list;
  GtkEditable *name;
  GHashTable *rows; /* by name */
};

G_DEFINE_FINAL_TYPE (PzMembersPanel, pz_members_panel, PZ_TYPE_PANEL)

static GtkWidget *
find_or_add_row (PzMembersPanel *self, const char *name)
{
  static const PzField field = { .get_text = pz_own_member_get, .set_text = pz_own_member_set };
  GtkWidget *row = g_hash_table_lookup (self->rows, name);
  g_autofree char *shown = pz_excerpt (name, strlen (name));
  g_autofree char *title = g_markup_escape_text (shown, -1);

  if (row != NULL)
    return row;
  row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, NULL);
  pz_field_bind (pz_panel_get_editor (self)->document, &field, name, row, row);
  gtk_list_box_insert (self->list, row, (int) g_hash_table_size (self->rows));
  g_hash_table_insert (self->rows, g_strdup (name), row);
  return row;
}

static GPtrArray *
list_names (PzDocument *document)
{
  const GArray *chosen = pz_document_get_chosen (document);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *intro = chosen->len > 0 ? pz_intro_get (pz_document_get_board (document)) : NULL;
  guint index;

  for (guint i = 0; i < chosen->len && names->len < MOST_ROWS; i++)
    pz_own_members_list (
        pz_pack_board (pz_document_get_pack (document), g_array_index (chosen, guint, i)), names);
  /* That has a row among the details. */
  if (intro != NULL && g_ptr_array_find_with_equal_func (names, "intro", g_str_equal, &index))
    g_ptr_array_remove_index (names, index);
  return names;
}

/* A row stays while it is typed in, even if that has removed its member for now. */
static void
refresh (PzMembersPanel *self)
{
  g_autoptr (GPtrArray) names = NULL;
  GHashTableIter iter;
  gpointer name;
  gpointer row;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  names = list_names (pz_panel_get_editor (self)->document);
  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, &name, &row))
    if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL)
        && gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != row)
      {
        gtk_list_box_remove (self->list, row);
        g_hash_table_iter_remove (&iter);
      }
  for (guint i = 0; i < MIN (names->len, MOST_ROWS); i++)
    find_or_add_row (self, g_ptr_array_index (names, i));
}

static void
add_member (PzMembersPanel *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  const gboolean allowed =
      pz_own_member_is_allowed (pz_document_get_board (pz_panel_get_editor (self)->document), name);

  pz_widget_set_class (self->name, "error", !allowed);
  if (!allowed)
    return;
  gtk_editable_set_text (self->name, "");
  gtk_widget_grab_focus (find_or_add_row (self, name));
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->document, refresh, panel);
  g_signal_connect (panel, "map", G_CALLBACK (refresh), NULL);
}

static void
pz_members_panel_finalize (GObject *object)
{
  g_hash_table_unref (PZ_MEMBERS_PANEL (object)->rows);
  G_OBJECT_CLASS (pz_members_panel_parent_class)->finalize (object);
}

static void
pz_members_panel_class_init (PzMembersPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_members_panel_finalize;
  PZ_PANEL_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/inspector/members.ui");
  gtk_widget_class_bind_template_child (widget_class, PzMembersPanel, list);
  gtk_widget_class_bind_template_child (widget_class, PzMembersPanel, name);
  gtk_widget_class_bind_template_callback (widget_class, add_member);
}

static void
pz_members_panel_init (PzMembersPanel *self)
{
  self->rows = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

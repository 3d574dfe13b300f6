#include "gui/exhibit-row.h"

#include "gui/widgets.h"

struct _PzExhibitRow
{
  AdwActionRow parent_instance;
  PzEditor *editor;
  PzExhibit *exhibit;
  PzPuzzle *offer;
};

G_DEFINE_FINAL_TYPE (PzExhibitRow, pz_exhibit_row, ADW_TYPE_ACTION_ROW)

static gboolean
is_on_show (const PzExhibitRow *self)
{
  return pz_stage_get_exhibit (self->editor->stage) == self->exhibit;
}

static void
follow_stage (PzExhibitRow *self)
{
  pz_widget_set_class (self, "on-show", is_on_show (self));
}

static void
toggle (AdwActionRow *row)
{
  const PzExhibitRow *self = PZ_EXHIBIT_ROW (row);

  pz_stage_show (self->editor->stage, is_on_show (self) ? NULL : self->exhibit);
}

static void
apply (PzExhibitRow *self)
{
  /* The edit takes this row out of the window, and the focus would go with it. */
  g_autoptr (PzExhibitRow) alive = g_object_ref (self);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-canvas", NULL);
  pz_document_set_puzzle (alive->editor->document, alive->offer, NULL);
}

static void
pz_exhibit_row_finalize (GObject *object)
{
  pz_exhibit_unref (PZ_EXHIBIT_ROW (object)->exhibit);
  g_clear_pointer (&PZ_EXHIBIT_ROW (object)->offer, pz_puzzle_unref);
  pz_editor_unref (PZ_EXHIBIT_ROW (object)->editor);
  G_OBJECT_CLASS (pz_exhibit_row_parent_class)->finalize (object);
}

static void
pz_exhibit_row_class_init (PzExhibitRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_exhibit_row_finalize;
  ADW_ACTION_ROW_CLASS (klass)->activate = toggle;
}

static void
pz_exhibit_row_init (PzExhibitRow *self)
{
  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (self), FALSE);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), TRUE);
}

AdwActionRow *
pz_exhibit_row_new (PzEditor *editor, const PzExhibit *exhibit, const char *title,
                    const char *subtitle)
{
  PzExhibitRow *self = g_object_new (PZ_TYPE_EXHIBIT_ROW, NULL);

  self->editor = pz_editor_ref (editor);
  self->exhibit = pz_exhibit_ref (exhibit);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), subtitle != NULL ? subtitle : "");
  pz_editor_follow (editor->stage, follow_stage, self);
  follow_stage (self);
  return ADW_ACTION_ROW (self);
}

void
pz_exhibit_row_offer (PzExhibitRow *self, const char *label, const PzPuzzle *puzzle)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  self->offer = pz_puzzle_ref (puzzle);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)), -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (apply), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), button);
}

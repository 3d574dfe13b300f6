#include "gui/overlay-row.h"

#include "editor/locks.h"
#include "gui/widgets.h"

struct _PzOverlayRow
{
  AdwActionRow parent_instance;
  PzEditor *editor;
  PzOverlay *overlay;
  PzPuzzle *offer;
};

G_DEFINE_FINAL_TYPE (PzOverlayRow, pz_overlay_row, ADW_TYPE_ACTION_ROW)

static gboolean
is_on_show (const PzOverlayRow *self)
{
  return pz_overlay_model_get_overlay (self->editor->overlay_model) == self->overlay;
}

static void
follow_overlay (PzOverlayRow *self)
{
  pz_widget_set_class (self, "on-show", is_on_show (self));
}

static void
toggle (AdwActionRow *row)
{
  const PzOverlayRow *self = PZ_OVERLAY_ROW (row);

  pz_overlay_model_show (self->editor->overlay_model, is_on_show (self) ? NULL : self->overlay);
}

static void
apply (PzOverlayRow *self)
{
  /* The edit takes this row out of the window, and the focus would go with it. */
  g_autoptr (PzOverlayRow) alive = g_object_ref (self);
  PzDocument *document = self->editor->document;
  g_autoptr (PzPuzzle) trimmed = pz_edit_trim (pz_document_get_puzzle (document));

  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-canvas", NULL);
  /* No other offer moves cells. */
  if (pz_puzzle_equal (alive->offer, trimmed))
    pz_locks_trim (document);
  else
    pz_document_set_puzzle (document, alive->offer, NULL);
}

static void
pz_overlay_row_finalize (GObject *object)
{
  pz_overlay_unref (PZ_OVERLAY_ROW (object)->overlay);
  g_clear_pointer (&PZ_OVERLAY_ROW (object)->offer, pz_puzzle_unref);
  pz_editor_unref (PZ_OVERLAY_ROW (object)->editor);
  G_OBJECT_CLASS (pz_overlay_row_parent_class)->finalize (object);
}

static void
pz_overlay_row_class_init (PzOverlayRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_overlay_row_finalize;
  ADW_ACTION_ROW_CLASS (klass)->activate = toggle;
}

static void
pz_overlay_row_init (PzOverlayRow *self)
{
  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (self), FALSE);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), TRUE);
}

AdwActionRow *
pz_overlay_row_new (PzEditor *editor, const PzOverlay *overlay, const char *title,
                    const char *subtitle)
{
  PzOverlayRow *self = g_object_new (PZ_TYPE_OVERLAY_ROW, NULL);

  self->editor = pz_editor_ref (editor);
  self->overlay = pz_overlay_ref (overlay);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), subtitle != NULL ? subtitle : "");
  pz_editor_follow (editor->overlay_model, follow_overlay, self);
  follow_overlay (self);
  return ADW_ACTION_ROW (self);
}

void
pz_overlay_row_offer (PzOverlayRow *self, const char *label, const PzPuzzle *puzzle)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  self->offer = pz_puzzle_ref (puzzle);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)), -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (apply), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), button);
}

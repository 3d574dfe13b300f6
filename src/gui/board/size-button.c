#include "gui/board/size-button.h"

#include "core/edit.h"
#include "core/kind.h"

struct _PzSizeButton
{
  PzPanel parent_instance;
  GtkMenuButton *button;
  GtkLabel *label;
  GtkSpinButton *columns;
  GtkSpinButton *rows;
  PzPuzzle *original; /* while it is open, so that growing brings back what shrinking cut off */
};

G_DEFINE_FINAL_TYPE (PzSizeButton, pz_size_button, PZ_TYPE_PANEL)

static void
follow_document (PzSizeButton *self)
{
  const PzPuzzle *puzzle = pz_document_get_puzzle (pz_panel_get_editor (self)->document);
  g_autofree char *size = NULL;

  if (puzzle == NULL)
    return;
  size = g_strdup_printf ("%u × %u", puzzle->grid->width, puzzle->grid->height);
  if (!g_str_equal (size, gtk_label_get_label (self->label)))
    gtk_label_set_label (self->label, size);

  /* Not as the popover opens: that would undo the selection that lets typing replace a number. */
  if (self->original == NULL)
    {
      gtk_spin_button_set_range (self->columns, 1, puzzle->kind->max_side);
      gtk_spin_button_set_range (self->rows, 1, puzzle->kind->max_side);
      gtk_spin_button_set_value (self->columns, puzzle->grid->width);
      gtk_spin_button_set_value (self->rows, puzzle->grid->height);
    }
}

static void
begin (PzSizeButton *self)
{
  self->original = pz_puzzle_ref (pz_document_get_puzzle (pz_panel_get_editor (self)->document));
}

static void
resize (PzSizeButton *self)
{
  g_autoptr (PzPuzzle) resized = NULL;

  if (self->original == NULL)
    return;
  resized = pz_edit_resize (self->original, gtk_spin_button_get_value_as_int (self->columns),
                            gtk_spin_button_get_value_as_int (self->rows));
  pz_document_set_puzzle (pz_panel_get_editor (self)->document, resized, "resize");
}

static void
end (PzSizeButton *self)
{
  gtk_spin_button_update (self->columns);
  gtk_spin_button_update (self->rows);
  g_clear_pointer (&self->original, pz_puzzle_unref);
  follow_document (self);
  pz_document_end_gesture (pz_panel_get_editor (self)->document);
  gtk_widget_activate_action (GTK_WIDGET (self), "board.focus", NULL);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->document, follow_document, panel);
  follow_document (PZ_SIZE_BUTTON (panel));
}

static void
pz_size_button_finalize (GObject *object)
{
  g_clear_pointer (&PZ_SIZE_BUTTON (object)->original, pz_puzzle_unref);
  G_OBJECT_CLASS (pz_size_button_parent_class)->finalize (object);
}

static void
pz_size_button_class_init (PzSizeButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_size_button_finalize;
  PZ_PANEL_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/board/size-button.ui");
  gtk_widget_class_bind_template_child (widget_class, PzSizeButton, button);
  gtk_widget_class_bind_template_child (widget_class, PzSizeButton, label);
  gtk_widget_class_bind_template_child (widget_class, PzSizeButton, columns);
  gtk_widget_class_bind_template_child (widget_class, PzSizeButton, rows);
  gtk_widget_class_bind_template_callback (widget_class, begin);
  gtk_widget_class_bind_template_callback (widget_class, resize);
  gtk_widget_class_bind_template_callback (widget_class, end);
}

static void
close_on_enter (PzSizeButton *self, GtkSpinButton *side)
{
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (side)), "activate",
                            G_CALLBACK (gtk_menu_button_popdown), self->button);
}

static void
pz_size_button_init (PzSizeButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  close_on_enter (self, self->columns);
  close_on_enter (self, self->rows);
}

void
pz_size_button_open (PzSizeButton *self)
{
  gtk_menu_button_popup (self->button);
}

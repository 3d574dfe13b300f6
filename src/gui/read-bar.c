#include "gui/read-bar.h"

#include "gui/panel.h"
#include "gui/widgets.h"

struct _PzReadBar
{
  AdwBin parent_instance;
  GtkWidget *box;
  GtkLabel *line;
  GtkWidget *switch_button;
  GtkWidget *change_button;
  PzReadNote *note;
};

G_DEFINE_FINAL_TYPE (PzReadBar, pz_read_bar, ADW_TYPE_BIN)

static guint switch_signal;
static guint change_signal;

void
pz_read_bar_show (PzReadBar *self, const PzReadNote *note)
{
  if (note == self->note)
    return;
  g_clear_pointer (&self->note, pz_read_note_unref);
  gtk_widget_set_visible (GTK_WIDGET (self), note != NULL);
  if (note == NULL)
    return;

  self->note = pz_read_note_ref (note);
  gtk_label_set_text (self->line, note->line);
  gtk_widget_set_visible (self->switch_button, note->suggested_rules != NULL);
  gtk_widget_set_visible (self->change_button,
                          note->files->len > 0 && note->suggested_rules == NULL);
  pz_widget_set_class (self->box, "quiet", note->suggested_rules == NULL);
}

const PzReadNote *
pz_read_bar_get_note (PzReadBar *self)
{
  return self->note;
}

static void
switch_rules (PzReadBar *self)
{
  g_autoptr (PzReadNote) note = pz_read_note_ref (self->note);

  gtk_widget_hide (GTK_WIDGET (self));
  g_signal_emit (self, switch_signal, 0, note->suggested_rules);
}

static void
change (PzReadBar *self)
{
  g_signal_emit (self, change_signal, 0);
}

static void
pz_read_bar_finalize (GObject *object)
{
  g_clear_pointer (&PZ_READ_BAR (object)->note, pz_read_note_unref);
  G_OBJECT_CLASS (pz_read_bar_parent_class)->finalize (object);
}

static void
pz_read_bar_class_init (PzReadBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_read_bar_finalize;
  switch_signal = g_signal_new ("switch-rules", PZ_TYPE_READ_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  change_signal = g_signal_new ("change", PZ_TYPE_READ_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, PZ_RESOURCE_PATH "/ui/read-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, PzReadBar, box);
  gtk_widget_class_bind_template_child (widget_class, PzReadBar, line);
  gtk_widget_class_bind_template_child (widget_class, PzReadBar, switch_button);
  gtk_widget_class_bind_template_child (widget_class, PzReadBar, change_button);
  gtk_widget_class_bind_template_callback (widget_class, switch_rules);
  gtk_widget_class_bind_template_callback (widget_class, change);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_hide);
}

static void
pz_read_bar_init (PzReadBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

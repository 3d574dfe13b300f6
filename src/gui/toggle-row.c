#include "gui/toggle-row.h"

#include "gui/panel.h"

#define MOST_BITS 32
#define BUTTONS_IN_ROW 6

struct _PzToggleRow
{
  AdwPreferencesRow parent_instance;
  GtkBox *header;
  GtkGrid *grid;
  GtkToggleButton *buttons[MOST_BITS];
  int count;
};

G_DEFINE_FINAL_TYPE (PzToggleRow, pz_toggle_row, ADW_TYPE_PREFERENCES_ROW)

static guint changed_signal;

static void
announce_change (PzToggleRow *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
pz_toggle_row_add (PzToggleRow *self, guint place, const char *label, const char *tooltip)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (label);

  gtk_widget_set_tooltip_text (button, tooltip);
  g_signal_connect_data (button, "clicked", G_CALLBACK (announce_change), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_grid_attach (self->grid, button, self->count % BUTTONS_IN_ROW, self->count / BUTTONS_IN_ROW,
                   1, 1);
  self->buttons[place] = GTK_TOGGLE_BUTTON (button);
  self->count++;
}

void
pz_toggle_row_add_suffix (PzToggleRow *self, GtkWidget *widget)
{
  gtk_box_append (self->header, widget);
}

guint
pz_toggle_row_get_bits (PzToggleRow *self)
{
  guint bits = 0;

  for (guint place = 0; place < MOST_BITS; place++)
    if (self->buttons[place] != NULL && gtk_toggle_button_get_active (self->buttons[place]))
      bits |= 1U << place;
  return bits;
}

void
pz_toggle_row_set_bits (PzToggleRow *self, guint bits)
{
  for (guint place = 0; place < MOST_BITS; place++)
    if (self->buttons[place] != NULL)
      gtk_toggle_button_set_active (self->buttons[place], (bits >> place & 1) != 0);
}

static void
pz_toggle_row_class_init (PzToggleRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", PZ_TYPE_TOGGLE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, PZ_RESOURCE_PATH "/ui/toggle-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PzToggleRow, header);
  gtk_widget_class_bind_template_child (widget_class, PzToggleRow, grid);
}

static void
pz_toggle_row_init (PzToggleRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

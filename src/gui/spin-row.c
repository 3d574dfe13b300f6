#include "gui/spin-row.h"

#include "gui/widgets.h"

struct _PzSpinRow
{
  AdwActionRow parent_instance;
  GtkSpinButton *button;
  GtkAdjustment *adjustment;
};

G_DEFINE_FINAL_TYPE (PzSpinRow, pz_spin_row, ADW_TYPE_ACTION_ROW)

guint
pz_spin_row_get_value (PzSpinRow *self)
{
  return (guint) gtk_adjustment_get_value (self->adjustment);
}

void
pz_spin_row_set_value (PzSpinRow *self, guint value)
{
  gtk_adjustment_set_value (self->adjustment, value);
}

GtkEditable *
pz_spin_row_get_button (PzSpinRow *self)
{
  return GTK_EDITABLE (self->button);
}

static void
pz_spin_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_object_get_property (G_OBJECT (PZ_SPIN_ROW (object)->adjustment), spec->name, value);
}

/* The button fits its width to the range only when it is configured. */
static void
pz_spin_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  g_object_set_property (G_OBJECT (PZ_SPIN_ROW (object)->adjustment), spec->name, value);
  gtk_spin_button_configure (PZ_SPIN_ROW (object)->button, NULL, 0, 0);
}

static void
pz_spin_row_class_init (PzSpinRowClass *klass)
{
  static const char *const names[] = { "lower", "upper", "step-increment", "page-increment",
                                       "value" };

  G_OBJECT_CLASS (klass)->get_property = pz_spin_row_get_property;
  G_OBJECT_CLASS (klass)->set_property = pz_spin_row_set_property;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_object_class_install_property (
        G_OBJECT_CLASS (klass), i + 1,
        g_param_spec_double (names[i], NULL, NULL, 0, G_MAXUINT, 0,
                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY));
}

static void
name_button (PzSpinRow *self)
{
  pz_widget_set_accessible_name (self->button,
                                 adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)));
}

static void
announce_value (GObject *self)
{
  g_object_notify (self, "value");
}

static void
pz_spin_row_init (PzSpinRow *self)
{
  self->adjustment = gtk_adjustment_new (0, 0, 0, 1, 0, 0);
  self->button = g_object_new (GTK_TYPE_SPIN_BUTTON, "adjustment", self->adjustment, "numeric",
                               TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), GTK_WIDGET (self->button));
  g_signal_connect (self, "notify::title", G_CALLBACK (name_button), NULL);
  g_signal_connect_swapped (self->adjustment, "value-changed", G_CALLBACK (announce_value), self);
}

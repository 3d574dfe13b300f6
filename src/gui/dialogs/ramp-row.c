#include "gui/dialogs/ramp-row.h"

#include "batch/range.h"
#include "core/text.h"
#include "gui/panel.h"

struct _PzRampRow
{
  AdwPreferencesGroup parent_instance;
  GtkSwitch *enabled;
  GtkToggleButton *first;
  GtkToggleButton *last;

  const PzKind *kind;
  char *ends[2]; /* the settings of the first board and of the last */
};

G_DEFINE_FINAL_TYPE (PzRampRow, pz_ramp_row, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

gboolean
pz_ramp_row_is_on (PzRampRow *self)
{
  return gtk_switch_get_active (self->enabled);
}

const char *
pz_ramp_row_find_ends (PzRampRow *self, PzNumber *shown)
{
  const gboolean on = pz_ramp_row_is_on (self);
  const gboolean at_last = gtk_toggle_button_get_active (self->last);
  g_autofree char *other =
      on && self->kind == shown->kind
          ? pz_range_follow (shown->kind, self->ends[!at_last], shown->settings)
          : g_strdup (shown->settings);

  self->kind = shown->kind;
  pz_text_replace (&self->ends[at_last], shown->settings);
  pz_text_replace (&self->ends[!at_last], other);
  pz_text_replace (&shown->settings, self->ends[0]);
  return on ? self->ends[1] : NULL;
}

static void
turn (PzRampRow *self)
{
  g_autofree char *settings = g_strdup (self->ends[gtk_toggle_button_get_active (self->last)]);

  g_signal_emit (self, changed_signal, 0, self->kind, settings);
}

/* What was chosen so far is the first board, so the last is what is left to choose. */
static void
start (PzRampRow *self)
{
  GtkToggleButton *end = pz_ramp_row_is_on (self) ? self->last : self->first;

  if (gtk_toggle_button_get_active (end))
    turn (self);
  else
    gtk_toggle_button_set_active (end, TRUE);
}

static void
pz_ramp_row_finalize (GObject *object)
{
  g_free (PZ_RAMP_ROW (object)->ends[0]);
  g_free (PZ_RAMP_ROW (object)->ends[1]);
  G_OBJECT_CLASS (pz_ramp_row_parent_class)->finalize (object);
}

static void
pz_ramp_row_class_init (PzRampRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_ramp_row_finalize;
  changed_signal = g_signal_new ("changed", PZ_TYPE_RAMP_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/dialogs/ramp-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PzRampRow, enabled);
  gtk_widget_class_bind_template_child (widget_class, PzRampRow, first);
  gtk_widget_class_bind_template_child (widget_class, PzRampRow, last);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, turn);
}

static void
pz_ramp_row_init (PzRampRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "gui/activity-bar.h"

#include <glib/gi18n.h>

#include "editor/properties.h"
#include "gui/dialogs/notice.h"
#include "gui/inhibit.h"
#include "gui/panel.h"

/* Work that ends sooner than this is never announced, so the bar does not flicker. */
#define REVEAL_AFTER_MS 200

struct _PzActivityBar
{
  AdwBin parent_instance;
  GtkRevealer *revealer;
  GtkLabel *label;
  GtkProgressBar *progress;

  PzJob job;
  guint revealing;
  const PzWork *work;
  gpointer owner;
  gboolean is_writing;
  GtkWindow *question; /* weak */
};

G_DEFINE_FINAL_TYPE (PzActivityBar, pz_activity_bar, ADW_TYPE_BIN)

static void
show_progress (gpointer bar, gconstpointer update)
{
  const PzActivityBar *self = bar;
  const PzProgress *progress = update;

  gtk_progress_bar_set_fraction (self->progress,
                                 (double) progress->done / MAX (progress->total, 1));
}

static void
finish (gpointer bar, gconstpointer input, gconstpointer result, const GError *error)
{
  PzActivityBar *self = bar;

  if (self->question != NULL)
    gtk_window_close (self->question);
  pz_activity_bar_cancel (self);
  self->work->done (self->owner, input, result, error);
}

static void
reveal (gpointer bar)
{
  PzActivityBar *self = bar;

  self->revealing = 0;
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
}

void
pz_activity_bar_run (PzActivityBar *self, const char *label, PzActivityEffect effect,
                     const PzWork *work, gpointer input, gpointer owner)
{
  PzWork watched = *work;

  watched.progress = show_progress;
  watched.free_update = g_free;
  watched.done = finish;
  self->work = work;
  self->owner = owner;
  self->is_writing = effect == PZ_ACTIVITY_WRITES;
  pz_job_start (&self->job, &watched, input, self);

  gtk_label_set_text (self->label, label);
  gtk_progress_bar_set_fraction (self->progress, 0);
  if (self->revealing == 0)
    self->revealing = g_timeout_add_once (REVEAL_AFTER_MS, reveal, self);
  pz_properties_notify (self);
}

void
pz_activity_bar_cancel (PzActivityBar *self)
{
  pz_job_cancel (&self->job);
  g_clear_handle_id (&self->revealing, g_source_remove);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
  pz_properties_notify (self);
}

gboolean
pz_activity_bar_is_busy (PzActivityBar *self)
{
  return pz_job_is_running (&self->job);
}

static gboolean
is_writing (PzActivityBar *self)
{
  return self->is_writing && pz_activity_bar_is_busy (self);
}

static void
stop_and_close (PzActivityBar *self, const char *response, GtkWindow *question)
{
  GtkWindow *window = gtk_window_get_transient_for (question);

  pz_activity_bar_cancel (self);
  gtk_window_close (window);
}

static gboolean
ask_before_closing (PzActivityBar *self, GtkWindow *window)
{
  AdwMessageDialog *dialog;

  if (!is_writing (self))
    return GDK_EVENT_PROPAGATE;

  if (self->question != NULL)
    gtk_window_close (self->question);
  dialog = pz_question_new (window, _ ("Stop Writing the File?"),
                            _ ("It is not finished, and closing the window stops it."));
  pz_question_add (dialog, "stop", _ ("_Stop and Close"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::stop", G_CALLBACK (stop_and_close), self,
                           G_CONNECT_SWAPPED);
  g_set_weak_pointer (&self->question, GTK_WINDOW (dialog));
  gtk_window_present (self->question);
  return GDK_EVENT_STOP;
}

void
pz_activity_bar_guard (PzActivityBar *self, GtkWindow *window)
{
  g_signal_connect_object (window, "close-request", G_CALLBACK (ask_before_closing), self,
                           G_CONNECT_SWAPPED);
}

static void
pz_activity_bar_dispose (GObject *object)
{
  PzActivityBar *self = PZ_ACTIVITY_BAR (object);

  pz_job_cancel (&self->job);
  g_clear_handle_id (&self->revealing, g_source_remove);
  g_clear_weak_pointer (&self->question);
  G_OBJECT_CLASS (pz_activity_bar_parent_class)->dispose (object);
}

static void
pz_activity_bar_class_init (PzActivityBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pz_activity_bar_dispose;
  pz_property_add_flag (klass, "busy", pz_activity_bar_is_busy);
  pz_property_add_flag (klass, "writing", is_writing);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/activity-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, PzActivityBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, PzActivityBar, label);
  gtk_widget_class_bind_template_child (widget_class, PzActivityBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, pz_activity_bar_cancel);
}

static void
pz_activity_bar_init (PzActivityBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pz_inhibit_logout_while (self, self, "writing", N_ ("A file is being written"));
}

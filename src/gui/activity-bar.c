#include "gui/activity-bar.h"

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
};

typedef struct
{
  guint done;
  guint total;
} Tally;

G_DEFINE_FINAL_TYPE (PzActivityBar, pz_activity_bar, ADW_TYPE_BIN)

static guint changed_signal;

static void
tell_tally (guint done, guint total, gpointer worker)
{
  const Tally tally = { done, total };

  pz_worker_tell (worker, g_memdup2 (&tally, sizeof tally));
}

PzBatch
pz_activity_batch (PzWorker *worker)
{
  return (PzBatch){ .cancellable = pz_worker_budget (worker, 1).cancellable,
                    .progress = tell_tally,
                    .progress_data = worker };
}

static void
show_tally (gpointer bar, gconstpointer news)
{
  const PzActivityBar *self = bar;
  const Tally *tally = news;

  gtk_progress_bar_set_fraction (self->progress, (double) tally->done / MAX (tally->total, 1));
}

static void
finish (gpointer bar, gconstpointer input, gconstpointer result, const GError *error)
{
  PzActivityBar *self = bar;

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
pz_activity_bar_run (PzActivityBar *self, const char *label, const PzWork *work, gpointer input,
                     gpointer owner)
{
  PzWork watched = *work;

  watched.progress = show_tally;
  watched.free_news = g_free;
  watched.done = finish;
  self->work = work;
  self->owner = owner;
  pz_job_start (&self->job, &watched, input, self);

  gtk_label_set_text (self->label, label);
  gtk_progress_bar_set_fraction (self->progress, 0);
  if (self->revealing == 0)
    self->revealing = g_timeout_add_once (REVEAL_AFTER_MS, reveal, self);
  g_signal_emit (self, changed_signal, 0);
}

void
pz_activity_bar_cancel (PzActivityBar *self)
{
  pz_job_cancel (&self->job);
  g_clear_handle_id (&self->revealing, g_source_remove);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
pz_activity_bar_is_busy (PzActivityBar *self)
{
  return pz_job_is_running (&self->job);
}

static void
pz_activity_bar_dispose (GObject *object)
{
  PzActivityBar *self = PZ_ACTIVITY_BAR (object);

  pz_job_cancel (&self->job);
  g_clear_handle_id (&self->revealing, g_source_remove);
  G_OBJECT_CLASS (pz_activity_bar_parent_class)->dispose (object);
}

static void
pz_activity_bar_class_init (PzActivityBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pz_activity_bar_dispose;
  changed_signal = g_signal_new ("changed", PZ_TYPE_ACTIVITY_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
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
}

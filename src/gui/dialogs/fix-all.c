#include "gui/dialogs/fix-all.h"

#include <glib/gi18n.h>

#include "editor/fix-all.h"
#include "formats/pack-size.h"
#include "gui/application-windows.h"
#include "gui/dialogs/notice.h"
#include "gui/dialogs/proposal-row.h"
#include "gui/panel.h"
#include "gui/widgets.h"

struct _PzFixDialog
{
  AdwWindow parent_instance;
  GtkButton *cancel;
  GtkButton *apply;
  GtkWidget *tick_all;
  GtkWidget *save;
  GtkLabel *summary;
  GtkListView *list;
  GtkNoSelection *selection;
  PzActivityBar *activity;

  PzDocument *home;
  PzReview *review;
  gboolean *accepted; /* for each proposal */
  PzFixAll *fixed;    /* NULL until they are applied */
};

typedef struct
{
  PzInput *input;
  GArray *places;
} Request;

G_DEFINE_FINAL_TYPE (PzFixDialog, pz_fix_dialog, ADW_TYPE_WINDOW)

static guint finished_signal;

static void
bind_row (PzFixDialog *self, GtkListItem *item)
{
  const guint index = gtk_list_item_get_position (item);

  pz_proposal_row_show (PZ_PROPOSAL_ROW (gtk_list_item_get_child (item)),
                        pz_review_proposal (self->review, index), self->accepted[index]);
  g_object_set_data (gtk_list_item_get_item (item), "pz-row", gtk_list_item_get_child (item));
}

static void
count_accepted (PzFixDialog *self)
{
  g_autofree char *label = NULL;
  guint count = 0;
  guint offered = 0;

  for (guint i = 0; i < self->review->proposals->len; i++)
    {
      count += self->accepted[i] != FALSE;
      offered += pz_review_proposal (self->review, i)->after != NULL;
    }
  gtk_widget_set_visible (self->tick_all, count < offered);
  label = g_strdup_printf (ngettext ("_Fix %u Board", "_Fix %u Boards", count), count);
  gtk_button_set_label (self->apply, label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->apply), count > 0);
}

static void
toggle_row (PzFixDialog *self, guint index)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->selection), index);
  const PzProposal *proposal = pz_review_proposal (self->review, index);

  if (self->fixed != NULL || proposal->after == NULL)
    return;
  self->accepted[index] = !self->accepted[index];
  pz_proposal_row_show (g_object_get_data (item, "pz-row"), proposal, self->accepted[index]);
  count_accepted (self);
}

static void
accept_all (PzFixDialog *self)
{
  g_autoptr (GListModel) boards = g_object_ref (gtk_no_selection_get_model (self->selection));

  for (guint i = 0; i < self->review->proposals->len; i++)
    self->accepted[i] = pz_review_proposal (self->review, i)->after != NULL;
  /* This binds the rows anew. */
  gtk_no_selection_set_model (self->selection, NULL);
  gtk_no_selection_set_model (self->selection, boards);
  count_accepted (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->apply));
}

static void
show_review (gpointer dialog, gconstpointer request, gconstpointer review, const GError *error)
{
  PzFixDialog *self = dialog;
  const guint count = ((const PzReview *) review)->proposals->len;
  g_autoptr (PzPack) boards = pz_pack_new ();
  g_autoptr (PzBoardList) list = pz_board_list_new ();
  g_autofree char *summary =
      g_strdup_printf (ngettext ("%u board has a fault", "%u boards have a fault", count), count);

  self->review = pz_review_ref (review);
  self->accepted = g_new0 (gboolean, count);
  for (guint i = 0; i < count; i++)
    {
      self->accepted[i] = pz_review_proposal (review, i)->advised;
      pz_pack_add (boards, pz_review_proposal (review, i)->before);
    }
  pz_board_list_set_pack (list, boards);
  gtk_no_selection_set_model (self->selection, G_LIST_MODEL (list));
  gtk_label_set_text (self->summary, count > 0 ? summary : _ ("There is nothing to fix"));
  count_accepted (self);
  gtk_widget_set_visible (GTK_WIDGET (self->apply), count > 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->apply));
}

static void
follow_activity (PzFixDialog *self)
{
  if (self->review == NULL && !pz_activity_bar_is_busy (self->activity))
    gtk_label_set_text (self->summary, _ ("Cancelled"));
}

static void
apply (PzFixDialog *self)
{
  g_autoptr (GPtrArray) documents = pz_application_list_documents ();
  g_autofree char *summary = NULL;

  self->fixed = pz_fix_all_apply (self->review, self->accepted, documents, self->home);
  summary = g_strdup_printf (ngettext ("%u board fixed", "%u boards fixed", self->fixed->boards),
                             self->fixed->boards);
  gtk_label_set_text (self->summary, summary);
  gtk_button_set_label (self->cancel, _ ("_Close"));
  gtk_widget_set_visible (self->tick_all, FALSE);
  gtk_widget_set_visible (self->save, TRUE);
  gtk_widget_grab_focus (self->save);
  gtk_widget_set_visible (GTK_WIDGET (self->apply), FALSE);
}

static gpointer
save_files (gconstpointer files, PzWorker *worker, GError **error)
{
  return pz_fixed_files_save (files);
}

static void
finish (PzFixDialog *self)
{
  g_signal_emit (self, finished_signal, 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* The fixes are not lost: they go to a new window, as unsaved work. */
static void
open_unsaved (GtkWindow *parent, const PzInput *unsaved)
{
  g_autoptr (PzPack) pack = pz_input_merge (unsaved);
  g_autoptr (PzOrigin) origin = pz_origin_new ();
  const char *body = NULL;

  if (pz_pack_fits (pack, NULL))
    {
      PzWindow *window = pz_application_present_new ();

      pz_origin_add_sources (origin, unsaved->files);
      pz_document_load (pz_window_get_document (window), pack, origin, TRUE);
      parent = GTK_WINDOW (window);
      body = _ ("These files stay as they were. Their fixed boards are in this new pack.");
    }
  pz_notice_add_problems (pz_notice_present (parent, _ ("Could Not Save"), body),
                          unsaved->problems);
}

static void
save_documents (gpointer dialog, gconstpointer files, gconstpointer result, const GError *error)
{
  g_autoptr (PzFixDialog) self = g_object_ref (dialog);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  const PzInput *unsaved = result;

  finish (self);
  if (unsaved->sources->len > 0)
    open_unsaved (parent, unsaved);
  pz_application_save_all (self->fixed->documents);
}

static void
save_all (PzFixDialog *self)
{
  static const PzWork work = {
    .run = save_files,
    .done = save_documents,
    .free_input = (GDestroyNotify) g_ptr_array_unref,
    .free_result = (GDestroyNotify) pz_input_unref,
  };

  gtk_widget_set_sensitive (self->save, FALSE);
  pz_activity_bar_run (self->activity, _ ("Saving…"), PZ_ACTIVITY_WRITES, &work,
                       g_ptr_array_ref (self->fixed->files), self);
}

static void
answer (PzFixDialog *self, const char *response, GtkWindow *question)
{
  /* In libadwaita 1.2 the question would still use its parent when that is gone. */
  gtk_window_set_transient_for (question, NULL);
  if (g_str_equal (response, "save"))
    save_all (self);
  else if (g_str_equal (response, "discard"))
    finish (self);
}

static gboolean
ask_before_closing (PzFixDialog *self)
{
  AdwMessageDialog *question;

  if (self->fixed == NULL)
    return GDK_EVENT_PROPAGATE;
  if (self->fixed->files->len == 0)
    {
      g_signal_emit (self, finished_signal, 0);
      return GDK_EVENT_PROPAGATE;
    }
  question = pz_question_new (GTK_WINDOW (self), _ ("Save Changes?"),
                              _ ("The fixes to files that are not open are not saved yet."));
  pz_question_add (question, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  pz_question_add (question, "save", _ ("_Save"), ADW_RESPONSE_DEFAULT);
  g_signal_connect_object (question, "response", G_CALLBACK (answer), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (question));
  return GDK_EVENT_STOP;
}

static void
pz_fix_dialog_finalize (GObject *object)
{
  PzFixDialog *self = PZ_FIX_DIALOG (object);

  g_clear_pointer (&self->fixed, pz_fix_all_free);
  g_clear_pointer (&self->review, pz_review_unref);
  g_free (self->accepted);
  g_object_unref (self->home);
  G_OBJECT_CLASS (pz_fix_dialog_parent_class)->finalize (object);
}

static void
pz_fix_dialog_class_init (PzFixDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_fix_dialog_finalize;
  finished_signal = g_signal_new ("finished", PZ_TYPE_FIX_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/dialogs/fix-all.ui");
  gtk_widget_class_bind_template_child (widget_class, PzFixDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, PzFixDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, PzFixDialog, tick_all);
  gtk_widget_class_bind_template_child (widget_class, PzFixDialog, save);
  gtk_widget_class_bind_template_child (widget_class, PzFixDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, PzFixDialog, list);
  gtk_widget_class_bind_template_child (widget_class, PzFixDialog, selection);
  gtk_widget_class_bind_template_child (widget_class, PzFixDialog, activity);
  gtk_widget_class_bind_template_callback (widget_class, toggle_row);
  gtk_widget_class_bind_template_callback (widget_class, follow_activity);
  gtk_widget_class_bind_template_callback (widget_class, accept_all);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, save_all);
}

static void
pz_fix_dialog_init (PzFixDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pz_list_view_set_up (self->list, PZ_TYPE_PROPOSAL_ROW, G_CALLBACK (bind_row), self);
  pz_activity_bar_guard (self->activity, GTK_WINDOW (self));
  g_signal_connect (self, "close-request", G_CALLBACK (ask_before_closing), NULL);
}

static gpointer
find_fixes (gconstpointer input, PzWorker *worker, GError **error)
{
  const Request *request = input;
  const PzParallelOptions parallel = pz_worker_parallel_options (worker);

  return pz_review_new (request->input, request->places, &parallel, error);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  pz_input_unref (request->input);
  g_clear_pointer (&request->places, g_array_unref);
  g_free (request);
}

PzFixDialog *
pz_fix_dialog_present (GtkWindow *parent, PzDocument *home, const PzInput *input,
                       const GArray *places)
{
  static const PzWork work = {
    .run = find_fixes,
    .done = show_review,
    .free_input = free_request,
    .free_result = (GDestroyNotify) pz_review_unref,
  };
  PzFixDialog *self = g_object_new (PZ_TYPE_FIX_DIALOG, "transient-for", parent, NULL);
  const Request request = { pz_input_ref (input),
                            places != NULL ? g_array_copy ((GArray *) places) : NULL };

  self->home = g_object_ref (home);
  pz_activity_bar_run (self->activity, _ ("Looking for fixes…"), PZ_ACTIVITY_READS, &work,
                       g_memdup2 (&request, sizeof request), self);
  gtk_label_set_text (self->summary, _ ("Looking for fixes…"));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

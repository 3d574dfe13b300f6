#include "gui/dialogs/read-dialog.h"

#include <glib/gi18n.h>

#include "editor/files.h"
#include "editor/read-preview.h"
#include "formats/game/describe.h"
#include "formats/game/mapping-json.h"
#include "gui/dialogs/mapping-form.h"
#include "gui/dialogs/notice.h"
#include "gui/dialogs/source-view.h"
#include "gui/panel.h"
#include "gui/widgets.h"

struct _PzReadDialog
{
  AdwWindow parent_instance;
  AdwWindowTitle *heading;
  GtkWidget *accept;
  GtkWidget *content;
  GtkDropDown *candidate;
  GtkWidget *mapping_page;
  GtkTextBuffer *json;
  PzSourceView *source;
  PzMappingForm *form;
  GtkLabel *status;

  GPtrArray *files;
  PzReadCandidates *candidates;
  PzJob job;
  gboolean writes_json; /* the text is being set, and not typed */
};

typedef struct
{
  GBytes *bytes;
  PzMapping *mapping;
} Trial;

G_DEFINE_FINAL_TYPE (PzReadDialog, pz_read_dialog, ADW_TYPE_WINDOW)

static guint chosen_signal;

static void
show_status (PzReadDialog *self, const char *text, gboolean is_fault)
{
  gtk_label_set_text (self->status, text);
  pz_widget_set_tone (self->status, is_fault ? PZ_TONE_ERROR : PZ_TONE_GOOD);
}

static void
show_preview (gpointer dialog, gconstpointer trial, gconstpointer result, const GError *error)
{
  PzReadDialog *self = dialog;
  const PzReadPreview *preview = result;
  const guint count = preview->file->pack != NULL ? pz_pack_size (preview->file->pack) : 0;
  const PzProblem *problem =
      preview->problems->len > 0 ? g_ptr_array_index (preview->problems, 0) : NULL;
  g_autoptr (GString) status = g_string_new (NULL);

  g_string_printf (status, ngettext ("%u board", "%u boards", count), count);
  if (problem != NULL)
    {
      g_string_append (status, " · ");
      if (problem->line > 0)
        g_string_append_printf (status, _ ("Line %u: %s"), problem->line, problem->message);
      else
        g_string_append (status, problem->message);
    }
  show_status (self, status->str, problem != NULL);
  gtk_widget_set_sensitive (self->accept, count > 0);
  pz_source_view_show (self->source, preview->file);
}

static gpointer
run_trial (gconstpointer input, PzWorker *worker, GError **error)
{
  const Trial *trial = input;

  return pz_read_preview_new (trial->bytes, trial->mapping);
}

static void
free_trial (gpointer data)
{
  Trial *trial = data;

  g_bytes_unref (trial->bytes);
  pz_mapping_free (trial->mapping);
  g_free (trial);
}

/* Every mapping passes through its JSON, so that only one which can be remembered is tried. */
static PzMapping *
parse_json (PzReadDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *json = NULL;
  PzMapping *mapping;

  g_object_get (self->json, "text", &json, NULL);
  mapping = pz_mapping_from_json (json, strlen (json), &error);
  if (mapping == NULL)
    {
      pz_job_cancel (&self->job);
      show_status (self, error->message, TRUE);
      gtk_widget_set_sensitive (self->accept, FALSE);
    }
  return mapping;
}

/* Takes @mapping, which may be NULL. */
static void
try_mapping (PzReadDialog *self, PzMapping *mapping)
{
  static const PzWork work = { .run = run_trial,
                               .done = show_preview,
                               .free_input = free_trial,
                               .free_result = (GDestroyNotify) pz_read_preview_free };
  Trial *trial;

  if (mapping == NULL)
    return;
  trial = g_new (Trial, 1);
  *trial = (Trial){ g_bytes_ref (self->candidates->bytes), mapping };
  pz_job_start (&self->job, &work, trial, self);
}

static void
follow_form (PzReadDialog *self)
{
  const PzMapping *mapping = pz_mapping_form_get (self->form);
  g_autofree char *json = pz_mapping_is_standard (mapping) ? NULL : pz_mapping_to_json (mapping);

  gtk_widget_set_visible (self->mapping_page, json != NULL);
  self->writes_json = TRUE;
  gtk_text_buffer_set_text (self->json, json != NULL ? json : "", -1);
  self->writes_json = FALSE;
  try_mapping (self, json != NULL ? parse_json (self) : pz_mapping_copy (mapping));
}

static void
follow_json (PzReadDialog *self)
{
  PzMapping *mapping = self->writes_json ? NULL : parse_json (self);

  if (mapping != NULL)
    pz_mapping_form_show (self->form, mapping);
  try_mapping (self, mapping);
}

static void
follow_candidate (PzReadDialog *self)
{
  const guint index = gtk_drop_down_get_selected (self->candidate);

  if (index == GTK_INVALID_LIST_POSITION)
    return;
  pz_mapping_form_show (self->form, g_ptr_array_index (self->candidates->mappings, index));
  follow_form (self);
}

static void
offer_candidates (gpointer dialog, gconstpointer file, gconstpointer result, const GError *error)
{
  PzReadDialog *self = dialog;
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  if (result == NULL)
    {
      show_status (self, error->message, TRUE);
      return;
    }
  self->candidates = pz_read_candidates_ref (result);
  for (guint i = 0; i < self->candidates->mappings->len; i++)
    {
      const PzMapping *mapping = g_ptr_array_index (self->candidates->mappings, i);

      gtk_string_list_take (titles, pz_mapping_is_standard (mapping)
                                        ? g_strdup (_ ("As Puzzlewright reads it by itself"))
                                        : pz_mapping_describe_fully (mapping));
    }
  gtk_drop_down_set_model (self->candidate, G_LIST_MODEL (titles));
  gtk_widget_set_sensitive (self->content, TRUE);
}

static gpointer
find_candidates (gconstpointer file, PzWorker *worker, GError **error)
{
  return pz_read_candidates_find ((GFile *) file, pz_worker_budget (worker, 1).cancellable, error);
}

static void
accept_choice (PzReadDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (!pz_read_preview_remember (self->files, pz_mapping_form_get (self->form), &error))
    {
      pz_notice_present (self, _ ("Could Not Save"), error->message);
      return;
    }
  g_signal_emit (self, chosen_signal, 0, self->files);
  gtk_window_close (GTK_WINDOW (self));
}

static void
pz_read_dialog_dispose (GObject *object)
{
  pz_job_cancel (&PZ_READ_DIALOG (object)->job);
  G_OBJECT_CLASS (pz_read_dialog_parent_class)->dispose (object);
}

static void
pz_read_dialog_finalize (GObject *object)
{
  g_ptr_array_unref (PZ_READ_DIALOG (object)->files);
  g_clear_pointer (&PZ_READ_DIALOG (object)->candidates, pz_read_candidates_unref);
  G_OBJECT_CLASS (pz_read_dialog_parent_class)->finalize (object);
}

static void
pz_read_dialog_class_init (PzReadDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pz_read_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = pz_read_dialog_finalize;
  chosen_signal = g_signal_new ("chosen", PZ_TYPE_READ_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_type_ensure (PZ_TYPE_MAPPING_FORM);
  g_type_ensure (PZ_TYPE_SOURCE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/dialogs/read-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PzReadDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, PzReadDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, PzReadDialog, content);
  gtk_widget_class_bind_template_child (widget_class, PzReadDialog, candidate);
  gtk_widget_class_bind_template_child (widget_class, PzReadDialog, mapping_page);
  gtk_widget_class_bind_template_child (widget_class, PzReadDialog, json);
  gtk_widget_class_bind_template_child (widget_class, PzReadDialog, source);
  gtk_widget_class_bind_template_child (widget_class, PzReadDialog, form);
  gtk_widget_class_bind_template_child (widget_class, PzReadDialog, status);
  gtk_widget_class_bind_template_callback (widget_class, follow_form);
  gtk_widget_class_bind_template_callback (widget_class, follow_json);
  gtk_widget_class_bind_template_callback (widget_class, follow_candidate);
  gtk_widget_class_bind_template_callback (widget_class, accept_choice);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pz_read_dialog_init (PzReadDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PzReadDialog *
pz_read_dialog_present (GtkWindow *parent, GPtrArray *files)
{
  static const PzWork work = { .run = find_candidates,
                               .done = offer_candidates,
                               .free_input = g_object_unref,
                               .free_result = (GDestroyNotify) pz_read_candidates_unref };
  PzReadDialog *self = g_object_new (PZ_TYPE_READ_DIALOG, "transient-for", parent, NULL);
  g_autofree char *name = pz_file_short_name (g_ptr_array_index (files, 0));

  self->files = g_ptr_array_ref (files);
  adw_window_title_set_subtitle (self->heading, name);
  pz_job_start (&self->job, &work, g_object_ref (g_ptr_array_index (files, 0)), self);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

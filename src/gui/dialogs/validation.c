#include "gui/dialogs/validation.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "editor/files.h"
#include "editor/read-choices.h"
#include "editor/validation-work.h"
#include "gui/application-windows.h"
#include "gui/board-row.h"
#include "gui/dialogs/chooser.h"
#include "gui/dialogs/fix-all.h"
#include "gui/dialogs/notice.h"
#include "gui/dialogs/read-dialog.h"
#include "gui/panel.h"
#include "gui/read-bar.h"
#include "gui/widgets.h"

#define ANY_FAULT NULL

struct _PzValidationDialog
{
  AdwWindow parent_instance;
  AdwToastOverlay *toasts;
  GtkLabel *unsaved;
  GtkLabel *summary;
  GtkWidget *results;
  GtkButton *problems;
  GtkDropDown *verdict;
  GtkDropDown *fault;
  GtkListView *list;
  GtkNoSelection *selection;
  GtkWidget *nothing;
  PzActivityBar *activity;
  PzReadBar *read_bar;

  PzDocument *home; /* that of the window which it goes with */
  GPtrArray *files; /* GFile; NULL for a pack */
  PzValidated *found;
  const PzValidation *validation; /* that of @found */
  GPtrArray *faults;              /* PzFindingCode: one for each choice in @fault */
  GArray *listed;                 /* guint: the entries that pass the filters */
  PzBoardList *boards;
};

G_DEFINE_FINAL_TYPE (PzValidationDialog, pz_validation_dialog, ADW_TYPE_WINDOW)

static guint chosen_signal;
static guint again_signal;

static const PzEntry *
entry_at (const PzValidationDialog *self, guint position)
{
  return pz_validation_entry (self->validation, g_array_index (self->listed, guint, position));
}

static const PzFindingCode *
get_fault (const PzValidationDialog *self)
{
  const guint choice = gtk_drop_down_get_selected (self->fault);

  return choice < self->faults->len ? g_ptr_array_index (self->faults, choice) : ANY_FAULT;
}

static const PzFinding *
finding_of (const PzValidationDialog *self, const PzReport *report)
{
  if (get_fault (self) != ANY_FAULT)
    return pz_report_find (report, get_fault (self));
  return report->findings->len > 0 ? g_ptr_array_index (report->findings, 0) : NULL;
}

/* In the order of the choices after "Any Verdict", which is also that of the list. */
static const PzVerdict verdicts[] = { PZ_VERDICT_REJECTED, PZ_VERDICT_UNDECIDED,
                                      PZ_VERDICT_APPROVED };

static void
list_entries (PzValidationDialog *self, PzVerdict verdict)
{
  for (guint i = 0; i < self->validation->entries->len; i++)
    {
      const PzReport *report = pz_validation_entry (self->validation, i)->report;

      if (pz_report_verdict (report) == verdict
          && (get_fault (self) == ANY_FAULT || finding_of (self, report) != NULL))
        g_array_append_val (self->listed, i);
    }
}

static void
filter (PzValidationDialog *self)
{
  g_autoptr (PzPack) boards = pz_pack_new ();

  if (self->validation == NULL)
    return;

  pz_board_list_set_pack (self->boards, NULL);
  g_array_set_size (self->listed, 0);
  for (guint i = 0, choice = gtk_drop_down_get_selected (self->verdict);
       i < G_N_ELEMENTS (verdicts); i++)
    if (choice == 0 || choice == i + 1)
      list_entries (self, verdicts[i]);
  for (guint i = 0; i < self->listed->len; i++)
    pz_pack_add (boards, entry_at (self, i)->board);
  pz_board_list_set_pack (self->boards, boards);
  gtk_widget_set_visible (self->nothing, self->listed->len == 0);
}

static void
offer_faults (PzValidationDialog *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  g_autoptr (GPtrArray) codes = pz_validation_list_codes (self->validation);

  gtk_string_list_append (titles, _ ("Any Fault"));
  g_ptr_array_add (self->faults, ANY_FAULT);
  g_ptr_array_extend (self->faults, codes, NULL, NULL);
  for (guint place = 0; place < codes->len; place++)
    {
      const PzFindingCode *code = g_ptr_array_index (codes, place);
      guint count = 0;

      for (guint i = 0; i < self->validation->entries->len; i++)
        count += pz_report_find (pz_validation_entry (self->validation, i)->report, code) != NULL;
      gtk_string_list_take (titles,
                            g_strdup_printf ("%s (%u)", pz_finding_code_title (code), count));
    }
  gtk_drop_down_set_model (self->fault, G_LIST_MODEL (titles));
}

static void
bind_row (PzValidationDialog *self, GtkListItem *item)
{
  const PzEntry *entry = entry_at (self, gtk_list_item_get_position (item));
  const PzFinding *finding = finding_of (self, entry->report);
  g_autofree char *location = pz_board_location (entry->source, entry->index);
  const char *heading = finding != NULL ? pz_finding_code_title (finding->code)
                                        : pz_verdict_title (PZ_VERDICT_APPROVED);

  pz_board_row_show (
      PZ_BOARD_ROW (gtk_list_item_get_child (item)), entry->board->puzzle, entry->report,
      &(PzBoardRowTexts){ NULL, heading, location, finding != NULL ? finding->message : NULL });
}

static void
choose_row (PzValidationDialog *self, guint position)
{
  const PzEntry *entry = entry_at (self, position);

  g_signal_emit (self, chosen_signal, 0, entry, finding_of (self, entry->report));
}

static void
show_problems (PzValidationDialog *self)
{
  pz_notice_add_problems (pz_notice_present (self, _ ("Some Boards Could Not Be Read"), NULL),
                          self->validation->problems);
}

static void
show_unsaved (PzValidationDialog *self, const GPtrArray *names)
{
  g_autofree char *list = pz_text_list (names, 3);
  g_autofree char *text = g_strdup_printf (_ ("With unsaved changes to %s"), list);

  pz_label_show (self->unsaved, names->len > 0 ? text : NULL);
}

static void
show_validation (gpointer dialog, gconstpointer subject, gconstpointer result, const GError *error)
{
  PzValidationDialog *self = dialog;

  if (result == NULL)
    {
      gtk_label_set_text (self->summary, error->message);
      return;
    }

  const PzValidation *validation = ((const PzValidated *) result)->validation;
  const guint unread = validation->problems->len;
  g_autofree char *summary = pz_validation_summary (validation);
  g_autofree char *problems =
      g_strdup_printf (ngettext ("%u Could Not Be Read", "%u Could Not Be Read", unread), unread);

  self->found = pz_validated_ref (result);
  self->validation = validation;
  gtk_label_set_text (self->summary, summary);
  gtk_button_set_label (self->problems, problems);
  gtk_widget_set_visible (GTK_WIDGET (self->problems), unread > 0);
  gtk_widget_set_visible (self->results, TRUE);
  show_unsaved (self, self->found->unsaved);
  pz_read_bar_show (self->read_bar, self->found->note);
  offer_faults (self);
  filter (self);
}

static void
follow_activity (PzValidationDialog *self)
{
  const gboolean busy = pz_activity_bar_is_busy (self->activity);

  if (self->validation == NULL)
    gtk_label_set_text (self->summary, busy ? _ ("Validating…") : _ ("Cancelled"));
}

static void
ask_again (PzValidationDialog *self)
{
  g_signal_emit (self, again_signal, 0, self->files);
}

static void
fix_all (PzValidationDialog *self)
{
  g_signal_connect_object (
      pz_fix_dialog_present (GTK_WINDOW (self), self->home, self->validation->input, NULL),
      "finished", G_CALLBACK (ask_again), self, G_CONNECT_SWAPPED);
}

static void
change_reading (PzValidationDialog *self)
{
  g_signal_connect_object (
      pz_read_dialog_present (GTK_WINDOW (self), pz_read_bar_get_note (self->read_bar)->files),
      "chosen", G_CALLBACK (ask_again), self, G_CONNECT_SWAPPED);
}

static void
switch_rules (PzValidationDialog *self, const char *rules)
{
  g_autoptr (GError) error = NULL;

  if (pz_read_choices_store_rules (pz_read_bar_get_note (self->read_bar)->files, rules, &error))
    ask_again (self);
  else
    pz_notice_present (self, _ ("Could Not Save"), error->message);
}

static void
tell_saved (gpointer dialog, gconstpointer saving, gconstpointer result, const GError *error)
{
  if (error != NULL)
    pz_notice_present (dialog, _ ("Could Not Save"), error->message);
  else
    pz_toast_show (PZ_VALIDATION_DIALOG (dialog)->toasts, _ ("Report saved"));
}

static void
save_report_to (gpointer dialog, GPtrArray *files)
{
  static const PzWork work = {
    .run = pz_report_saving_run,
    .done = tell_saved,
    .free_input = (GDestroyNotify) pz_report_saving_free,
  };
  PzValidationDialog *self = dialog;
  const PzReportSaving saving = { pz_validated_ref (self->found),
                                  g_object_ref (g_ptr_array_index (files, 0)),
                                  pz_application_list_open_files () };

  g_ptr_array_extend (saving.spared, self->validation->input->files, pz_file_share, NULL);
  pz_activity_bar_run (self->activity, _ ("Saving…"), PZ_ACTIVITY_WRITES, &work,
                       g_memdup2 (&saving, sizeof saving), self);
}

static void
save_report (PzValidationDialog *self)
{
  pz_choose_target (self, _ ("Save Report"), "report", ".json", save_report_to);
}

static void
pz_validation_dialog_finalize (GObject *object)
{
  PzValidationDialog *self = PZ_VALIDATION_DIALOG (object);

  g_clear_pointer (&self->files, g_ptr_array_unref);
  g_clear_pointer (&self->found, pz_validated_unref);
  g_ptr_array_unref (self->faults);
  g_array_unref (self->listed);
  g_object_unref (self->boards);
  G_OBJECT_CLASS (pz_validation_dialog_parent_class)->finalize (object);
}

static void
pz_validation_dialog_class_init (PzValidationDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_validation_dialog_finalize;
  chosen_signal = g_signal_new ("chosen", PZ_TYPE_VALIDATION_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  again_signal = g_signal_new ("again", PZ_TYPE_VALIDATION_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/dialogs/validation.ui");
  gtk_widget_class_bind_template_child (widget_class, PzValidationDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, PzValidationDialog, unsaved);
  gtk_widget_class_bind_template_child (widget_class, PzValidationDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, PzValidationDialog, results);
  gtk_widget_class_bind_template_child (widget_class, PzValidationDialog, problems);
  gtk_widget_class_bind_template_child (widget_class, PzValidationDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, PzValidationDialog, fault);
  gtk_widget_class_bind_template_child (widget_class, PzValidationDialog, list);
  gtk_widget_class_bind_template_child (widget_class, PzValidationDialog, selection);
  gtk_widget_class_bind_template_child (widget_class, PzValidationDialog, nothing);
  gtk_widget_class_bind_template_child (widget_class, PzValidationDialog, activity);
  gtk_widget_class_bind_template_child (widget_class, PzValidationDialog, read_bar);
  gtk_widget_class_bind_template_callback (widget_class, filter);
  gtk_widget_class_bind_template_callback (widget_class, choose_row);
  gtk_widget_class_bind_template_callback (widget_class, show_problems);
  gtk_widget_class_bind_template_callback (widget_class, follow_activity);
  gtk_widget_class_bind_template_callback (widget_class, save_report);
  gtk_widget_class_bind_template_callback (widget_class, ask_again);
  gtk_widget_class_bind_template_callback (widget_class, change_reading);
  gtk_widget_class_bind_template_callback (widget_class, switch_rules);
  gtk_widget_class_bind_template_callback (widget_class, fix_all);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pz_validation_dialog_init (PzValidationDialog *self)
{
  self->faults = g_ptr_array_new ();
  self->listed = g_array_new (FALSE, FALSE, sizeof (guint));
  self->boards = pz_board_list_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  pz_list_view_set_up (self->list, PZ_TYPE_BOARD_ROW, G_CALLBACK (bind_row), self);
  gtk_no_selection_set_model (self->selection, G_LIST_MODEL (self->boards));
}

PzValidationDialog *
pz_validation_dialog_new (GtkWindow *parent)
{
  PzValidationDialog *self = g_object_new (PZ_TYPE_VALIDATION_DIALOG, NULL);

  self->home = pz_window_get_document (PZ_WINDOW (parent));
  /* Not transient, so that a chosen board can come to the front of it. */
  g_signal_connect_object (parent, "destroy", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  pz_activity_bar_guard (self->activity, GTK_WINDOW (self));
  pz_activity_bar_guard (self->activity, parent);
  return self;
}

void
pz_validation_dialog_start (PzValidationDialog *self, GPtrArray *files, const PzInput *open)
{
  static const PzWork work = {
    .run = pz_validation_input_check,
    .done = show_validation,
    .free_input = (GDestroyNotify) pz_validation_input_free,
    .free_result = (GDestroyNotify) pz_validated_unref,
  };
  const PzValidationInput subject = { files != NULL ? g_ptr_array_ref (files) : NULL,
                                      open != NULL ? pz_input_ref (open) : pz_input_new () };

  if (self->files == NULL && files != NULL)
    self->files = g_ptr_array_ref (files);
  pz_label_show (self->unsaved, NULL);
  pz_board_list_set_pack (self->boards, NULL);
  g_ptr_array_set_size (self->faults, 0);
  gtk_widget_set_visible (self->results, FALSE);
  self->validation = NULL;
  g_clear_pointer (&self->found, pz_validated_unref);
  pz_activity_bar_run (self->activity, _ ("Validating…"), PZ_ACTIVITY_READS, &work,
                       g_memdup2 (&subject, sizeof subject), self);
}

#include "gui/inspector/inspector.h"

#include <glib/gi18n.h>

#include "core/budget.h"
#include "gui/kind-ui.h"
#include "gui/verdict-icon.h"
#include "gui/widgets.h"

#define DEEPER_FACTOR 5

struct _PzVerdictCard
{
  PzPanel parent_instance;
  GtkWidget *card;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *par;
  GtkLabel *solutions;
  GtkWidget *deeper;
};

G_DEFINE_FINAL_TYPE (PzVerdictCard, pz_verdict_card, PZ_TYPE_PANEL)

static const char *
describe_solutions (const PzReport *known)
{
  if (known == NULL)
    return "";

  switch (known->solutions)
    {
    case PZ_SOLUTIONS_NONE:
      return _ ("No solution");
    case PZ_SOLUTIONS_ONE:
      return _ ("One solution");
    case PZ_SOLUTIONS_MANY:
      return _ ("Several solutions");
    case PZ_SOLUTIONS_UNKNOWN:
    default:
      return known->solution != NULL ? _ ("Solvable") : _ ("Solutions not counted");
    }
}

/* "One solution" under "Rejected" would explain nothing. */
static const char *
explain (const PzReport *report, const char *count)
{
  const char *solutions = count != NULL ? count : describe_solutions (report);
  const PzFinding *gravest;

  if (pz_report_verdict (report) != PZ_VERDICT_REJECTED)
    return solutions;
  gravest = g_ptr_array_index (report->findings, 0);
  return gravest->code == &pz_finding_multiple_solutions ? solutions
                                                         : pz_finding_code_title (gravest->code);
}

static void
show_invitation (PzVerdictCard *self, const char *invitation)
{
  pz_widget_set_tone (self->card, PZ_TONE_NEUTRAL);
  pz_verdict_icon_show_unfinished (self->icon);
  gtk_label_set_text (self->verdict, _ ("Unfinished"));
  pz_label_show (self->par, NULL);
  gtk_label_set_text (self->solutions, invitation);
  gtk_widget_set_visible (self->deeper, FALSE);
}

static void
show_verdict (PzVerdictCard *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzBoard *board = pz_document_get_board (editor->document);
  const PzReport *report = pz_live_check_get_report (editor->live_check);
  const PzReport *known = report != NULL ? report : pz_live_check_get_partial (editor->live_check);
  const char *failure = pz_live_check_get_failure (editor->live_check);
  g_autofree char *par = known != NULL ? pz_report_summarise (known, PZ_SUMMARY_FULL) : NULL;
  g_autofree char *count = NULL;

  if (board != NULL && pz_kind_ui_find (board->puzzle->kind)->word_verdict != NULL)
    pz_kind_ui_find (board->puzzle->kind)->word_verdict (editor, &par, &count);
  pz_widget_set_tone (self->card, failure != NULL ? PZ_TONE_WARNING : pz_report_tone (report));
  pz_verdict_icon_show (self->icon, report);
  if (report != NULL)
    gtk_label_set_text (self->verdict, pz_verdict_title (pz_report_verdict (report)));
  else
    gtk_label_set_text (self->verdict, failure != NULL ? pz_verdict_title (PZ_VERDICT_UNDECIDED)
                                                       : _ ("Checking…"));
  pz_label_show (self->par, par);
  if (report != NULL)
    gtk_label_set_text (self->solutions, explain (report, count));
  else
    gtk_label_set_text (self->solutions, failure != NULL ? failure : describe_solutions (known));
  gtk_widget_set_visible (self->deeper,
                          board != NULL && report != NULL
                              && pz_report_find (report, &pz_finding_search_limit) != NULL
                              && board->effort < PZ_MAX_EFFORT);
}

static void
refresh (PzVerdictCard *self)
{
  const char *invitation = pz_live_check_get_invitation (pz_panel_get_editor (self)->live_check);

  if (invitation != NULL)
    show_invitation (self, invitation);
  else
    show_verdict (self);
}

static void
search_deeper (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PzDocument *document = pz_panel_get_editor (widget)->document;
  g_autoptr (PzBoard) board = pz_board_copy (pz_document_get_board (document));

  board->effort = MIN (board->effort * DEEPER_FACTOR, PZ_MAX_EFFORT);
  /* The button goes while the search runs. */
  gtk_widget_activate_action (widget, "win.focus-canvas", NULL);
  pz_document_set_board (document, board, NULL);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->live_check, refresh, panel);
}

static void
pz_verdict_card_class_init (PzVerdictCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/inspector/verdict-card.ui");
  gtk_widget_class_bind_template_child (widget_class, PzVerdictCard, card);
  gtk_widget_class_bind_template_child (widget_class, PzVerdictCard, icon);
  gtk_widget_class_bind_template_child (widget_class, PzVerdictCard, verdict);
  gtk_widget_class_bind_template_child (widget_class, PzVerdictCard, par);
  gtk_widget_class_bind_template_child (widget_class, PzVerdictCard, solutions);
  gtk_widget_class_bind_template_child (widget_class, PzVerdictCard, deeper);
  gtk_widget_class_install_action (widget_class, "verdict.search-deeper", NULL, search_deeper);
}

static void
pz_verdict_card_init (PzVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

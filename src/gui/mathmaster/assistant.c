#include "gui/mathmaster/assistant.h"

#include <glib/gi18n.h>

#include "gui/finish-row.h"
#include "gui/inspector/constraints-panel.h"
#include "gui/overlay-row.h"
#include "gui/widgets.h"
#include "kinds/mathmaster/boss.h"
#include "kinds/mathmaster/finish.h"

struct _PzMathAssistant
{
  PzAssistant parent_instance;
  GtkListBox *boss;
  PzFinishRow *fill_numbers;
  PzFinishRow *choose_blanks;
  PzConstraintsPanel *constraints;
};

G_DEFINE_FINAL_TYPE (PzMathAssistant, pz_math_assistant, PZ_TYPE_ASSISTANT)

/* The overlay has no answer where the boss rule shuts none out. */
static gpointer
find_shut_out (const PzAnalysisInput *input)
{
  PzOverlay *shut_out = NULL;

  pz_math_boss_role (input->board->puzzle, input->report, input->budget, &shut_out);
  return shut_out != NULL ? shut_out : pz_overlay_new (NULL, PZ_TONE_NEUTRAL, NULL, NULL);
}

static const PzAnalysis boss_analysis = { find_shut_out, (GDestroyNotify) pz_overlay_unref };

static void
show_shut_out (PzAssistant *assistant, gconstpointer result)
{
  PzMathAssistant *self = PZ_MATH_ASSISTANT (assistant);
  PzEditor *editor = pz_panel_get_editor (self);
  const PzOverlay *shut_out = result;
  AdwActionRow *row;

  pz_list_box_clear (self->boss);
  gtk_widget_set_sensitive (GTK_WIDGET (self->boss), TRUE);
  if (shut_out->answer == NULL
      || pz_report_verdict (pz_live_check_get_report (editor->live_check)) != PZ_VERDICT_APPROVED)
    return;

  row = pz_overlay_row_new (editor, shut_out, _ ("The boss rule carries the puzzle"),
                            _ ("Show the answer that it shuts out"));
  pz_row_add_icon (row, pz_tone_icon_name (PZ_TONE_GOOD), PZ_TONE_GOOD);
  pz_list_box_add (self->boss, row);
}

static void
outdate (PzAssistant *assistant)
{
  gtk_widget_set_sensitive (GTK_WIDGET (PZ_MATH_ASSISTANT (assistant)->boss), FALSE);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  const PzMathAssistant *self = PZ_MATH_ASSISTANT (panel);

  PZ_PANEL_CLASS (pz_math_assistant_parent_class)->attach (panel, editor);
  pz_finish_row_connect (self->fill_numbers, editor, pz_math_finish_numbers);
  pz_finish_row_connect (self->choose_blanks, editor, pz_math_finish_blanks);
}

static void
pz_math_assistant_class_init (PzMathAssistantClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  PzAssistantClass *assistant_class = PZ_ASSISTANT_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  assistant_class->kind = &pz_math_kind;
  assistant_class->analysis = &boss_analysis;
  assistant_class->advise = show_shut_out;
  assistant_class->outdate = outdate;
  g_type_ensure (PZ_TYPE_FINISH_ROW);
  g_type_ensure (PZ_TYPE_CONSTRAINTS_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/mathmaster/assistant.ui");
  gtk_widget_class_bind_template_child (widget_class, PzMathAssistant, boss);
  gtk_widget_class_bind_template_child (widget_class, PzMathAssistant, fill_numbers);
  gtk_widget_class_bind_template_child (widget_class, PzMathAssistant, choose_blanks);
  gtk_widget_class_bind_template_child (widget_class, PzMathAssistant, constraints);
}

static void
pz_math_assistant_init (PzMathAssistant *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pz_constraints_panel_set_kind (self->constraints, &pz_math_kind);
}

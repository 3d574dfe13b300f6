#include "gui/mathmaster/assistant.h"

#include <glib/gi18n.h>

#include "gui/finish-row.h"
#include "gui/overlay-row.h"
#include "gui/widgets.h"
#include "kinds/mathmaster/boss.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/finish.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/workbench.h"

#define MOST_SUGGESTIONS 5
#define MOST_UNSAFE_FACES 48

struct _PzMathAssistant
{
  PzAssistant parent_instance;
  GtkWidget *advice;
  GtkListBox *boss;
  GtkWidget *workbench;
  GtkListBox *suggestions;
  GtkLabel *unsafe_heading;
  GtkFlowBox *unsafe;
  PzFinishRow *fill_numbers;
  PzFinishRow *choose_blanks;
  PzFinishRow *add_decoys;
};

typedef struct
{
  PzMathBossRole boss;
  PzOverlay *shut_out;
  GPtrArray *suggestions; /* PzMathDecoy */
  GPtrArray *unsafe;      /* PzMathDecoy */
  gboolean complete;
} Advice;

G_DEFINE_FINAL_TYPE (PzMathAssistant, pz_math_assistant, PZ_TYPE_ASSISTANT)

static void
free_advice (gpointer data)
{
  Advice *advice = data;

  g_clear_pointer (&advice->shut_out, pz_overlay_unref);
  g_ptr_array_unref (advice->suggestions);
  g_ptr_array_unref (advice->unsafe);
  g_free (advice);
}

static gpointer
find_advice (const PzAnalysisInput *input)
{
  const PzPuzzle *puzzle = input->board->puzzle;
  Advice *advice = g_new0 (Advice, 1);

  advice->boss = pz_math_boss_role (puzzle, input->report, input->budget, &advice->shut_out);
  advice->suggestions =
      pz_math_suggest_decoys (puzzle, input->report, MOST_SUGGESTIONS, input->budget);
  advice->unsafe =
      pz_math_list_unsafe_faces (puzzle, input->report, input->budget, &advice->complete);
  return advice;
}

static const PzAnalysis advice_analysis = { find_advice, free_advice };

static void
suggest (PzMathAssistant *self, const PzPuzzle *puzzle, const PzMathDecoy *decoy)
{
  g_autofree char *face = pz_math_label (decoy->face);
  g_autoptr (PzPuzzle) with_decoy = pz_math_add_decoy (puzzle, decoy->face);
  GtkWidget *tile = gtk_label_new (face);
  AdwActionRow *row = pz_overlay_row_new (pz_panel_get_editor (self), decoy->overlay,
                                          decoy->overlay->caption, NULL);

  gtk_widget_add_css_class (tile, "face");
  gtk_widget_set_valign (tile, GTK_ALIGN_CENTER);
  adw_action_row_add_prefix (row, tile);
  pz_overlay_row_offer (PZ_OVERLAY_ROW (row), _ ("Add"), with_decoy);
  pz_list_box_add (self->suggestions, row);
}

static void
show_opened_answer (GtkWidget *button, const PzOverlay *overlay)
{
  const PzEditor *editor = pz_panel_get_editor (gtk_widget_get_ancestor (button, PZ_TYPE_PANEL));

  pz_overlay_model_show (editor->overlay_model, overlay);
}

static void
release_overlay (gpointer overlay, GClosure *closure)
{
  pz_overlay_unref (overlay);
}

static void
warn_of (PzMathAssistant *self, const PzMathDecoy *decoy)
{
  g_autofree char *face = pz_math_label (decoy->face);
  GtkWidget *button = gtk_button_new_with_label (face);

  gtk_widget_add_css_class (button, "face");
  pz_widget_set_tone (button, PZ_TONE_ERROR);
  gtk_widget_set_tooltip_text (button, decoy->overlay->caption);
  g_signal_connect_data (button, "clicked", G_CALLBACK (show_opened_answer),
                         pz_overlay_ref (decoy->overlay), release_overlay, G_CONNECT_DEFAULT);
  gtk_flow_box_append (self->unsafe, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static const char *
describe_unsafe (const Advice *advice)
{
  if (advice->unsafe->len == 0)
    return advice->complete ? _ ("No single tile within the rules opens a second answer.") : NULL;
  if (advice->complete && advice->unsafe->len <= MOST_UNSAFE_FACES)
    return _ ("These tiles would open a second answer:");
  return _ ("These tiles, and perhaps others, would open a second answer:");
}

static void
show_advice (PzAssistant *assistant, gconstpointer result)
{
  PzMathAssistant *self = PZ_MATH_ASSISTANT (assistant);
  const PzEditor *editor = pz_panel_get_editor (self);
  const Advice *advice = result;

  pz_list_box_clear (self->boss);
  pz_list_box_clear (self->suggestions);
  pz_flow_box_clear (self->unsafe);
  gtk_widget_set_sensitive (self->advice, TRUE);

  if (advice->boss == PZ_MATH_BOSS_CARRIES)
    pz_list_box_add (self->boss, pz_overlay_row_new (pz_panel_get_editor (self), advice->shut_out,
                                                     _ ("The boss rule carries the puzzle"),
                                                     _ ("Show the answer that it shuts out")));

  gtk_widget_set_visible (
      self->workbench,
      pz_math_report (pz_live_check_get_report (editor->live_check))->unsafe_decoys != NULL
          && advice->suggestions->len + advice->unsafe->len > 0);
  for (guint i = 0; i < advice->suggestions->len; i++)
    suggest (self, pz_document_get_puzzle (editor->document),
             g_ptr_array_index (advice->suggestions, i));
  pz_label_show (self->unsafe_heading, describe_unsafe (advice));
  for (guint i = 0; i < MIN (advice->unsafe->len, MOST_UNSAFE_FACES); i++)
    warn_of (self, g_ptr_array_index (advice->unsafe, i));
}

static void
outdate (PzAssistant *assistant)
{
  gtk_widget_set_sensitive (PZ_MATH_ASSISTANT (assistant)->advice, FALSE);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  const PzMathAssistant *self = PZ_MATH_ASSISTANT (panel);

  PZ_PANEL_CLASS (pz_math_assistant_parent_class)->attach (panel, editor);
  pz_finish_row_connect (self->fill_numbers, editor, pz_math_finish_numbers);
  pz_finish_row_connect (self->choose_blanks, editor, pz_math_finish_blanks);
  pz_finish_row_connect (self->add_decoys, editor, pz_math_finish_decoys);
}

static void
pz_math_assistant_class_init (PzMathAssistantClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  PzAssistantClass *assistant_class = PZ_ASSISTANT_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  assistant_class->kind = &pz_math_kind;
  assistant_class->outdate = outdate;
  assistant_class->analysis = &advice_analysis;
  assistant_class->advise = show_advice;
  g_type_ensure (PZ_TYPE_FINISH_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/mathmaster/assistant.ui");
  gtk_widget_class_bind_template_child (widget_class, PzMathAssistant, advice);
  gtk_widget_class_bind_template_child (widget_class, PzMathAssistant, boss);
  gtk_widget_class_bind_template_child (widget_class, PzMathAssistant, workbench);
  gtk_widget_class_bind_template_child (widget_class, PzMathAssistant, suggestions);
  gtk_widget_class_bind_template_child (widget_class, PzMathAssistant, unsafe_heading);
  gtk_widget_class_bind_template_child (widget_class, PzMathAssistant, unsafe);
  gtk_widget_class_bind_template_child (widget_class, PzMathAssistant, fill_numbers);
  gtk_widget_class_bind_template_child (widget_class, PzMathAssistant, choose_blanks);
  gtk_widget_class_bind_template_child (widget_class, PzMathAssistant, add_decoys);
}

static void
pz_math_assistant_init (PzMathAssistant *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

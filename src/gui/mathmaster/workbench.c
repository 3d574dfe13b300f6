#include "gui/mathmaster/ui.h"

#include <glib/gi18n.h>

#include "gui/finish-row.h"
#include "gui/mathmaster/tools.h"
#include "gui/mathmaster/tray.h"
#include "gui/widgets.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/finish.h"
#include "kinds/mathmaster/workbench.h"

#define MOST_SUGGESTIONS 8
#define MOST_UNSAFE_FACES 24

struct _PzMathWorkbench
{
  PzPanel parent_instance;
  GtkWidget *pane;
  GtkEditable *entry;
  PzFinishRow *choose;
  GtkWidget *advice;
  GtkLabel *safe_heading;
  GtkFlowBox *safe;
  GtkLabel *unsafe_heading;
  GtkFlowBox *unsafe;
  gboolean advised;
};

typedef struct
{
  GPtrArray *safe;   /* PzMathDecoy */
  GPtrArray *unsafe; /* PzMathDecoy */
  gboolean complete;
} Advice;

G_DEFINE_FINAL_TYPE (PzMathWorkbench, pz_math_workbench, PZ_TYPE_PANEL)

static void
free_advice (gpointer data)
{
  Advice *advice = data;

  g_ptr_array_unref (advice->safe);
  g_ptr_array_unref (advice->unsafe);
  g_free (advice);
}

static gpointer
find_advice (const PzAnalysisInput *input)
{
  const PzPuzzle *puzzle = input->board->puzzle;
  Advice *advice = g_new0 (Advice, 1);

  advice->safe = pz_math_suggest_decoys (puzzle, input->report, MOST_SUGGESTIONS, input->budget);
  advice->unsafe =
      pz_math_list_unsafe_faces (puzzle, input->report, input->budget, &advice->complete);
  return advice;
}

static const PzAnalysis advice_analysis = { find_advice, free_advice };

/* Adds every face that @text names, or none if it names anything else. */
static gboolean
add_decoys (PzMathWorkbench *self, const char *text)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  g_auto (GStrv) words = g_strsplit_set (text, " ,", -1);
  g_autoptr (PzPuzzle) design = pz_math_get_design (editor);
  g_autoptr (PzPuzzle) edited = pz_puzzle_ref (design);

  for (char **word = words; *word != NULL; word++)
    {
      g_autoptr (PzPuzzle) before = NULL;
      PzToken face;

      if (**word == '\0')
        continue;
      if (!pz_math_parse_token (*word, &face) || !pz_math_is_face (face))
        return FALSE;
      before = edited;
      edited = pz_math_add_decoy (before, face);
    }
  gtk_widget_activate_action (GTK_WIDGET (self), "board.focus", NULL);
  if (edited != design)
    pz_document_set_puzzle (editor->document, edited, NULL);
  return TRUE;
}

static void
add_typed (PzMathWorkbench *self)
{
  if (!add_decoys (self, gtk_editable_get_text (self->entry)))
    {
      gtk_widget_add_css_class (GTK_WIDGET (self->entry), "error");
      return;
    }
  gtk_editable_set_text (self->entry, "");
  gtk_widget_set_visible (self->pane, FALSE);
}

static void
clear_error (GtkWidget *entry)
{
  gtk_widget_remove_css_class (entry, "error");
}

static void
add_suggested (GtkButton *button)
{
  add_decoys (PZ_MATH_WORKBENCH (gtk_widget_get_ancestor (GTK_WIDGET (button), PZ_TYPE_PANEL)),
              gtk_button_get_label (button));
}

static void
show_opened_answer (GtkButton *button, const PzOverlay *answer)
{
  const PzEditor *editor =
      pz_panel_get_editor (gtk_widget_get_ancestor (GTK_WIDGET (button), PZ_TYPE_PANEL));

  pz_overlay_model_show (editor->overlay_model, answer);
}

static void
release_overlay (gpointer overlay, GClosure *closure)
{
  pz_overlay_unref (overlay);
}

static void
list_faces (GtkFlowBox *box, const GPtrArray *decoys, PzTone tone, GCallback clicked)
{
  pz_flow_box_clear (box);
  gtk_widget_set_visible (GTK_WIDGET (box), decoys->len > 0);
  for (guint i = 0; i < MIN (decoys->len, MOST_UNSAFE_FACES); i++)
    {
      const PzMathDecoy *decoy = g_ptr_array_index (decoys, i);
      g_autofree char *face = pz_math_label (decoy->face);
      GtkWidget *button = gtk_button_new_with_label (face);

      gtk_widget_add_css_class (button, "face");
      pz_widget_set_tone (button, tone);
      gtk_widget_set_tooltip_text (button, decoy->overlay->caption);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      decoy->overlay->caption, -1);
      g_signal_connect_data (button, "clicked", clicked, pz_overlay_ref (decoy->overlay),
                             release_overlay, G_CONNECT_DEFAULT);
      gtk_flow_box_append (box, button);
      gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
    }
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

/* Outdated advice is dimmed and stays in place, so that nothing jumps under the pointer. */
static void
refresh (PzMathWorkbench *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzPuzzle *puzzle = pz_editor_get_puzzle_of (editor, &pz_math_kind);
  const Advice *advice = NULL;

  if (puzzle == NULL || pz_math (puzzle)->tray == NULL || pz_playtest_is_playing (editor->playtest))
    gtk_widget_set_visible (self->pane, FALSE);
  if (gtk_widget_get_visible (self->pane))
    advice = pz_live_check_ask (editor->live_check, &advice_analysis);

  gtk_widget_set_sensitive (self->advice, advice != NULL);
  if (advice != NULL && !self->advised)
    {
      pz_label_show (self->safe_heading,
                     advice->safe->len > 0 ? _ ("Tempting, and each proven safe:") : NULL);
      list_faces (self->safe, advice->safe, PZ_TONE_GOOD, G_CALLBACK (add_suggested));
      pz_label_show (self->unsafe_heading, describe_unsafe (advice));
      list_faces (self->unsafe, advice->unsafe, PZ_TONE_ERROR, G_CALLBACK (show_opened_answer));
    }
  self->advised = advice != NULL;
}

static void
start_typing (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  PzMathWorkbench *self = data;

  gtk_widget_set_visible (self->pane, TRUE);
  if (gtk_widget_get_visible (self->pane))
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static gboolean
close_pane (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gtk_widget_activate_action (widget, "board.focus", NULL);
  gtk_widget_set_visible (PZ_MATH_WORKBENCH (widget)->pane, FALSE);
  return TRUE;
}

/* The actions are put on the board's view, where the canvas's keys reach them too. */
static void
attach (PzPanel *panel, PzEditor *editor)
{
  static const GActionEntry entries[] = { { "type", start_typing } };
  PzMathWorkbench *self = PZ_MATH_WORKBENCH (panel);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) open = g_property_action_new ("open", self->pane, "visible");

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (open));
  gtk_widget_insert_action_group (
      gtk_widget_get_ancestor (gtk_widget_get_parent (GTK_WIDGET (self)), PZ_TYPE_PANEL),
      "workbench", G_ACTION_GROUP (actions));

  pz_finish_row_connect (self->choose, editor, pz_math_finish_decoys);
  pz_editor_follow (editor->live_check, refresh, self);
  pz_editor_follow (editor->playtest, refresh, self);
  g_signal_connect_object (self->pane, "notify::visible", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}

static void
pz_math_workbench_class_init (PzMathWorkbenchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  g_type_ensure (PZ_TYPE_MATH_TRAY);
  g_type_ensure (PZ_TYPE_FINISH_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/mathmaster/workbench.ui");
  gtk_widget_class_bind_template_child (widget_class, PzMathWorkbench, pane);
  gtk_widget_class_bind_template_child (widget_class, PzMathWorkbench, entry);
  gtk_widget_class_bind_template_child (widget_class, PzMathWorkbench, choose);
  gtk_widget_class_bind_template_child (widget_class, PzMathWorkbench, advice);
  gtk_widget_class_bind_template_child (widget_class, PzMathWorkbench, safe_heading);
  gtk_widget_class_bind_template_child (widget_class, PzMathWorkbench, safe);
  gtk_widget_class_bind_template_child (widget_class, PzMathWorkbench, unsafe_heading);
  gtk_widget_class_bind_template_child (widget_class, PzMathWorkbench, unsafe);
  gtk_widget_class_bind_template_callback (widget_class, add_typed);
  gtk_widget_class_bind_template_callback (widget_class, clear_error);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, close_pane, NULL);
}

static void
pz_math_workbench_init (PzMathWorkbench *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

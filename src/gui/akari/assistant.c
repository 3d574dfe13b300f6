#include "gui/akari/assistant.h"

#include <glib/gi18n.h>

#include "gui/akari/clue-row.h"
#include "gui/akari/layers.h"
#include "gui/finish-row.h"
#include "gui/inspector/constraints-panel.h"
#include "gui/overlay-row.h"
#include "gui/widgets.h"
#include "kinds/akari/finish.h"
#include "kinds/akari/spare.h"
#include "kinds/akari/symmetry.h"

struct _PzAkariAssistant
{
  PzAssistant parent_instance;
  PzFinishRow *choose_clues;
  PzConstraintsPanel *constraints;
  GtkListBox *spare;
};

G_DEFINE_FINAL_TYPE (PzAkariAssistant, pz_akari_assistant, PZ_TYPE_ASSISTANT)

static void
show_spare_clues (PzAssistant *assistant, gconstpointer result)
{
  PzAkariAssistant *self = PZ_AKARI_ASSISTANT (assistant);
  const PzPuzzle *puzzle = pz_document_get_puzzle (pz_panel_get_editor (self)->document);
  GArray *cells = (GArray *) result;

  pz_list_box_clear (self->spare);
  gtk_widget_set_sensitive (GTK_WIDGET (self->spare), TRUE);
  if (cells->len == 0)
    return;

  g_autofree char *title = g_strdup_printf (
      ngettext ("%u clue is not needed", "%u clues are not needed", cells->len), cells->len);
  g_autoptr (PzOverlay) overlay = pz_overlay_new (title, PZ_TONE_NEUTRAL, NULL, cells);
  g_autoptr (PzPuzzle) polished = pz_akari_without_clues (puzzle, cells);
  AdwActionRow *row =
      pz_overlay_row_new (pz_panel_get_editor (self), overlay, title,
                          _ ("The solutions stay the same, but may be harder to find"));

  pz_overlay_row_offer (PZ_OVERLAY_ROW (row), _ ("Remove"), polished);
  pz_list_box_add (self->spare, row);
}

static void
outdate (PzAssistant *assistant)
{
  gtk_widget_set_sensitive (GTK_WIDGET (PZ_AKARI_ASSISTANT (assistant)->spare), FALSE);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  PZ_PANEL_CLASS (pz_akari_assistant_parent_class)->attach (panel, editor);
  pz_finish_row_connect (PZ_AKARI_ASSISTANT (panel)->choose_clues, editor, pz_akari_finish);
}

static void
pz_akari_assistant_class_init (PzAkariAssistantClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  PzAssistantClass *assistant_class = PZ_ASSISTANT_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  assistant_class->kind = &pz_akari_kind;
  assistant_class->outdate = outdate;
  assistant_class->analysis = &pz_akari_spare_analysis;
  assistant_class->advise = show_spare_clues;
  g_type_ensure (PZ_TYPE_FINISH_ROW);
  g_type_ensure (PZ_TYPE_CONSTRAINTS_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/akari/assistant.ui");
  gtk_widget_class_bind_template_child (widget_class, PzAkariAssistant, choose_clues);
  gtk_widget_class_bind_template_child (widget_class, PzAkariAssistant, spare);
  gtk_widget_class_bind_template_child (widget_class, PzAkariAssistant, constraints);
}

static void
pz_akari_assistant_init (PzAkariAssistant *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pz_constraints_panel_set_kind (self->constraints, &pz_akari_kind);
  pz_akari_fill_clue_row (pz_constraints_panel_offer_clues (self->constraints));
  for (PzAkariSymmetry symmetry = 0; symmetry < PZ_AKARI_N_SYMMETRIES; symmetry++)
    pz_constraints_panel_offer_symmetry (self->constraints, pz_akari_symmetry_name (symmetry),
                                         pz_akari_symmetry_title (symmetry));
}

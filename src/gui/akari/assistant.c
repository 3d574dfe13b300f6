#include "gui/akari/ui.h"

#include <glib/gi18n.h>

#include "gui/akari/layers.h"
#include "gui/overlay-row.h"
#include "kinds/akari/finish.h"
#include "kinds/akari/spare.h"
#include "kinds/akari/symmetry.h"

void
pz_akari_fill_clue_row (PzToggleRow *row)
{
  for (guint digit = 0; digit <= PZ_AKARI_MAX_CLUE; digit++)
    pz_toggle_row_add (row, digit, (const char[]){ (char) ('0' + digit), '\0' }, NULL);
}

static void
offer_constraints (PzConstraintsPanel *panel)
{
  pz_akari_fill_clue_row (pz_constraints_panel_offer_clues (panel));
  for (PzAkariSymmetry symmetry = 0; symmetry < PZ_AKARI_N_SYMMETRIES; symmetry++)
    pz_constraints_panel_offer_symmetry (panel, pz_akari_symmetry_name (symmetry),
                                         pz_akari_symmetry_title (symmetry));
}

static AdwActionRow *
offer_to_remove_spare_clues (PzEditor *editor, gconstpointer result)
{
  GArray *cells = (GArray *) result;

  if (cells->len == 0)
    return NULL;

  g_autofree char *title = g_strdup_printf (
      ngettext ("%u clue is not needed", "%u clues are not needed", cells->len), cells->len);
  g_autoptr (PzOverlay) overlay = pz_overlay_new (title, PZ_TONE_NEUTRAL, NULL, cells);
  g_autoptr (PzPuzzle) without =
      pz_akari_without_clues (pz_document_get_puzzle (editor->document), cells);
  AdwActionRow *row = pz_overlay_row_new (
      editor, overlay, title, _ ("The solutions stay the same, but may be harder to find"));

  pz_overlay_row_offer (PZ_OVERLAY_ROW (row), _ ("Remove"), without);
  return row;
}

static const PzFinishChoice choices[] = {
  { N_ ("Choose the Clues"), N_ ("Numbers your plain walls"), pz_akari_finish },
  { 0 },
};

const PzAssistance pz_akari_assistance = {
  .choices = choices,
  .offer_constraints = offer_constraints,
  .analysis = &pz_akari_spare_analysis,
  .advise = offer_to_remove_spare_clues,
};

#include "gui/akari/stars-panel.h"

#include <glib/gi18n.h>

#include "editor/selection.h"
#include "gui/field.h"
#include "gui/spin-row.h"
#include "gui/widgets.h"
#include "kinds/akari/deduce/simulation.h"
#include "kinds/akari/report.h"

struct _PzAkariStarsPanel
{
  PzPanel parent_instance;
  GtkSwitch *enabled;
  PzSpinRow *margins[PZ_AKARI_N_STARS];
  AdwActionRow *suggestion;
  GtkWidget *mixed;
  gboolean following; /* the panel itself is setting its controls */
};

G_DEFINE_FINAL_TYPE (PzAkariStarsPanel, pz_akari_stars_panel, PZ_TYPE_PANEL)

static const struct
{
  const char *id;
  const char *name; /* for screen readers, in place of the stars */
} rows[PZ_AKARI_N_STARS] = {
  { "three", N_ ("Margin for three stars") },
  { "two", N_ ("Margin for two stars") },
  { "one", N_ ("Margin for one star") },
};

/* Until the model players have had their say. */
static const PzAkariStars usual_margins = { { 0, 1, 2 } };

static gboolean
is_par_board (const PzBoard *board)
{
  return board != NULL && board->puzzle->kind == &pz_akari_kind
         && pz_akari (board->puzzle)->goal == PZ_AKARI_GOAL_PAR;
}

/* NULL while it is worked out, and for a board with one solution. */
static const PzAkariStars *
get_suggestion (PzAkariStarsPanel *self)
{
  const PzPath *path = pz_live_check_get_path (pz_panel_get_editor (self)->live_check);
  const PzAkariSimulation *simulation =
      path != NULL && path->chart != NULL ? path->chart->simulation : NULL;

  return simulation != NULL ? &simulation->suggested_margins : NULL;
}

static void
show_margins (PzAkariStarsPanel *self, const PzAkariStars *margins)
{
  const PzReport *report = pz_live_check_get_report (pz_panel_get_editor (self)->live_check);
  const guint par =
      report != NULL && pz_akari_has_proven_par (report) ? pz_akari_report (report)->par_upper : 0;

  for (guint i = 0; i < PZ_AKARI_N_STARS; i++)
    {
      const guint bulbs = par + margins->most[i];
      g_autofree char *limit =
          g_strdup_printf (ngettext ("Up to %u bulb", "Up to %u bulbs", bulbs), bulbs);

      pz_spin_row_set_value (self->margins[i], margins->most[i]);
      adw_action_row_set_subtitle (ADW_ACTION_ROW (self->margins[i]), par > 0 ? limit : " ");
    }
}

static void
show_suggestion (PzAkariStarsPanel *self, const PzAkariStars *margins)
{
  const PzAkariStars *suggested = margins != NULL ? get_suggestion (self) : NULL;
  const gboolean differs = suggested != NULL && !pz_akari_stars_equal (suggested, margins);
  g_autofree char *text = differs ? g_strdup_printf ("+%u, +%u, +%u", suggested->most[0],
                                                     suggested->most[1], suggested->most[2])
                                  : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->suggestion), differs);
  adw_action_row_set_subtitle (self->suggestion, differs ? text : "");
}

/* NULL @margins are none. */
static gboolean
has_other_margins (const PzBoard *board, const PzAkariStars *margins)
{
  PzAkariStars own;

  if (!pz_akari_get_star_margins (board->members, &own))
    return is_par_board (board) && margins != NULL;
  return is_par_board (board) && (margins == NULL || !pz_akari_stars_equal (&own, margins));
}

static gboolean
any_differs (PzDocument *document, const PzAkariStars *margins)
{
  const GArray *chosen = pz_document_get_chosen (document);

  for (guint i = 0; i < chosen->len; i++)
    if (has_other_margins (
            pz_pack_board (pz_document_get_pack (document), g_array_index (chosen, guint, i)),
            margins))
      return TRUE;
  return FALSE;
}

static void
refresh (PzAkariStarsPanel *self)
{
  const PzBoard *board = pz_document_get_board (pz_panel_get_editor (self)->document);
  PzAkariStars margins;
  gboolean has_stars;

  gtk_widget_set_visible (GTK_WIDGET (self), is_par_board (board));
  if (!is_par_board (board))
    return;

  has_stars = pz_akari_get_star_margins (board->members, &margins);
  self->following = TRUE;
  pz_switch_show (self->enabled, has_stars);
  if (has_stars)
    show_margins (self, &margins);
  show_suggestion (self, has_stars ? &margins : NULL);
  gtk_widget_set_visible (
      self->mixed, any_differs (pz_panel_get_editor (self)->document, has_stars ? &margins : NULL));
  self->following = FALSE;
}

static PzBoard *
set_margins (const PzBoard *board, guint index, gconstpointer margins)
{
  PzBoard *edited = has_other_margins (board, margins) ? pz_board_copy (board) : NULL;

  if (edited != NULL)
    pz_akari_set_star_margins (&edited->members, margins);
  return edited;
}

static void
store (PzAkariStarsPanel *self, const PzAkariStars *margins)
{
  pz_selection_edit (pz_panel_get_editor (self)->document, set_margins, margins, NULL);
}

static void
use_shown (PzAkariStarsPanel *self)
{
  const PzBoard *board = pz_document_get_board (pz_panel_get_editor (self)->document);
  PzAkariStars margins;

  store (self, pz_akari_get_star_margins (board->members, &margins) ? &margins : NULL);
}

static void
use_suggestion (PzAkariStarsPanel *self)
{
  const PzAkariStars *suggested = get_suggestion (self);
  const PzAkariStars margins = suggested != NULL ? *suggested : usual_margins;

  store (self, &margins);
}

static void
toggle (PzAkariStarsPanel *self)
{
  if (self->following)
    return;
  if (gtk_switch_get_active (self->enabled))
    use_suggestion (self);
  else
    store (self, NULL);
}

/* The margin that was @changed pushes the others aside, so that they never fall. */
static void
edit_margin (PzAkariStarsPanel *self, GParamSpec *property, PzSpinRow *changed)
{
  const guint value = pz_spin_row_get_value (changed);
  gboolean passed = FALSE;
  PzAkariStars margins;

  if (self->following)
    return;
  for (guint i = 0; i < PZ_AKARI_N_STARS; i++)
    {
      const guint own = pz_spin_row_get_value (self->margins[i]);

      margins.most[i] = passed ? MAX (own, value) : MIN (own, value);
      passed |= self->margins[i] == changed;
    }
  store (self, &margins);
}

/* The suggestion is asked for as soon as the switch can be seen. */
static void
follow_check (PzAkariStarsPanel *self)
{
  if (pz_panel_get_editor (self) == NULL)
    return;
  refresh (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    get_suggestion (self);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->document, refresh, panel);
  pz_editor_follow (editor->live_check, follow_check, panel);
  refresh (PZ_AKARI_STARS_PANEL (panel));
}

static void
pz_akari_stars_panel_class_init (PzAkariStarsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  g_type_ensure (PZ_TYPE_SPIN_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/akari/stars-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PzAkariStarsPanel, enabled);
  gtk_widget_class_bind_template_child (widget_class, PzAkariStarsPanel, suggestion);
  for (guint i = 0; i < PZ_AKARI_N_STARS; i++)
    gtk_widget_class_bind_template_child_full (widget_class, rows[i].id, FALSE,
                                               G_STRUCT_OFFSET (PzAkariStarsPanel, margins)
                                                   + i * sizeof (gpointer));
  gtk_widget_class_bind_template_callback (widget_class, toggle);
  gtk_widget_class_bind_template_callback (widget_class, edit_margin);
  gtk_widget_class_bind_template_callback (widget_class, use_suggestion);
}

static void
pz_akari_stars_panel_init (PzAkariStarsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < PZ_AKARI_N_STARS; i++)
    pz_widget_set_accessible_name (pz_spin_row_get_button (self->margins[i]), _ (rows[i].name));
  self->mixed = pz_mixed_button_add (
      gtk_widget_get_ancestor (GTK_WIDGET (self->enabled), GTK_TYPE_LIST_BOX_ROW));
  g_signal_connect_swapped (self->mixed, "clicked", G_CALLBACK (use_shown), self);
  g_signal_connect_after (self, "map", G_CALLBACK (follow_check), NULL);
}

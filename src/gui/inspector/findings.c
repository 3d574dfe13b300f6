#include "gui/inspector/inspector.h"

#include <glib/gi18n.h>

#include "core/house-rules.h"
#include "editor/overlays.h"
#include "gui/overlay-row.h"
#include "gui/widgets.h"

/* A board can have thousands of faults, and nobody reads past the first few. */
#define MOST_FINDINGS 12
#define MOST_OVERLAYS 3
#define MOST_FIXES 4

struct _PzFindings
{
  PzPanel parent_instance;
  GtkBox *cards;
  GtkLabel *more;
  GtkBox *pack_cards;
  GtkWidget *follow_rules;

  PzReport *report; /* which the cards show */
  gboolean has_fixes;
  gboolean has_obstacle;
  gboolean keeps_height;
};

G_DEFINE_FINAL_TYPE (PzFindings, pz_findings, PZ_TYPE_PANEL)

static void
add_row (GtkListBox *card, AdwActionRow *row, const char *icon_name, PzTone tone)
{
  pz_row_add_icon (row, icon_name, tone);
  gtk_list_box_append (card, GTK_WIDGET (row));
}

static GtkWidget *
new_card (PzEditor *editor, const PzFinding *finding)
{
  GtkListBox *card = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  const PzTone tone = pz_finding_code_tone (finding->code);
  g_autoptr (PzOverlay) first = pz_overlay_for_finding (finding);
  AdwActionRow *head =
      pz_overlay_row_new (editor, first, pz_finding_code_title (finding->code), finding->message);

  gtk_widget_add_css_class (GTK_WIDGET (card), "boxed-list");
  gtk_widget_add_css_class (GTK_WIDGET (card), "finding");
  add_row (card, head, pz_tone_icon_name (tone), tone);

  for (guint i = 0; finding->overlays->len > 1 && i < MIN (finding->overlays->len, MOST_OVERLAYS);
       i++)
    {
      const PzOverlay *overlay = g_ptr_array_index (finding->overlays, i);

      add_row (card, pz_overlay_row_new (editor, overlay, overlay->caption, NULL),
               "view-reveal-symbolic", PZ_TONE_NEUTRAL);
    }
  return GTK_WIDGET (card);
}

static void
offer_fixes (PzEditor *editor, GtkListBox *card, const PzFindingCode *code, const GPtrArray *fixes)
{
  guint offered = 0;

  for (guint i = 0; i < fixes->len && offered < MOST_FIXES; i++)
    {
      const PzFix *fix = g_ptr_array_index (fixes, i);
      g_autoptr (PzOverlay) preview = fix->mends == code ? pz_overlay_for_fix (fix) : NULL;
      AdwActionRow *row;

      if (preview == NULL)
        continue;
      row = pz_overlay_row_new (editor, preview, fix->summary, fix->effect);
      pz_overlay_row_offer (PZ_OVERLAY_ROW (row), _ ("Fix"), fix->puzzle);
      /* Under the finding, and above its examples. */
      gtk_list_box_insert (card, GTK_WIDGET (row), (int) ++offered);
    }
}

static void
add_fixes (PzFindings *self, const GPtrArray *fixes)
{
  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->cards));
  const PzFindingCode *previous = NULL;

  for (guint i = 0; card != NULL; i++, card = gtk_widget_get_next_sibling (card))
    {
      const PzFinding *finding = g_ptr_array_index (self->report->findings, i);

      if (finding->code != previous)
        offer_fixes (pz_panel_get_editor (self), GTK_LIST_BOX (card), finding->code, fixes);
      previous = finding->code;
    }
  self->has_fixes = TRUE;
}

static void
add_obstacle (PzFindings *self, const char *obstacle)
{
  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->cards));

  if (obstacle[0] != '\0')
    gtk_list_box_insert (GTK_LIST_BOX (card),
                         GTK_WIDGET (pz_plain_row_new (_ ("No fix fits"), obstacle)), 1);
  self->has_obstacle = TRUE;
}

static gboolean
is_implied (const PzReport *report, const PzFinding *finding)
{
  return (finding->code->flags & PZ_FINDING_FOLLOWS_SECOND_ANSWER)
         && report->solutions == PZ_SOLUTIONS_MANY;
}

static void
show_unless_empty (PzFindings *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->keeps_height || gtk_widget_get_visible (GTK_WIDGET (self->cards))
                              || gtk_widget_get_visible (GTK_WIDGET (self->pack_cards)));
}

static void
show_cards (PzFindings *self, GtkBox *box, const PzReport *report)
{
  const guint count = report != NULL ? MIN (report->findings->len, MOST_FINDINGS) : 0;

  pz_box_clear (box);
  for (guint i = 0; i < count; i++)
    {
      const PzFinding *finding = g_ptr_array_index (report->findings, i);
      GtkWidget *card = new_card (pz_panel_get_editor (self), finding);

      gtk_widget_set_visible (card, !is_implied (report, finding));
      gtk_box_append (box, card);
    }
  gtk_widget_set_visible (GTK_WIDGET (box), count > 0);
  show_unless_empty (self);
}

static void
show_pack_warnings (PzFindings *self)
{
  const PzReport *warnings = pz_pack_check_get_warnings (pz_panel_get_editor (self)->pack_check);

  show_cards (self, self->pack_cards, warnings);
  gtk_widget_set_visible (self->follow_rules,
                          warnings != NULL
                              && pz_report_find (warnings, &pz_finding_house_rule) != NULL);
}

static void
show_report (PzFindings *self, const PzReport *report)
{
  const guint count = report != NULL ? report->findings->len : 0;
  const guint hidden = count - MIN (count, MOST_FINDINGS);
  g_autofree char *more =
      g_strdup_printf (ngettext ("%u more finding", "%u more findings", hidden), hidden);

  g_clear_pointer (&self->report, pz_report_unref);
  self->report = report != NULL ? pz_report_ref (report) : NULL;
  self->has_fixes = self->has_obstacle = FALSE;

  show_cards (self, self->cards, report);
  pz_label_show (self->more, hidden > 0 ? more : NULL);
}

/* The rules lie below, and would jump from under the pointer with every click on one of them. */
static void
keep_height (PzFindings *self, gboolean keep)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const int height = gtk_widget_get_visible (widget) ? gtk_widget_get_height (widget) : 0;

  self->keeps_height = keep && height > 0;
  gtk_widget_set_size_request (widget, -1, self->keeps_height ? height : -1);
  show_unless_empty (self);
}

static void
refresh (PzFindings *self)
{
  PzLiveCheck *live_check = pz_panel_get_editor (self)->live_check;
  const PzReport *report = pz_live_check_get_invitation (live_check) == NULL
                               ? pz_live_check_get_report (live_check)
                               : NULL;
  const gboolean has_findings = report != NULL && report->findings->len > 0;
  const GPtrArray *fixes = has_findings ? pz_live_check_get_fixes (live_check) : NULL;
  const char *obstacle = fixes != NULL && fixes->len == 0
                             ? pz_live_check_ask (live_check, &pz_obstacle_analysis)
                             : NULL;
  const gboolean is_checking = pz_live_check_get_report (live_check) == NULL
                               && pz_live_check_get_failure (live_check) == NULL;

  keep_height (self, is_checking || (has_findings && fixes == NULL));
  /* Other constraints give the same report other fixes. */
  if (report != self->report || (self->has_fixes && fixes == NULL))
    show_report (self, report);
  if (!self->has_fixes && fixes != NULL)
    add_fixes (self, fixes);
  if (!self->has_obstacle && obstacle != NULL)
    add_obstacle (self, obstacle);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->live_check, refresh, panel);
  pz_editor_follow (editor->pack_check, show_pack_warnings, panel);
}

static void
pz_findings_finalize (GObject *object)
{
  g_clear_pointer (&PZ_FINDINGS (object)->report, pz_report_unref);
  G_OBJECT_CLASS (pz_findings_parent_class)->finalize (object);
}

static void
pz_findings_class_init (PzFindingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_findings_finalize;
  PZ_PANEL_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/inspector/findings.ui");
  gtk_widget_class_bind_template_child (widget_class, PzFindings, cards);
  gtk_widget_class_bind_template_child (widget_class, PzFindings, more);
  gtk_widget_class_bind_template_child (widget_class, PzFindings, pack_cards);
  gtk_widget_class_bind_template_child (widget_class, PzFindings, follow_rules);
}

static void
pz_findings_init (PzFindings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

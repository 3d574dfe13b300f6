#include "gui/inspector/inspector.h"

#include <glib/gi18n.h>

#include "gui/overlay-row.h"
#include "gui/thumbnail.h"
#include "gui/widgets.h"

#define THUMBNAIL_SIZE 72

/* The rest are in what the command prints. */
#define MOST_TESTERS 100

struct _PzTesters
{
  PzPanel parent_instance;
  GtkLabel *summary;
  GtkWidget *nobody;
  GtkListBox *list;

  GArray *shown; /* PzPlayed; may be NULL */
};

G_DEFINE_FINAL_TYPE (PzTesters, pz_testers, PZ_TYPE_PANEL)

static void
append_count (GString *text, const PzPlayed *played, const char *name, PzMeasure measure)
{
  const double value = pz_attempt_get_number (played->attempt, name);

  if (value > 0)
    g_string_append_printf (text, " · %s\u00a0%.0f", pz_measure_title (measure), value);
}

/* The comment, above "Solved in 1:05 · First 13 · Best 12". */
static char *
describe (const PzPlayed *played)
{
  g_autofree char *time =
      pz_measure_format (PZ_MEASURE_TIME, pz_attempt_get_number (played->attempt, "seconds"));
  const char *comment = pz_attempt_get_text (played->attempt, "comment");
  GString *text = g_string_new (NULL);

  if (*comment != '\0')
    g_string_printf (text, "“%s”\n", comment);
  g_string_append_printf (text,
                          /* Translators: %s is a time, such as 1:05. */
                          played->boards.best != NULL  ? _ ("Solved in %s")
                          : pz_played_gave_up (played) ? _ ("Gave up after %s")
                                                       : _ ("Unfinished after %s"),
                          time);
  append_count (text, played, "first_count", PZ_MEASURE_FIRST);
  append_count (text, played, "best_count", PZ_MEASURE_BEST);
  append_count (text, played, "wrong_tiles", PZ_MEASURE_WRONG_TILES);
  append_count (text, played, "hints", PZ_MEASURE_HINTS);
  append_count (text, played, "restarts", PZ_MEASURE_RESTARTS);
  append_count (text, played, "rating", PZ_MEASURE_RATING);
  return g_string_free (text, FALSE);
}

static void
add_tester (PzTesters *self, const PzPuzzle *puzzle, const PzPlayed *played)
{
  const char *given = pz_attempt_get_text (played->attempt, "name");
  const char *name = *given != '\0' ? given : _ ("Unnamed tester");
  /* Translators: %s is a tester's name. */
  g_autofree char *caption = g_strdup_printf (_ ("Final board: %s"), name);
  g_autofree char *description = describe (played);
  g_autoptr (PzOverlay) overlay =
      pz_overlay_new (caption, PZ_TONE_NEUTRAL, played->boards.final, NULL);
  AdwActionRow *row = pz_overlay_row_new (pz_panel_get_editor (self), overlay, name, description);
  GtkWidget *thumbnail = pz_thumbnail_new (THUMBNAIL_SIZE, puzzle, overlay);

  g_object_set (thumbnail, "valign", GTK_ALIGN_START, "margin-top", 8, "margin-bottom", 8, NULL);
  adw_action_row_add_prefix (row, thumbnail);
  pz_list_box_add (self->list, row);
}

/* The overview has no canvas to show a board on. */
static void
open_board (PzTesters *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.mode", "s", "edit");
}

static void
refresh (PzTesters *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzPuzzle *puzzle = pz_document_get_puzzle (editor->document);
  PzPlaytestResults *results = pz_overview_get_results (editor->overview);
  const GArray *rows = pz_overview_get_tested (editor->overview);
  const GArray *level =
      results != NULL && puzzle != NULL ? pz_results_find (results, puzzle) : NULL;
  g_autofree char *summary =
      results != NULL && rows != NULL ? pz_results_describe (results, rows) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), results != NULL);
  gtk_widget_set_visible (self->nobody, level == NULL);
  pz_label_show (self->summary, summary);
  if (level == self->shown)
    return;

  g_clear_pointer (&self->shown, g_array_unref);
  self->shown = level != NULL ? g_array_ref ((GArray *) level) : NULL;
  pz_list_box_clear (self->list);
  for (guint i = 0; level != NULL && i < MIN (level->len, MOST_TESTERS); i++)
    add_tester (self, puzzle, &g_array_index (level, PzPlayed, i));
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->document, refresh, panel);
  pz_editor_follow (editor->overview, refresh, panel);
  g_signal_connect_object (editor->overview, "notify::active", G_CALLBACK (refresh), panel,
                           G_CONNECT_SWAPPED);
}

static void
pz_testers_finalize (GObject *object)
{
  g_clear_pointer (&PZ_TESTERS (object)->shown, g_array_unref);
  G_OBJECT_CLASS (pz_testers_parent_class)->finalize (object);
}

static void
pz_testers_class_init (PzTestersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_testers_finalize;
  PZ_PANEL_CLASS (klass)->attach = attach;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/inspector/testers.ui");
  gtk_widget_class_bind_template_child (widget_class, PzTesters, summary);
  gtk_widget_class_bind_template_child (widget_class, PzTesters, nobody);
  gtk_widget_class_bind_template_child (widget_class, PzTesters, list);
  gtk_widget_class_bind_template_callback (widget_class, open_board);
}

static void
pz_testers_init (PzTesters *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

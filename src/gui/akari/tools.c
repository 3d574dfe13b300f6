#include "gui/akari/ui.h"

#include <glib/gi18n.h>

#include "gui/widgets.h"
#include "kinds/akari/edit.h"
#include "kinds/akari/report.h"

#define SELECT_TOOL "select"

struct _PzAkariTools
{
  PzTools parent_instance;
  GtkWidget *symmetry_button;
  gboolean selecting;
  PzToken brush;
  PzToken ink; /* of the stroke under way: the brush, or white where the stroke rubs out */
  PzAkariSymmetry symmetry;
  gboolean lit;

  /* The last solution found stays on show until the next, or a drag would flicker. */
  PzGrid *last_solution;
  guint last_solution_board;
};

G_DEFINE_FINAL_TYPE (PzAkariTools, pz_akari_tools, PZ_TYPE_TOOLS)

static const PzPuzzle *
get_puzzle (PzAkariTools *self)
{
  return pz_document_get_puzzle (pz_panel_get_editor (self)->document);
}

static void
paint (PzAkariTools *self, const GArray *cells, PzToken token, const char *gesture)
{
  pz_tools_apply (self, pz_akari_paint (get_puzzle (self), cells, token, self->symmetry), gesture);
}

static void
paint_at_cursor (PzAkariTools *self, PzToken token, const char *gesture)
{
  const PzCell cell = pz_cursor_get_cell (pz_tools_get_cursor (self));
  g_autoptr (GArray) cells = pz_cells_new ();

  paint (self, g_array_append_val (cells, cell), token, gesture);
}

/* A brush rubs out its own work. */
static PzToken
ink_at_cursor (PzAkariTools *self, PzToken brush)
{
  const PzCell cell = pz_cursor_get_cell (pz_tools_get_cursor (self));

  return get_puzzle (self)->grid->cells[cell] == brush ? PZ_AKARI_WHITE : brush;
}

static gboolean
press (PzTools *tools, PzPress how)
{
  PzAkariTools *self = PZ_AKARI_TOOLS (tools);

  if (self->selecting)
    return FALSE;
  self->ink = ink_at_cursor (self, self->brush);
  paint_at_cursor (self, self->ink, "stroke");
  return TRUE;
}

static void
stroke (PzTools *tools, const GArray *cells)
{
  paint (PZ_AKARI_TOOLS (tools), cells, PZ_AKARI_TOOLS (tools)->ink, "stroke");
}

static gboolean
type (PzTools *tools, gunichar key)
{
  PzAkariTools *self = PZ_AKARI_TOOLS (tools);

  if (key >= '0' && key <= '0' + PZ_AKARI_MAX_CLUE)
    paint_at_cursor (self, pz_akari_clue (key - '0'), NULL);
  else if (key == '#')
    paint_at_cursor (self, PZ_AKARI_WALL, NULL);
  else if (key == ' ' || key == PZ_KEY_ENTER)
    paint_at_cursor (self, ink_at_cursor (self, self->selecting ? PZ_AKARI_WALL : self->brush),
                     NULL);
  else if (key == '.' || key == PZ_KEY_DELETE || key == PZ_KEY_BACKSPACE)
    paint_at_cursor (self, PZ_AKARI_WHITE, NULL);
  else
    return FALSE;
  return TRUE;
}

static const char *
advise (const PzAkariTools *self)
{
  if (self->selecting)
    return _ ("Drag to select cells, then drag them to move them");
  if (self->brush == PZ_AKARI_WHITE)
    return _ ("Click or drag to erase walls");
  return _ ("Click or drag for walls, and type 0–4 for a clue");
}

static gboolean
last_solution_fits (PzAkariTools *self)
{
  const PzGrid *grid = get_puzzle (self)->grid;

  return self->last_solution != NULL && self->last_solution->width == grid->width
         && self->last_solution->height == grid->height
         && self->last_solution_board
                == pz_document_get_selected (pz_panel_get_editor (self)->document);
}

static char *
describe_solution (const PzReport *report)
{
  const guint bulbs = pz_grid_count (report->solution, PZ_AKARI_BULB);

  if (pz_akari_has_proven_par (report))
    return g_strdup_printf (
        ngettext ("A solution at par, with %u bulb", "A solution at par, with %u bulbs", bulbs),
        bulbs);
  return g_strdup_printf (ngettext ("The best solution found, with %u bulb",
                                    "The best solution found, with %u bulbs", bulbs),
                          bulbs);
}

static PzOverlay *
default_overlay (PzTools *tools)
{
  PzAkariTools *self = PZ_AKARI_TOOLS (tools);
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzReport *report = pz_live_check_get_report (editor->live_check);
  const PzReport *known = report != NULL ? report : pz_live_check_get_partial (editor->live_check);
  g_autofree char *caption = NULL;

  if (!self->lit)
    return pz_overlay_new (advise (self), PZ_TONE_NEUTRAL, NULL, NULL);
  if (report == NULL && (known == NULL || known->solution == NULL))
    return pz_overlay_new (_ ("Checking…"), PZ_TONE_NEUTRAL,
                           last_solution_fits (self) ? self->last_solution : NULL, NULL);

  pz_grid_replace (&self->last_solution, known->solution);
  self->last_solution_board = pz_document_get_selected (editor->document);
  if (known->solution == NULL)
    return pz_overlay_new (_ ("There is no solution to show"), PZ_TONE_NEUTRAL, NULL, NULL);
  caption = describe_solution (known);
  return pz_overlay_new (caption, PZ_TONE_NEUTRAL, known->solution, NULL);
}

/* A brush is named by the character that it draws. */
static void
choose_tool (GSimpleAction *action, GVariant *state, gpointer data)
{
  PzAkariTools *self = data;
  const char *name = g_variant_get_string (state, NULL);

  self->selecting = g_str_equal (name, SELECT_TOOL);
  if (!self->selecting)
    pz_akari_kind.parse_token (name, &self->brush);
  g_simple_action_set_state (action, state);
  pz_tools_changed (self);
}

static void
choose_symmetry (GSimpleAction *action, GVariant *state, gpointer data)
{
  PzAkariTools *self = data;

  for (PzAkariSymmetry symmetry = 0; symmetry < PZ_AKARI_N_SYMMETRIES; symmetry++)
    if (g_str_equal (g_variant_get_string (state, NULL), pz_akari_symmetry_name (symmetry)))
      self->symmetry = symmetry;
  g_simple_action_set_state (action, state);
  pz_widget_set_class (self->symmetry_button, "engaged", self->symmetry != PZ_AKARI_SYMMETRY_NONE);
}

static void
show_solution (GSimpleAction *action, GVariant *state, gpointer data)
{
  PzAkariTools *self = data;

  self->lit = g_variant_get_boolean (state);
  pz_grid_replace (&self->last_solution, NULL);
  g_simple_action_set_state (action, state);
  pz_overlay_model_show (pz_panel_get_editor (self)->overlay_model, NULL);
  pz_tools_changed (self);
}

static void
pz_akari_tools_finalize (GObject *object)
{
  pz_grid_unref (PZ_AKARI_TOOLS (object)->last_solution);
  G_OBJECT_CLASS (pz_akari_tools_parent_class)->finalize (object);
}

static void
pz_akari_tools_class_init (PzAkariToolsClass *klass)
{
  static const GActionEntry actions[] = {
    { "tool", NULL, "s", "'#'", choose_tool },
    { "symmetry", NULL, "s", "'none'", choose_symmetry },
    { "show-solution", NULL, NULL, "false", show_solution },
  };
  PzToolsClass *tools_class = PZ_TOOLS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_akari_tools_finalize;
  tools_class->press = press;
  tools_class->stroke = stroke;
  tools_class->type = type;
  tools_class->default_overlay = default_overlay;
  pz_tools_class_set_up (tools_class, PZ_RESOURCE_PATH "/ui/akari/tools.ui", "akari", actions,
                         G_N_ELEMENTS (actions));
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), PzAkariTools, symmetry_button);
}

static void
pz_akari_tools_init (PzAkariTools *self)
{
  self->brush = PZ_AKARI_WALL;
  gtk_widget_init_template (GTK_WIDGET (self));
}

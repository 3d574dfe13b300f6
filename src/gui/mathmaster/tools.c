#include "gui/mathmaster/tools.h"

#include <glib/gi18n.h>

#include "gui/mathmaster/keypad.h"
#include "kinds/mathmaster/typing.h"

struct _PzMathTools
{
  PzTools parent_instance;
  PzMathTypingCursor typing;
  gboolean is_typing; /* whether a change to the board or the cursor comes from typing */
};

G_DEFINE_FINAL_TYPE (PzMathTools, pz_math_tools, PZ_TYPE_TOOLS)

PzPuzzle *
pz_math_get_design (const PzEditor *editor)
{
  const PzPuzzle *puzzle = pz_document_get_puzzle (editor->document);
  const PzReport *report = pz_live_check_get_report (editor->live_check);

  if (puzzle->solution == NULL && report != NULL && report->solutions == PZ_SOLUTIONS_ONE
      && pz_grid_count (puzzle->grid, PZ_MATH_BLANK) > 0)
    return pz_math_intend (puzzle, report->solution);
  return pz_puzzle_ref (puzzle);
}

static PzPuzzle *
get_design (PzMathTools *self)
{
  return pz_math_get_design (pz_panel_get_editor (self));
}

/* Takes @edited. An edit that changes nothing must not store the answer that @design adopted. */
static void
apply (PzMathTools *self, const PzPuzzle *design, PzPuzzle *edited, const char *gesture)
{
  if (pz_puzzle_equal (design, edited))
    pz_puzzle_unref (edited);
  else
    pz_tools_apply (self, edited, gesture);
}

static void
interrupt (PzMathTools *self)
{
  if (!self->is_typing)
    self->typing.word = (PzMathWord){ "" };
}

/* Hides what is shown; where nothing is, reveals. */
static void
toggle_hidden (PzMathTools *self)
{
  const PzRegion target = pz_cursor_get_target (pz_tools_get_cursor (self));
  g_autoptr (PzPuzzle) design = get_design (self);
  g_autoptr (PzPuzzle) hidden = pz_math_hide (design, target);

  apply (self, design,
         pz_grid_equal (hidden->grid, design->grid) ? pz_math_reveal (design, target)
                                                    : g_steal_pointer (&hidden),
         NULL);
}

static gboolean
press (PzTools *tools, PzPress how)
{
  if (how == PZ_PRESS_DOUBLE)
    toggle_hidden (PZ_MATH_TOOLS (tools));
  return FALSE;
}

/* Whether @key carries on the word in the cursor's cell, and so its step in the history. */
static gboolean
continues (PzMathWord word, gunichar key)
{
  PzToken token;

  return pz_math_word_press (&word, key, &token) == PZ_MATH_KEY_CONTINUES;
}

static gboolean
type (PzTools *tools, gunichar key)
{
  PzMathTools *self = PZ_MATH_TOOLS (tools);
  PzDocument *document = pz_panel_get_editor (self)->document;
  PzCursor *cursor = pz_tools_get_cursor (self);
  PzMathTypingCursor *typing = &self->typing;
  g_autoptr (PzPuzzle) design = get_design (self);
  PzPuzzle *typed;

  if (!continues (typing->word, key))
    pz_document_end_gesture (document);
  typing->row = pz_cursor_get_place (cursor).row;
  typing->column = pz_cursor_get_place (cursor).column;
  typed = key == PZ_KEY_BACKSPACE ? pz_math_type_backspace (design, typing)
                                  : pz_math_type (design, typing, key);
  if (typed == NULL)
    return FALSE;

  self->is_typing = TRUE;
  apply (self, design, typed, "type");
  pz_cursor_move (
      cursor, pz_grid_cell (pz_document_get_puzzle (document)->grid, typing->row, typing->column));
  self->is_typing = FALSE;
  return TRUE;
}

static PzOverlay *
default_overlay (PzTools *tools)
{
  g_autoptr (PzPuzzle) design = get_design (PZ_MATH_TOOLS (tools));
  const gboolean is_empty = pz_grid_count (design->grid, PZ_MATH_EQUALS) == 0;
  PzOverlay *overlay = pz_overlay_new (is_empty ? _ ("Type an equation, such as 12+5=17")
                                                : _ ("H hides a cell. Enter switches direction."),
                                       PZ_TONE_NEUTRAL, NULL, NULL);

  overlay->puzzle = g_steal_pointer (&design);
  return overlay;
}

static PzHeading
heading (PzTools *tools)
{
  return PZ_MATH_TOOLS (tools)->typing.down ? PZ_HEADING_DOWN : PZ_HEADING_ACROSS;
}

static void
choose_heading (GSimpleAction *action, GVariant *state, gpointer data)
{
  PzMathTools *self = data;

  self->typing.down = g_str_equal (g_variant_get_string (state, NULL), "down");
  interrupt (self);
  g_simple_action_set_state (action, state);
  pz_tools_changed (self);
}

static void
turn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (self, "math.heading", "s",
                              PZ_MATH_TOOLS (self)->typing.down ? "across" : "down");
}

static void
hide (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  toggle_hidden (self);
}

static void
remove_decoy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const PzToken face = g_variant_get_uint16 (parameter);
  g_autoptr (PzPuzzle) design = get_design (self);

  apply (self, design, pz_math_remove_decoy (design, face), NULL);
}

/* Moves the cursor to the next blank that hides the face. */
static void
locate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (PzPuzzle) design = get_design (self);
  PzCursor *cursor = pz_tools_get_cursor (self);
  const guint area = pz_grid_area (design->grid);

  for (guint step = 1; step <= area; step++)
    {
      const PzCell cell = (pz_cursor_get_cell (cursor) + step) % area;

      if (design->grid->cells[cell] == PZ_MATH_BLANK
          && pz_edit_answer (design)->cells[cell] == g_variant_get_uint16 (parameter))
        {
          pz_cursor_move (cursor, cell);
          pz_camera_reveal (pz_canvas_get_camera (pz_tools_get_canvas (self)),
                            pz_cursor_get_place (cursor));
          gtk_widget_activate_action (self, "board.focus", NULL);
          return;
        }
    }
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->document, interrupt, panel);
  pz_editor_follow (pz_tools_get_cursor (panel), interrupt, panel);
}

static void
pz_math_tools_class_init (PzMathToolsClass *klass)
{
  static const GActionEntry actions[] = {
    { "heading", NULL, "s", "'across'", choose_heading },
    { "turn", turn },
    { "hide", hide },
    { "remove-decoy", remove_decoy, "q" },
    { "locate", locate, "q" },
  };
  PzToolsClass *tools_class = PZ_TOOLS_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  tools_class->press = press;
  tools_class->type = type;
  tools_class->default_overlay = default_overlay;
  tools_class->heading = heading;

  g_type_ensure (PZ_TYPE_MATH_KEYPAD);
  pz_tools_class_set_up (tools_class, PZ_RESOURCE_PATH "/ui/mathmaster/tools.ui", "math", actions,
                         G_N_ELEMENTS (actions));
}

static void
pz_math_tools_init (PzMathTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

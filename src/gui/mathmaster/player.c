#include "gui/mathmaster/ui.h"

#include "gui/mathmaster/keypad.h"
#include "gui/mathmaster/tile-box.h"
#include "kinds/mathmaster/tiles.h"
#include "kinds/mathmaster/typing.h"

struct _PzMathPlayer
{
  PzTools parent_instance;
  PzMathWord word;
  gboolean word_moved; /* whether the word has made a move, which its next key replaces */
  PzCell dragged;      /* where the tile that is being dragged lay */
};

G_DEFINE_FINAL_TYPE (PzMathPlayer, pz_math_player, PZ_TYPE_TOOLS)

static const PzPuzzle *
get_puzzle (PzMathPlayer *self)
{
  return pz_editor_get_puzzle_of (pz_panel_get_editor (self), &pz_math_kind);
}

static const PzGrid *
get_position (PzMathPlayer *self)
{
  return pz_playtest_get_position (pz_panel_get_editor (self)->playtest);
}

static PzCell
get_cell (PzMathPlayer *self)
{
  return pz_cursor_get_cell (pz_tools_get_cursor (self));
}

static gboolean
is_blank (PzMathPlayer *self, PzCell cell)
{
  return get_puzzle (self)->grid->cells[cell] == PZ_MATH_BLANK;
}

static void
end_word (PzMathPlayer *self)
{
  self->word = (PzMathWord){ "" };
  self->word_moved = FALSE;
}

/* Puts @token in the cursor's blank, and says whether that changed anything. */
static gboolean
put (PzMathPlayer *self, PzToken token, gboolean amend)
{
  g_autoptr (PzGrid) position = pz_grid_copy (get_position (self));
  const PzCell cell = get_cell (self);

  if (!is_blank (self, cell) || position->cells[cell] == token)
    return FALSE;
  position->cells[cell] = token;
  pz_tools_play (self, position, amend);
  return TRUE;
}

static void
go_to_next_blank (PzMathPlayer *self)
{
  const PzGrid *position = get_position (self);
  const guint area = pz_grid_area (position);

  for (guint step = 1; step <= area; step++)
    if (position->cells[(get_cell (self) + step) % area] == PZ_MATH_BLANK)
      {
        pz_cursor_move (pz_tools_get_cursor (self), (get_cell (self) + step) % area);
        return;
      }
}

/* The tile at hand that @typed is, or else the least that it begins; PZ_MATH_BLANK if none. */
static PzToken
find_tile (PzMathPlayer *self, PzToken typed)
{
  g_autoptr (PzGrid) position = pz_grid_copy (get_position (self));
  g_autoptr (GArray) tiles = NULL;
  g_autofree char *start = pz_math_label (typed);

  if (!pz_math_is_face (typed) || pz_math (get_puzzle (self))->tray == NULL)
    return pz_math_is_face (typed) ? typed : PZ_MATH_BLANK;

  position->cells[get_cell (self)] = PZ_MATH_BLANK;
  tiles = pz_math_tiles_left (get_puzzle (self), position);
  for (guint i = 0; i < tiles->len; i++)
    {
      g_autofree char *label = pz_math_label (g_array_index (tiles, PzToken, i));

      if (g_ascii_strncasecmp (label, start, strlen (start)) == 0)
        return g_array_index (tiles, PzToken, i);
    }
  return PZ_MATH_BLANK;
}

static gboolean
type_face (PzMathPlayer *self, gunichar key)
{
  PzToken typed = PZ_MATH_BLANK;

  /* A key that leads to no tile starts afresh: 4 and then 7 is the 7, unless there is a 47. */
  if (pz_math_word_press (&self->word, key, &typed) != PZ_MATH_KEY_CONTINUES
      || find_tile (self, typed) == PZ_MATH_BLANK)
    {
      end_word (self);
      if (pz_math_word_press (&self->word, key, &typed) == PZ_MATH_KEY_REFUSED)
        return FALSE;
    }

  if (!is_blank (self, get_cell (self)) || find_tile (self, typed) == PZ_MATH_BLANK)
    gtk_widget_error_bell (GTK_WIDGET (self));
  else
    {
      /* Every move ends the word, but for the word's own. */
      const PzMathWord word = self->word;
      const gboolean amend = self->word_moved;

      self->word_moved = put (self, find_tile (self, typed), amend) || amend;
      self->word = word;
    }
  return TRUE;
}

static void
take_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  end_word (self);
  put (self, PZ_MATH_BLANK, FALSE);
}

static void
next_blank (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  go_to_next_blank (self);
}

static gboolean
type (PzTools *tools, gunichar key)
{
  if (key == PZ_KEY_BACKSPACE || key == PZ_KEY_DELETE)
    take_back (NULL, NULL, tools);
  else if (key == ' ' || key == PZ_KEY_ENTER)
    go_to_next_blank (PZ_MATH_PLAYER (tools));
  else
    return type_face (PZ_MATH_PLAYER (tools), key);
  return TRUE;
}

static gboolean
press (PzTools *tools, PzPress how)
{
  if (how != PZ_PRESS_SINGLE)
    take_back (NULL, NULL, tools);
  return FALSE;
}

static void
place (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const PzToken face = g_variant_get_uint16 (parameter);

  if (!is_blank (self, get_cell (self)))
    go_to_next_blank (self);
  if (find_tile (self, face) == face && put (self, face, FALSE))
    go_to_next_blank (self);
}

/* Whether this is the toolbar in use, and the point is on a blank. */
static gboolean
find_blank (PzMathPlayer *self, double x, double y, PzCell *cell)
{
  return get_puzzle (self) != NULL && get_position (self) != NULL
         && pz_camera_pick (pz_canvas_get_camera (pz_tools_get_canvas (self)), x, y, cell)
         && *cell < pz_grid_area (get_position (self)) && is_blank (self, *cell);
}

static GdkContentProvider *
begin_drag (PzMathPlayer *self, double x, double y, GtkDragSource *source)
{
  PzCell cell;

  if (!find_blank (self, x, y, &cell) || !pz_math_is_face (get_position (self)->cells[cell]))
    return NULL;
  self->dragged = cell;
  return pz_math_tile_begin_drag (source, get_position (self)->cells[cell]);
}

static GdkDragAction
follow_drag (PzMathPlayer *self, double x, double y)
{
  PzCell cell;

  if (!find_blank (self, x, y, &cell))
    return 0;
  if (cell != get_cell (self))
    pz_cursor_move (pz_tools_get_cursor (self), cell);
  return GDK_ACTION_MOVE;
}

/* A tile from another blank changes places with the one that it lands on. */
static gboolean
drop (PzMathPlayer *self, const GValue *value, double x, double y)
{
  const PzToken face = (PzToken) g_value_get_uint (value);
  g_autoptr (PzGrid) position = NULL;

  if (follow_drag (self, x, y) == 0
      || (self->dragged == PZ_CELL_NONE && find_tile (self, face) != face))
    return FALSE;

  position = pz_grid_copy (get_position (self));
  if (self->dragged < pz_grid_area (position))
    position->cells[self->dragged] = position->cells[get_cell (self)];
  position->cells[get_cell (self)] = face;
  self->dragged = PZ_CELL_NONE;
  pz_tools_play (self, position, FALSE);
  gtk_widget_activate_action (GTK_WIDGET (self), "board.focus", NULL);
  return TRUE;
}

/* A tile that is let go anywhere else returns to the tray. */
static gboolean
cancel_drag (PzMathPlayer *self, GdkDrag *drag, GdkDragCancelReason reason)
{
  const PzGrid *position = get_puzzle (self) != NULL ? get_position (self) : NULL;

  if (reason == GDK_DRAG_CANCEL_NO_TARGET && position != NULL
      && self->dragged < pz_grid_area (position))
    {
      pz_cursor_move (pz_tools_get_cursor (self), self->dragged);
      take_back (NULL, NULL, self);
    }
  self->dragged = PZ_CELL_NONE;
  return TRUE;
}

static void
follow_playtest (PzMathPlayer *self)
{
  PzPlaytest *playtest = pz_panel_get_editor (self)->playtest;

  end_word (self);
  if (get_puzzle (self) != NULL && pz_playtest_is_playing (playtest)
      && !is_blank (self, get_cell (self)))
    go_to_next_blank (self);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  GtkWidget *canvas = GTK_WIDGET (pz_tools_get_canvas (panel));
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_UINT, GDK_ACTION_MOVE);

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_object (source, "prepare", G_CALLBACK (begin_drag), panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (source, "drag-cancel", G_CALLBACK (cancel_drag), panel,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "motion", G_CALLBACK (follow_drag), panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (drop), panel, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (canvas, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (canvas, GTK_EVENT_CONTROLLER (target));

  pz_editor_follow (pz_tools_get_cursor (panel), end_word, panel);
  pz_editor_follow (editor->playtest, follow_playtest, panel);
}

static void
pz_math_player_class_init (PzMathPlayerClass *klass)
{
  static const GActionEntry actions[] = {
    { "place", place, "q" },
    { "next-blank", next_blank },
    { "take-back", take_back },
  };
  PzToolsClass *tools_class = PZ_TOOLS_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  tools_class->press = press;
  tools_class->type = type;
  g_type_ensure (PZ_TYPE_MATH_KEYPAD);
  pz_tools_class_set_up (tools_class, PZ_RESOURCE_PATH "/ui/mathmaster/player.ui", "math-play",
                         actions, G_N_ELEMENTS (actions));
}

static void
pz_math_player_init (PzMathPlayer *self)
{
  self->dragged = PZ_CELL_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

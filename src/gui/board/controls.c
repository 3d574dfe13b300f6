#include "gui/board/controls.h"

#include <math.h>

#include "render/notes.h"

#define PAGE_ROWS 10

typedef enum
{
  DRAG_NONE,
  DRAG_STROKE,
  DRAG_SELECT,
  DRAG_CARRY,
  DRAG_PAN,
} Drag;

struct _PzControls
{
  GObject parent_instance;
  PzEditor *editor;
  PzCanvas *canvas;
  PzCursor *cursor;
  PzTools *tools;

  Drag drag;
  PzCell last_cell;
  gboolean has_moved;
  double panned_x;
  double panned_y;
  double pinched;
};

G_DEFINE_FINAL_TYPE (PzControls, pz_controls, G_TYPE_OBJECT)

static guint menu_signal;
static guint offer_signal;

static const PzGrid *
get_grid (PzControls *self)
{
  return pz_document_get_puzzle (self->editor->document)->grid;
}

static gboolean
is_playing (PzControls *self)
{
  return pz_playtest_is_playing (self->editor->playtest);
}

/* A fix on show may have another size than the board, so the cell is checked against both. */
static gboolean
pick (PzControls *self, double x, double y, PzCell *cell)
{
  const gboolean inside = pz_camera_pick (pz_canvas_get_camera (self->canvas), x, y, cell);

  *cell = MIN (*cell, pz_grid_area (get_grid (self)) - 1);
  return inside;
}

static gboolean
is_selected (PzControls *self, PzCell cell)
{
  return pz_cursor_has_selection (self->cursor)
         && pz_region_contains (pz_cursor_get_target (self->cursor), get_grid (self), cell);
}

static Drag
press_cell (PzControls *self, PzCell cell, PzPress press, gboolean shifted)
{
  if (shifted && !is_playing (self))
    {
      pz_cursor_extend (self->cursor, cell);
      return DRAG_SELECT;
    }
  if (is_selected (self, cell))
    return DRAG_CARRY;

  pz_cursor_move (self->cursor, cell);
  if (PZ_TOOLS_GET_CLASS (self->tools)->press (self->tools, press))
    return DRAG_STROKE;
  return is_playing (self) ? DRAG_NONE : DRAG_SELECT;
}

/* Whether the point, which is in @cell, is on a layer's offer. */
static gboolean
take_offer (PzControls *self, PzCell cell, double x, double y)
{
  const PzScene *scene = pz_canvas_get_scene (self->canvas);
  const GdkRectangle box = pz_camera_locate (pz_canvas_get_camera (self->canvas),
                                             pz_region_between (get_grid (self), cell, cell));
  const guint slot = pz_note_slot_at (box.width, x - box.x, y - box.y);

  if (slot == PZ_NOTE_SLOTS || cell >= scene->width * scene->height
      || scene->cells[cell].notes[slot].style == PZ_NOTE_PLAIN)
    return FALSE;
  g_signal_emit (self, offer_signal, 0, cell, slot);
  pz_cursor_move (self->cursor, cell);
  return TRUE;
}

static void
handle_press (PzControls *self, int n_press, double x, double y, GtkGestureSingle *click)
{
  const guint button = gtk_gesture_single_get_current_button (click);
  const GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (click));
  const PzPress primary = n_press % 2 == 0 ? PZ_PRESS_DOUBLE : PZ_PRESS_SINGLE;
  gboolean inside;

  if (self->tools == NULL)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  pz_document_end_gesture (self->editor->document);
  inside = pick (self, x, y, &self->last_cell);
  self->has_moved = FALSE;
  self->panned_x = self->panned_y = 0;
  self->drag = DRAG_NONE;

  if (button == GDK_BUTTON_SECONDARY && !is_playing (self))
    {
      if (inside && !is_selected (self, self->last_cell))
        pz_cursor_move (self->cursor, self->last_cell);
      g_signal_emit (self, menu_signal, 0, x, y);
    }
  else if (button == GDK_BUTTON_MIDDLE || !inside)
    self->drag = DRAG_PAN;
  else if (button == GDK_BUTTON_SECONDARY
           || (button == GDK_BUTTON_PRIMARY
               && ((state & GDK_SHIFT_MASK) || !take_offer (self, self->last_cell, x, y))))
    self->drag = press_cell (self, self->last_cell,
                             button == GDK_BUTTON_PRIMARY ? primary : PZ_PRESS_SECONDARY,
                             (state & GDK_SHIFT_MASK) != 0);
}

static void
drag_to (PzControls *self, PzCell cell)
{
  const PzGrid *grid = get_grid (self);

  if (self->drag == DRAG_SELECT)
    pz_cursor_extend (self->cursor, cell);
  else if (self->drag == DRAG_CARRY)
    pz_cursor_carry (
        self->cursor, (int) pz_grid_row (grid, cell) - (int) pz_grid_row (grid, self->last_cell),
        (int) pz_grid_column (grid, cell) - (int) pz_grid_column (grid, self->last_cell), "carry");
  else
    {
      /* A fast drag skips cells. */
      g_autoptr (GArray) line = pz_cells_on_line (grid, self->last_cell, cell);

      pz_cursor_move (self->cursor, cell);
      PZ_TOOLS_GET_CLASS (self->tools)->stroke (self->tools, line);
    }
}

static void
handle_drag (PzControls *self, double right, double down, GtkGestureDrag *gesture)
{
  double x;
  double y;
  PzCell cell;

  /* An undo by key may have shrunk the board in the middle of the drag. */
  if (self->drag == DRAG_NONE || self->last_cell >= pz_grid_area (get_grid (self)))
    return;
  if (self->drag == DRAG_PAN)
    {
      pz_camera_pan (pz_canvas_get_camera (self->canvas), self->panned_x - right,
                     self->panned_y - down);
      self->panned_x = right;
      self->panned_y = down;
      return;
    }

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  pick (self, x + right, y + down, &cell);
  if (cell == self->last_cell)
    return;
  drag_to (self, cell);
  pz_camera_reveal (pz_canvas_get_camera (self->canvas), pz_cursor_get_place (self->cursor));
  self->last_cell = cell;
  self->has_moved = TRUE;
}

static void
handle_release (PzControls *self)
{
  if (self->drag == DRAG_CARRY && !self->has_moved
      && self->last_cell < pz_grid_area (get_grid (self)))
    pz_cursor_move (self->cursor, self->last_cell);
  self->drag = DRAG_NONE;
  pz_document_end_gesture (self->editor->document);
}

static gboolean
handle_scroll (PzControls *self, double right, double down, GtkEventControllerScroll *scroll)
{
  /* A touchpad counts in pixels, and this many of them weigh as much as one click of a wheel. */
  const double click =
      gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? 1 : 30;

  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll))
        & GDK_CONTROL_MASK))
    return FALSE;
  pz_canvas_zoom (self->canvas, pow (PZ_ZOOM_STEP, -down / click));
  return TRUE;
}

static void
begin_pinch (PzControls *self)
{
  self->drag = DRAG_NONE;
  self->pinched = 1;
}

static void
handle_pinch (PzControls *self, double scale)
{
  pz_canvas_zoom (self->canvas, scale / self->pinched);
  self->pinched = scale;
}

/* Moves the cursor if @keyval is a key for that. */
static gboolean
move_by_key (PzControls *self, guint keyval, gboolean extend)
{
  static const struct
  {
    guint key;
    guint keypad_key;
    int down;
    int right;
  } steps[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, 0, -1 },
    { GDK_KEY_Right, GDK_KEY_KP_Right, 0, 1 },
    { GDK_KEY_Up, GDK_KEY_KP_Up, -1, 0 },
    { GDK_KEY_Down, GDK_KEY_KP_Down, 1, 0 },
    { GDK_KEY_Home, GDK_KEY_KP_Home, 0, G_MININT16 },
    { GDK_KEY_End, GDK_KEY_KP_End, 0, G_MAXINT16 },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, -PAGE_ROWS, 0 },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, PAGE_ROWS, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (keyval == steps[i].key || keyval == steps[i].keypad_key)
      {
        const PzRegion place = pz_region_nudge (pz_cursor_get_place (self->cursor), get_grid (self),
                                                steps[i].down, steps[i].right);
        const PzCell cell = pz_grid_cell (get_grid (self), place.row, place.column);

        if (extend)
          pz_cursor_extend (self->cursor, cell);
        else
          pz_cursor_move (self->cursor, cell);
        pz_camera_reveal (pz_canvas_get_camera (self->canvas), place);
        return TRUE;
      }
  return FALSE;
}

static gunichar
character_of (guint keyval)
{
  if (keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter)
    return PZ_KEY_ENTER;
  return keyval == GDK_KEY_KP_Delete ? PZ_KEY_DELETE : gdk_keyval_to_unicode (keyval);
}

static gboolean
handle_key (PzControls *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (self->tools == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)))
    return FALSE;
  if (keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && (state & GDK_SHIFT_MASK)))
    {
      const GdkRectangle cell = pz_camera_locate (pz_canvas_get_camera (self->canvas),
                                                  pz_cursor_get_place (self->cursor));

      g_signal_emit (self, menu_signal, 0, cell.x + cell.width / 2.0, cell.y + cell.height / 2.0);
      return TRUE;
    }
  return move_by_key (self, keyval, (state & GDK_SHIFT_MASK) && !is_playing (self))
         || pz_controls_type (self, character_of (keyval));
}

static void
pz_controls_class_init (PzControlsClass *klass)
{
  menu_signal = g_signal_new ("menu", PZ_TYPE_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  offer_signal = g_signal_new ("offer", PZ_TYPE_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void
pz_controls_init (PzControls *self)
{
}

static void
listen (PzControls *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_object (controller, signal, handler, self, G_CONNECT_SWAPPED);
  if (gtk_event_controller_get_widget (controller) == NULL)
    gtk_widget_add_controller (GTK_WIDGET (self->canvas), controller);
}

PzControls *
pz_controls_new (PzEditor *editor, PzCanvas *canvas)
{
  PzControls *self = g_object_new (PZ_TYPE_CONTROLS, NULL);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  self->editor = editor;
  self->canvas = canvas;
  self->cursor = pz_canvas_get_cursor (canvas);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  listen (self, click, "pressed", G_CALLBACK (handle_press));
  listen (self, drag, "drag-update", G_CALLBACK (handle_drag));
  listen (self, drag, "drag-end", G_CALLBACK (handle_release));
  listen (self, pinch, "begin", G_CALLBACK (begin_pinch));
  listen (self, pinch, "scale-changed", G_CALLBACK (handle_pinch));
  listen (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
          G_CALLBACK (handle_scroll));
  listen (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (handle_key));
  return self;
}

void
pz_controls_set_tools (PzControls *self, PzTools *tools)
{
  self->tools = tools;
  self->drag = DRAG_NONE;
}

gboolean
pz_controls_type (PzControls *self, gunichar key)
{
  const gboolean erases = key == PZ_KEY_DELETE || key == PZ_KEY_BACKSPACE;

  if (self->tools == NULL || key == 0)
    return FALSE;
  if (erases && pz_cursor_has_selection (self->cursor))
    return gtk_widget_activate_action (GTK_WIDGET (self->canvas), "board.clear", NULL);
  if (!PZ_TOOLS_GET_CLASS (self->tools)->type (self->tools, key))
    return FALSE;
  pz_camera_reveal (pz_canvas_get_camera (self->canvas), pz_cursor_get_place (self->cursor));
  return TRUE;
}

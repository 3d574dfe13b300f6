#include "gui/board/commands.h"

#include "core/kind.h"
#include "editor/locks.h"
#include "gui/board/clipboard.h"
#include "gui/board/controls.h"
#include "gui/widgets.h"

struct _PzCommands
{
  GSimpleActionGroup parent_instance;
  PzEditor *editor;
  PzCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (PzCommands, pz_commands, G_TYPE_SIMPLE_ACTION_GROUP)

static const struct
{
  const char *name;
  PzTurn turn;
} turns[] = {
  { "turn-clockwise", PZ_TURN_CLOCKWISE },
  { "turn-anticlockwise", PZ_TURN_ANTICLOCKWISE },
  { "mirror", PZ_TURN_MIRROR },
  { "flip", PZ_TURN_FLIP },
  { "transpose", PZ_TURN_TRANSPOSE },
};

static const PzPuzzle *
get_puzzle (const PzCommands *self)
{
  return pz_document_get_puzzle (self->editor->document);
}

static PzCursor *
get_cursor (const PzCommands *self)
{
  return pz_canvas_get_cursor (self->canvas);
}

static PzRegion
get_place (const PzCommands *self)
{
  return pz_cursor_get_place (get_cursor (self));
}

/* Takes @edited. */
static void
apply (const PzCommands *self, PzPuzzle *edited)
{
  pz_document_set_puzzle (self->editor->document, edited, NULL);
  pz_puzzle_unref (edited);
}

static void
deselect (const PzCommands *self)
{
  pz_cursor_move (get_cursor (self), pz_cursor_get_cell (get_cursor (self)));
}

/* After the board changes shape, a selection would hold other cells than those chosen. */
static void
reshape (const PzCommands *self, PzReshapeFunc edit, gconstpointer data)
{
  pz_locks_reshape (self->editor->document, edit, data);
  deselect (self);
}

static void
clear (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  apply (self, pz_edit_clear (get_puzzle (self), pz_cursor_get_target (get_cursor (self))));
}

static void
copy_target (const PzCommands *self)
{
  g_autoptr (PzPuzzle) piece =
      pz_edit_copy (get_puzzle (self), pz_cursor_get_target (get_cursor (self)));

  pz_clipboard_set_piece (gtk_widget_get_clipboard (GTK_WIDGET (self->canvas)), piece);
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy_target (self);
  clear (action, parameter, self);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const PzCommands *self = data;

  if (pz_cursor_has_selection (get_cursor (self)))
    copy_target (self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self->canvas), "win.copy", NULL);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const PzCommands *self = data;
  g_autoptr (PzPuzzle) piece =
      pz_clipboard_get_piece (gtk_widget_get_clipboard (GTK_WIDGET (self->canvas)));

  if (piece != NULL && piece->kind == get_puzzle (self)->kind)
    pz_cursor_paste (get_cursor (self), piece);
  else
    gtk_widget_activate_action (GTK_WIDGET (self->canvas), "win.paste", NULL);
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pz_cursor_select (get_cursor (self), pz_region_whole (get_puzzle (self)->grid));
}

static void
carry (GSimpleAction *action, GVariant *step, gpointer self)
{
  int down;
  int right;

  g_variant_get (step, "(ii)", &down, &right);
  pz_cursor_carry (get_cursor (self), down, right, NULL);
  pz_camera_reveal (pz_canvas_get_camera (PZ_COMMANDS (self)->canvas), get_place (self));
}

static PzPuzzle *
shift_puzzle (const PzPuzzle *puzzle, gconstpointer step)
{
  int down;
  int right;

  g_variant_get ((GVariant *) step, "(ii)", &down, &right);
  return pz_edit_shift (puzzle, down, right);
}

static void
shift (GSimpleAction *action, GVariant *step, gpointer self)
{
  reshape (self, shift_puzzle, step);
}

/* A row or a column that comes or goes. */
typedef struct
{
  PzPuzzle *(*edit) (const PzPuzzle *puzzle, guint index);
  guint index;
} Line;

static PzPuzzle *
edit_line (const PzPuzzle *puzzle, gconstpointer data)
{
  const Line *line = data;

  return line->edit (puzzle, line->index);
}

static void
insert_row (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  reshape (self, edit_line, &(Line){ pz_edit_insert_row, get_place (self).row });
}

static void
insert_column (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  reshape (self, edit_line, &(Line){ pz_edit_insert_column, get_place (self).column });
}

static void
delete_row (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  reshape (self, edit_line, &(Line){ pz_edit_delete_row, get_place (self).row });
}

static void
delete_column (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  reshape (self, edit_line, &(Line){ pz_edit_delete_column, get_place (self).column });
}

static void
trim (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pz_locks_trim (PZ_COMMANDS (self)->editor->document);
  deselect (self);
}

static PzPuzzle *
turn_puzzle (const PzPuzzle *puzzle, gconstpointer turn)
{
  return pz_puzzle_turn (puzzle, *(const PzTurn *) turn);
}

static void
turn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    if (g_str_equal (turns[i].name, g_action_get_name (G_ACTION (action))))
      reshape (self, turn_puzzle, &turns[i].turn);
}

static void
lock (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pz_locks_toggle (PZ_COMMANDS (self)->editor->document, pz_cursor_get_target (get_cursor (self)));
}

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pz_canvas_zoom (PZ_COMMANDS (self)->canvas, PZ_ZOOM_STEP);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pz_canvas_zoom (PZ_COMMANDS (self)->canvas, 1 / PZ_ZOOM_STEP);
}

static void
zoom_to_fit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pz_canvas_zoom_to_fit (PZ_COMMANDS (self)->canvas);
}

static void
dismiss (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pz_overlay_model_show (PZ_COMMANDS (self)->editor->overlay_model, NULL);
  deselect (self);
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pz_playtest_hint (PZ_COMMANDS (self)->editor->playtest);
}

static void
restart (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pz_playtest_start (PZ_COMMANDS (self)->editor->playtest);
}

static const GActionEntry viewing[] = {
  { "zoom-in", zoom_in }, { "zoom-out", zoom_out }, { "zoom-to-fit", zoom_to_fit },
  { "dismiss", dismiss }, { "copy", copy },
};

static const GActionEntry drawing[] = {
  { "cut", cut },
  { "paste", paste },
  { "clear", clear },
  { "select-all", select_all },
  { "carry", carry, "(ii)" },
  { "shift", shift, "(ii)" },
  { "insert-row", insert_row },
  { "insert-column", insert_column },
  { "delete-row", delete_row },
  { "delete-column", delete_column },
  { "trim", trim },
  { "lock", lock },
};

static const GActionEntry playing[] = { { "hint", hint }, { "restart", restart } };

static void
enable (PzCommands *self, const GActionEntry *entries, gsize count, gboolean enabled)
{
  for (gsize i = 0; i < count; i++)
    pz_action_enable (self, entries[i].name, enabled);
}

static void
follow_editor (PzCommands *self)
{
  const PzPuzzle *puzzle = get_puzzle (self);
  const gboolean is_playing = pz_playtest_is_playing (self->editor->playtest);
  const gboolean is_drawing = puzzle != NULL && !is_playing;

  enable (self, viewing, G_N_ELEMENTS (viewing), puzzle != NULL);
  enable (self, drawing, G_N_ELEMENTS (drawing), is_drawing);
  enable (self, playing, G_N_ELEMENTS (playing), is_playing);
  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    pz_action_enable (self, turns[i].name,
                      is_drawing && pz_kind_allows_turn (puzzle->kind, turns[i].turn));
}

static void
pz_commands_finalize (GObject *object)
{
  pz_editor_unref (PZ_COMMANDS (object)->editor);
  G_OBJECT_CLASS (pz_commands_parent_class)->finalize (object);
}

static void
pz_commands_class_init (PzCommandsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_commands_finalize;
}

static void
pz_commands_init (PzCommands *self)
{
  GActionMap *map = G_ACTION_MAP (self);

  g_action_map_add_action_entries (map, viewing, G_N_ELEMENTS (viewing), self);
  g_action_map_add_action_entries (map, drawing, G_N_ELEMENTS (drawing), self);
  g_action_map_add_action_entries (map, playing, G_N_ELEMENTS (playing), self);
  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    g_action_map_add_action_entries (map, &(GActionEntry){ turns[i].name, turn }, 1, self);
}

PzCommands *
pz_commands_new (PzEditor *editor, PzCanvas *canvas)
{
  PzCommands *self = g_object_new (PZ_TYPE_COMMANDS, NULL);

  self->editor = pz_editor_ref (editor);
  self->canvas = canvas;
  pz_editor_follow (editor->document, follow_editor, self);
  pz_editor_follow (editor->playtest, follow_editor, self);
  follow_editor (self);
  return self;
}

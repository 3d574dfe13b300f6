#include "gui/akari/ui.h"

#include "kinds/akari/puzzle.h"

struct _PzAkariPlayer
{
  PzTools parent_instance;
  PzToken piece; /* what a click places */
  PzToken ink;   /* of the stroke under way: a mark, or white where it rubs marks out */
};

G_DEFINE_FINAL_TYPE (PzAkariPlayer, pz_akari_player, PZ_TYPE_TOOLS)

static const PzGrid *
get_position (PzAkariPlayer *self)
{
  return pz_playtest_get_position (pz_panel_get_editor (self)->playtest);
}

/* Puts @piece under the cursor, or takes it away again. Returns what is there then. */
static PzToken
toggle (PzAkariPlayer *self, PzToken piece)
{
  const PzCell cell = pz_cursor_get_cell (pz_tools_get_cursor (self));
  g_autoptr (PzGrid) position = pz_grid_copy (get_position (self));

  if (!pz_akari_is_wall (position->cells[cell]))
    position->cells[cell] = position->cells[cell] == piece ? PZ_AKARI_WHITE : piece;
  pz_tools_play (self, position, FALSE);
  return position->cells[cell];
}

static gboolean
press (PzTools *tools, PzPress how)
{
  PzAkariPlayer *self = PZ_AKARI_PLAYER (tools);
  const PzToken piece = how == PZ_PRESS_SECONDARY ? PZ_AKARI_NO_BULB : self->piece;

  self->ink = toggle (self, piece);
  return piece == PZ_AKARI_NO_BULB && !pz_akari_is_wall (self->ink);
}

static void
stroke (PzTools *tools, const GArray *cells)
{
  PzAkariPlayer *self = PZ_AKARI_PLAYER (tools);
  g_autoptr (PzGrid) position = pz_grid_copy (get_position (self));

  for (guint i = 0; i < cells->len; i++)
    {
      PzToken *token = &position->cells[g_array_index (cells, PzCell, i)];

      if (*token == PZ_AKARI_WHITE || *token == PZ_AKARI_NO_BULB)
        *token = self->ink;
    }
  pz_tools_play (self, position, TRUE);
}

static gboolean
type (PzTools *tools, gunichar key)
{
  PzAkariPlayer *self = PZ_AKARI_PLAYER (tools);

  if (key == ' ' || key == PZ_KEY_ENTER)
    toggle (self, self->piece);
  else if (key == '.' || g_unichar_tolower (key) == 'x')
    toggle (self, PZ_AKARI_NO_BULB);
  else if (key == PZ_KEY_DELETE || key == PZ_KEY_BACKSPACE)
    toggle (self, PZ_AKARI_WHITE);
  else
    return FALSE;
  return TRUE;
}

static void
choose_piece (GSimpleAction *action, GVariant *state, gpointer self)
{
  PZ_AKARI_PLAYER (self)->piece =
      g_str_equal (g_variant_get_string (state, NULL), "bulb") ? PZ_AKARI_BULB : PZ_AKARI_NO_BULB;
  g_simple_action_set_state (action, state);
}

static void
pz_akari_player_class_init (PzAkariPlayerClass *klass)
{
  static const GActionEntry actions[] = { { "piece", NULL, "s", "'bulb'", choose_piece } };
  PzToolsClass *tools_class = PZ_TOOLS_CLASS (klass);

  tools_class->press = press;
  tools_class->stroke = stroke;
  tools_class->type = type;
  pz_tools_class_set_up (tools_class, PZ_RESOURCE_PATH "/ui/akari/player.ui", "akari-play", actions,
                         G_N_ELEMENTS (actions));
}

static void
pz_akari_player_init (PzAkariPlayer *self)
{
  self->piece = PZ_AKARI_BULB;
  gtk_widget_init_template (GTK_WIDGET (self));
}

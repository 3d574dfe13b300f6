#include "gui/mathmaster/tray.h"

#include "gui/mathmaster/tile-box.h"
#include "gui/mathmaster/tools.h"
#include "gui/widgets.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/scene.h"
#include "kinds/mathmaster/tiles.h"

/* In pixels: about three rows of tiles. A longer tray scrolls. */
#define MAX_HEIGHT 136

/* Past this many, tiles are small, and the decoys leave the others more of the width. */
#define MOST_LARGE_TILES 10
#define MOST_DECOYS_IN_ROW 4

struct _PzMathTray
{
  PzPanel parent_instance;
  GtkWidget *boxes;
  GtkWidget *empty;
  PzMathTileBox *tiles;
  GtkWidget *decoy_tile_box;
  PzMathTileBox *decoys;
};

G_DEFINE_FINAL_TYPE (PzMathTray, pz_math_tray, PZ_TYPE_PANEL)

static gboolean
is_unsafe (const PzReport *report, PzToken face)
{
  return report != NULL && pz_math_report (report)->unsafe_decoys != NULL
         && pz_math_tiles_count (pz_math_report (report)->unsafe_decoys, face) > 0;
}

static void
show_scene (PzMathTray *self, const PzScene *scene, const PzPuzzle *design, gboolean is_design)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const gboolean playing = pz_playtest_is_playing (editor->playtest);
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (PzSceneTile));
  g_autoptr (GArray) decoys = g_array_new (FALSE, FALSE, sizeof (PzSceneTile));
  const gboolean crowded = scene->tray->len > MOST_LARGE_TILES;
  const char *action = design->solution != NULL ? "math.locate" : "math.remove-decoy";

  for (guint i = 0; i < scene->tray->len; i++)
    {
      PzSceneTile tile = g_array_index (scene->tray, PzSceneTile, i);
      const gboolean is_decoy = tile.scene_cell.background == PZ_BACKGROUND_DECOY;

      if (is_decoy && is_design
          && is_unsafe (pz_live_check_get_report (editor->live_check), tile.face))
        {
          tile.scene_cell.mark = PZ_MARK_SUBJECT;
          tile.scene_cell.tone = PZ_TONE_ERROR;
        }
      g_array_append_val (is_decoy ? decoys : tiles, tile);
    }

  pz_math_tile_box_show (self->tiles, tiles, playing ? "math-play.place" : action, playing);
  pz_math_tile_box_show (self->decoys, decoys, "math.remove-decoy", FALSE);
  pz_math_tile_box_arrange (self->tiles, crowded, 1);
  pz_math_tile_box_arrange (self->decoys, crowded,
                            crowded && decoys->len > MOST_DECOYS_IN_ROW ? 2 : 1);
  gtk_widget_set_visible (self->empty, tiles->len == 0);
  gtk_widget_set_visible (self->decoy_tile_box, is_design || decoys->len > 0);

  /* The tiles of a fix on show are not those of the design. */
  gtk_widget_set_can_target (GTK_WIDGET (self), is_design || playing);
}

static void
refresh (PzMathTray *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzOverlay *overlay = pz_overlay_model_get_overlay (editor->overlay_model);
  g_autoptr (PzPuzzle) design = NULL;
  g_autoptr (PzScene) scene = NULL;

  if (pz_editor_get_puzzle_of (editor, &pz_math_kind) != NULL)
    {
      design = pz_math_get_design (editor);
      scene = pz_math_scene (design, overlay);
    }
  pz_widget_set_class (self, "hinting",
                       pz_playtest_is_playing (editor->playtest)
                           && overlay != pz_playtest_get_standing (editor->playtest)
                           && overlay != NULL && overlay->tiles != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), scene != NULL && scene->tray != NULL);
  if (scene != NULL && scene->tray != NULL)
    show_scene (self, scene, design,
                overlay == NULL || (overlay->answer == NULL && overlay->puzzle == NULL));
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->document, refresh, panel);
  pz_editor_follow (editor->live_check, refresh, panel);
  pz_editor_follow (editor->overlay_model, refresh, panel);
  refresh (PZ_MATH_TRAY (panel));
}

/* A scrolled window asks how tall its child is at its narrowest, with one tile in a row. The tray
 * asks at its real width. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  int needed = 0;

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, minimum, NULL, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure (PZ_MATH_TRAY (widget)->boxes, orientation, for_size, NULL, &needed, NULL,
                        NULL);
  *natural = MAX (*minimum, MIN (needed, MAX_HEIGHT));
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, baseline, NULL);
}

static GtkSizeRequestMode
request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
pz_math_tray_class_init (PzMathTrayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  g_type_ensure (PZ_TYPE_MATH_TILE_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/mathmaster/tray.ui");
  gtk_widget_class_bind_template_child (widget_class, PzMathTray, boxes);
  gtk_widget_class_bind_template_child (widget_class, PzMathTray, empty);
  gtk_widget_class_bind_template_child (widget_class, PzMathTray, tiles);
  gtk_widget_class_bind_template_child (widget_class, PzMathTray, decoy_tile_box);
  gtk_widget_class_bind_template_child (widget_class, PzMathTray, decoys);
}

static void
pz_math_tray_init (PzMathTray *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (request_mode, measure, allocate));
}

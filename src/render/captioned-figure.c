#include "render/captioned-figure.h"

#include <glib/gi18n.h>

#include "core/kind.h"
#include "core/stars.h"
#include "core/text.h"
#include "render/figure.h"
#include "render/text.h"

/* Of a caption's height. */
#define CAPTION_SPACE 0.5

/* A puzzle is shown as a game that has not begun, so its stored solution plays no part. */
static PzScene *
new_scene (const PzCaptionedFigure *captioned)
{
  const PzPuzzle *puzzle = captioned->board->puzzle;
  const gboolean solved =
      captioned->is_answer && captioned->report != NULL && captioned->report->solution != NULL;
  g_autoptr (PzOverlay) overlay = pz_overlay_new (
      NULL, PZ_TONE_NEUTRAL, solved ? captioned->report->solution : puzzle->grid, NULL);
  PzScene *scene = puzzle->kind->scene (puzzle, overlay);

  if (!captioned->is_answer && pz_puzzle_target (puzzle) != NULL)
    {
      g_free (scene->banner);
      scene->banner = captioned->report != NULL
                          ? pz_report_summarise (captioned->report, PZ_SUMMARY_SHORT)
                          : NULL;
      pz_text_replace (&scene->note, pz_puzzle_target (puzzle));
    }
  if (captioned->report != NULL)
    pz_stars_append (&scene->legend, captioned->board, captioned->report, NULL);
  return scene;
}

static void
add_figures (GArray *figures, const PzPack *pack, const GPtrArray *reports, gboolean are_answers)
{
  for (guint i = 0; i < pz_pack_size (pack); i++)
    {
      PzCaptionedFigure captioned = { .board = pz_pack_board (pack, i),
                                      .number = i + 1,
                                      .is_answer = are_answers,
                                      .report =
                                          reports != NULL ? g_ptr_array_index (reports, i) : NULL };
      g_autoptr (PzScene) scene = new_scene (&captioned);

      pz_figure_measure (scene, &captioned.width, &captioned.height);
      g_array_append_val (figures, captioned);
    }
}

GArray *
pz_captioned_figures_new (const PzPack *pack, const GPtrArray *reports, PzPictureContent content)
{
  GArray *figures = g_array_new (FALSE, FALSE, sizeof (PzCaptionedFigure));

  if (content != PZ_PICTURE_ANSWERS)
    add_figures (figures, pack, reports, FALSE);
  if (content != PZ_PICTURE_PUZZLES)
    add_figures (figures, pack, reports, TRUE);
  return figures;
}

void
pz_captioned_figure_draw_figure (cairo_t *cr, const PzCaptionedFigure *captioned, double size)
{
  g_autoptr (PzScene) scene = new_scene (captioned);

  pz_figure_draw (cr, scene, &pz_paper_style, size);
}

/* NULL for the one and only solution. */
static char *
write_remark (const PzReport *report)
{
  char *summary;

  if (report->solution == NULL)
    return g_strdup (report->solutions == PZ_SOLUTIONS_NONE ? _ ("No solution") : _ ("Undecided"));
  if (report->solutions == PZ_SOLUTIONS_ONE)
    return NULL;
  summary = pz_report_summarise (report, PZ_SUMMARY_SHORT);
  if (summary != NULL)
    return summary;
  return g_strdup (report->solutions == PZ_SOLUTIONS_MANY ? _ ("Several solutions")
                                                          : _ ("Undecided"));
}

void
pz_captioned_figure_draw_caption (cairo_t *cr, const PzCaptionedFigure *captioned,
                                  const cairo_rectangle_t *box)
{
  const PzBoard *board = captioned->board;
  g_autofree char *number = g_strdup_printf ("%u", captioned->number);
  g_autofree char *remark = captioned->is_answer ? write_remark (captioned->report) : NULL;
  const double space = box->height * CAPTION_SPACE;
  cairo_rectangle_t rest = *box;
  double taken = pz_lettering_write (cr, number, &rest, PZ_LETTERING_NUMBER) + space;

  rest.x += taken;
  rest.width -= taken;
  if (remark != NULL)
    {
      taken = pz_lettering_write (cr, remark, &rest, PZ_LETTERING_ASIDE) + space;
      rest.width -= taken;
    }
  if (!pz_text_is_empty (board->title))
    pz_lettering_write (cr, board->title, &rest, PZ_LETTERING_TITLE);
}

/* One board in a picture: its figure under its caption. */
#pragma once

#include <gio/gio.h>

#include "core/pack.h"
#include "core/report.h"
#include "render/pen.h"
#include "render/picture-settings.h"

/* What it points to belongs to the pack and to the reports. */
typedef struct
{
  const PzBoard *board;
  guint number; /* in the pack, from 1 */
  gboolean is_answer;
  const PzReport *report; /* of an answer, or of a puzzle that has a target; else NULL */
  double width;           /* of the figure, in cells */
  double height;
} PzCaptionedFigure;

/* A new array of PzCaptionedFigure, in the order of the picture. @reports may be NULL. */
GArray *pz_captioned_figures_new (const PzPack *pack, const GPtrArray *reports,
                                  PzPictureContent content);

/* Draws the figure from the origin, with cells @size across. */
void pz_captioned_figure_draw_figure (cairo_t *cr, const PzCaptionedFigure *captioned, double size);

/* Writes the number and the title in @box, and what there is to say about an answer. */
void pz_captioned_figure_draw_caption (cairo_t *cr, const PzCaptionedFigure *captioned,
                                       const cairo_rectangle_t *box);

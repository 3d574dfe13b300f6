/* A whole scene in lines and text, for pictures: its banner, its note, the board and the tray. */
#pragma once

#include "render/pen.h"

/* The room that the figure takes, in cells. */
void pz_figure_measure (const PzScene *scene, double *width, double *height);

/* Draws the figure from the origin, with cells @size units across. The backdrop is the caller's. */
void pz_figure_draw (cairo_t *cr, const PzScene *scene, const PzStyle *style, double size);

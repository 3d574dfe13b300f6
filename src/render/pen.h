/* The few strokes that every picture is made of. */
#pragma once

#include <cairo.h>

#include "render/style.h"

void pz_pen_set_colour (cairo_t *cr, PzColour colour);

/* Sets a fill that runs from @top at y = 0 to @bottom at y = @height. */
void pz_pen_set_gradient (cairo_t *cr, PzColour top, PzColour bottom, double height);

/* Sets a fill that fades from @colour at the origin to nothing at @radius. */
void pz_pen_set_glow (cairo_t *cr, PzColour colour, double radius);

/* The colour that lies @share of the way from @from to @to. */
PzColour pz_colour_mix (PzColour from, PzColour to, double share);

/* These add to the path. */
void pz_pen_rounded_box (cairo_t *cr, const cairo_rectangle_t *box, double radius);
void pz_pen_circle (cairo_t *cr, double x, double y, double radius);
void pz_pen_cross (cairo_t *cr, double x, double y, double reach);

/* Writes a line of bold text around the origin: at @size, or smaller to fit in @width. */
void pz_pen_write (cairo_t *cr, const char *text, double size, double width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

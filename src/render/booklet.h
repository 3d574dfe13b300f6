/* Figures on pages: as many to a page as leaves their cells large enough. */
#pragma once

#include "render/captioned-figure.h"

/* In points. */
void pz_booklet_measure (PzPaper paper, double *width, double *height);

/* Draws and shows each page, under @title unless that is NULL, until cancelled. */
void pz_booklet_draw (cairo_t *cr, const GArray *figures, const char *title,
                      const PzPictureSettings *settings, GCancellable *cancellable);

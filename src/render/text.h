/* The captions and headings of a picture. */
#pragma once

#include <cairo.h>

typedef enum
{
  PZ_LETTERING_TITLE,  /* from the left */
  PZ_LETTERING_NUMBER, /* from the left, in the accent colour */
  PZ_LETTERING_ASIDE,  /* from the right, small and quiet */
} PzLettering;

/* A new copy of the start of @text, which is safe to draw or to name a PDF by. */
char *pz_lettering_line (const char *text);

/* Writes @text, which is never markup, on one line as high as @box, cut short if it is too long.
 * Returns the width that it took. */
double pz_lettering_write (cairo_t *cr, const char *text, const cairo_rectangle_t *box,
                           PzLettering lettering);

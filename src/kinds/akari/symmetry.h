/* The patterns in which walls are laid. */
#pragma once

#include "core/grid.h"

#define PZ_AKARI_MOST_IMAGES 4

typedef enum
{
  PZ_AKARI_SYMMETRY_NONE,
  PZ_AKARI_SYMMETRY_MIRROR,  /* left and right */
  PZ_AKARI_SYMMETRY_MIRROR4, /* and top and bottom too */
  PZ_AKARI_SYMMETRY_ROTATE,  /* a half turn */
  PZ_AKARI_SYMMETRY_ROTATE4, /* quarter turns; on a grid that is not square, a half turn */
  PZ_AKARI_N_SYMMETRIES,
} PzAkariSymmetry;

/* The name is as on the command line; the title is translated. */
const char *pz_akari_symmetry_name (PzAkariSymmetry symmetry);
const char *pz_akari_symmetry_title (PzAkariSymmetry symmetry);

/* Fills @images with @cell and the other cells that match it, each once, and returns how many. */
guint pz_akari_symmetry_images (PzAkariSymmetry symmetry, const PzGrid *grid, PzCell cell,
                                PzCell images[PZ_AKARI_MOST_IMAGES]);

/* The one called @name; none for NULL or an unknown name. */
PzAkariSymmetry pz_akari_symmetry_named (const char *name);

/* A wall of @grid that has a white image, or PZ_CELL_NONE. */
PzCell pz_akari_find_asymmetric_wall (PzAkariSymmetry symmetry, const PzGrid *grid);

/* How careless play fares against par: a bar for each number of bulbs. */
#pragma once

#include <adwaita.h>

#include "core/path.h"

#define PZ_TYPE_HISTOGRAM (pz_histogram_get_type ())
G_DECLARE_FINAL_TYPE (PzHistogram, pz_histogram, PZ, HISTOGRAM, AdwBin)

/* Hides itself unless @path, which may be NULL, has careless tries. */
void pz_histogram_show (PzHistogram *self, const PzPath *path, guint par);

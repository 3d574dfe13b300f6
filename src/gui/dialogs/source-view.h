/* One level of a file at a time: its place in the source, beside its board. */
#pragma once

#include <adwaita.h>

#include "formats/game/read.h"

#define PZ_TYPE_SOURCE_VIEW (pz_source_view_get_type ())
G_DECLARE_FINAL_TYPE (PzSourceView, pz_source_view, PZ, SOURCE_VIEW, GtkBox)

/* It keeps what it needs of @file. */
void pz_source_view_show (PzSourceView *self, const PzGameFile *file);

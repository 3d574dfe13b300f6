/* A GListModel of bare places, made on demand. A row looks up what it shows by its position, so an
 * edit keeps every row with its focus, and a list of any length costs only the rows in view. */
#pragma once

#include <gio/gio.h>

#define PZ_TYPE_PLACES (pz_places_get_type ())
G_DECLARE_FINAL_TYPE (PzPlaces, pz_places, PZ, PLACES, GObject)

PzPlaces *pz_places_new (void);

/* Adds or removes places at the end. */
void pz_places_set_length (PzPlaces *self, guint length);

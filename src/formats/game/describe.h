/* A mapping in words. */
#pragma once

#include "formats/game/mapping.h"

/* A new, translated "5 is a wall, −1 is white; classic rules". */
char *pz_mapping_describe (const PzMapping *mapping);

/* A new text with the place, the layout and the whole legend, to tell two readings apart. */
char *pz_mapping_describe_fully (const PzMapping *mapping);

/* Translated. */
const char *pz_layer_layout_title (PzLayerLayout layout);

/* The formats of other Akari programs. */
#pragma once

#include "formats/format.h"

extern const PzFormat pz_pzprv3_format;
extern const PzFormat pz_saved_game_format;
extern const PzFormat pz_puzzlink_format;
extern const PzFormat pz_tatham_format;
extern const PzFormat pz_cnf_format;

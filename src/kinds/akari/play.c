#include "kinds/akari/play.h"

/* PLACEHOLDER */
const PzPlayRules pz_akari_play_rules = { 0 };

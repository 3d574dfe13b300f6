#include "kinds/akari/generate.h"

/* PLACEHOLDER */
const PzGenerator pz_akari_generator = { 0 };

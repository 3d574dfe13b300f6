#include "kinds/mathmaster/generate.h"

/* PLACEHOLDER */
const PzGenerator pz_math_generator = { 0 };

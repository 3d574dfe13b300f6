#include "kinds/mathmaster/codec.h"

/* PLACEHOLDER */
const PzCodec pz_math_codec = { 0 };

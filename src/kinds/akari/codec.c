#include "kinds/akari/codec.h"

/* PLACEHOLDER */
const PzCodec pz_akari_codec = { 0 };

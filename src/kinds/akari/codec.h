#pragma once

#include "core/codec.h"

extern const PzCodec pz_akari_codec;

#pragma once

#include "core/pack.h"

/* The pack file, always the same bytes for the same pack. Returns NULL with PZ_ERROR_LIMIT where
 * the reader would refuse it. */
GBytes *pz_pack_write_json (const PzPack *pack, GError **error);

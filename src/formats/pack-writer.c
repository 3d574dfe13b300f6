#include "formats/pack-writer.h"

/* PLACEHOLDER */
GBytes *
pz_pack_write_json (const PzPack *pack, GError **error)
{
  return g_bytes_new (NULL, 0);
}

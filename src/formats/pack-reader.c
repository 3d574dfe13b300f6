#include "formats/pack-reader.h"

/* PLACEHOLDER */
PzPack *
pz_pack_read_json (const char *text, gsize length, const char *name, GPtrArray *problems)
{
  return NULL;
}

#include "formats/read.h"

#include "formats/pack-reader.h"

/* PLACEHOLDER */
PzPack *
pz_read_bytes (GBytes *bytes, const char *name, PzFormat *format, GPtrArray *problems)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  PzPack *pack = pz_pack_read_json (text, length, name, problems);

  if (format != NULL)
    *format = PZ_FORMAT_JSON;
  if (pack != NULL)
    pz_pack_assign_ids (pack);
  return pack;
}

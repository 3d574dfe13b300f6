#include "formats/format.h"

static const char *const names[PZ_N_FORMATS] = {
  [PZ_FORMAT_JSON] = "json",     [PZ_FORMAT_TEXT] = "text",     [PZ_FORMAT_PUZZLINK] = "puzzlink",
  [PZ_FORMAT_PZPRV3] = "pzprv3", [PZ_FORMAT_TATHAM] = "tatham",
};

const char *
pz_format_name (PzFormat format)
{
  return names[format];
}

gboolean
pz_format_find (const char *name, PzFormat *format)
{
  for (PzFormat each = 0; each < PZ_N_FORMATS; each++)
    if (g_ascii_strcasecmp (name, names[each]) == 0)
      {
        *format = each;
        return TRUE;
      }
  return FALSE;
}

#include "formats/format.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *title;
} formats[PZ_N_FORMATS] = {
  [PZ_FORMAT_JSON] = { "json", N_ ("Puzzlewright JSON") },
  [PZ_FORMAT_TEXT] = { "text", N_ ("Plain Text") },
  [PZ_FORMAT_PUZZLINK] = { "puzzlink", N_ ("puzz.link Address") },
  [PZ_FORMAT_PZPRV3] = { "pzprv3", N_ ("pzprv3 File") },
  [PZ_FORMAT_TATHAM] = { "tatham", N_ ("Light Up Game ID") },
};

const char *
pz_format_name (PzFormat format)
{
  return formats[format].name;
}

const char *
pz_format_title (PzFormat format)
{
  return _ (formats[format].title);
}

gboolean
pz_format_find (const char *name, PzFormat *format)
{
  for (PzFormat each = 0; each < PZ_N_FORMATS; each++)
    if (g_ascii_strcasecmp (name, formats[each].name) == 0)
      {
        *format = each;
        return TRUE;
      }
  return FALSE;
}

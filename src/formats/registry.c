#include "formats/registry.h"

#include "formats/akari/formats.h"
#include "formats/pack-writer.h"
#include "formats/text/grid-text.h"

const PzFormat pz_json_format = { "json", .write_pack = pz_pack_write_json };

const PzFormat pz_text_format = { "text", .read = pz_grid_text_read, .write = pz_grid_text_append,
                                  .needs_blank_line = TRUE, .has_titles = TRUE };

const PzFormat *const pz_formats[] = {
  &pz_json_format,     &pz_text_format,   &pz_pzprv3_format, &pz_saved_game_format,
  &pz_puzzlink_format, &pz_tatham_format, &pz_cnf_format,    NULL,
};

const PzFormat *
pz_format_find (const char *name)
{
  for (const PzFormat *const *format = pz_formats; *format != NULL; format++)
    if (pz_format_is_writable (*format) && g_ascii_strcasecmp ((*format)->name, name) == 0)
      return *format;
  return NULL;
}

char *
pz_formats_list_names (void)
{
  GString *names = g_string_new (NULL);

  for (const PzFormat *const *format = pz_formats; *format != NULL; format++)
    if (pz_format_is_writable (*format))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", (*format)->name);
  return g_string_free (names, FALSE);
}

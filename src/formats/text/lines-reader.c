#include "formats/text/lines-reader.h"

#include <glib/gi18n.h>

#include "formats/registry.h"
#include "formats/text/import.h"
#include "formats/text/line.h"

/* Enough to pass the limit where each link has a title and a blank line. */
#define LINES_TO_COUNT (4 * PZ_MAX_BOARDS)

static const PzFormat *
detect_format (const char *line)
{
  for (const PzFormat *const *format = pz_formats; *format != NULL; format++)
    if ((*format)->detect != NULL && (*format)->detect (line))
      return *format;
  return &pz_text_format;
}

static gboolean
starts_format (const char *line)
{
  return detect_format (line) != &pz_text_format;
}

/* At least so many boards are plain grids. Those take twice the memory of their text, so they
 * are counted before any is read. */
static guint
count_plain_grids (const char *text, gsize length)
{
  guint grids = 0;
  guint rows = 0;
  gsize cells = 0;
  gboolean plain = TRUE;

  for (const char *at = text; at < text + length; at++)
    if (*at != '\n')
      {
        plain &= *at == '.' || *at == '#' || g_ascii_isdigit (*at);
        cells++;
      }
    else
      {
        grids += cells == 0 && rows > 1;
        rows = plain && cells > 0 ? rows + 1 : 0;
        cells = 0;
        plain = TRUE;
      }
  return grids;
}

/* The same for links and IDs, of which one letter can stand for many cells. */
static guint
count_format_starts (PzLine line)
{
  guint count = 0;

  for (; line.text != NULL && line.number <= LINES_TO_COUNT; pz_line_advance (&line))
    count += starts_format (line.text);
  return count;
}

static void
read_lines (PzImport *import, PzLine line)
{
  while (line.text != NULL && !import->past_limit)
    {
      import->format = detect_format (line.text);
      import->format->read (import, &line);
    }
  g_clear_pointer (&import->last_grid, pz_grid_unref);
}

PzPack *
pz_lines_read (char *text, gsize length, const char *name, const char *rules,
               const PzFormat **format, GPtrArray *problems)
{
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (GString) warning = g_string_new (NULL);
  PzImport import = { .name = name,
                      .pack = pack,
                      .problems = pz_problems_new (),
                      .rules = rules,
                      .starts_format = starts_format,
                      .first_format = &pz_text_format,
                      .warning = warning,
                      .cells_left = pz_import_most_cells (length) };
  const guint grids = count_plain_grids (text, length);
  const PzLine first = pz_lines_cut (text, length);

  pz_import_limit_boards (&import, grids + count_format_starts (first));
  read_lines (&import, first);
  if (import.past_limit)
    g_ptr_array_remove_range (import.problems, 0, import.problems->len - 1);
  else if (pz_pack_size (pack) == 0 && import.problems->len == 0)
    pz_problems_add (import.problems, name, 1, 1,
                     _ ("No board was found: this is not a pack, a grid, a puzz.link address, a "
                        "pzprv3 file or a Light Up game"));

  g_ptr_array_extend_and_steal (problems, import.problems);
  *format = import.first_format;
  return import.past_limit || pz_pack_size (pack) == 0 ? NULL : g_steal_pointer (&pack);
}

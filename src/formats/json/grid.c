#include "formats/json/grid.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/text.h"
#include "formats/spelling/cell.h"
#include "formats/spelling/registry.h"

typedef struct
{
  const PzKind *kind;
  const PzSpelling *spelling;
  gboolean is_solution;
  PzToken *cells; /* with room for as many as the text can hold */
  guint count;
  guint row;
  guint column;
  PzJsonFault *fault;
} Reader;

/* Looks no further than the limit on sides allows, because the grid may yet be refused. */
static const PzSpelling *
find_mark (PzJson value)
{
  g_auto (PzJsonFault) ignored = { 0 };
  g_autofree char *decoded = NULL;
  const PzJson row = pz_json_type (value) == PZ_JSON_STRING
                         ? pz_json_characters (value, &decoded, &ignored)
                         : (PzJson){ 0 };
  g_autofree char *text = g_strndup (row.start, pz_json_length (row));
  const PzSpelling *marked = text != NULL ? pz_spelling_marked_in (text) : NULL;
  PzJson item = { 0 };

  if (pz_json_type (value) == PZ_JSON_ARRAY)
    for (guint i = pz_spellings_max_side (); i > 0 && marked == NULL && pz_json_next (value, &item);
         i--)
      marked = find_mark (item);
  return marked;
}

const PzKind *
pz_json_infer_kind (PzJson rows)
{
  const PzSpelling *marked = find_mark (rows);

  return (marked != NULL ? marked : pz_spelling_unmarked ())->kind;
}

static gboolean
refuse_cell (const Reader *reader, const char *where, PzJson spelling)
{
  g_autofree char *excerpt = pz_excerpt (spelling.start, pz_json_length (spelling));

  return pz_json_fail (reader->fault, where,
                       reader->is_solution
                           /* Translators: the last %s is Akari or MathMaster. */
                           ? _ ("Row %u, column %u of the solution is “%s”, which %s does not have")
                           : _ ("Row %u, column %u of the grid is “%s”, which %s does not have"),
                       reader->row + 1, reader->column + 1, excerpt, reader->kind->title);
}

static gboolean
add_cell (Reader *reader, const char *where, PzToken token)
{
  if (reader->column == reader->kind->max_side)
    return pz_json_fail (reader->fault, where, _ ("Row %u has more cells than %s’s limit of %u"),
                         reader->row + 1, reader->kind->title, reader->kind->max_side);
  if (!reader->is_solution && token != PZ_TOKEN_EMPTY && token == reader->kind->codec->answer_token)
    return pz_json_fail (reader->fault, where,
                         _ ("Row %u, column %u of the grid shows what belongs in “solution”"),
                         reader->row + 1, reader->column + 1);
  reader->cells[reader->count++] = token;
  reader->column++;
  return TRUE;
}

static const char *
skip_while (const char *at, const char *end, gboolean space)
{
  while (at < end && g_unichar_isspace (g_utf8_get_char (at)) == space)
    at = g_utf8_next_char (at);
  return at;
}

static gboolean
read_string_row (Reader *reader, PzJson row)
{
  g_autofree char *decoded = NULL;
  const PzJson text = pz_json_characters (row, &decoded, reader->fault);
  const gboolean spaced = reader->kind->spaced;

  if (text.start == NULL)
    return FALSE;

  for (const char *at = spaced ? skip_while (text.start, text.end, TRUE) : text.start;
       at < text.end;)
    {
      const PzJson spelling = { at,
                                spaced ? skip_while (at, text.end, FALSE) : g_utf8_next_char (at) };
      PzToken token;

      if (!pz_cell_parse (reader->spelling, at, pz_json_length (spelling), &token))
        return refuse_cell (reader, row.start, spelling);
      if (!add_cell (reader, row.start, token))
        return FALSE;
      at = spaced ? skip_while (spelling.end, text.end, TRUE) : spelling.end;
    }
  return TRUE;
}

static gboolean
read_array_row (Reader *reader, PzJson row)
{
  for (PzJson cell = { 0 }; pz_json_next (row, &cell);)
    {
      const PzJson spelling =
          pz_json_type (cell) == PZ_JSON_STRING ? (PzJson){ cell.start + 1, cell.end - 1 } : cell;
      const gboolean empty =
          pz_json_type (cell) == PZ_JSON_ABSENT || spelling.start == spelling.end;
      PzToken token = PZ_TOKEN_EMPTY;

      if (!empty && !pz_codec_read_token (reader->kind, cell, &token)
          && !pz_cell_parse (reader->spelling, spelling.start, pz_json_length (spelling), &token))
        return refuse_cell (reader, cell.start, spelling);
      if (!add_cell (reader, cell.start, token))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_row (Reader *reader, PzJson row)
{
  const guint cells_above = reader->count;

  reader->column = 0;
  if (reader->row == reader->kind->max_side)
    return pz_json_fail (reader->fault, row.start, _ ("There are more rows than %s’s limit of %u"),
                         reader->kind->title, reader->kind->max_side);
  if (pz_json_type (row) != PZ_JSON_STRING && pz_json_type (row) != PZ_JSON_ARRAY)
    return pz_json_fail (reader->fault, row.start, _ ("Row %u must be a text or a list of cells"),
                         reader->row + 1);
  if (!(pz_json_type (row) == PZ_JSON_STRING ? read_string_row : read_array_row) (reader, row))
    return FALSE;

  if (reader->row > 0 && reader->column != cells_above / reader->row)
    return pz_json_fail (reader->fault, row.start,
                         ngettext ("Row %u has %u cell, but the rows above it have %u",
                                   "Row %u has %u cells, but the rows above it have %u",
                                   reader->column),
                         reader->row + 1, reader->column, cells_above / reader->row);
  return TRUE;
}

static PzGrid *
read_rows (const PzKind *kind, PzJson rows, gboolean is_solution, PzJsonFault *fault)
{
  g_autofree PzToken *cells =
      g_new (PzToken, MIN (pz_json_length (rows), (gsize) kind->max_side * kind->max_side));
  Reader reader = { kind, pz_spelling_of (kind), .is_solution = is_solution, .cells = cells,
                    .fault = fault };
  PzGrid *grid;

  for (PzJson row = { 0 }; pz_json_next (rows, &row); reader.row++)
    if (!read_row (&reader, row))
      return NULL;
  if (reader.count == 0)
    {
      pz_json_fail (fault, rows.start, _ ("There must be at least 1 row and 1 column"));
      return NULL;
    }

  grid = pz_grid_new (reader.column, reader.row);
  memcpy (grid->cells, cells, reader.count * sizeof (PzToken));
  return grid;
}

PzGrid *
pz_json_read_grid (const PzKind *kind, PzJson rows, PzJsonFault *fault)
{
  return read_rows (kind, rows, FALSE, fault);
}

PzGrid *
pz_json_read_solution (const PzPuzzle *puzzle, PzJson rows, PzJsonFault *fault)
{
  g_autoptr (PzGrid) solution = NULL;
  const PzGrid *grid = puzzle->grid;

  if (pz_json_type (rows) == PZ_JSON_ARRAY)
    solution = read_rows (puzzle->kind, rows, TRUE, fault);
  else
    pz_json_fail (fault, rows.start, _ ("“%s” must be a list in square brackets"), "solution");
  if (solution == NULL || (solution->width == grid->width && solution->height == grid->height))
    return g_steal_pointer (&solution);
  pz_json_fail (fault, rows.start, _ ("The solution is %u×%u, but the grid is %u×%u"),
                solution->width, solution->height, grid->width, grid->height);
  return NULL;
}

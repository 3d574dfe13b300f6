#include "formats/game/detect.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/game/describe.h"
#include "formats/game/dialect.h"
#include "formats/game/infer/readings.h"
#include "formats/game/mapping-json.h"
#include "formats/game/read.h"
#include "formats/game/syntax.h"
#include "formats/registry.h"
#include "formats/spelling/registry.h"

#define HEAD_BYTES 4096
#define JUDGED_BOARDS 4

/* A larger file that reads well is not looked at again, unless its first boards make no sense. */
#define SMALL_FILE_SIZE (256 * 1024)
#define NONSENSE (-4.0)
#define SMALLEST_AREA 25

const PzFormat pz_game_format = { "game" };

gboolean
pz_game_is_ruled_out (GBytes *bytes, gboolean has_mapping)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  char head[HEAD_BYTES + 1] = "";

  /* Without its zeros, UTF-16 shows its ASCII. */
  for (gsize i = 0, kept = 0; i < MIN (size, HEAD_BYTES); i++)
    if (data[i] != '\0')
      head[kept++] = g_ascii_tolower (data[i]);
  return (!has_mapping && size > PZ_MAX_INFERRED_SIZE)
         || (strstr (head, "\"puzzlewright\"") != NULL && strstr (head, "\"format\"") != NULL);
}

PzPack *
pz_game_read_as (GBytes *bytes, const char *name, const PzMapping *mapping,
                 const PzReadOptions *options, PzReadInfo *info, GPtrArray *problems)
{
  g_autoptr (PzMapping) used = pz_mapping_copy (mapping);
  g_autoptr (PzGameFile) file = NULL;

  if (options->encoding != NULL)
    used->encoding = pz_mapping_keep (used, options->encoding);
  pz_mapping_set_rules (used, options->rules);
  file = pz_game_read (bytes, name, used, problems);
  if (file->pack == NULL)
    return NULL;
  info->format = &pz_game_format;
  info->mapping = g_steal_pointer (&used);
  info->bytes = g_bytes_ref (bytes);
  return g_steal_pointer (&file->pack);
}

static double
judge_pack (const PzPack *pack)
{
  const guint count = MIN (pz_pack_size (pack), JUDGED_BOARDS);
  double evidence = 0;

  for (guint i = 0; i < count; i++)
    {
      const PzPuzzle *puzzle = pz_pack_board (pack, i)->puzzle;

      evidence += pz_dialect_of (puzzle->kind)->judge (puzzle);
    }
  return count > 0 ? evidence / count : NONSENSE;
}

gboolean
pz_game_is_alike (GBytes *bytes, const PzMapping *mapping)
{
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_autoptr (PzGameFile) file = pz_game_read (bytes, "", mapping, problems);

  return file->pack != NULL && problems->len == 0 && judge_pack (file->pack) > NONSENSE;
}

static gboolean
has_foreign_line (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *head = g_utf8_make_valid (data, (gssize) MIN (size, SMALL_FILE_SIZE));
  g_auto (GStrv) lines = g_strsplit_set (head, "\r\n", -1);

  for (char **line = lines; *line != NULL; line++)
    for (const PzFormat *const *format = pz_formats; *format != NULL; format++)
      if ((*format)->detect != NULL && (*format)->detect (*line))
        return TRUE;
  return FALSE;
}

/* Whether @mapping reads nothing that our own formats do not, so that they know a fault best. */
static gboolean
is_ours (const PzMapping *mapping, const PzReadInfo *info)
{
  const PzLayer *layer = pz_grid_mapping_layer (&mapping->grid, 0);
  const char *levels = g_ptr_array_index (mapping->levels, 0);
  const gboolean is_text =
      mapping->syntax == PZ_SYNTAX_GRIDS && strchr (" ,;\t", *mapping->separator) != NULL;
  const gboolean is_json = info->format == &pz_json_format
                           && g_ascii_strcasecmp (layer->at, "grid/*") == 0
                           && layer->code[0] == NULL && mapping->syntax == PZ_SYNTAX_JSON
                           && (strlen (levels) < 2 || g_ascii_strcasecmp (levels, "boards/*") == 0);

  for (guint i = 0; i < mapping->grid.legend->len; i++)
    {
      const PzPair *pair = &g_array_index (mapping->grid.legend, PzPair, i);
      PzToken cell = PZ_TOKEN_EMPTY;
      PzToken own = PZ_TOKEN_EMPTY;

      if (!g_str_equal (pair->key, pair->value)
          && !(mapping->kind->parse_token (pair->key, &cell)
               && (*pair->value == '\0' || (is_json && g_str_equal (pair->value, "null"))
                   || pz_spelling_of (mapping->kind)->parse_cell (pair->value, &own))
               && own == cell))
        return FALSE;
    }
  return is_json
         || (is_text && pz_pairs_value (mapping->fields, "width") == NULL
             && pz_pairs_value (mapping->fields, "tray") == NULL);
}

/* Our formats take a list of tiles under another name for a member of the user's. */
static gboolean
gains_trays (const PzPack *game, const PzPack *own)
{
  const PzPuzzle *theirs = pz_pack_board (game, 0)->puzzle;
  const PzPuzzle *ours = pz_pack_board (own, 0)->puzzle;
  const PzTraySpelling *tray = pz_spelling_of (theirs->kind)->tray;

  return own->bare && tray != NULL && ours->kind == theirs->kind && tray->get (theirs) != NULL
         && tray->get (ours) == NULL;
}

static gboolean
have_same_grids (const PzPack *a, const PzPack *b)
{
  for (guint i = 0; i < pz_pack_size (a) && pz_pack_size (a) == pz_pack_size (b); i++)
    if (!pz_grid_equal (pz_pack_board (a, i)->puzzle->grid, pz_pack_board (b, i)->puzzle->grid))
      return FALSE;
  return pz_pack_size (a) == pz_pack_size (b);
}

/* Nobody spells the empty cell in two ways in one file, as with "." and "-". */
static gboolean
parts_our_whites (const PzMapping *mapping)
{
  guint count = 0;

  for (guint i = 0; i < mapping->grid.legend->len; i++)
    {
      PzToken cell;

      count += pz_spelling_of (mapping->kind)
                   ->parse_cell (g_array_index (mapping->grid.legend, PzPair, i).value, &cell)
               && cell == PZ_TOKEN_EMPTY;
    }
  return count > 1;
}

/* Boards that our formats read without a fault give way only to clearly sound ones: the same cells
 * under another legend, or whole boards in place of nonsense. */
static gboolean
is_far_sounder (const PzPack *game, const PzMapping *mapping, const PzPack *own)
{
  const PzGrid *theirs = pz_pack_board (game, 0)->puzzle->grid;
  const PzGrid *ours = pz_pack_board (own, 0)->puzzle->grid;
  const gboolean is_alike = pz_pack_size (game) == pz_pack_size (own)
                            && theirs->width == ours->width && theirs->height == ours->height;
  const double evidence = judge_pack (game);
  const double own_evidence = judge_pack (own);

  if (own_evidence <= NONSENSE && (is_alike || pz_grid_area (theirs) >= SMALLEST_AREA))
    return evidence > (is_alike ? 0 : NONSENSE / 2);
  return is_alike
         && evidence >= own_evidence + (parts_our_whites (mapping) ? 0 : 2 * PZ_READING_MARGIN);
}

static PzPack *
refuse_code (const char *name, GPtrArray *problems)
{
  g_ptr_array_set_size (problems, 0);
  pz_problems_add (problems, name, 1, 1,
                   _ ("No board was found in this code. If it holds levels, a mapping can say "
                      "where and how."));
  return NULL;
}

static PzPack *
refuse_both (const PzInference *inference, const char *name, GPtrArray *problems)
{
  g_autofree char *first = pz_mapping_describe_fully (g_ptr_array_index (inference->mappings, 0));
  g_autofree char *second = pz_mapping_describe_fully (g_ptr_array_index (inference->mappings, 1));

  g_ptr_array_set_size (problems, 0);
  pz_problems_add (problems, name, 0, 0,
                   _ ("This can be read in two ways that give different boards, and a mapping must "
                      "choose: (1) %s. (2) %s."),
                   first, second);
  return NULL;
}

static const PzMapping *
find_alike (GBytes *bytes, const GPtrArray *mappings)
{
  for (guint i = 0; mappings != NULL && i < mappings->len; i++)
    if (pz_game_is_alike (bytes, g_ptr_array_index (mappings, i)))
      return g_ptr_array_index (mappings, i);
  return NULL;
}

/* Our own text would take a line such as "; 3" above each grid for a row. */
static gboolean
has_numbered_levels (GBytes *bytes, guint n_levels)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GRegex) number = g_regex_new ("^(?:\\xef\\xbb\\xbf)?[;#%/ ]*\\d{1,3}[.:)]?[ \\r]*$",
                                           G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint count = 0;

  for (g_regex_match_full (number, data, (gssize) size, 0, 0, &match, NULL);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    count++;
  return count > 1 && count == n_levels;
}

/* What our own formats made of a file. */
typedef struct
{
  const PzPack *pack; /* may be NULL */
  const PzReadInfo *info;
  guint n_problems;
} OwnReading;

static gboolean
is_clean (const OwnReading *own)
{
  return own->pack != NULL && own->n_problems == 0;
}

static gboolean
is_settled (GBytes *bytes, const OwnReading *own)
{
  return is_clean (own)
         && (pz_pack_size (own->pack) == 0
             || (own->info->format != &pz_json_format && own->info->format != &pz_text_format)
             || (g_bytes_get_size (bytes) > SMALL_FILE_SIZE && judge_pack (own->pack) > NONSENSE));
}

static gboolean
is_better (GBytes *bytes, const PzPack *game, const PzMapping *mapping, guint n_problems,
           const OwnReading *own)
{
  if (mapping->syntax == PZ_SYNTAX_GRIDS
      && has_numbered_levels (bytes, pz_pack_size (game) + n_problems))
    return TRUE;
  if (!is_clean (own) && is_ours (mapping, own->info))
    return FALSE;
  if (own->pack == NULL || pz_pack_size (own->pack) == 0
      || (!pz_syntax_is_lines (mapping->syntax) && own->info->format == &pz_text_format))
    return TRUE;
  if (n_problems != own->n_problems)
    return n_problems < own->n_problems && (!have_same_grids (game, own->pack) || n_problems == 0);
  return have_same_grids (game, own->pack)
             ? gains_trays (game, own->pack) || pz_mapping_has_underscores (mapping)
             : is_far_sounder (game, mapping, own->pack);
}

PzPack *
pz_game_reconsider (GBytes *bytes, const char *name, const PzReadOptions *options, PzPack *pack,
                    PzReadInfo *info, GPtrArray *problems)
{
  g_autoptr (PzPack) kept = pack;
  const OwnReading own = { pack, info, problems->len };
  g_autoptr (GPtrArray) game_problems = pz_problems_new ();
  g_autoptr (PzInference) inference = NULL;
  g_autoptr (PzPack) game = NULL;
  g_auto (PzReadInfo) found = { .assumed_encoding = info->assumed_encoding };
  const PzMapping *mapping;

  if (is_settled (bytes, &own))
    return g_steal_pointer (&kept);
  mapping = find_alike (bytes, options->alike);
  if (mapping == NULL)
    {
      inference = pz_game_infer_against (bytes, options->encoding, is_clean (&own) ? pack : NULL);
      if (inference->verdict != PZ_INFERENCE_NOTHING)
        mapping = g_ptr_array_index (inference->mappings, 0);
      else if (inference->is_code && !is_clean (&own) && info->format == &pz_text_format)
        return refuse_code (name, problems);
    }
  if (mapping != NULL && !(pz_syntax_is_lines (mapping->syntax) && has_foreign_line (bytes)))
    game = pz_game_read_as (bytes, name, mapping, options, &found, game_problems);
  if (game == NULL || !is_better (bytes, game, mapping, game_problems->len, &own))
    return g_steal_pointer (&kept);
  if (inference != NULL && inference->verdict == PZ_INFERENCE_AMBIGUOUS)
    return refuse_both (inference, name, problems);

  g_ptr_array_set_size (problems, 0);
  g_ptr_array_extend_and_steal (problems, g_steal_pointer (&game_problems));
  *info = found;
  found = (PzReadInfo){ 0 };
  return g_steal_pointer (&game);
}

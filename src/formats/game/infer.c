#include "formats/game/infer.h"

#include <string.h>

#include "formats/game/document.h"
#include "formats/game/infer/fields.h"
#include "formats/game/infer/find-sites.h"
#include "formats/game/infer/missed-levels.h"
#include "formats/game/infer/readings.h"
#include "formats/game/path.h"
#include "formats/game/syntax.h"

/* Lines say all about their shape in so many bytes. */
#define TELLING_BYTES (192 * 1024)
#define MOST_MAPPINGS 4
#define USUAL_PRIOR 2.0

typedef struct
{
  GPtrArray *texts; /* the file's, then those of files that may be like it */
  GPtrArray *trees;
  GPtrArray *sites;
  GPtrArray *readings; /* may be NULL */
} Search;

static void
clear_search (Search *search)
{
  g_clear_pointer (&search->readings, g_ptr_array_unref);
  g_ptr_array_unref (search->sites);
  g_ptr_array_unref (search->trees);
  g_ptr_array_unref (search->texts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

static PzTree *
parse (Search *search, guint file, PzSyntax syntax, const char *separator)
{
  const char *text = g_ptr_array_index (search->texts, file);
  gsize length = strlen (text);
  PzTree *tree;

  if (pz_syntax_is_lines (syntax) && length > TELLING_BYTES)
    for (length = TELLING_BYTES; length > 0 && text[length] != '\n' && text[length] != '\r';)
      length--;
  tree = pz_syntax_parse (text, length, syntax, separator);
  g_ptr_array_add (search->trees, tree);
  return tree;
}

static void
add_sites (Search *search, PzTree *tree)
{
  const guint first = search->sites->len;

  pz_sites_find (tree, search->sites);
  for (guint file = 1; file < search->texts->len && search->sites->len > first; file++)
    {
      PzTree *other = parse (search, file, tree->syntax, tree->separator);

      for (guint i = first; i < search->sites->len; i++)
        pz_site_add_tree (g_ptr_array_index (search->sites, i), other);
    }
}

static gboolean
holds_only_values (const PzTree *tree)
{
  for (const PzNode *item = tree->root->first; item != NULL; item = item->next)
    if (!item->is_list || item->name != NULL || item->from + 1 != item->start)
      return FALSE;
  return tree->fault == NULL && tree->root->first != NULL;
}

/* Returns whether the text can be nothing else: bare lists of numbers may be printed rows. JSON
 * parses as source code does. */
static gboolean
try_brackets (Search *search)
{
  const char *text = g_ptr_array_index (search->texts, 0);
  PzTree *tree = NULL;
  gboolean is_data;

  if (text[strspn (text, "\xef\xbb\xbf \t\r\n")] == '<')
    tree = parse (search, 0, PZ_SYNTAX_XML, NULL);
  is_data = tree != NULL && tree->fault == NULL;
  if (!is_data && strpbrk (text, "[{(\"'`") == NULL)
    return FALSE;
  if (!is_data)
    tree = parse (search, 0, PZ_SYNTAX_SOURCE, NULL);
  if (!is_data && holds_only_values (tree))
    {
      is_data = TRUE;
      tree->syntax = tree->root->n_items > 1 ? PZ_SYNTAX_JSON_LINES : PZ_SYNTAX_JSON;
      if (tree->syntax == PZ_SYNTAX_JSON)
        tree->root = tree->root->first;
      tree->root->parent = NULL;
    }
  add_sites (search, tree);
  return is_data && strpbrk (text, "<{\"") != NULL;
}

static gboolean
nests_lists (const PzTree *tree)
{
  for (const PzNode *item = tree->root->first; item != NULL && tree->fault == NULL;
       item = item->next)
    for (const PzNode *inner = item->first; inner != NULL; inner = inner->next)
      if (inner->is_list)
        return TRUE;
  return FALSE;
}

static void
try_lines (Search *search)
{
  static const struct
  {
    const char *separator;
    const char *sign;
  } choices[] = {
    { "", "" },
    { " ", " " },
    { ",", "," },
    { ";", ";" },
    { "\t", "\t" },
    { "|", "|" },
    { "=", "=" },
    { PZ_SEPARATOR_NUMBERS, "=" },
    { PZ_SEPARATOR_COLUMNS, "  =" },
  };
  const char *text = g_ptr_array_index (search->texts, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    if (*choices[i].sign == '\0' || g_strstr_len (text, TELLING_BYTES, choices[i].sign) != NULL)
      {
        if (*choices[i].separator != '=')
          add_sites (search, parse (search, 0, PZ_SYNTAX_GRIDS, choices[i].separator));
        if (!g_ascii_isalpha (*choices[i].separator))
          add_sites (search, parse (search, 0, PZ_SYNTAX_RECORDS, choices[i].separator));
      }
  add_sites (search, parse (search, 0, PZ_SYNTAX_TUPLES, NULL));
}

static void
propose (Search *search)
{
  g_clear_pointer (&search->readings, g_ptr_array_unref);
  search->readings = pz_readings_propose (search->sites, g_ptr_array_index (search->texts, 0));
}

/* In a set, the good name of a legend does not make up for levels that are mostly broken. Nor do
 * many levels that are merely solvable make up for an odd legend: any tile map has one. */
static gboolean
holds (const PzReadingTrial *reading)
{
  const double least_mean = reading->prior >= USUAL_PRIOR ? -1 : 2;

  return pz_reading_score (reading) >= PZ_READING_THRESHOLD
         && (reading->puzzles->len < 3 || reading->evidence > least_mean * reading->puzzles->len);
}

/* Whether the likeliest reading is the one that gave @known, so that no solver need run. */
static gboolean
agrees (const Search *search, const PzPack *known)
{
  PzReadingTrial *best = search->readings->len > 0 ? g_ptr_array_index (search->readings, 0) : NULL;
  const guint count = pz_pack_size (known);
  gboolean is_same =
      best != NULL && !pz_mapping_has_underscores (best->mapping) && best->site->n_levels == count;

  /* A sample of a large file skips all but its first two. */
  for (guint i = 0; is_same && i < (count <= PZ_SAMPLE_SIZE ? count : 2); i++)
    {
      const PzPuzzle *puzzle = pz_reading_decode_next (best);

      is_same =
          puzzle != NULL && pz_grid_equal (puzzle->grid, pz_pack_board (known, i)->puzzle->grid);
    }
  if (best != NULL)
    g_ptr_array_set_size (best->puzzles, 0);
  return is_same;
}

static gboolean
is_elsewhere (const PzReadingTrial *rival, const PzReadingTrial *best)
{
  const PzSampled *own = pz_sampled (best->site->sample, 0);
  const PzNode *other = pz_sampled (rival->site->sample, 0)->level;
  g_autoptr (GPtrArray) levels = pz_levels_select (own->tree, best->mapping);

  for (guint i = 0; i < levels->len; i++)
    {
      const PzNode *level = g_ptr_array_index (levels, i);

      if (level->from < other->to && other->from < level->to)
        return FALSE;
      for (guint l = 0; l < best->mapping->grid.layers->len; l++)
        {
          const char *at = pz_grid_mapping_layer (&best->mapping->grid, l)->at;
          const PzNode *part = *at == '.' ? pz_path_get (own->tree, level, at) : NULL;

          if (part != NULL && part->parent == other)
            return FALSE;
        }
    }
  return TRUE;
}

/* To read only some of a file's levels would be to misread it. */
static gboolean
is_rival (const PzReadingTrial *reading, const PzReadingTrial *best)
{
  return pz_reading_score (reading) > pz_reading_score (best) - PZ_READING_MARGIN
         || (holds (reading) && reading->evidence > 0 && is_elsewhere (reading, best));
}

static PzMapping *
finish_mapping (const PzReadingTrial *reading, const char *encoding)
{
  PzMapping *mapping = pz_mapping_copy (reading->mapping);

  mapping->encoding = pz_mapping_keep (mapping, encoding);
  pz_fields_infer (mapping, reading->site, reading->puzzles);
  pz_mapping_add_missed_levels (mapping, pz_sampled (reading->site->sample, 0)->tree);
  return mapping;
}

static void
conclude (const GPtrArray *readings, const char *encoding, PzInference *inference)
{
  const PzReadingTrial *best = g_ptr_array_index (readings, 0);

  g_ptr_array_set_size (inference->mappings, 0);
  inference->verdict = holds (best) ? PZ_INFERENCE_SURE : PZ_INFERENCE_NOTHING;
  g_ptr_array_add (inference->mappings, finish_mapping (best, encoding));
  for (guint i = 1; i < readings->len && inference->mappings->len < MOST_MAPPINGS; i++)
    {
      const PzReadingTrial *other = g_ptr_array_index (readings, i);
      const gboolean contests = inference->verdict == PZ_INFERENCE_SURE && is_rival (other, best);

      if ((inference->verdict == PZ_INFERENCE_SURE && !contests)
          || !pz_reading_has_other_boards (other, best))
        continue;
      inference->verdict = contests ? PZ_INFERENCE_AMBIGUOUS : inference->verdict;
      g_ptr_array_add (inference->mappings, finish_mapping (other, encoding));
    }
}

static PzInference *
infer (GBytes *const *files, guint n_files, const char *encoding, const PzPack *known)
{
  g_auto (Search) search = { g_ptr_array_new_with_free_func (g_free),
                             g_ptr_array_new_with_free_func ((GDestroyNotify) pz_tree_free),
                             pz_sites_new () };
  PzInference *inference = g_new0 (PzInference, 1);
  gboolean is_data;

  inference->mappings = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_mapping_free);
  for (guint i = 0; i < n_files; i++)
    {
      const char *charset;
      char *text = pz_game_decode (files[i], encoding, &charset);

      g_ptr_array_add (search.texts, text != NULL ? text : g_strdup (""));
    }

  is_data = try_brackets (&search);
  inference->is_code = search.trees->len > 0 && nests_lists (g_ptr_array_index (search.trees, 0));
  propose (&search);
  pz_readings_judge (search.readings);
  if (!is_data && (search.readings->len == 0 || !holds (g_ptr_array_index (search.readings, 0))))
    {
      try_lines (&search);
      propose (&search);
      if (known != NULL && agrees (&search, known))
        return inference;
      pz_readings_judge (search.readings);
    }
  if (search.readings->len > 0)
    conclude (search.readings, encoding, inference);
  if (search.readings->len > 0 && inference->verdict != PZ_INFERENCE_SURE)
    {
      pz_readings_weigh_claims (search.readings);
      conclude (search.readings, encoding, inference);
    }
  return inference;
}

PzInference *
pz_game_infer (GBytes *bytes, const char *encoding)
{
  return infer (&bytes, 1, encoding, NULL);
}

PzInference *
pz_game_infer_together (const GPtrArray *files, const char *encoding)
{
  return infer ((GBytes *const *) files->pdata, MIN (files->len, PZ_SAMPLE_SIZE), encoding, NULL);
}

PzInference *
pz_game_infer_against (GBytes *bytes, const char *encoding, const PzPack *known)
{
  return infer (&bytes, 1, encoding, known);
}

void
pz_inference_free (PzInference *inference)
{
  g_ptr_array_unref (inference->mappings);
  g_free (inference);
}

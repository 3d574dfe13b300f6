/* A level is spelled as a board of a pack and read as one, so it keeps all of a pack's limits. */
#include "formats/game/levels.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/json/scan.h"
#include "core/text.h"
#include "formats/game/dialect.h"
#include "formats/game/mapping-json.h"
#include "formats/game/path.h"
#include "formats/json/board.h"
#include "formats/spelling/registry.h"

/* More than any tray holds, so that the pack's limit still refuses it. */
#define MOST_TILES 10000

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const PzNode *first = *(const PzNode *const *) a;
  const PzNode *second = *(const PzNode *const *) b;

  return (first->from > second->from) - (first->from < second->from);
}

/* No level lies inside another. */
GPtrArray *
pz_levels_select (PzTree *tree, const PzMapping *mapping)
{
  GPtrArray *nodes = g_ptr_array_new ();
  guint kept = 0;
  guint end = 0;

  for (guint i = 0; i < mapping->levels->len && tree->fault == NULL; i++)
    pz_path_select (tree, tree->root, g_ptr_array_index (mapping->levels, i), nodes);
  g_ptr_array_sort (nodes, compare_places);
  for (guint i = 0; i < nodes->len; i++)
    {
      PzNode *node = g_ptr_array_index (nodes, i);

      if (node->from < end || node->is_piece)
        continue;
      nodes->pdata[kept++] = node;
      end = node->to;
    }
  g_ptr_array_set_size (nodes, (int) kept);
  return nodes;
}

PzLevels
pz_levels_open (PzTree *tree, const PzMapping *mapping)
{
  return (PzLevels){ tree,
                     mapping,
                     pz_levels_select (tree, mapping),
                     pz_legend_new (mapping->kind, mapping->grid.legend),
                     pz_legend_new (mapping->kind, mapping->solution.legend),
                     pz_mapping_spell_rules (mapping, NULL) };
}

void
pz_levels_clear (PzLevels *levels)
{
  g_clear_pointer (&levels->nodes, g_ptr_array_unref);
  g_clear_pointer (&levels->legend, pz_legend_free);
  g_clear_pointer (&levels->solution_legend, pz_legend_free);
  g_clear_pointer (&levels->rules, g_free);
}

static void
put_answer (PzPuzzle *puzzle, PzCell cell, PzToken answer)
{
  const PzTraySpelling *tray = pz_spelling_of (puzzle->kind)->tray;

  if (puzzle->grid->cells[cell] != pz_dialect_of (puzzle->kind)->open_cell
      || !(tray != NULL ? tray->is_tile (answer) : answer == puzzle->kind->codec->answer_token))
    return;
  if (puzzle->solution == NULL)
    puzzle->solution = pz_grid_copy (puzzle->grid);
  puzzle->solution->cells[cell] = answer;
}

PzPuzzle *
pz_code_grid_decode (const PzCodeGrid *coded, const PzKind *kind, PzLegend *legend,
                     const char *text, PzJsonFault *fault)
{
  g_autoptr (PzGrid) grid = pz_grid_new (coded->width, coded->height);
  g_autofree PzMeaning *meanings = g_new (PzMeaning, pz_code_grid_area (coded));
  PzPuzzle *puzzle;

  for (PzCell cell = 0; cell < pz_code_grid_area (coded); cell++)
    {
      const PzCode *code = &coded->codes[cell];

      if (cell > 0 && code->text == code[-1].text)
        meanings[cell] = meanings[cell - 1];
      else if (!pz_legend_read (legend, code->text, &meanings[cell]))
        {
          g_autofree char *excerpt = pz_excerpt (code->text, strlen (code->text));

          pz_json_fail (fault, text + code->at, _ ("“%s” is none of this game’s cells"), excerpt);
          return NULL;
        }
      grid->cells[cell] = meanings[cell].cell;
    }

  puzzle = pz_puzzle_new (kind, grid);
  for (PzCell cell = 0; cell < pz_code_grid_area (coded); cell++)
    if (meanings[cell].answer != PZ_TOKEN_EMPTY)
      put_answer (puzzle, cell, meanings[cell].answer);
  return puzzle;
}

void
pz_code_grid_decode_solution (const PzCodeGrid *coded, PzLegend *legend, PzPuzzle *puzzle)
{
  PzMeaning meaning;

  pz_puzzle_set_solution (puzzle, NULL);
  for (PzCell cell = 0; cell < pz_code_grid_area (coded); cell++)
    if (pz_legend_read (legend, coded->codes[cell].text, &meaning))
      put_answer (puzzle, cell, meaning.answer != PZ_TOKEN_EMPTY ? meaning.answer : meaning.cell);
}

/* One that does not fit is a false claim, and leaves the puzzle itself readable. */
static void
read_solution (const PzLevels *levels, const PzNode *level, PzPuzzle *puzzle)
{
  const PzGridMapping *solution = &levels->mapping->solution;
  const PzLayerFrame frame = { puzzle->grid->width, puzzle->grid->height, puzzle->grid,
                               pz_dialect_of (puzzle->kind)->open_cell };
  g_auto (PzJsonFault) fault = { 0 };
  g_autofree PzCodeGrid *coded = NULL;

  if (solution->layers->len == 0
      || pz_path_get (levels->tree, level, pz_grid_mapping_layer (solution, 0)->at) == NULL)
    return;
  coded = pz_code_grid_read (levels->tree, level, solution->layers, frame, &fault);
  if (coded != NULL)
    pz_code_grid_decode_solution (coded, levels->solution_legend, puzzle);
  else if (puzzle->solution == NULL)
    puzzle->unread_solution =
        (PzUnreadSolution){ g_ref_string_new ("[]"), g_ref_string_new (fault.message) };
}

/* A tray may count its tiles, as {"7": 2} or {"value": 7, "count": 2} does. */
static int
count_copies (PzTree *tree, const PzNode *tile, const char **code)
{
  int count = 1;

  *code = pz_tree_unquote (tree, tile);
  if (tile->name != NULL && !g_ascii_isalpha (*tile->name) && pz_node_integer (tile, &count))
    *code = tile->name;
  else if (tile->name != NULL && tile->parent != NULL
           && (tile->is_attribute || tile->parent->name == NULL))
    for (const PzNode *other = tile->parent->first; other != NULL; other = other->next)
      if (other->name != tile->name
          && pz_name_has_word (other->name, "count qty quantity amount copies"))
        pz_node_integer (other, &count);
  return count;
}

static void
write_tiles (const PzLevels *levels, const PzNode *level, const char *path, PzJsonWriter *writer)
{
  g_autoptr (GArray) tiles = pz_level_list_values (levels->tree, level, path);

  for (guint i = 0, n_written = 0; i < tiles->len; i++)
    {
      const char *code;
      PzMeaning meaning;

      for (int left = count_copies (levels->tree, pz_piece (tiles, i), &code);
           left > 0 && n_written++ < MOST_TILES; left--)
        if (pz_legend_read (levels->legend, code, &meaning)
            && pz_spelling_of (levels->mapping->kind)->tray->is_tile (meaning.cell))
          pz_codec_write_token (writer, NULL, levels->mapping->kind, meaning.cell);
        else if (*code != '\0')
          pz_json_write_string (writer, NULL, code);
    }
}

/* A game may store only the decoys, beside the answers. */
static void
write_tray (const PzLevels *levels, const PzNode *level, const PzPuzzle *puzzle,
            PzJsonWriter *writer)
{
  const char *tray = pz_pairs_value (levels->mapping->fields, "tray");
  const char *path = tray != NULL ? tray : pz_pairs_value (levels->mapping->fields, "decoys");

  if (pz_spelling_of (puzzle->kind)->tray == NULL
      || pz_path_get (levels->tree, level, path) == NULL)
    return;
  pz_json_begin_array (writer, "tray", PZ_JSON_ONE_LINE);
  for (PzCell cell = 0;
       tray == NULL && puzzle->solution != NULL && cell < pz_grid_area (puzzle->grid); cell++)
    if (puzzle->solution->cells[cell] != puzzle->grid->cells[cell])
      pz_codec_write_token (writer, NULL, puzzle->kind, puzzle->solution->cells[cell]);
  write_tiles (levels, level, path, writer);
  pz_json_end_array (writer);
}

static void
write_node (PzJsonWriter *writer, const char *name, const PzNode *node)
{
  g_autoptr (GString) json = g_string_new (NULL);

  pz_node_append_json (node, json);
  pz_json_write_raw (writer, name, json->str);
}

/* Those whose keys are @prefix and one name. */
static void
write_bound_fields (const PzLevels *levels, const PzNode *level, const char *prefix,
                    PzJsonWriter *writer)
{
  const GArray *fields = levels->mapping->fields;

  for (guint i = 0; i < fields->len; i++)
    {
      const PzPair *field = &g_array_index (fields, PzPair, i);
      const char *name = g_str_has_prefix (field->key, prefix) ? field->key + strlen (prefix) : "/";
      const PzNode *node = pz_path_get (levels->tree, level, field->value);

      if (node == NULL || strchr (name, '/') != NULL
          || pz_pairs_value (fields, field->key) != field->value
          || g_strv_contains ((const char *const[]){ "width", "height", "tray", "decoys", "grid",
                                                     "solution", "kind", NULL },
                              name))
        continue;
      if (!node->is_list && node->quoting != PZ_QUOTING_WORD && g_str_equal (name, "title"))
        pz_json_write_string (writer, name, node->text);
      else
        write_node (writer, name, node);
    }
}

static void
write_other_fields (const PzLevels *levels, const PzNode *level, PzJsonWriter *writer)
{
  const PzMapping *mapping = levels->mapping;
  g_autoptr (GPtrArray) others = pz_level_other_fields (levels->tree, mapping, level);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < others->len; i++)
    {
      const PzNode *node = g_ptr_array_index (others, i);

      if (node->name != NULL && !pz_member_is_reserved (mapping->kind, node->name)
          && pz_pairs_value (mapping->fields, node->name) == NULL
          && g_hash_table_add (names, (gpointer) node->name))
        write_node (writer, node->name, node);
    }
}

static void
write_board (const PzLevels *levels, const PzNode *level, const PzPuzzle *puzzle, GString *json)
{
  PzJsonWriter writer = { .text = json };
  gboolean has_rules = FALSE;

  pz_json_begin_object (&writer, NULL, PZ_JSON_ONE_LINE);
  pz_json_write_string (&writer, "kind", puzzle->kind->name);
  pz_codec_write_grid (&writer, "grid", puzzle->kind, puzzle->grid);
  write_tray (levels, level, puzzle, &writer);
  write_bound_fields (levels, level, "", &writer);
  for (guint i = 0; i < levels->mapping->fields->len; i++)
    has_rules |=
        g_str_has_prefix (g_array_index (levels->mapping->fields, PzPair, i).key, "rules/");
  if (has_rules)
    {
      pz_json_begin_object (&writer, "rules", PZ_JSON_ONE_LINE);
      write_bound_fields (levels, level, "rules/", &writer);
      pz_json_end_object (&writer);
    }
  write_other_fields (levels, level, &writer);
  pz_json_end_object (&writer);
}

PzBoard *
pz_levels_read (const PzLevels *levels, const PzNode *level, PzJsonFault *fault)
{
  const PzMapping *mapping = levels->mapping;
  PzTree *tree = levels->tree;
  g_autofree PzCodeGrid *coded =
      pz_code_grid_read (tree, level, mapping->grid.layers,
                         pz_code_grid_read_frame (tree, level, mapping->fields), fault);
  g_autoptr (PzPuzzle) puzzle =
      coded != NULL ? pz_code_grid_decode (coded, mapping->kind, levels->legend, tree->text, fault)
                    : NULL;
  g_autoptr (GString) json = g_string_new (NULL);
  PzBoard *board = NULL;
  PzJson value;

  if (puzzle == NULL)
    return NULL;
  read_solution (levels, level, puzzle);
  write_board (levels, level, puzzle, json);
  value = pz_json_scan (json->str, json->len, fault);
  if (value.start != NULL)
    board = pz_json_read_board (value, levels->rules, fault);
  if (board == NULL)
    {
      fault->where = tree->text + level->from;
      return NULL;
    }
  board->puzzle->solution = g_steal_pointer (&puzzle->solution);
  board->puzzle->unread_solution = puzzle->unread_solution;
  puzzle->unread_solution = (PzUnreadSolution){ 0 };
  return board;
}

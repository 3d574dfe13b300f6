#include "formats/mathmaster/dialect.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/edit.h"
#include "formats/game/legend.h"
#include "formats/game/path.h"
#include "formats/mathmaster/legends.h"
#include "kinds/mathmaster/solve.h"
#include "kinds/mathmaster/verify.h"

#define TRAY_WORDS "tray tile number pool bank option choice hand rack available candidate piece"
#define DECOY_WORDS "decoy distract extra fake wrong"

/* Enough for a level that a person can solve. */
#define NODES 300
#define WORK 4000000

static PzPuzzle *
with_loose_rules (const PzPuzzle *puzzle, PzMathOrder order)
{
  PzPuzzle *loose = pz_puzzle_copy (puzzle);
  PzMathRules *rules = &pz_math_writable (loose)->rules;

  *rules = (PzMathRules){ order, PZ_MATH_RESULTS_ANY, 0, 999, PZ_MATH_BASIC_OPERATORS };
  for (PzCell cell = 0; cell < pz_grid_area (puzzle->grid); cell++)
    if (pz_edit_answer (puzzle)->cells[cell] > pz_math_number (rules->max))
      rules->max = PZ_MATH_MAX_NUMBER;
  return loose;
}

static gboolean
is_solved (const PzPuzzle *puzzle)
{
  g_autoptr (PzPuzzle) standard = with_loose_rules (puzzle, PZ_MATH_ORDER_STANDARD);
  g_autoptr (PzPuzzle) turned = with_loose_rules (puzzle, PZ_MATH_ORDER_LEFT_TO_RIGHT);

  return pz_math_verify (standard, puzzle->solution) || pz_math_verify (turned, puzzle->solution);
}

static gboolean
is_complete (const PzPuzzle *puzzle)
{
  return puzzle->solution != NULL && pz_grid_count (puzzle->solution, PZ_MATH_BLANK) == 0;
}

static PzMathOutcome
solve (const PzPuzzle *puzzle, PzMathOrder order)
{
  g_autoptr (PzPuzzle) loose = with_loose_rules (puzzle, order);
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
  PzMathAllowance allowance = { NULL, NODES, WORK };

  if (shape->flaws->len > 0 || shape->n_equations == 0)
    return PZ_MATH_REFUTED;
  if (is_complete (puzzle))
    return pz_math_verify (loose, puzzle->solution) ? PZ_MATH_FOUND : PZ_MATH_REFUTED;
  return pz_math_find (loose, shape, &(const PzMathQuestion){ 0 }, &allowance, NULL);
}

static gboolean
has_answer (const PzPuzzle *puzzle)
{
  return solve (puzzle, PZ_MATH_ORDER_STANDARD) != PZ_MATH_REFUTED
         || solve (puzzle, PZ_MATH_ORDER_LEFT_TO_RIGHT) != PZ_MATH_REFUTED;
}

/* Nothing but a cross-math puzzle has the shape of one. */
static double
judge (const PzPuzzle *puzzle)
{
  g_autoptr (PzMathShape) shape = pz_math_shape_new (puzzle->grid);
  const double equations = MIN (shape->n_equations, 8);

  if (shape->n_blanks == 0)
    return -6;
  if (shape->flaws->len > 0)
    return MAX (equations - 2.0 * shape->flaws->len, -6) / 2 - 1;
  return equations * (has_answer (puzzle) ? 2 : 1);
}

static gboolean
add_tile (PzLegend *legend, const char *code, GArray *tray)
{
  PzMeaning meaning;

  if ((!pz_legend_read (legend, code, &meaning) || !pz_math_is_face (meaning.cell))
      && (!pz_math_parse_token (code, &meaning.cell) || !pz_math_is_face (meaning.cell)))
    return FALSE;
  g_array_append_val (tray, meaning.cell);
  return tray->len <= PZ_MATH_MAX_TILES;
}

/* The tiles that @node lists, which may be objects with a @member; or NULL. */
static GArray *
read_tiles (PzLegend *legend, const PzNode *node, const char **member)
{
  g_autoptr (GArray) tray = pz_tokens_new ();
  g_auto (GStrv) words = g_strsplit_set (node->is_list ? "" : node->text, " \t,;|", -1);

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0' && !add_tile (legend, *word, tray))
      return NULL;
  for (const PzNode *item = pz_node_first_item (node); item != NULL; item = item->next)
    {
      const PzNode *value = item->is_list ? item->first : item;

      while (item->is_list && value != NULL
             && !pz_name_has_word (value->name, "value val v number num n"))
        value = value->next;
      if (value == NULL || value->is_list || !add_tile (legend, value->text, tray))
        return NULL;
      *member = item->is_list ? value->name : NULL;
    }
  return node->is_list || tray->len > 1 ? g_steal_pointer (&tray) : NULL;
}

/* In how many levels @field lists tiles, and how many of them can be solved with those. */
static guint
count_trays (const PzMapping *mapping, const PzFieldValues *field, const GPtrArray *puzzles,
             guint *n_solved, const char **member)
{
  g_autoptr (PzLegend) legend = pz_legend_new (mapping->kind, mapping->grid.legend);
  guint n_lists = 0;

  for (guint i = 0; i < puzzles->len && n_lists < 8; i++)
    {
      const PzNode *node = g_ptr_array_index (field->nodes, i);
      const PzPuzzle *given = g_ptr_array_index (puzzles, i);
      g_autoptr (PzPuzzle) puzzle = given != NULL && node != NULL ? pz_puzzle_copy (given) : NULL;
      GArray *tray = puzzle != NULL ? read_tiles (legend, node, member) : NULL;

      if (tray == NULL)
        continue;
      pz_math_writable (puzzle)->tray = tray;
      n_lists++;
      *n_solved += tray->len >= pz_grid_count (puzzle->grid, PZ_MATH_BLANK) && has_answer (puzzle);
    }
  return n_lists;
}

static void
bind_tray (PzMapping *mapping, const PzFieldValues *field, const GPtrArray *puzzles)
{
  const gboolean is_decoys = pz_name_has_word (field->name, DECOY_WORDS);
  const gboolean is_named = pz_name_has_word (field->name, TRAY_WORDS);
  const char *member = NULL;
  guint n_solved = 0;
  const guint n_lists = count_trays (mapping, field, puzzles, &n_solved, &member);
  g_autofree char *path =
      member != NULL ? g_strconcat (field->path, "/*/", member, NULL) : g_strdup (field->path);

  if (n_lists == 0 || (pz_name_has_word (field->name, PZ_SOLUTION_WORDS) && !is_named))
    return;
  if (is_decoys)
    pz_mapping_set_pair (mapping, mapping->fields, "decoys", path);
  else if ((n_solved * 2 >= n_lists || (is_named && !pz_name_has_word (field->name, "range")))
           && (pz_pairs_value (mapping->fields, "tray") == NULL || (is_named && n_solved > 0)))
    pz_mapping_set_pair (mapping, mapping->fields, "tray", path);
}

/* As "range": [1, 99], or as "min" and "max". */
static gboolean
bind_range (PzMapping *mapping, const PzFieldValues *field)
{
  const PzNode *node = g_ptr_array_index (field->nodes, 0);
  const gboolean is_range =
      node != NULL && node->n_items == 2 && pz_name_has_word (field->name, "range");
  int number;

  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *end = pz_path_join (field->path, !is_range ? "" : i == 0 ? "0" : "1");
      const char *word = i == 0 ? "min" : "max";

      if (is_range ? pz_node_integer (node->first, &number) && number >= 0
                   : pz_node_integer (node, &number) && number >= 0
                         && pz_name_has_word (field->name, word)
                         && (strlen (field->name) == 3
                             || pz_name_has_word (field->name, "value number")))
        pz_mapping_set_pair (mapping, mapping->fields, i == 0 ? "rules/min" : "rules/max", end);
    }
  return is_range;
}

static void
set_number (PzMapping *mapping, const char *rule, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  pz_mapping_set_pair (mapping, mapping->rules, rule, text);
}

/* The order is the one under which more levels have an answer. The range is ours, unless the
 * levels show numbers beyond it. */
static void
infer_rules (PzMapping *mapping, const GPtrArray *puzzles)
{
  const PzMathRules defaults = PZ_MATH_DEFAULT_RULES;
  PzMathRules seen = defaults;
  int lead = 0;

  for (guint i = 0; i < puzzles->len; i++)
    {
      const PzPuzzle *puzzle = g_ptr_array_index (puzzles, i);

      for (PzCell cell = 0; puzzle != NULL && cell < pz_grid_area (puzzle->grid); cell++)
        if (pz_math_is_number (pz_edit_answer (puzzle)->cells[cell]))
          {
            seen.min = MIN (seen.min, pz_math_value (pz_edit_answer (puzzle)->cells[cell]));
            seen.max = MAX (seen.max, pz_math_value (pz_edit_answer (puzzle)->cells[cell]));
          }
      if (puzzle != NULL)
        lead += (solve (puzzle, PZ_MATH_ORDER_STANDARD) == PZ_MATH_REFUTED)
                - (solve (puzzle, PZ_MATH_ORDER_LEFT_TO_RIGHT) == PZ_MATH_REFUTED);
    }
  if (lead > 0)
    pz_mapping_set_pair (mapping, mapping->rules, "order", "left-to-right");
  if (seen.min < defaults.min)
    set_number (mapping, "min", seen.min);
  if (seen.max > defaults.max)
    set_number (mapping, "max", seen.max < 1000 ? 999 : PZ_MATH_MAX_NUMBER);
}

static guint
infer_members (PzMapping *mapping, const GPtrArray *puzzles, const GPtrArray *fields)
{
  g_autoptr (PzLegend) legend = pz_legend_new (mapping->kind, mapping->grid.legend);
  g_autoptr (GPtrArray) played = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_puzzle_unref);
  const PzFieldValues *tray = NULL;
  guint n_solved = 0;

  for (guint i = 0; i < fields->len; i++)
    {
      const PzFieldValues *field = g_ptr_array_index (fields, i);

      if (!bind_range (mapping, field))
        bind_tray (mapping, field, puzzles);
      if (g_strcmp0 (pz_pairs_value (mapping->fields, "tray"), field->path) == 0)
        tray = field;
    }
  for (guint i = 0; i < puzzles->len; i++)
    if (g_ptr_array_index (puzzles, i) != NULL)
      {
        PzPuzzle *puzzle = pz_puzzle_copy (g_ptr_array_index (puzzles, i));
        const PzNode *tiles = tray != NULL ? g_ptr_array_index (tray->nodes, i) : NULL;

        if (tiles != NULL)
          pz_math_writable (puzzle)->tray = read_tiles (legend, tiles, &(const char *){ NULL });
        g_ptr_array_add (played, puzzle);
      }
  infer_rules (mapping, played);
  if (tray != NULL)
    count_trays (mapping, tray, puzzles, &n_solved, &(const char *){ NULL });
  return n_solved;
}

static const PzLegendRow rows[] = {
  /* Translators: %s is a game's code for a cell. */
  { "?", N_ ("Blank"), N_ ("%s is a blank") },
  { "? " PZ_LEGEND_NUMBER, N_ ("Blank with its answer"), N_ ("%s is a blank") },
  { ".", N_ ("No cell"), N_ ("%s is no cell") },
  { PZ_LEGEND_NUMBER, N_ ("Number") },
  { "=" },
  { "+" },
  { "-" },
  { "*" },
  { "/" },
  { NULL },
};

static const PzRuleChoice choices[] = {
  { "order", "standard", N_ ("standard order") },
  { "order", "left-to-right", N_ ("from left to right") },
  { NULL },
};

const PzDialect pz_math_dialect = {
  .kind = &pz_math_kind,
  .rows = rows,
  .choices = choices,
  .members = "tray rules",
  .names = "cross[ _-]?math|math[ _-]?(cross|master)",
  .open_cell = PZ_MATH_BLANK,
  .propose = pz_math_propose_legends,
  .judge = judge,
  .is_solved = is_solved,
  .infer_members = infer_members,
};

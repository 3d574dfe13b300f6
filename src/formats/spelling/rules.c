#include "formats/spelling/rules.h"

#include <json-glib/json-glib.h>
#include <string.h>

#include "core/codec.h"
#include "core/error.h"
#include "formats/spelling/registry.h"

/* Enough boards to tell what a set is made for, at a cost that nobody notices. */
#define SAMPLE_SIZE 32

GPtrArray *
pz_rules_list_options (void)
{
  GPtrArray *options = g_ptr_array_new ();

  for (const PzSpelling *const *spelling = pz_spellings; *spelling != NULL; spelling++)
    for (const PzRuleOption *option = (*spelling)->rule_options; option->name != NULL; option++)
      g_ptr_array_add (options, (gpointer) option);
  return options;
}

static void
read_rules (const char *rules, PzPuzzle *puzzle, PzJsonFault *fault)
{
  g_auto (PzJsonObject) object = pz_json_object_open ((PzJson){ rules, strchr (rules, 0) }, fault);
  g_autoptr (PzBoard) board = pz_board_new (puzzle);

  puzzle->kind->codec->read (&object, board);
}

void
pz_rules_apply (const char *rules, PzPuzzle *puzzle)
{
  g_auto (PzJsonFault) fault = { 0 };

  if (rules != NULL)
    read_rules (rules, puzzle, &fault);
}

static gboolean
check_rules (const char *rules, GError **error)
{
  g_autoptr (PzGrid) grid = pz_grid_new (1, 1);
  g_auto (PzJsonFault) fault = { 0 };

  for (const PzSpelling *const *spelling = pz_spellings; *spelling != NULL; spelling++)
    {
      g_autoptr (PzPuzzle) puzzle = pz_puzzle_new ((*spelling)->kind, grid);

      read_rules (rules, puzzle, &fault);
    }
  if (fault.message != NULL)
    g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID, fault.message);
  return fault.message == NULL;
}

static JsonObject *
holder_of (JsonObject *board, const PzRuleOption *option)
{
  if (option->parent == NULL)
    return board;
  if (!json_object_has_member (board, option->parent))
    json_object_set_object_member (board, option->parent, json_object_new ());
  return json_object_get_object_member (board, option->parent);
}

char *
pz_rules_from_values (const char *const *values, GError **error)
{
  g_autoptr (GPtrArray) options = pz_rules_list_options ();
  g_autoptr (JsonObject) board = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), board);
  g_autofree char *rules = NULL;

  for (guint i = 0; i < options->len; i++)
    if (values[i] != NULL)
      {
        const PzRuleOption *option = g_ptr_array_index (options, i);
        g_autofree char *value = g_utf8_make_valid (values[i], -1);

        json_object_set_string_member (holder_of (board, option), option->name, value);
      }
  rules = json_object_get_size (board) > 0 ? json_to_string (root, FALSE) : NULL;
  return rules != NULL && check_rules (rules, error) ? g_steal_pointer (&rules) : NULL;
}

char *
pz_rules_to_options (const char *rules)
{
  g_autoptr (GPtrArray) options = pz_rules_list_options ();
  g_autoptr (JsonNode) root = json_from_string (rules, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < options->len; i++)
    {
      const PzRuleOption *option = g_ptr_array_index (options, i);
      JsonNode *value =
          json_object_get_member (holder_of (json_node_get_object (root), option), option->name);
      g_autofree char *json = value != NULL ? json_to_string (value, FALSE) : NULL;

      if (json != NULL)
        g_string_append_printf (text, " --%s %s", option->name, json);
    }
  g_string_replace (text, "\"", "", 0);
  return g_strchug (g_string_free (text, FALSE));
}

/* Spread evenly, since a game's first levels are unlike the rest. */
static GPtrArray *
sample_puzzles (const GPtrArray *boards, const PzKind *kind)
{
  GPtrArray *puzzles = g_ptr_array_new ();
  guint count;

  for (guint i = 0; i < boards->len; i++)
    {
      const PzBoard *board = g_ptr_array_index (boards, i);

      if (board->states_no_rules && board->puzzle->kind == kind)
        g_ptr_array_add (puzzles, board->puzzle);
    }
  count = MIN (puzzles->len, SAMPLE_SIZE);
  for (guint i = 0; i < count; i++)
    puzzles->pdata[i] = puzzles->pdata[i * puzzles->len / count];
  g_ptr_array_set_size (puzzles, (int) count);
  return puzzles;
}

PzSuggestedRules
pz_rules_suggest (const GPtrArray *boards)
{
  PzSuggestedRules suggested = { 0 };

  for (const PzSpelling *const *each = pz_spellings; *each != NULL && !suggested.rules; each++)
    {
      g_autoptr (GPtrArray) puzzles = sample_puzzles (boards, (*each)->kind);

      if (puzzles->len > 0 && (*each)->suggest_rules != NULL)
        suggested.rules = (*each)->suggest_rules (puzzles, &suggested.reason);
    }
  return suggested;
}

void
pz_suggested_rules_clear (PzSuggestedRules *suggested)
{
  g_clear_pointer (&suggested->rules, g_free);
  g_clear_pointer (&suggested->reason, g_free);
}

PzPack *
pz_rules_apply_to_pack (const char *rules, const PzPack *pack)
{
  PzPack *ruled = pz_pack_copy (pack);

  for (guint i = 0; i < pz_pack_size (pack); i++)
    {
      const PzBoard *board = pz_pack_board (pack, i);
      g_autoptr (PzPuzzle) puzzle = pz_puzzle_copy (board->puzzle);
      g_autoptr (PzBoard) changed = NULL;

      pz_rules_apply (rules, puzzle);
      if (!board->states_no_rules || pz_puzzle_equal (puzzle, board->puzzle))
        continue;
      changed = pz_board_with_puzzle (board, puzzle);
      pz_pack_replace (ruled, i, changed);
    }
  return ruled;
}

#include "core/house-rules.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/settings.h"
#include "core/spelling.h"
#include "core/text.h"

#define SETTING "house_rules"

struct PzHouseRules
{
  GHashTable *values; /* by name */
};

const PzFindingCode pz_finding_house_rule = { "house-rule", N_ ("Departs from a house rule"),
                                              PZ_SEVERITY_WARNING, 190, PZ_FINDING_OPT_IN };

static gboolean
has_author (const PzBoard *board, const char *author)
{
  return g_strcmp0 (board->author, author) == 0;
}

static void
set_author (PzBoard *board, const char *author)
{
  pz_text_replace (&board->author, author);
}

const PzHouseRule pz_shared_house_rules[] = {
  { "author", N_ ("Author"), "", NULL, has_author, set_author },
  { 0 },
};

static const PzHouseChoice *
find_choice (const PzHouseRule *rule, const char *value)
{
  for (const PzHouseChoice *choice = rule->choices; choice != NULL && choice->name != NULL;
       choice++)
    if (g_str_equal (choice->name, value))
      return choice;
  return NULL;
}

gboolean
pz_house_rule_accepts (const PzHouseRule *rule, const char *value)
{
  if (pz_text_is_empty (value))
    return FALSE;
  if (rule->choices != NULL)
    return find_choice (rule, value) != NULL;
  return rule->is_valid == NULL || rule->is_valid (value);
}

void
pz_house_rule_set_puzzle (PzBoard *board, PzPuzzle *puzzle)
{
  g_autoptr (PzPuzzle) taken = puzzle;
  g_autoptr (PzBoard) edited = pz_puzzle_equal (board->puzzle, puzzle)
                                   ? pz_board_copy (board)
                                   : pz_board_with_puzzle (board, puzzle);
  const PzBoard old = *board;

  *board = *edited;
  *edited = old;
}

static JsonObject *
read_object (const PzPack *pack)
{
  g_autoptr (JsonNode) node = pz_settings_get (pack->members, SETTING);

  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_dup_object (node)
                                                       : json_object_new ();
}

/* Whoever edits the file may well write a number, or a list. */
static void
append_value (GString *text, JsonNode *node)
{
  JsonArray *list = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  if (json_node_get_value_type (node) == G_TYPE_STRING)
    g_string_append (text, json_node_get_string (node));
  else if (json_node_get_value_type (node) == G_TYPE_INT64)
    g_string_append_printf (text, "%" G_GINT64_FORMAT, json_node_get_int (node));
  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    append_value (g_string_append (text, i > 0 ? "," : ""), json_array_get_element (list, i));
}

static void
read_value (JsonObject *object, const char *name, JsonNode *node, gpointer values)
{
  GString *text = g_string_new (NULL);

  append_value (text, node);
  pz_options_set (values, name, g_string_free (text, FALSE));
}

PzHouseRules *
pz_house_rules_read (const PzPack *pack)
{
  g_autoptr (JsonObject) object = read_object (pack);
  PzHouseRules *rules = g_new (PzHouseRules, 1);

  rules->values = pz_options_new ();
  json_object_foreach_member (object, read_value, rules->values);
  return rules;
}

void
pz_house_rules_free (PzHouseRules *rules)
{
  g_hash_table_unref (rules->values);
  g_free (rules);
}

const char *
pz_house_rules_find (const PzHouseRules *rules, const char *name)
{
  return g_hash_table_lookup (rules->values, name);
}

const char *
pz_house_rules_get (const PzHouseRules *rules, const PzHouseRule *rule)
{
  const char *value = pz_house_rules_find (rules, rule->name);

  return pz_house_rule_accepts (rule, value) ? value : NULL;
}

void
pz_house_rules_store (PzPack *pack, const PzHouseRule *rule, const char *value)
{
  g_autoptr (JsonObject) object = read_object (pack);
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  if (value != NULL)
    json_object_set_string_member (object, rule->name, value);
  else
    json_object_remove_member (object, rule->name);
  pz_settings_set (&pack->members, SETTING, json_object_get_size (object) > 0 ? node : NULL);
}

/* A new array of the PzHouseRule for boards of @kind that have a value. */
static GPtrArray *
list_in_force (const PzHouseRules *rules, const PzKind *kind)
{
  const PzHouseRule *const tables[] = { pz_shared_house_rules, kind->house_rules };
  GPtrArray *in_force = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (tables) && g_hash_table_size (rules->values) > 0; i++)
    for (const PzHouseRule *rule = tables[i]; rule != NULL && rule->name != NULL; rule++)
      if (pz_house_rules_get (rules, rule) != NULL)
        g_ptr_array_add (in_force, (gpointer) rule);
  return in_force;
}

static char *
describe_value (const PzHouseRule *rule, const char *value)
{
  return rule->choices != NULL ? g_strdup (_ (find_choice (rule, value)->title))
                               : pz_excerpt (value, strlen (value));
}

PzReport *
pz_house_rules_warn (const PzHouseRules *rules, const PzBoard *board, const PzReport *report)
{
  g_autoptr (GPtrArray) in_force = list_in_force (rules, board->puzzle->kind);
  PzReport *warned = NULL;

  for (guint i = 0; i < in_force->len; i++)
    {
      const PzHouseRule *rule = g_ptr_array_index (in_force, i);
      g_autofree char *value = NULL;

      if (rule->is_kept (board, pz_house_rules_get (rules, rule)))
        continue;
      value = describe_value (rule, pz_house_rules_get (rules, rule));
      if (warned == NULL)
        warned = pz_report_copy (report);
      pz_report_add (warned, &pz_finding_house_rule,
                     /* Translators: a rule and its value, as in "Goal: Par". */
                     _ ("The board departs from the house rule “%s: %s”."), _ (rule->title), value);
    }
  return warned != NULL ? warned : pz_report_ref (report);
}

PzBoard *
pz_house_rules_apply (const PzHouseRules *rules, const PzBoard *board, PzHouseScope scope,
                      GPtrArray *changes)
{
  g_autoptr (GPtrArray) in_force = list_in_force (rules, board->puzzle->kind);
  PzBoard *changed = pz_board_copy (board);

  for (guint i = 0; i < in_force->len; i++)
    {
      const PzHouseRule *rule = g_ptr_array_index (in_force, i);
      const char *value = pz_house_rules_get (rules, rule);
      g_autofree char *shown = describe_value (rule, value);

      if ((scope != PZ_HOUSE_APPLY_ALL && rule->is_kept (changed, value))
          || (scope == PZ_HOUSE_APPLY_UNASKED
              && pz_option_find (board->puzzle->kind, rule->name) != NULL))
        continue;
      rule->apply (changed, value);
      if (changes != NULL)
        g_ptr_array_add (changes, g_strdup_printf (_ ("Follow the house rule “%s: %s”"),
                                                   _ (rule->title), shown));
    }
  return changed;
}

/* NULL if the rules from @first up to @end do not go with @settings. */
static char *
impose (const PzHouseRules *rules, const GPtrArray *in_force, guint first, guint end,
        const PzKind *kind, const char *settings)
{
  g_autoptr (GHashTable) options = pz_options_list (kind, settings);

  for (guint i = first; i < end; i++)
    {
      const PzHouseRule *rule = g_ptr_array_index (in_force, i);

      if (pz_option_find (kind, rule->name) != NULL)
        pz_options_set (options, rule->name, g_strdup (pz_house_rules_get (rules, rule)));
    }
  return kind->generator->spell_options (options, NULL);
}

char *
pz_house_rules_constrain (const PzHouseRules *rules, const PzKind *kind, const char *settings)
{
  g_autoptr (GPtrArray) in_force = list_in_force (rules, kind);
  char *constrained = impose (rules, in_force, 0, in_force->len, kind, settings);

  if (constrained != NULL)
    return constrained;

  constrained = g_strdup (settings);
  for (guint i = 0; i < in_force->len; i++)
    {
      g_autofree char *next = impose (rules, in_force, i, i + 1, kind, constrained);

      if (next != NULL)
        pz_text_replace (&constrained, next);
    }
  return constrained;
}

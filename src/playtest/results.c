#include "playtest/results.h"

#include "batch/export.h"
#include "core/settings.h"
#include "playtest/content.h"

typedef struct
{
  GArray *played;
  gboolean verified;
} Level;

struct PzPlaytestResults
{
  GHashTable *levels; /* by content */
  guint count;
};

/* A new array of what is stored, sound or not. */
static JsonArray *
get_stored (const PzPack *pack)
{
  g_autoptr (JsonNode) node = pz_settings_get (pack->members, PZ_SETTING_RESULTS);

  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_dup_array (node)
                                                      : json_array_new ();
}

static char *
name_attempt (JsonObject *attempt)
{
  return g_strconcat (pz_attempt_get_text (attempt, "content"), " ",
                      pz_attempt_get_text (attempt, "tester"), NULL);
}

/* A tester may give their name after playing, and save again. */
static gboolean
is_later (JsonObject *attempt, JsonObject *old)
{
  const double gain =
      pz_attempt_get_number (attempt, "revision") - pz_attempt_get_number (old, "revision");

  return gain > 0
         || (gain == 0 && *pz_attempt_get_text (old, "name") == '\0'
             && *pz_attempt_get_text (attempt, "name") != '\0');
}

guint
pz_results_add (PzPack *pack, const GPtrArray *attempts)
{
  g_autoptr (JsonArray) stored = get_stored (pack);
  g_autoptr (JsonNode) setting = json_node_init_array (json_node_alloc (), stored);
  g_autoptr (GHashTable) nodes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint added = 0;

  for (guint i = 0; i < json_array_get_length (stored); i++)
    {
      JsonNode *node = json_array_get_element (stored, i);
      g_autoptr (JsonObject) attempt = pz_attempt_read (node, NULL);

      if (attempt != NULL)
        g_hash_table_insert (nodes, name_attempt (attempt), node);
    }

  for (guint i = 0; i < attempts->len; i++)
    {
      JsonObject *attempt = g_ptr_array_index (attempts, i);
      g_autofree char *name = name_attempt (attempt);
      JsonNode *node = g_hash_table_lookup (nodes, name);

      if (node != NULL && !is_later (attempt, json_node_get_object (node)))
        continue;
      if (node == NULL)
        {
          node = json_node_new (JSON_NODE_OBJECT);
          json_array_add_element (stored, node);
          g_hash_table_insert (nodes, g_steal_pointer (&name), node);
        }
      json_node_set_object (node, attempt);
      added++;
    }

  if (added > 0)
    pz_settings_set (&pack->members, PZ_SETTING_RESULTS, setting);
  return added;
}

void
pz_results_remove_all (PzPack *pack)
{
  pz_settings_set (&pack->members, PZ_SETTING_RESULTS, NULL);
}

static void
clear_played (gpointer data)
{
  PzPlayed *played = data;

  json_object_unref (played->attempt);
  pz_attempt_boards_clear (&played->boards);
}

static void
free_level (gpointer data)
{
  Level *level = data;

  g_array_unref (level->played);
  g_free (level);
}

static void
file_attempt (PzPlaytestResults *self, JsonObject *attempt)
{
  const char *content = pz_attempt_get_text (attempt, "content");
  const PzPlayed played = { json_object_ref (attempt) };
  Level *level = g_hash_table_lookup (self->levels, content);

  if (level == NULL)
    {
      level = g_new0 (Level, 1);
      level->played = g_array_new (FALSE, FALSE, sizeof (PzPlayed));
      g_array_set_clear_func (level->played, clear_played);
      g_hash_table_insert (self->levels, g_strdup (content), level);
    }
  g_array_append_val (level->played, played);
}

PzPlaytestResults *
pz_results_new (const PzPack *pack)
{
  g_autoptr (JsonArray) stored = get_stored (pack);
  PzPlaytestResults *self;

  if (json_array_get_length (stored) == 0)
    return NULL;

  self = g_new (PzPlaytestResults, 1);
  self->levels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_level);
  self->count = json_array_get_length (stored);
  for (guint i = 0; i < self->count; i++)
    {
      g_autoptr (JsonObject) attempt = pz_attempt_read (json_array_get_element (stored, i), NULL);

      if (attempt != NULL)
        file_attempt (self, attempt);
    }
  return self;
}

void
pz_results_free (PzPlaytestResults *self)
{
  g_hash_table_unref (self->levels);
  g_free (self);
}

guint
pz_results_count (const PzPlaytestResults *self)
{
  return self->count;
}

/* What is stored is verified again: people edit packs, and a board may have been absent before. */
const GArray *
pz_results_find (PzPlaytestResults *self, const PzPuzzle *puzzle)
{
  g_autofree char *content = pz_content_name (puzzle);
  Level *level = g_hash_table_lookup (self->levels, content);

  if (level == NULL)
    return NULL;
  for (guint i = level->played->len; !level->verified && i > 0; i--)
    {
      PzPlayed *played = &g_array_index (level->played, PzPlayed, i - 1);

      if (!pz_attempt_verify (played->attempt, puzzle, &played->boards, NULL))
        g_array_remove_index (level->played, i - 1);
    }
  level->verified = TRUE;
  return level->played->len > 0 ? level->played : NULL;
}

char *
pz_played_quote (const PzPlayed *played)
{
  const char *name = pz_attempt_get_text (played->attempt, "name");
  const char *comment = pz_attempt_get_text (played->attempt, "comment");

  if (*comment == '\0')
    return NULL;
  return *name != '\0' ? g_strdup_printf ("%s: %s", name, comment) : g_strdup (comment);
}

gboolean
pz_played_gave_up (const PzPlayed *played)
{
  return played->boards.best == NULL && json_object_get_boolean_member (played->attempt, "gave_up");
}

#include "playtest/results.h"

#include <glib/gi18n.h>

#include "batch/export.h"
#include "core/settings.h"
#include "playtest/content.h"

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
unref_level (gpointer level)
{
  if (level != NULL)
    g_array_unref (level);
}

/* People edit packs, so what is stored is verified again. */
static gboolean
file_attempt (PzResults *results, const PzPack *pack, guint index, JsonObject *attempt)
{
  GArray **level = (GArray **) &g_ptr_array_index (results->levels, index);
  PzPlayed played = { json_object_ref (attempt) };

  if (!pz_attempt_verify (attempt, pz_pack_board (pack, index)->puzzle, &played.boards, NULL))
    {
      clear_played (&played);
      return FALSE;
    }
  if (*level == NULL)
    {
      *level = g_array_new (FALSE, FALSE, sizeof (PzPlayed));
      g_array_set_clear_func (*level, clear_played);
    }
  g_array_append_val (*level, played);
  return TRUE;
}

/* Of two boards that are the same, the first has the results. A draft is not on the page. */
static GHashTable *
index_contents (const PzPack *pack)
{
  GHashTable *places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gboolean drafts = TRUE; drafts >= FALSE; drafts--)
    for (guint i = pz_pack_size (pack); i > 0; i--)
      if (pz_pack_board (pack, i - 1)->draft == drafts)
        g_hash_table_insert (places, pz_content_name (pz_pack_board (pack, i - 1)->puzzle),
                             GUINT_TO_POINTER (i));
  return places;
}

PzResults *
pz_results_new (const PzPack *pack)
{
  g_autoptr (JsonArray) stored = get_stored (pack);
  g_autoptr (GHashTable) testers = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) places = NULL;
  PzResults *results;

  if (json_array_get_length (stored) == 0)
    return NULL;

  places = index_contents (pack);
  results = g_new0 (PzResults, 1);
  results->levels = g_ptr_array_new_with_free_func (unref_level);
  g_ptr_array_set_size (results->levels, (int) pz_pack_size (pack));
  for (guint i = 0; i < json_array_get_length (stored); i++)
    {
      g_autoptr (JsonObject) attempt = pz_attempt_read (json_array_get_element (stored, i), NULL);
      const char *content = attempt != NULL ? pz_attempt_get_text (attempt, "content") : "";
      const guint number = GPOINTER_TO_UINT (g_hash_table_lookup (places, content));

      if (number > 0 && file_attempt (results, pack, number - 1, attempt))
        g_hash_table_add (testers, (gpointer) pz_attempt_get_text (attempt, "tester"));
      else
        results->set_aside++;
    }
  results->testers = g_hash_table_size (testers);
  return results;
}

void
pz_results_free (PzResults *results)
{
  g_ptr_array_unref (results->levels);
  g_free (results);
}

char *
pz_results_describe (const PzResults *results)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   ngettext ("Results of %u tester.", "Results of %u testers.", results->testers),
                   results->testers);
  if (results->set_aside > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("%u result is set aside, because its board has changed.",
                  "%u results are set aside, because their boards have changed.",
                  results->set_aside),
        results->set_aside);
  return g_string_free (text, FALSE);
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

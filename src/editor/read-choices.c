#include "editor/read-choices.h"

#include <string.h>

#include "formats/game/mapping-json.h"

#define PRIVATE_FOLDER 0700

/* The options, and what they borrow. */
typedef struct
{
  PzReadOptions options;
  char *encoding;
  char *rules;
  PzMapping *mapping;
} Choice;

static char *
get_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "puzzlewright", "files.ini", NULL);
}

static GKeyFile *
load_keys (void)
{
  GKeyFile *keys = g_key_file_new ();
  g_autofree char *path = get_path ();

  g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL);
  return keys;
}

static gboolean
save_keys (GKeyFile *keys, GError **error)
{
  g_autofree char *path = get_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, PRIVATE_FOLDER);
  return g_key_file_save_to_file (keys, path, error);
}

/* A group's name holds no brackets, which a host's address may have. */
static char *
name_group (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  return g_uri_escape_string (uri, "/:", FALSE);
}

static void
free_choice (gpointer data)
{
  Choice *choice = data;

  g_free (choice->encoding);
  g_free (choice->rules);
  g_clear_pointer (&choice->mapping, pz_mapping_free);
  g_free (choice);
}

GHashTable *
pz_read_choices_load (void)
{
  GHashTable *choices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_choice);
  g_autoptr (GKeyFile) keys = load_keys ();
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);

  for (char **group = groups; *group != NULL; group++)
    {
      g_autofree char *mapping = g_key_file_get_string (keys, *group, "mapping", NULL);
      char *uri = g_uri_unescape_string (*group, NULL);
      Choice *choice = g_new0 (Choice, 1);

      choice->options.encoding = choice->encoding =
          g_key_file_get_string (keys, *group, "encoding", NULL);
      choice->options.rules = choice->rules = g_key_file_get_string (keys, *group, "rules", NULL);
      if (mapping != NULL)
        choice->options.mapping = choice->mapping =
            pz_mapping_from_json (mapping, strlen (mapping), NULL);
      g_hash_table_insert (choices, uri != NULL ? uri : g_strdup (*group), choice);
    }
  return choices;
}

static void
set_key (GKeyFile *keys, const GPtrArray *files, const char *key, const char *value)
{
  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *group = name_group (g_ptr_array_index (files, i));

      if (value != NULL)
        g_key_file_set_string (keys, group, key, value);
      else
        g_key_file_remove_key (keys, group, key, NULL);
    }
}

gboolean
pz_read_choices_store (const GPtrArray *files, const PzReadOptions *options, GError **error)
{
  g_autoptr (GKeyFile) keys = load_keys ();
  g_autofree char *mapping =
      options->mapping != NULL ? pz_mapping_to_json (options->mapping) : NULL;

  set_key (keys, files, "encoding", options->encoding);
  set_key (keys, files, "rules", options->rules);
  set_key (keys, files, "mapping", mapping);
  return save_keys (keys, error);
}

gboolean
pz_read_choices_store_rules (const GPtrArray *files, const char *rules, GError **error)
{
  g_autoptr (GKeyFile) keys = load_keys ();

  set_key (keys, files, "rules", rules);
  return save_keys (keys, error);
}

gboolean
pz_read_choices_allow_saving (GFile *file)
{
  g_autoptr (GKeyFile) keys = load_keys ();
  g_autofree char *group = name_group (file);

  return g_key_file_get_boolean (keys, group, "save-in-place", NULL);
}

/* If it cannot be stored, Save only asks again. */
void
pz_read_choices_store_consent (GFile *file)
{
  g_autoptr (GKeyFile) keys = load_keys ();
  g_autofree char *group = name_group (file);

  g_key_file_set_boolean (keys, group, "save-in-place", TRUE);
  save_keys (keys, NULL);
}

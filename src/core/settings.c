#include "core/settings.h"

#include <string.h>

#include "core/json/value.h"

#define VERSION_NAME "settings_version"
#define DERIVED_NAME "derived"

static PzJson
whole_text (const char *json)
{
  return (PzJson){ json, json + strlen (json) };
}

static gboolean
is_called (PzJson key, const char *name)
{
  const gsize length = strlen (name);

  return (gsize) (key.end - key.start) == length + 2 && memcmp (key.start + 1, name, length) == 0;
}

/* Only the wanted value is parsed, since its neighbours may be large. */
static PzJson
find_value (const char *object, const char *name)
{
  const PzJson container = whole_text (object);
  PzJson item = { 0 };

  while (pz_json_type (container) == PZ_JSON_OBJECT && pz_json_next (container, &item))
    {
      const gboolean found = is_called (item, name);

      if (pz_json_next (container, &item) && found)
        return item;
    }
  return (PzJson){ 0 };
}

static gboolean
holds_settings (const PzMember *member)
{
  return member->parent == NULL && g_str_has_prefix (member->name, "puzzlewright")
         && find_value (member->json, VERSION_NAME).start != NULL;
}

static const PzMember *
find_holder (const GPtrArray *members)
{
  for (guint i = 0; members != NULL && i < members->len; i++)
    if (holds_settings (g_ptr_array_index (members, i)))
      return g_ptr_array_index (members, i);
  return NULL;
}

static char *
name_new_holder (const GPtrArray *members)
{
  GString *name = g_string_new ("puzzlewright");

  while (pz_members_get (members, name->str) != NULL)
    g_string_append_c (name, '_');
  return g_string_free (name, FALSE);
}

JsonNode *
pz_settings_get (const GPtrArray *members, const char *name)
{
  const PzMember *holder = find_holder (members);
  const PzJson value = holder != NULL ? find_value (holder->json, name) : (PzJson){ 0 };
  g_autofree char *json = pz_json_type (value) != PZ_JSON_ABSENT ? pz_json_copy (value) : NULL;

  return json != NULL ? json_from_string (json, NULL) : NULL;
}

/* The other settings stay as they were written, known or not. */
static void
append_others (GString *text, const PzMember *holder, const char *name)
{
  const PzJson container = whole_text (holder->json);
  PzJson item = { 0 };

  while (pz_json_next (container, &item))
    {
      const PzJson key = item;

      if (pz_json_next (container, &item) && !is_called (key, name)
          && !is_called (key, VERSION_NAME))
        g_string_append_len (g_string_append (text, ", "), key.start, item.end - key.start);
    }
}

void
pz_settings_set (GPtrArray **slot, const char *name, JsonNode *value)
{
  const PzMember *holder = find_holder (*slot);
  g_autofree char *holder_name = holder != NULL ? g_strdup (holder->name) : name_new_holder (*slot);
  g_autoptr (GString) text = g_string_new ("{\"" VERSION_NAME "\": 1");
  const gsize empty = text->len;

  if (holder != NULL)
    append_others (text, holder, name);
  if (value != NULL)
    {
      g_autofree char *json = json_to_string (value, FALSE);

      g_string_append_printf (text, ", \"%s\": %s", name, json);
      /* The one control character that json-glib leaves bare. */
      g_string_replace (text, "\x1f", "\\u001f", 0);
    }
  pz_members_set (slot, holder_name, text->len > empty ? g_string_append_c (text, '}')->str : NULL);
}

/* The names of the derived members, which the caller owns. */
static GPtrArray *
list_derived (const GPtrArray *members)
{
  g_autoptr (JsonNode) node = pz_settings_get (members, DERIVED_NAME);
  JsonArray *array =
      node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    if (json_node_get_value_type (json_array_get_element (array, i)) == G_TYPE_STRING)
      g_ptr_array_add (names, g_strdup (json_array_get_string_element (array, i)));
  return names;
}

static void
store_derived (GPtrArray **slot, const GPtrArray *names)
{
  g_autoptr (JsonArray) array = json_array_new ();
  g_autoptr (JsonNode) node = json_node_init_array (json_node_alloc (), array);

  for (guint i = 0; i < names->len; i++)
    json_array_add_string_element (array, g_ptr_array_index (names, i));
  pz_settings_set (slot, DERIVED_NAME, names->len > 0 ? node : NULL);
}

gboolean
pz_settings_owns (const GPtrArray *members, const char *name)
{
  const PzMember *holder = find_holder (members);
  g_autoptr (GPtrArray) derived = list_derived (members);

  return (holder != NULL && g_str_equal (holder->name, name))
         || g_ptr_array_find_with_equal_func (derived, name, g_str_equal, NULL);
}

gboolean
pz_settings_set_derived (GPtrArray **slot, const char *name, const char *json)
{
  g_autoptr (GPtrArray) derived = list_derived (*slot);
  guint index;
  const gboolean is_ours = g_ptr_array_find_with_equal_func (derived, name, g_str_equal, &index);

  if (!is_ours && pz_members_get (*slot, name) != NULL)
    return FALSE;

  pz_members_set (slot, name, json);
  if (is_ours == (json != NULL))
    return TRUE;
  if (is_ours)
    g_ptr_array_remove_index (derived, index);
  else
    g_ptr_array_add (derived, g_strdup (name));
  store_derived (slot, derived);
  return TRUE;
}

void
pz_settings_drop_derived (GPtrArray **slot)
{
  g_autoptr (GPtrArray) derived = list_derived (*slot);

  for (guint i = 0; i < derived->len; i++)
    pz_settings_set_derived (slot, g_ptr_array_index (derived, i), NULL);
}

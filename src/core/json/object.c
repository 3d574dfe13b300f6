#include "core/json/object.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/member.h"
#include "core/text.h"

typedef struct
{
  PzJson name;
  PzJson value;
} Member;

typedef enum
{
  MATCH_NONE,
  MATCH_BUT_FOR_CASE,
  MATCH_EXACT,
} Match;

PzJsonObject
pz_json_object_open_around (PzJson value, PzJson known, PzJsonFault *fault)
{
  const PzJsonObject object = { g_array_new (FALSE, FALSE, sizeof (Member)), fault };

  for (PzJson item = { 0 }; pz_json_next (value, &item);)
    {
      Member member = { .name = item };

      pz_json_next_around (value, known, &item);
      member.value = item;
      g_array_append_val (object.left, member);
    }
  return object;
}

PzJsonObject
pz_json_object_open (PzJson value, PzJsonFault *fault)
{
  return pz_json_object_open_around (value, (PzJson){ 0 }, fault);
}

void
pz_json_object_clear (PzJsonObject *object)
{
  g_clear_pointer (&object->left, g_array_unref);
}

static Match
match_name (PzJson quoted, const char *name, PzJsonFault *fault)
{
  g_autofree char *decoded = NULL;
  const PzJson text = pz_json_characters (quoted, &decoded, fault);
  const gsize length = strlen (name);

  if (pz_json_length (text) != length || g_ascii_strncasecmp (text.start, name, length) != 0)
    return MATCH_NONE;
  return memcmp (text.start, name, length) == 0 ? MATCH_EXACT : MATCH_BUT_FOR_CASE;
}

gboolean
pz_json_has (const PzJsonObject *object, const char *name)
{
  for (guint i = 0; i < object->left->len; i++)
    if (match_name (g_array_index (object->left, Member, i).name, name, object->fault)
        != MATCH_NONE)
      return TRUE;
  return FALSE;
}

/* The exact name wins, so that a game's own "ID" can stand beside our "id". */
PzJson
pz_json_take (PzJsonObject *object, const char *name)
{
  const char *repeated = NULL;
  Match best = MATCH_NONE;
  guint found = 0;
  PzJson value;

  for (guint i = 0; i < object->left->len; i++)
    {
      const PzJson quoted = g_array_index (object->left, Member, i).name;
      const Match match = match_name (quoted, name, object->fault);

      if (match > best)
        {
          best = match;
          found = i;
          repeated = NULL;
        }
      else if (match == best)
        repeated = quoted.start;
    }
  if (best == MATCH_NONE)
    return (PzJson){ 0 };
  if (repeated != NULL)
    pz_json_fail (object->fault, repeated, _ ("“%s” is given twice"), name);

  value = g_array_index (object->left, Member, found).value;
  g_array_remove_index (object->left, found);
  return pz_json_type (value) != PZ_JSON_ABSENT ? value : (PzJson){ 0 };
}

static gboolean
has_wrong_type (PzJson value, PzJsonType type)
{
  return value.start != NULL && pz_json_type (value) != type;
}

PzJson
pz_json_take_array (PzJsonObject *object, const char *name)
{
  const PzJson value = pz_json_take (object, name);

  if (!has_wrong_type (value, PZ_JSON_ARRAY))
    return value;
  pz_json_fail (object->fault, value.start, _ ("“%s” must be a list in square brackets"), name);
  return (PzJson){ 0 };
}

PzJson
pz_json_take_object (PzJsonObject *object, const char *name)
{
  const PzJson value = pz_json_take (object, name);

  if (!has_wrong_type (value, PZ_JSON_OBJECT))
    return value;
  pz_json_fail (object->fault, value.start, _ ("“%s” must be an object in curly brackets"), name);
  return (PzJson){ 0 };
}

char *
pz_json_take_text (PzJsonObject *object, const char *name)
{
  const PzJson value = pz_json_take (object, name);

  if (pz_json_type (value) == PZ_JSON_STRING)
    return pz_json_string (value, object->fault);
  if (pz_json_type (value) == PZ_JSON_NUMBER)
    return pz_json_copy (value);
  if (value.start != NULL)
    pz_json_fail (object->fault, value.start, _ ("“%s” must be a text in double quotes"), name);
  return NULL;
}

gboolean
pz_json_take_flag (PzJsonObject *object, const char *name)
{
  const PzJson value = pz_json_take (object, name);

  if (has_wrong_type (value, PZ_JSON_BOOLEAN))
    return pz_json_fail (object->fault, value.start, _ ("“%s” must be true or false"), name);
  return value.start != NULL && g_ascii_tolower (*value.start) == 't';
}

gboolean
pz_json_take_whole (PzJsonObject *object, const char *name, guint least, guint most, guint *number)
{
  const PzJson value = pz_json_take (object, name);
  g_autofree char *excerpt = NULL;

  if (value.start == NULL)
    return FALSE;
  if (pz_json_whole (value, most, number) && *number >= least)
    return TRUE;

  excerpt = pz_excerpt (value.start, pz_json_length (value));
  return pz_json_fail (object->fault, value.start,
                       _ ("“%s” must be a whole number from %u to %u, not %s"), name, least, most,
                       excerpt);
}

gboolean
pz_json_is_word (PzJson value, const char *word)
{
  g_auto (PzJsonFault) ignored = { 0 };

  return pz_json_type (value) == PZ_JSON_STRING && match_name (value, word, &ignored) != MATCH_NONE;
}

guint
pz_json_take_choice (PzJsonObject *object, const char *name, const char *const *choices,
                     guint absent)
{
  const PzJson value = pz_json_take (object, name);
  g_autofree char *excerpt = NULL;
  g_autofree char *list = NULL;

  if (value.start == NULL)
    return absent;
  for (guint i = 0; choices[i] != NULL; i++)
    if (pz_json_is_word (value, choices[i]))
      return i;

  excerpt = pz_excerpt (value.start, pz_json_length (value));
  list = g_strjoinv (", ", (char **) choices);
  /* Translators: a JSON member's name, its value, and a list of words such as "par, unique". */
  pz_json_fail (object->fault, value.start, _ ("“%s” is %s, but must be one of: %s"), name, excerpt,
                list);
  return 0;
}

void
pz_json_keep_rest (const PzJsonObject *object, const char *parent, GPtrArray **members)
{
  for (guint i = 0; i < object->left->len && object->fault->message == NULL; i++)
    {
      const Member *member = &g_array_index (object->left, Member, i);
      g_autofree char *name = pz_json_string (member->name, object->fault);
      g_autofree char *json = pz_json_copy (member->value);

      if (*members == NULL)
        *members = pz_members_new ();
      if (name != NULL)
        pz_members_append (*members, parent, name, json);
    }
}

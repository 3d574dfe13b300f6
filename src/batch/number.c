#include "batch/number.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "core/generator.h"
#include "core/json/object.h"
#include "core/json/scan.h"
#include "kinds/registry.h"

char *
pz_number_spell (const PzNumber *number)
{
  return g_strdup_printf ("%s-%u-v%u", number->settings, number->seed, number->version);
}

char *
pz_number_of_board (const PzBoard *board)
{
  const char *json = pz_members_get (board->members, "generator");
  g_auto (PzJsonFault) ignored = { 0 };
  g_auto (PzJsonObject) object = { 0 };
  const PzJson value = json != NULL ? pz_json_scan (json, strlen (json), &ignored) : (PzJson){ 0 };

  if (pz_json_type (value) != PZ_JSON_OBJECT)
    return NULL;
  object = pz_json_object_open (value, &ignored);
  return pz_json_take_text (&object, "number");
}

void
pz_number_clear (PzNumber *number)
{
  g_clear_pointer (&number->settings, g_free);
}

/* Undoes what word processors and chat programs do to a text. */
static char *
untypeset (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *narrow = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  GString *plain = g_string_new (NULL);

  for (const char *at = narrow; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      if (g_unichar_type (character) == G_UNICODE_DASH_PUNCTUATION || g_str_has_prefix (at, "−"))
        g_string_append_c (plain, '-');
      else if (g_str_has_prefix (at, "×"))
        g_string_append_c (plain, 'x');
      else if (g_unichar_type (character) != G_UNICODE_FORMAT)
        g_string_append_unichar (plain, character);
    }
  return g_string_free (plain, FALSE);
}

static const PzKind *
find_kind (char letter)
{
  for (const PzKind *const *kind = pz_kinds; *kind != NULL; kind++)
    if (g_ascii_toupper ((*kind)->generator->letter) == g_ascii_toupper (letter))
      return *kind;
  return NULL;
}

static gboolean
refuse (const char *text, GError **error)
{
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("“%s” is not a puzzle number, which has the form SETTINGS-SEED-v2"), text);
  return FALSE;
}

gboolean
pz_number_parse (const char *text, PzNumber *number, GError **error)
{
  g_autofree char *plain = untypeset (text);
  g_autoptr (GRegex) form =
      g_regex_new ("\\b([a-z][a-z0-9]*+)\\s*-\\s*([0-9]+)\\s*-\\s*v([0-9]+)\\b", G_REGEX_CASELESS,
                   G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) parts = NULL;
  guint64 seed;
  guint64 version;

  if (!g_regex_match (form, plain, G_REGEX_MATCH_DEFAULT, &match))
    return refuse (plain, error);

  parts = g_match_info_fetch_all (match);
  if (!g_ascii_string_to_unsigned (parts[3], 10, 1, PZ_GENERATOR_VERSION, &version, NULL))
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   _ ("This puzzle number is for version %s of the generator, but this "
                      "Puzzlewright has version %u"),
                   parts[3], PZ_GENERATOR_VERSION);
      return FALSE;
    }
  number->kind = find_kind (parts[1][0]);
  if (number->kind == NULL
      || !g_ascii_string_to_unsigned (parts[2], 10, 0, G_MAXUINT32, &seed, NULL))
    return refuse (plain, error);

  number->seed = (guint32) seed;
  number->version = (guint) version;
  number->settings = number->kind->generator->respell (parts[1], number->version, error);
  return number->settings != NULL;
}

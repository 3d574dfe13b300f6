#include "kinds/akari/generate/options.h"

#include <glib/gi18n.h>

#include "core/error.h"

enum
{
  SIZE,
  GOAL,
  DIFFICULTY,
  SYMMETRY,
  WALLS,
};

const PzGeneratorOption pz_akari_options[] = {
  [SIZE] = { "size", "N|WxH", N_ ("Width and height, from 4 to 40; 10 by default") },
  [GOAL] = { "goal", "par|unique", N_ ("What the player is after; par by default") },
  [DIFFICULTY] = { "difficulty", "easy|medium|hard|expert",
                   N_ ("By default medium, and for the goal par medium or harder") },
  [SYMMETRY] = { "symmetry", "none|mirror|mirror4|rotate|rotate4",
                 N_ ("The pattern of the walls; rotate by default") },
  [WALLS] = { "walls", "PERCENT", N_ ("The share of walls, from 10 to 40; 20 by default") },
  { 0 },
};

static gboolean
read_number (const char *text, guint *number)
{
  guint64 value;

  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, &value, NULL))
    return FALSE;
  *number = (guint) value;
  return TRUE;
}

static gboolean
read_size (const char *text, PzAkariSettings *settings)
{
  g_auto (GStrv) sides = g_regex_split_simple ("[xX×]", text, 0, 0);
  const guint count = g_strv_length (sides);

  return (count == 1 || count == 2) && read_number (sides[0], &settings->width)
         && read_number (sides[count - 1], &settings->height);
}

/* An option's argument lists its words in the order of their enumeration. */
static gboolean
read_choice (const PzGeneratorOption *option, const char *text, guint *choice)
{
  g_auto (GStrv) words = g_strsplit (option->argument, "|", -1);

  for (*choice = 0; words[*choice] != NULL; (*choice)++)
    if (g_ascii_strcasecmp (words[*choice], text) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
read_option (guint index, const char *text, PzAkariSettings *settings)
{
  guint choice;

  if (index == SIZE)
    return g_utf8_validate (text, -1, NULL) && read_size (text, settings);
  if (index == WALLS)
    return read_number (text, &settings->walls);
  if (!read_choice (&pz_akari_options[index], text, &choice))
    return FALSE;

  if (index == GOAL)
    settings->goal = choice;
  else if (index == DIFFICULTY)
    settings->difficulty = PZ_GRADE_EASY + choice;
  else
    settings->symmetry = choice;
  return TRUE;
}

gboolean
pz_akari_read_options (GHashTable *given, PzAkariSettings *settings, GError **error)
{
  *settings = pz_akari_default_settings;
  for (guint index = 0; pz_akari_options[index].name != NULL; index++)
    {
      const PzGeneratorOption *option = &pz_akari_options[index];
      const char *text = g_hash_table_lookup (given, option->name);

      if (text != NULL && !read_option (index, text, settings))
        {
          /* Translators: an option's name, what it accepts, and what it was given. */
          g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("--%s takes %s, not “%s”"),
                       option->name, option->argument, text);
          return FALSE;
        }
    }
  return TRUE;
}

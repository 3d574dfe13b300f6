#include "core/spelling.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"

#define LESSON_LETTER 'T'

guint
pz_spelling_take_letter (const char **text, const char *letters)
{
  const char *found =
      *text != NULL && **text != '\0' ? strchr (letters, g_ascii_toupper (**text)) : NULL;

  *text = found != NULL ? *text + 1 : NULL;
  return found != NULL ? (guint) (found - letters) : 0;
}

guint
pz_spelling_take_number (const char **text)
{
  char *end = NULL;
  const guint64 number =
      *text != NULL && g_ascii_isdigit (**text) ? g_ascii_strtoull (*text, &end, 10) : 0;

  *text = end;
  return (guint) MIN (number, G_MAXUINT);
}

guint
pz_spelling_take_field (const char **text, char letter, guint usual)
{
  if (*text == NULL || g_ascii_toupper (**text) != letter)
    return usual;
  (*text)++;
  return pz_spelling_take_number (text);
}

void
pz_spelling_add_field (GString *text, char letter, guint value, guint usual)
{
  if (value != usual)
    g_string_append_printf (text, "%c%u", letter, value);
}

const PzTechnique *
pz_spelling_take_lesson (const char **text, const PzKind *kind)
{
  const guint place = pz_spelling_take_field (text, LESSON_LETTER, 0);

  for (guint i = 0; kind->techniques[i].name != NULL; i++)
    if (i + 1 == place)
      return &kind->techniques[i];
  if (place > 0)
    *text = NULL;
  return NULL;
}

void
pz_spelling_add_lesson (GString *text, const PzKind *kind, const PzTechnique *lesson)
{
  if (lesson != NULL)
    pz_spelling_add_field (text, LESSON_LETTER, (guint) (lesson - kind->techniques) + 1, 0);
}

gboolean
pz_spelling_suits_version (const char *text, gboolean has_fields, guint version, GError **error)
{
  if (version > 1 || !has_fields)
    return TRUE;
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("Generator 1 has no such setting as “%s”"),
               text);
  return FALSE;
}

PzRng
pz_spelling_seed_rng (const char *settings, guint32 seed)
{
  PzRng rng = pz_rng_seeded (seed);

  for (const char *letter = settings; *letter != '\0'; letter++)
    rng = pz_rng_seeded (pz_rng_next (&rng) + (guchar) *letter);
  return rng;
}

GHashTable *
pz_options_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

void
pz_options_set (GHashTable *options, const char *name, char *value)
{
  if (value != NULL)
    g_hash_table_insert (options, g_strdup (name), value);
  else
    g_hash_table_remove (options, name);
}

GHashTable *
pz_options_list (const PzKind *kind, const char *settings)
{
  GHashTable *options = pz_options_new ();

  kind->generator->list_options (settings, options);
  return options;
}

gboolean
pz_options_read (const PzGeneratorOption *options, GHashTable *given, PzOptionFunc read,
                 gpointer settings, GError **error)
{
  for (guint index = 0; options[index].name != NULL; index++)
    {
      const char *text = g_hash_table_lookup (given, options[index].name);

      if (text != NULL && !(g_utf8_validate (text, -1, NULL) && read (index, text, settings)))
        {
          /* Translators: an option's name, what it accepts, and what it was given. */
          g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("--%s takes %s, not “%s”"),
                       options[index].name, options[index].argument, text);
          return FALSE;
        }
    }
  return TRUE;
}

const PzGeneratorOption *
pz_option_find (const PzKind *kind, const char *name)
{
  for (const PzGeneratorOption *option = kind->generator->options; option->name != NULL; option++)
    if (g_str_equal (option->name, name))
      return option;
  return NULL;
}

gboolean
pz_option_read_number (const char *text, guint *number)
{
  guint64 value;

  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, &value, NULL))
    return FALSE;
  *number = (guint) value;
  return TRUE;
}

gboolean
pz_option_read_size (const char *text, guint *width, guint *height)
{
  g_auto (GStrv) sides = g_regex_split_simple ("[xX×]", text, 0, 0);
  const guint count = g_strv_length (sides);

  return (count == 1 || count == 2) && pz_option_read_number (sides[0], width)
         && pz_option_read_number (sides[count - 1], height);
}

gboolean
pz_option_read_choice (const PzGeneratorOption *option, const char *text, guint *choice)
{
  g_auto (GStrv) words = g_strsplit (option->argument, "|", -1);

  for (*choice = 0; words[*choice] != NULL; (*choice)++)
    if (g_ascii_strcasecmp (words[*choice], text) == 0)
      return TRUE;
  return FALSE;
}

char *
pz_option_spell_choice (const PzGeneratorOption *option, guint choice)
{
  g_auto (GStrv) words = g_strsplit (option->argument, "|", -1);

  return choice < g_strv_length (words) ? g_strdup (words[choice]) : NULL;
}

GStrv
pz_option_split_list (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, ",; ", -1);
  g_autoptr (GStrvBuilder) items = g_strv_builder_new ();

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      g_strv_builder_add (items, *word);
  return g_strv_builder_end (items);
}

/* Many rounds of the last technique before the guess make a board expert. */
gboolean
pz_lesson_suits_grade (const PzTechnique *lesson, PzGrade grade, GError **error)
{
  if (lesson != NULL && lesson->grade == PZ_GRADE_EXPERT)
    g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID,
                         _ ("No generated board needs a guess. Teach an earlier technique."));
  else if (lesson != NULL && grade != PZ_GRADE_NONE && grade != lesson->grade
           && (grade != PZ_GRADE_EXPERT || lesson[1].grade != PZ_GRADE_EXPERT))
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("A board that teaches “%s” has the grade “%s”. Leave the difficulty open."),
                 _ (lesson->title), pz_grade_title (lesson->grade));
  else
    return TRUE;
  return FALSE;
}

#include "kinds/mathmaster/generate/settings.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"

static const struct
{
  char letter;
  const char *name;
  const char *title;
} modes[PZ_MATH_N_MODES] = {
  [PZ_MATH_MODE_NORMAL] = { 'N', "normal", N_ ("Normal") },
  [PZ_MATH_MODE_ADVANCED] = { 'A', "advanced", N_ ("Advanced") },
  [PZ_MATH_MODE_PRO] = { 'P', "pro", N_ ("Pro") },
  [PZ_MATH_MODE_CROSSWORD] = { 'C', "crossword", N_ ("Math Crossword") },
};

static const char *const results_suffixes[PZ_MATH_N_RESULTS] = { "", "E", "O", "P" };

const PzGeneratorOption pz_math_generator_options[] = {
  { "mode", "MODE", N_ ("normal (default), advanced, pro or crossword") },
  { "level", "N", N_ ("From 1 to 50, for boards with a tray (default: 10)") },
  { "results", "RULE", N_ ("Make a boss whose results are all even, odd or prime") },
  { "size", "N", N_ ("5, 7, 9 (default) or 11, for a Math Crossword") },
  { 0 },
};

const char *
pz_math_mode_title (PzMathMode mode)
{
  return _ (modes[mode].title);
}

char *
pz_math_settings_spell (const PzMathSettings *settings)
{
  const gboolean is_crossword = settings->mode == PZ_MATH_MODE_CROSSWORD;

  return g_strdup_printf ("%c%c%u%s", PZ_MATH_GENERATOR_LETTER, modes[settings->mode].letter,
                          is_crossword ? settings->size : settings->level,
                          is_crossword ? "" : results_suffixes[settings->results]);
}

static gboolean
read_level (const char *text, PzMathSettings *settings, GError **error)
{
  guint64 level;

  if (!g_ascii_string_to_unsigned (text, 10, PZ_MATH_MIN_LEVEL, PZ_MATH_MAX_LEVEL, &level, NULL))
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   _ ("The level must be a whole number from %d to %d, not “%s”"),
                   PZ_MATH_MIN_LEVEL, PZ_MATH_MAX_LEVEL, text);
      return FALSE;
    }
  settings->level = (guint) level;
  return TRUE;
}

static gboolean
read_size (const char *text, PzMathSettings *settings, GError **error)
{
  guint64 size;

  if (!g_ascii_string_to_unsigned (text, 10, PZ_MATH_MIN_CROSSWORD, PZ_MATH_MAX_CROSSWORD, &size,
                                   NULL)
      || size % 2 == 0)
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   _ ("The size of a Math Crossword must be 5, 7, 9 or 11, not “%s”"), text);
      return FALSE;
    }
  settings->size = (guint) size;
  return TRUE;
}

static gboolean
read_mode (const char *text, PzMathSettings *settings, GError **error)
{
  for (settings->mode = 0; settings->mode < PZ_MATH_N_MODES; settings->mode++)
    if (g_ascii_strcasecmp (text, modes[settings->mode].name) == 0)
      return TRUE;
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("The mode must be normal, advanced, pro or crossword, not “%s”"), text);
  return FALSE;
}

static gboolean
read_results (const char *text, PzMathSettings *settings, GError **error)
{
  for (settings->results = 0; settings->results < PZ_MATH_N_RESULTS; settings->results++)
    if (g_ascii_strcasecmp (text, pz_math_results_name (settings->results)) == 0)
      return TRUE;
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("The results must be any, even, odd or prime, not “%s”"), text);
  return FALSE;
}

char *
pz_math_spell_options (GHashTable *given, GError **error)
{
  const char *mode = g_hash_table_lookup (given, "mode");
  const char *level = g_hash_table_lookup (given, "level");
  const char *results = g_hash_table_lookup (given, "results");
  const char *size = g_hash_table_lookup (given, "size");
  PzMathSettings settings = PZ_MATH_DEFAULT_SETTINGS;

  if ((mode != NULL && !read_mode (mode, &settings, error))
      || (results != NULL && !read_results (results, &settings, error)))
    return NULL;

  if (settings.mode != PZ_MATH_MODE_CROSSWORD && size != NULL)
    g_set_error_literal (
        error, PZ_ERROR, PZ_ERROR_INVALID,
        _ ("Only --mode crossword takes a --size; the other modes take a --level"));
  else if (settings.mode == PZ_MATH_MODE_CROSSWORD
           && (level != NULL || settings.results != PZ_MATH_RESULTS_ANY))
    g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID,
                         _ ("A Math Crossword takes a --size, but no --level or --results"));
  else if ((level == NULL || read_level (level, &settings, error))
           && (size == NULL || read_size (size, &settings, error)))
    return pz_math_settings_spell (&settings);
  return NULL;
}

/* Reads what follows the letters of the kind and the mode. */
static gboolean
read_ending (const char *text, PzMathSettings *settings)
{
  const gsize n_digits = strspn (text, G_CSET_DIGITS);
  g_autofree char *digits = g_strndup (text, n_digits);

  if (settings->mode == PZ_MATH_MODE_CROSSWORD)
    return read_size (text, settings, NULL);
  for (settings->results = 0; settings->results < PZ_MATH_N_RESULTS; settings->results++)
    if (g_ascii_strcasecmp (text + n_digits, results_suffixes[settings->results]) == 0)
      return read_level (digits, settings, NULL);
  return FALSE;
}

gboolean
pz_math_settings_parse (const char *text, PzMathSettings *settings, GError **error)
{
  for (PzMathMode mode = 0; mode < PZ_MATH_N_MODES; mode++)
    {
      PzMathSettings read = PZ_MATH_DEFAULT_SETTINGS;

      read.mode = mode;
      if (g_ascii_toupper (text[0]) == PZ_MATH_GENERATOR_LETTER
          && g_ascii_toupper (text[1]) == modes[mode].letter && read_ending (text + 2, &read))
        {
          *settings = read;
          return TRUE;
        }
    }
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("“%s” names no MathMaster settings, as MN12, MP50E and MC11 do"), text);
  return FALSE;
}

char *
pz_math_respell_settings (const char *text, GError **error)
{
  PzMathSettings settings;

  return pz_math_settings_parse (text, &settings, error) ? pz_math_settings_spell (&settings)
                                                         : NULL;
}

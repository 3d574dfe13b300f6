#include "kinds/mathmaster/generate/settings.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "core/spelling.h"
#include "kinds/mathmaster/deduce.h"

/* One letter for each value, in their order. Results that may be any have none. */
#define MODES "NAPC"
#define RESULTS " EOP"

/* The cells of the shortest equation. */
#define LEAST_SIDE 5

#define N_OPERATORS (PZ_MATH_LAST_OPERATOR - PZ_MATH_FIRST_OPERATOR + 1)

enum
{
  MODE,
  LEVEL,
  BOSS,
  SIZE,
  DIFFICULTY,
  OPERATORS,
  LEAST,
  MOST,
  MAX_SIZE,
  TEACHES,
};

const PzGeneratorOption pz_math_generator_options[] = {
  [MODE] = { "mode", "normal|advanced|pro|crossword", N_ ("normal by default"), 1, TRUE },
  [LEVEL] = { "level", "N", N_ ("From 1 to 50, for boards with a tray (default: 10)"), 1, TRUE },
  [BOSS] = { "results", "any|even|odd|prime",
             N_ ("Make a boss whose results are all even, odd or prime"), 1 },
  [SIZE] = { "size", "N", N_ ("5, 7, 9 (default) or 11, for a Math Crossword"), 1, TRUE },
  [DIFFICULTY] = { "difficulty", "easy|medium|hard|expert", N_ ("The grade of a Math Crossword"), 2,
                   TRUE },
  [OPERATORS] = { "operators", "+,-,*,/,%,gcd,lcm,choose,perm,log,diff",
                  N_ ("The only operators on the board and in the tray"), 2 },
  [LEAST] = { "min", "N", N_ ("The least number on the board and in the tray"), 2, TRUE },
  [MOST] = { "max", "N", N_ ("The greatest number on the board and in the tray"), 2, TRUE },
  [MAX_SIZE] = { "max-size", "N|WxH", N_ ("The most columns and rows, for a small screen"), 2,
                 TRUE },
  [TEACHES] = { "teaches", "last-blank|tray|boss-rule|last-place|crossing|what-if",
                N_ ("Make a tutorial that needs this technique and nothing later"), 2, TRUE },
  { 0 },
};

const PzMathSettings pz_math_default_settings = {
  .mode = PZ_MATH_MODE_NORMAL,
  .level = 10,
  .size = 9,
  .min = 1,
  .max = 199,
  .max_width = PZ_MATH_MAX_GENERATED_SIDE,
  .max_height = PZ_MATH_MAX_GENERATED_SIDE,
};

const char *
pz_math_mode_title (PzMathMode mode)
{
  static const char *const titles[] = { N_ ("Normal"), N_ ("Advanced"), N_ ("Pro"),
                                        N_ ("Math Crossword") };

  return _ (titles[mode]);
}

PzMathOperators
pz_math_mode_operators (PzMathMode mode)
{
  if (mode == PZ_MATH_MODE_ADVANCED || mode == PZ_MATH_MODE_PRO)
    return ((1U << N_OPERATORS) - 1) << PZ_MATH_FIRST_OPERATOR;
  return PZ_MATH_BASIC_OPERATORS;
}

static gboolean
check_ranges (const PzMathSettings *settings, GError **error)
{
  const gboolean is_crossword = settings->mode == PZ_MATH_MODE_CROSSWORD;
  const guint room = MIN (settings->max_width, settings->max_height);
  const guint needed = is_crossword ? settings->size : LEAST_SIDE;

  if (!is_crossword && (settings->level < PZ_MATH_MIN_LEVEL || settings->level > PZ_MATH_MAX_LEVEL))
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("The level must be from %d to %d, but it is %u"), PZ_MATH_MIN_LEVEL,
                 PZ_MATH_MAX_LEVEL, settings->level);
  else if (is_crossword
           && (needed < PZ_MATH_MIN_CROSSWORD || needed > PZ_MATH_MAX_CROSSWORD || needed % 2 == 0))
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("The size of a Math Crossword must be 5, 7, 9 or 11, but it is %u"), needed);
  else if (room < needed)
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("This board needs %u columns and rows, but the largest size is %u×%u"), needed,
                 settings->max_width, settings->max_height);
  else if (settings->min >= settings->max || settings->max > PZ_MATH_MAX_NUMBER)
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("The least number, %u, must be below the greatest, %u, and that at most %d"),
                 settings->min, settings->max, PZ_MATH_MAX_NUMBER);
  else
    return TRUE;
  return FALSE;
}

static gboolean
check_lesson (const PzMathSettings *settings, GError **error)
{
  const gboolean is_crossword = settings->mode == PZ_MATH_MODE_CROSSWORD;
  const gboolean is_boss = !is_crossword && settings->results != PZ_MATH_RESULTS_ANY;
  const PzTechnique *lesson = settings->lesson;
  const PzTechnique *by_rule = &pz_math_techniques[PZ_MATH_BY_BOSS_RULE];

  if (lesson == NULL)
    return TRUE;

  if (is_crossword && (lesson == by_rule || lesson == &pz_math_techniques[PZ_MATH_BY_LAST_PLACE]))
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("A Math Crossword cannot teach “%s”. Choose a mode with a tray."),
                 _ (lesson->title));
  else if (lesson == by_rule && !is_boss)
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("To teach “%s”, choose even, odd or prime results"), _ (lesson->title));
  else if (lesson < by_rule && is_boss)
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("A boss needs its rule, which comes later than “%s”. Allow any results, or "
                    "teach a later technique."),
                 _ (lesson->title));
  else
    return pz_lesson_suits_grade (lesson, is_crossword ? settings->difficulty : PZ_GRADE_NONE,
                                  error);
  return FALSE;
}

static void
add_fields (GString *text, const PzMathSettings *settings)
{
  const PzMathSettings *usual = &pz_math_default_settings;

  if (settings->mode == PZ_MATH_MODE_CROSSWORD)
    pz_spelling_add_field (text, 'D', settings->difficulty, PZ_GRADE_NONE);
  pz_spelling_add_field (text, 'S', settings->operators >> PZ_MATH_FIRST_OPERATOR, 0);
  pz_spelling_add_field (text, 'L', settings->min, usual->min);
  pz_spelling_add_field (text, 'U', settings->max, usual->max);
  if (settings->mode != PZ_MATH_MODE_CROSSWORD)
    {
      pz_spelling_add_field (text, 'W', MIN (settings->max_width, usual->max_width),
                             usual->max_width);
      pz_spelling_add_field (text, 'H', MIN (settings->max_height, usual->max_height),
                             usual->max_height);
    }
  pz_spelling_add_lesson (text, &pz_math_kind, settings->lesson);
}

char *
pz_math_settings_spell (const PzMathSettings *settings, GError **error)
{
  const gboolean is_crossword = settings->mode == PZ_MATH_MODE_CROSSWORD;
  GString *text;

  if (!check_ranges (settings, error) || !check_lesson (settings, error))
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (text, "%c%c%u", PZ_MATH_GENERATOR_LETTER, MODES[settings->mode],
                   is_crossword ? settings->size : settings->level);
  if (!is_crossword && settings->results != PZ_MATH_RESULTS_ANY)
    g_string_append_c (text, RESULTS[settings->results]);
  add_fields (text, settings);
  return g_string_free (text, FALSE);
}

gboolean
pz_math_settings_parse (const char *text, PzMathSettings *settings, GError **error)
{
  const char *rest = text;
  guint operators;

  *settings = pz_math_default_settings;
  pz_spelling_take_letter (&rest, (const char[]){ PZ_MATH_GENERATOR_LETTER, '\0' });
  settings->mode = pz_spelling_take_letter (&rest, MODES);
  if (settings->mode == PZ_MATH_MODE_CROSSWORD)
    {
      settings->size = pz_spelling_take_number (&rest);
      settings->difficulty = pz_spelling_take_field (&rest, 'D', PZ_GRADE_NONE);
    }
  else
    {
      settings->level = pz_spelling_take_number (&rest);
      if (rest != NULL && g_ascii_isalpha (*rest) && strchr (RESULTS, g_ascii_toupper (*rest)))
        settings->results = pz_spelling_take_letter (&rest, RESULTS);
    }
  operators = pz_spelling_take_field (&rest, 'S', 0);
  settings->operators = operators << PZ_MATH_FIRST_OPERATOR;
  settings->min = pz_spelling_take_field (&rest, 'L', settings->min);
  settings->max = pz_spelling_take_field (&rest, 'U', settings->max);
  settings->max_width = pz_spelling_take_field (&rest, 'W', settings->max_width);
  settings->max_height = pz_spelling_take_field (&rest, 'H', settings->max_height);
  settings->lesson = pz_spelling_take_lesson (&rest, &pz_math_kind);
  if (rest != NULL && *rest == '\0' && operators >> N_OPERATORS == 0
      && (guint) settings->difficulty <= PZ_GRADE_EXPERT)
    return check_ranges (settings, error) && check_lesson (settings, error);

  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("“%s” names no MathMaster settings, as MN12, MP50E and MC11 do"), text);
  return FALSE;
}

char *
pz_math_respell_settings (const char *text, guint version, GError **error)
{
  g_autoptr (GString) fields = g_string_new (NULL);
  PzMathSettings settings;

  if (!pz_math_settings_parse (text, &settings, error))
    return NULL;
  add_fields (fields, &settings);
  return pz_spelling_suits_version (text, fields->len > 0, version, error)
             ? pz_math_settings_spell (&settings, error)
             : NULL;
}

/* An option's argument lists its words in the order of their enumeration. */
static gboolean
read_option (guint index, const char *text, gpointer data)
{
  PzMathSettings *settings = data;
  guint *const numbers[TEACHES + 1] = { [LEVEL] = &settings->level,
                                        [SIZE] = &settings->size,
                                        [LEAST] = &settings->min,
                                        [MOST] = &settings->max };
  guint choice;

  if (numbers[index] != NULL)
    return pz_option_read_number (text, numbers[index]);
  if (index == OPERATORS)
    return pz_math_operators_parse (text, &settings->operators);
  if (index == MAX_SIZE)
    return pz_option_read_size (text, &settings->max_width, &settings->max_height);
  if (!pz_option_read_choice (&pz_math_generator_options[index], text, &choice))
    return FALSE;

  if (index == MODE)
    settings->mode = choice;
  else if (index == BOSS)
    settings->results = choice;
  else if (index == DIFFICULTY)
    settings->difficulty = PZ_GRADE_EASY + choice;
  else
    settings->lesson = &pz_math_techniques[choice];
  return TRUE;
}

static gboolean
is_given (GHashTable *given, guint index)
{
  return g_hash_table_contains (given, pz_math_generator_options[index].name);
}

/* What is not given follows from what is. */
static void
adapt_defaults (GHashTable *given, PzMathSettings *settings)
{
  while (!is_given (given, SIZE) && settings->size > PZ_MATH_MIN_CROSSWORD
         && settings->size > MIN (settings->max_width, settings->max_height))
    settings->size -= 2;
  if (!is_given (given, BOSS) && settings->lesson == &pz_math_techniques[PZ_MATH_BY_BOSS_RULE])
    settings->results = PZ_MATH_RESULTS_EVEN;
  if (!is_given (given, MOST) && settings->min > settings->max / 4)
    settings->max = MIN (4 * MIN (settings->min, PZ_MATH_MAX_NUMBER), PZ_MATH_MAX_NUMBER);
}

char *
pz_math_spell_options (GHashTable *given, GError **error)
{
  PzMathSettings settings = pz_math_default_settings;

  if (!pz_options_read (pz_math_generator_options, given, read_option, &settings, error))
    return NULL;

  if (settings.mode != PZ_MATH_MODE_CROSSWORD
      && (is_given (given, SIZE) || is_given (given, DIFFICULTY)))
    g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID,
                         _ ("Only --mode crossword takes a --size or a --difficulty; the other "
                            "modes take a --level and a --max-size"));
  else if (settings.mode == PZ_MATH_MODE_CROSSWORD
           && (is_given (given, LEVEL) || settings.results != PZ_MATH_RESULTS_ANY))
    g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID,
                         _ ("A Math Crossword takes a --size, but no --level or --results"));
  else
    {
      adapt_defaults (given, &settings);
      return pz_math_settings_spell (&settings, error);
    }
  return NULL;
}

static void
list_choice (GHashTable *given, guint index, guint choice)
{
  pz_options_set (given, pz_math_generator_options[index].name,
                  pz_option_spell_choice (&pz_math_generator_options[index], choice));
}

void
pz_math_list_options (const char *text, GHashTable *given)
{
  PzMathSettings settings;

  if (!pz_math_settings_parse (text, &settings, NULL))
    return;
  list_choice (given, MODE, settings.mode);
  list_choice (given, BOSS, settings.results);
  if (settings.mode == PZ_MATH_MODE_CROSSWORD)
    pz_options_set (given, "size", g_strdup_printf ("%u", settings.size));
  else
    pz_options_set (given, "level", g_strdup_printf ("%u", settings.level));
  pz_options_set (given, "min", g_strdup_printf ("%u", settings.min));
  pz_options_set (given, "max", g_strdup_printf ("%u", settings.max));
  pz_options_set (given, "max-size",
                  g_strdup_printf ("%ux%u", settings.max_width, settings.max_height));
  if (settings.difficulty != PZ_GRADE_NONE)
    list_choice (given, DIFFICULTY, settings.difficulty - PZ_GRADE_EASY);
  if (settings.operators != 0)
    pz_options_set (given, "operators", pz_math_operators_spell (settings.operators));
  if (settings.lesson != NULL)
    pz_options_set (given, "teaches", g_strdup (settings.lesson->name));
}

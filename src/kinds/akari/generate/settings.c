#include "kinds/akari/generate/settings.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/constraints.h"
#include "core/error.h"
#include "core/spelling.h"

/* One letter for each value, in their order. */
#define GOALS "PU"
#define DIFFICULTIES "DEMHX"
#define SYMMETRIES "NMBRQ"

enum
{
  SIZE,
  GOAL,
  DIFFICULTY,
  SYMMETRY,
  WALLS,
  CLUES,
  TEACHES,
};

const PzGeneratorOption pz_akari_options[] = {
  [SIZE] = { "size", "N|WxH", N_ ("Width and height, from 4 to 40; 10 by default"), 1, TRUE },
  [GOAL] = { "goal", "par|unique", N_ ("What the player is after; par by default"), 1 },
  [DIFFICULTY] = { "difficulty", "easy|medium|hard|expert",
                   N_ ("By default medium, and for the goal par medium or harder"), 1, TRUE },
  [SYMMETRY] = { "symmetry", "none|mirror|mirror4|rotate|rotate4",
                 N_ ("The pattern of the walls; rotate by default"), 1 },
  [WALLS] = { "walls", "PERCENT", N_ ("The share of walls, from 10 to 40; 20 by default"), 1,
              TRUE },
  [CLUES] = { "clues", "0,1,2,3,4", N_ ("The digits that clues may have; all by default"), 2 },
  [TEACHES] = { "teaches", "clue|only-source|diagonal|shared-clues|what-if",
                N_ ("Make a tutorial that needs this technique and nothing later"), 2, TRUE },
  { 0 },
};

const PzAkariSettings pz_akari_default_settings = {
  .width = 10,
  .height = 10,
  .goal = PZ_AKARI_GOAL_PAR,
  .difficulty = PZ_GRADE_NONE,
  .symmetry = PZ_AKARI_SYMMETRY_ROTATE,
  .walls = 20,
  .clues = PZ_ALL_CLUES,
};

static gboolean
check_ranges (const PzAkariSettings *settings, GError **error)
{
  if (MIN (settings->width, settings->height) < PZ_AKARI_LEAST_GENERATED_SIDE
      || MAX (settings->width, settings->height) > PZ_AKARI_MOST_GENERATED_SIDE)
    g_set_error (
        error, PZ_ERROR, PZ_ERROR_INVALID,
        _ ("Each side of a generated Akari board must be from %d to %d, but the size is %u×%u"),
        PZ_AKARI_LEAST_GENERATED_SIDE, PZ_AKARI_MOST_GENERATED_SIDE, settings->width,
        settings->height);
  else if (settings->walls < PZ_AKARI_LEAST_WALLS || settings->walls > PZ_AKARI_MOST_WALLS)
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("The share of walls must be from %d to %d percent, but it is %u"),
                 PZ_AKARI_LEAST_WALLS, PZ_AKARI_MOST_WALLS, settings->walls);
  else if (settings->symmetry == PZ_AKARI_SYMMETRY_ROTATE4 && settings->width != settings->height)
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("Quarter turns (rotate4) need a square board, but the size is %u×%u"),
                 settings->width, settings->height);
  else
    return TRUE;
  return FALSE;
}

/* The grade of a board with one solution follows from its hardest technique. */
static gboolean
check_choices (const PzAkariSettings *settings, GError **error)
{
  const gboolean unique = settings->goal == PZ_AKARI_GOAL_UNIQUE;

  if (settings->clues != 0)
    return pz_lesson_suits_grade (settings->lesson, unique ? settings->difficulty : PZ_GRADE_NONE,
                                  error);
  g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("Allow at least one clue digit"));
  return FALSE;
}

char *
pz_akari_settings_spell (const PzAkariSettings *settings, GError **error)
{
  GString *text;

  if (!check_ranges (settings, error) || !check_choices (settings, error))
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (text, "%c%ux%u%c%c%c%u", PZ_AKARI_LETTER, settings->width, settings->height,
                   GOALS[settings->goal], DIFFICULTIES[settings->difficulty],
                   SYMMETRIES[settings->symmetry], settings->walls);
  if (settings->clues != PZ_ALL_CLUES)
    g_string_append_c (text, 'C');
  for (guint digit = 0; settings->clues != PZ_ALL_CLUES && digit <= PZ_AKARI_MAX_CLUE; digit++)
    if (pz_clue_set_has (settings->clues, digit))
      g_string_append_printf (text, "%u", digit);
  pz_spelling_add_lesson (text, &pz_akari_kind, settings->lesson);
  return g_string_free (text, FALSE);
}

static PzClueSet
take_clues (const char **text)
{
  PzClueSet clues = 0;

  if (*text == NULL || g_ascii_toupper (**text) != 'C')
    return PZ_ALL_CLUES;
  for ((*text)++; **text >= '0' && **text <= '0' + PZ_AKARI_MAX_CLUE; (*text)++)
    clues |= 1U << (**text - '0');
  return clues;
}

gboolean
pz_akari_settings_parse (const char *text, PzAkariSettings *settings, GError **error)
{
  const char *rest = text;

  pz_spelling_take_letter (&rest, (const char[]){ PZ_AKARI_LETTER, '\0' });
  settings->width = pz_spelling_take_number (&rest);
  pz_spelling_take_letter (&rest, "X");
  settings->height = pz_spelling_take_number (&rest);
  settings->goal = pz_spelling_take_letter (&rest, GOALS);
  settings->difficulty = pz_spelling_take_letter (&rest, DIFFICULTIES);
  settings->symmetry = pz_spelling_take_letter (&rest, SYMMETRIES);
  settings->walls = pz_spelling_take_number (&rest);
  settings->clues = take_clues (&rest);
  settings->lesson = pz_spelling_take_lesson (&rest, &pz_akari_kind);
  if (rest != NULL && *rest == '\0')
    return check_ranges (settings, error) && check_choices (settings, error);

  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("“%s” does not spell the settings of an Akari board, as “A10x10PMR20” does"),
               text);
  return FALSE;
}

char *
pz_akari_respell_settings (const char *text, guint version, GError **error)
{
  PzAkariSettings settings;

  if (!pz_akari_settings_parse (text, &settings, error)
      || !pz_spelling_suits_version (
          text, settings.clues != PZ_ALL_CLUES || settings.lesson != NULL, version, error))
    return NULL;
  return pz_akari_settings_spell (&settings, error);
}

/* An option's argument lists its words in the order of their enumeration. */
static gboolean
read_option (guint index, const char *text, gpointer data)
{
  PzAkariSettings *settings = data;
  guint choice;

  if (index == SIZE)
    return pz_option_read_size (text, &settings->width, &settings->height);
  if (index == WALLS)
    return pz_option_read_number (text, &settings->walls);
  if (index == CLUES)
    return pz_clue_set_parse (text, &settings->clues, NULL);
  if (!pz_option_read_choice (&pz_akari_options[index], text, &choice))
    return FALSE;

  if (index == GOAL)
    settings->goal = choice;
  else if (index == DIFFICULTY)
    settings->difficulty = PZ_GRADE_EASY + choice;
  else if (index == SYMMETRY)
    settings->symmetry = choice;
  else
    settings->lesson = &pz_akari_kind.techniques[choice];
  return TRUE;
}

char *
pz_akari_spell_options (GHashTable *given, GError **error)
{
  PzAkariSettings settings = pz_akari_default_settings;

  /* Only on a board with one solution can the player not do without a technique. */
  if (g_hash_table_contains (given, pz_akari_options[TEACHES].name))
    settings.goal = PZ_AKARI_GOAL_UNIQUE;
  return pz_options_read (pz_akari_options, given, read_option, &settings, error)
             ? pz_akari_settings_spell (&settings, error)
             : NULL;
}

static void
list_choice (GHashTable *given, guint index, guint choice)
{
  pz_options_set (given, pz_akari_options[index].name,
                  pz_option_spell_choice (&pz_akari_options[index], choice));
}

void
pz_akari_list_options (const char *text, GHashTable *given)
{
  PzAkariSettings settings;

  if (!pz_akari_settings_parse (text, &settings, NULL))
    return;
  pz_options_set (given, "size", g_strdup_printf ("%ux%u", settings.width, settings.height));
  pz_options_set (given, "walls", g_strdup_printf ("%u", settings.walls));
  pz_options_set (given, "clues", pz_clue_set_spell (settings.clues));
  list_choice (given, GOAL, settings.goal);
  list_choice (given, SYMMETRY, settings.symmetry);
  if (settings.difficulty != PZ_GRADE_NONE)
    list_choice (given, DIFFICULTY, settings.difficulty - PZ_GRADE_EASY);
  if (settings.lesson != NULL)
    pz_options_set (given, "teaches", g_strdup (settings.lesson->name));
}

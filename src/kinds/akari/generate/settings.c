/* The generator's settings as a puzzle number spells them. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "kinds/akari/generate/options.h"

/* One letter for each value, in their order. */
#define GOALS "PU"
#define DIFFICULTIES "DEMHX"
#define SYMMETRIES "NMBRQ"

const PzAkariSettings pz_akari_default_settings = {
  .width = 10,
  .height = 10,
  .goal = PZ_AKARI_GOAL_PAR,
  .difficulty = PZ_GRADE_NONE,
  .symmetry = PZ_AKARI_SYMMETRY_ROTATE,
  .walls = 20,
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

char *
pz_akari_settings_spell (const PzAkariSettings *settings, GError **error)
{
  if (!check_ranges (settings, error))
    return NULL;
  return g_strdup_printf ("%c%ux%u%c%c%c%u", PZ_AKARI_LETTER, settings->width, settings->height,
                          GOALS[settings->goal], DIFFICULTIES[settings->difficulty],
                          SYMMETRIES[settings->symmetry], settings->walls);
}

/* These two read at *@text and move it on, or set it to NULL, after which they read nothing. */
static guint
take_letter (const char **text, const char *letters)
{
  const char *found =
      *text != NULL && **text != '\0' ? strchr (letters, g_ascii_toupper (**text)) : NULL;

  *text = found != NULL ? *text + 1 : NULL;
  return found != NULL ? (guint) (found - letters) : 0;
}

static guint
take_number (const char **text)
{
  char *end = NULL;
  const guint64 number =
      *text != NULL && g_ascii_isdigit (**text) ? g_ascii_strtoull (*text, &end, 10) : 0;

  *text = end;
  return (guint) MIN (number, G_MAXUINT);
}

gboolean
pz_akari_settings_parse (const char *text, PzAkariSettings *settings, GError **error)
{
  const char *rest = text;

  take_letter (&rest, (const char[]){ PZ_AKARI_LETTER, '\0' });
  settings->width = take_number (&rest);
  take_letter (&rest, "X");
  settings->height = take_number (&rest);
  settings->goal = take_letter (&rest, GOALS);
  settings->difficulty = take_letter (&rest, DIFFICULTIES);
  settings->symmetry = take_letter (&rest, SYMMETRIES);
  settings->walls = take_number (&rest);
  if (rest != NULL && *rest == '\0')
    return check_ranges (settings, error);

  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("“%s” does not spell the settings of an Akari board, as “A10x10PMR20” does"),
               text);
  return FALSE;
}

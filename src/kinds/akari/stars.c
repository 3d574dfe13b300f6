#include "kinds/akari/stars.h"

#include <string.h>

#include "core/settings.h"
#include "kinds/akari/puzzle.h"

#define MARGINS_NAME "star_margins"
#define LIMITS_NAME "star_limits"

gboolean
pz_akari_get_star_margins (const GPtrArray *members, PzAkariStars *margins)
{
  g_autoptr (JsonNode) node = pz_settings_get (members, MARGINS_NAME);
  JsonArray *array =
      node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  if (array == NULL || json_array_get_length (array) != PZ_AKARI_N_STARS)
    return FALSE;

  for (guint i = 0; i < PZ_AKARI_N_STARS; i++)
    {
      JsonNode *item = json_array_get_element (array, i);
      const gint64 margin =
          json_node_get_value_type (item) == G_TYPE_INT64 ? json_node_get_int (item) : -1;

      if (margin < (i > 0 ? margins->most[i - 1] : 0) || margin > PZ_AKARI_MAX_STAR_MARGIN)
        return FALSE;
      margins->most[i] = (guint) margin;
    }
  return TRUE;
}

static char *
spell_stars (const PzAkariStars *stars)
{
  return g_strdup_printf ("[%u, %u, %u]", stars->most[0], stars->most[1], stars->most[2]);
}

void
pz_akari_set_star_margins (GPtrArray **slot, const PzAkariStars *margins)
{
  g_autofree char *json = margins != NULL ? spell_stars (margins) : NULL;
  g_autoptr (JsonNode) node = json != NULL ? json_from_string (json, NULL) : NULL;

  pz_settings_set_derived (slot, LIMITS_NAME, NULL);
  pz_settings_set (slot, MARGINS_NAME, node);
}

gboolean
pz_akari_get_star_limits (const PzBoard *board, guint par, PzAkariStars *limits)
{
  if (board->puzzle->kind != &pz_akari_kind || pz_akari (board->puzzle)->goal != PZ_AKARI_GOAL_PAR
      || !pz_akari_get_star_margins (board->members, limits))
    return FALSE;

  for (guint i = 0; i < PZ_AKARI_N_STARS; i++)
    limits->most[i] += par;
  return TRUE;
}

void
pz_akari_derive_star_limits (PzBoard *board, guint par)
{
  PzAkariStars limits;
  g_autofree char *json =
      par > 0 && pz_akari_get_star_limits (board, par, &limits) ? spell_stars (&limits) : NULL;

  pz_settings_set_derived (&board->members, LIMITS_NAME, json);
}

gboolean
pz_akari_has_own_star_limits (const GPtrArray *members)
{
  return pz_members_get (members, LIMITS_NAME) != NULL && !pz_settings_owns (members, LIMITS_NAME);
}

gboolean
pz_akari_stars_equal (const PzAkariStars *a, const PzAkariStars *b)
{
  return memcmp (a->most, b->most, sizeof a->most) == 0;
}

guint
pz_akari_count_stars (const PzAkariStars *limits, guint bulbs)
{
  guint stars = 0;

  for (guint i = 0; i < PZ_AKARI_N_STARS; i++)
    stars += bulbs <= limits->most[i];
  return stars;
}

char *
pz_akari_describe_stars (const PzAkariStars *limits)
{
  static const char *const labels[] = { "★★★", "   ★★", "   ★" };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < PZ_AKARI_N_STARS; i++)
    if (i == 0 || limits->most[i] > limits->most[i - 1])
      g_string_append_printf (text, "%s %u", labels[i], limits->most[i]);
  return g_string_free (text, FALSE);
}

#include "batch/range.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "core/spelling.h"

#define DOTS ".."

/* Where a blend is no valid setting, such as an even size, the share moves by so much. */
#define NUDGE 0.02

gboolean
pz_range_is_given (GHashTable *given)
{
  g_autoptr (GList) values = g_hash_table_get_values (given);

  for (const GList *value = values; value != NULL; value = value->next)
    if (strstr (value->data, DOTS) != NULL)
      return TRUE;
  return FALSE;
}

char *
pz_range_spell_end (const PzKind *kind, GHashTable *given, gboolean last, GError **error)
{
  g_autoptr (GHashTable) end = pz_options_new ();

  for (const PzGeneratorOption *option = kind->generator->options; option->name != NULL; option++)
    {
      const char *value = g_hash_table_lookup (given, option->name);
      g_auto (GStrv) ends = value != NULL ? g_strsplit (value, DOTS, 2) : NULL;

      if (ends == NULL || g_strv_length (ends) < 2)
        pz_options_set (end, option->name, g_strdup (value));
      else if (option->ordered)
        pz_options_set (end, option->name, g_strdup (g_strstrip (ends[last ? 1 : 0])));
      else
        {
          g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                       _ ("--%s has no order, so it takes one value and no range"), option->name);
          return NULL;
        }
    }
  return kind->generator->spell_options (end, error);
}

/* Each value from @from to @to gets an equal part of the way. */
static guint
blend_number (guint from, guint to, double share)
{
  const guint span = MAX (from, to) - MIN (from, to);
  const guint step = MIN ((guint) (share * (span + 1)), span);

  return from < to ? from + step : from - step;
}

/* NULL for an option that an end leaves out. */
static char *
blend_value (const PzGeneratorOption *option, const char *from, const char *to, double share)
{
  guint first[2];
  guint last[2];

  if (!option->ordered || from == NULL || to == NULL)
    return g_strdup (share < 0.5 ? from : to);
  if (pz_option_read_number (from, first) && pz_option_read_number (to, last))
    return g_strdup_printf ("%u", blend_number (*first, *last, share));
  if (pz_option_read_size (from, first, first + 1) && pz_option_read_size (to, last, last + 1))
    return g_strdup_printf ("%ux%u", blend_number (first[0], last[0], share),
                            blend_number (first[1], last[1], share));

  pz_option_read_choice (option, from, first);
  pz_option_read_choice (option, to, last);
  return pz_option_spell_choice (option, blend_number (*first, *last, share));
}

static double
scatter (PzRangePoint point, PzRng *rng)
{
  const double share = point.share + point.scatter * (pz_rng_below (rng, 201) / 100.0 - 1);

  return CLAMP (share, 0, 1);
}

char *
pz_range_blend (const PzKind *kind, const char *first, const char *last, PzRangePoint point,
                guint32 seed)
{
  g_autoptr (GHashTable) from = pz_options_list (kind, first);
  g_autoptr (GHashTable) to = pz_options_list (kind, last);
  g_autoptr (GHashTable) blend = pz_options_new ();
  PzRng rng = pz_spelling_seed_rng (last, seed);
  char *settings;

  if (point.scatter == 0 && (point.share <= 0 || point.share >= 1))
    return g_strdup (point.share <= 0 ? first : last);

  for (const PzGeneratorOption *option = kind->generator->options; option->name != NULL; option++)
    pz_options_set (blend, option->name,
                    blend_value (option, g_hash_table_lookup (from, option->name),
                                 g_hash_table_lookup (to, option->name), scatter (point, &rng)));
  settings = kind->generator->spell_options (blend, NULL);
  point = (PzRangePoint){ point.share + (point.share < 0.5 ? -NUDGE : NUDGE) };
  return settings != NULL ? settings : pz_range_blend (kind, first, last, point, seed);
}

char *
pz_range_follow (const PzKind *kind, const char *own, const char *model)
{
  g_autoptr (GHashTable) kept = pz_options_list (kind, own);
  g_autoptr (GHashTable) joined = pz_options_list (kind, model);
  char *settings;

  for (const PzGeneratorOption *option = kind->generator->options; option->name != NULL; option++)
    if (option->ordered)
      pz_options_set (joined, option->name, g_strdup (g_hash_table_lookup (kept, option->name)));
  settings = kind->generator->spell_options (joined, NULL);
  return settings != NULL ? settings : g_strdup (model);
}

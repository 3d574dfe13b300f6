#include "formats/results-mark.h"

gboolean
pz_has_results_mark (const char *text, gsize length)
{
  g_autofree char *start = NULL;

  length = MIN (length, PZ_RESULTS_MARK_REACH);
  if (length == 0 || g_strstr_len (text, (gssize) length, PZ_RESULTS_FORMAT) == NULL)
    return FALSE;
  start = g_strndup (text, length);
  return g_regex_match_simple ("\"format\"\\s*:\\s*\"" PZ_RESULTS_FORMAT "\"", start, G_REGEX_RAW,
                               0);
}

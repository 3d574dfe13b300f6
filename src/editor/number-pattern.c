#include "editor/number-pattern.h"

#include <string.h>

#include "editor/arrange.h"
#include "editor/selection.h"

#define MOST_DIGITS 18

char *
pz_number_pattern_spell (const PzNumberPattern *numbering, guint index)
{
  const char *pattern = numbering->pattern;
  int end = (int) strlen (pattern);
  int start;

  while (end > 0 && !g_ascii_isdigit (pattern[end - 1]))
    end--;
  if (end == 0)
    return g_strdup_printf (
        "%s%s%u", pattern,
        *pattern == '\0' || strchr (" -_", pattern[strlen (pattern) - 1]) != NULL ? ""
        : numbering->titles                                                       ? " "
                                                                                  : "-",
        index + 1);

  for (start = end; start > 0 && end - start < MOST_DIGITS && g_ascii_isdigit (pattern[start - 1]);)
    start--;
  return g_strdup_printf ("%.*s%0*" G_GUINT64_FORMAT "%s", start, pattern, end - start,
                          g_ascii_strtoull (pattern + start, NULL, 10) + index, pattern + end);
}

const char *
pz_number_pattern_find_clash (const PzNumberPattern *numbering, PzDocument *document)
{
  const GArray *chosen = pz_document_get_chosen (document);
  g_autoptr (PzPack) others = pz_arrange_remove (pz_document_get_pack (document), chosen);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; !numbering->titles && i < chosen->len; i++)
    g_hash_table_add (ids, pz_number_pattern_spell (numbering, i));
  for (guint i = 0; i < pz_pack_size (others); i++)
    if (pz_pack_board (others, i)->id != NULL
        && g_hash_table_contains (ids, pz_pack_board (others, i)->id))
      return pz_pack_board (others, i)->id;
  return NULL;
}

static PzBoard *
number_board (const PzBoard *board, guint index, gconstpointer data)
{
  const PzNumberPattern *numbering = data;
  PzBoard *numbered = pz_board_copy (board);
  char **slot = numbering->titles ? &numbered->title : &numbered->id;

  g_free (*slot);
  *slot = pz_number_pattern_spell (numbering, index);
  numbered->id_is_assigned &= numbering->titles;
  return numbered;
}

void
pz_number_pattern_apply (const PzNumberPattern *numbering, PzDocument *document)
{
  pz_selection_edit (document, number_board, numbering, NULL);
}

#include "core/text.h"

#include <glib/gi18n.h>
#include <string.h>

#define EXCERPT_CHARACTERS 32

char *
pz_text_place (const PzGrid *grid, PzCell cell)
{
  return g_strdup_printf (_ ("row %u, column %u"), pz_grid_row (grid, cell) + 1,
                          pz_grid_column (grid, cell) + 1);
}

char *
pz_text_list (const GPtrArray *words, guint most)
{
  const guint leading = words->len > most ? most : MAX (words->len, 1) - 1;
  const guint rest = words->len - leading;
  g_autoptr (GString) text = g_string_new (NULL);

  if (words->len <= 1)
    return g_strdup (words->len == 1 ? g_ptr_array_index (words, 0) : "");

  for (guint i = 0; i < leading; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                            (const char *) g_ptr_array_index (words, i));
  if (rest > 1)
    /* Translators: a list that is cut short, as in "3, 5, 7… (15 in all)". */
    return g_strdup_printf (_ ("%s… (%u in all)"), text->str, words->len);
  /* Translators: the end of a list, as in "3, 5 and 7". */
  return g_strdup_printf (_ ("%s and %s"), text->str,
                          (const char *) g_ptr_array_index (words, leading));
}

void
pz_text_replace (char **slot, const char *text)
{
  char *old = *slot;

  *slot = g_strdup (text);
  g_free (old);
}

char *
pz_excerpt (const char *text, gsize length)
{
  const char *cut = text;

  for (guint i = 0; i < EXCERPT_CHARACTERS && cut < text + length && *cut != '\n'; i++)
    cut = g_utf8_next_char (cut);
  return g_strdup_printf ("%.*s%s", (int) (cut - text), text, cut < text + length ? "…" : "");
}

/* Moves both past their digits. */
static int
compare_numbers (const char **a, const char **b)
{
  const char *first = *a + strspn (*a, "0");
  const char *second = *b + strspn (*b, "0");
  const gsize first_length = strspn (first, G_CSET_DIGITS);
  const gsize second_length = strspn (second, G_CSET_DIGITS);

  *a = first + first_length;
  *b = second + second_length;
  if (first_length != second_length)
    return first_length < second_length ? -1 : 1;
  return memcmp (first, second, first_length);
}

int
pz_text_compare_naturally (const char *a, const char *b)
{
  const int plain = strcmp (a, b);
  int order = 0;

  while (order == 0 && (*a != '\0' || *b != '\0'))
    order = g_ascii_isdigit (*a) && g_ascii_isdigit (*b)
                ? compare_numbers (&a, &b)
                : (guchar) g_ascii_tolower (*a++) - (guchar) g_ascii_tolower (*b++);
  return order != 0 ? order : plain;
}

#include "formats/game/describe.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/game/dialect.h"
#include "formats/game/legend.h"
#include "formats/game/path.h"

const char *
pz_layer_layout_title (PzLayerLayout layout)
{
  static const char *const titles[PZ_N_LAYER_LAYOUTS] = {
    N_ ("Rows"),        N_ ("Rows in one string"), N_ ("One list"), N_ ("One string"),
    N_ ("Description"), N_ ("Coordinates"),        N_ ("Answers"),
  };

  return _ (titles[layout]);
}

static char *
show_code (const char *code)
{
  if (*code == '-' && g_ascii_isdigit (code[1]))
    return g_strconcat ("−", code + 1, NULL);
  return *code != '\0' && code[strspn (code, "0123456789")] == '\0'
             ? g_strdup (code)
             /* Translators: quotation marks around a game's code for a cell. */
             : g_strdup_printf (_ ("“%s”"), code);
}

/* A cell that is spelled as in a pack goes without saying, and so does one that is left out. Cells
 * that have no words of their own come only @in_full. */
static char *
describe_legend (const PzMapping *mapping, gboolean in_full)
{
  GString *text = g_string_new (NULL);
  const PzLayerLayout layout = pz_grid_mapping_layer (&mapping->grid, 0)->layout;
  const gboolean is_sparse = layout == PZ_LAYER_COORDINATES || layout == PZ_LAYER_DESCRIPTION;

  for (const PzLegendRow *row = pz_dialect_of (mapping->kind)->rows; row->cell != NULL; row++)
    {
      const char *code = pz_pairs_value (mapping->grid.legend, row->cell);
      g_autofree char *shown = code != NULL ? show_code (code) : NULL;
      /* Translators: a game's code for a cell, and a digit or a sign such as +. */
      g_autoptr (GString) phrase =
          g_string_new (row->meaning != NULL ? _ (row->meaning) : _ ("%s is %s"));

      if (code == NULL || (row->meaning == NULL && (!in_full || g_str_equal (code, row->cell)))
          || (is_sparse && *code == '\0')
          || (g_ascii_isdigit (*row->cell) && g_str_has_suffix (code, row->cell)
              && (code[1] == '\0' || strstr (code, PZ_CODE_JOINER) != NULL)))
        continue;
      g_string_replace (phrase, "%s", shown, 1);
      if (row->meaning == NULL)
        g_string_replace (phrase, "%s", row->cell, 1);
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", phrase->str);
    }
  return g_string_free (text, FALSE);
}

char *
pz_mapping_describe (const PzMapping *mapping)
{
  const PzRuleChoice *choices = pz_dialect_of (mapping->kind)->choices;
  g_autofree char *legend = describe_legend (mapping, FALSE);
  GString *text = g_string_new (legend);

  for (const PzRuleChoice *choice = choices; choice->name != NULL; choice++)
    {
      const char *value = pz_pairs_value (mapping->rules, choice->name);
      const gboolean is_default = choice == choices || !g_str_equal (choice[-1].name, choice->name);

      if (value != NULL ? g_ascii_strcasecmp (value, choice->value) == 0 : is_default)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "; " : "", _ (choice->meaning));
    }
  return g_string_free (text, FALSE);
}

/* Only the words are translated: the rest is as in the mapping's file. */
char *
pz_mapping_describe_fully (const PzMapping *mapping)
{
  const PzLayer *layer = pz_grid_mapping_layer (&mapping->grid, 0);
  g_autofree char *path = pz_path_join (g_ptr_array_index (mapping->levels, 0), layer->at);
  g_autofree char *legend = describe_legend (mapping, TRUE);
  GString *text = g_string_new (NULL);

  /* Translators: Akari or MathMaster, a layout such as "Rows", and a place in a file. */
  g_string_printf (text, _ ("%s, %s at “%s”"), mapping->kind->title,
                   pz_layer_layout_title (layer->layout), path);
  if (layer->layout == PZ_LAYER_COORDINATES)
    g_string_append_printf (text, ", origin %u, column “%s”", layer->origin, layer->column);
  for (guint i = 0; i < mapping->fields->len && layer->layout > PZ_LAYER_TEXT; i++)
    {
      const PzPair *field = &g_array_index (mapping->fields, PzPair, i);

      if (g_str_equal (field->key, "width") || g_str_equal (field->key, "height"))
        g_string_append_printf (text, ", %s “%s”", field->key, field->value);
    }
  g_string_append_printf (text, "%s%s", *legend != '\0' ? ": " : "", legend);
  return g_string_free (text, FALSE);
}

#include "gui/dialogs/mapping-form.h"

#include <glib/gi18n.h>

#include "editor/read-preview.h"
#include "formats/encoding.h"
#include "formats/game/describe.h"
#include "formats/game/dialect.h"
#include "formats/game/path.h"
#include "gui/panel.h"
#include "gui/widgets.h"

static const char source_key[] = "pz-source"; /* of a row: its PzLegendRow or first PzRuleChoice */

struct _PzMappingForm
{
  GtkBox parent_instance;
  GtkEditable *encoding;
  AdwComboRow *layout;
  AdwComboRow *origin;
  GtkSwitch *turned;
  GtkWidget *legend_group;
  GtkListBox *legend;
  GtkListBox *rules;
  PzMapping *mapping; /* NULL while the rows are being filled */
};

G_DEFINE_FINAL_TYPE (PzMappingForm, pz_mapping_form, GTK_TYPE_BOX)

static guint changed_signal;

static void
edit_encoding (PzMappingForm *self)
{
  const char *name = gtk_editable_get_text (self->encoding);
  const gboolean exists = pz_encoding_exists (name);

  pz_widget_set_class (self->encoding, "error", *name != '\0' && !exists);
  if (self->mapping == NULL)
    return;
  self->mapping->encoding = exists ? pz_mapping_keep (self->mapping, name) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

/* Some layouts are at one value and some at many, and coordinates need their fields. */
static void
change_layout (PzMapping *mapping, PzLayer *layer, PzLayerLayout layout)
{
  const gboolean is_many =
      layout == PZ_LAYER_ROWS || layout == PZ_LAYER_FLAT || layout == PZ_LAYER_COORDINATES;
  g_autofree char *at = g_strdup (layer->at);
  g_autofree char *items = NULL;

  if (g_str_has_suffix (at, "*"))
    at[MAX (strlen (at), 2) - 2] = '\0';
  items = pz_path_join (at, "*");
  layer->at = pz_mapping_keep (mapping, is_many ? items : at);
  layer->layout = layout;
  if (layout == PZ_LAYER_COORDINATES && layer->column == NULL)
    *layer = (PzLayer){ layout, layer->at, .code = { "2" }, .row = "0", .column = "1" };
}

static void
edit_layout (PzMappingForm *self)
{
  const PzLayerLayout layout = adw_combo_row_get_selected (self->layout);
  PzLayer *first = self->mapping != NULL ? pz_grid_mapping_layer (&self->mapping->grid, 0) : NULL;
  gboolean turns;

  gtk_widget_set_visible (GTK_WIDGET (self->origin), layout == PZ_LAYER_COORDINATES);
  if (first == NULL)
    return;
  if (layout != first->layout)
    change_layout (self->mapping, first, layout);
  turns = first->transposed != gtk_switch_get_active (self->turned);
  for (guint i = 0; i < self->mapping->grid.layers->len; i++)
    {
      first[i].origin = adw_combo_row_get_selected (self->origin);
      first[i].transposed ^= turns;
    }
  for (guint i = 0; i < self->mapping->solution.layers->len; i++)
    pz_grid_mapping_layer (&self->mapping->solution, i)->transposed ^= turns;
  g_signal_emit (self, changed_signal, 0);
}

/* Spaces part the codes, and quotation marks hold one that is empty or has a space. */
static void
edit_codes (PzMappingForm *self, GtkEditable *entry)
{
  const PzLegendRow *row = g_object_get_data (G_OBJECT (entry), source_key);
  g_autoptr (GRegex) code = g_regex_new ("(?|\"([^\"]*)\"|(\\S+))", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GArray *legend = self->mapping->grid.legend;

  pz_mapping_set_pair (self->mapping, legend, row->cell, NULL);
  for (g_regex_match (code, gtk_editable_get_text (entry), 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *text = g_match_info_fetch (match, 1);

      pz_mapping_add_pair (self->mapping, legend, row->cell, text);
    }
  g_signal_emit (self, changed_signal, 0);
}

static char *
list_codes (const GArray *legend, const char *cell)
{
  GString *codes = g_string_new (NULL);

  for (guint i = 0; i < legend->len; i++)
    {
      const PzPair *pair = &g_array_index (legend, PzPair, i);
      const char *quote = *pair->value == '\0' || strpbrk (pair->value, " \t") != NULL ? "\"" : "";

      if (g_str_equal (pair->key, cell))
        g_string_append_printf (codes, "%s%s%s%s", codes->len > 0 ? " " : "", quote, pair->value,
                                quote);
    }
  return g_string_free (codes, FALSE);
}

static void
add_legend_row (PzMappingForm *self, const PzMapping *mapping, const PzLegendRow *cell)
{
  const char *title = cell->title != NULL ? _ (cell->title) : cell->cell;
  AdwActionRow *row = pz_plain_row_new (title, NULL);
  g_autofree char *codes = list_codes (mapping->grid.legend, cell->cell);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", codes, "placeholder-text",
                    strchr (cell->cell, ' ') == NULL ? cell->cell : "", "width-chars", 10,
                    "max-width-chars", 10, "valign", GTK_ALIGN_CENTER, NULL);

  pz_widget_set_accessible_name (entry, title);
  gtk_widget_add_css_class (entry, "monospace");
  g_object_set_data (G_OBJECT (entry), source_key, (gpointer) cell);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (edit_codes), self);
  adw_action_row_add_suffix (row, entry);
  pz_list_box_add (self->legend, row);
}

static void
edit_rule (PzMappingForm *self, GParamSpec *property, AdwComboRow *row)
{
  const PzRuleChoice *first = g_object_get_data (G_OBJECT (row), source_key);

  pz_mapping_set_pair (self->mapping, self->mapping->rules, first->name,
                       first[adw_combo_row_get_selected (row)].value);
  g_signal_emit (self, changed_signal, 0);
}

/* Returns the first choice of the next rule. */
static const PzRuleChoice *
add_rule_row (PzMappingForm *self, const PzMapping *mapping, const PzRuleChoice *first)
{
  g_autoptr (GtkStringList) meanings = gtk_string_list_new (NULL);
  const PzRuleChoice *choice = first;
  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Rules"), "model", meanings, NULL);

  for (; g_strcmp0 (choice->name, first->name) == 0; choice++)
    {
      gtk_string_list_append (meanings, _ (choice->meaning));
      if (g_strcmp0 (pz_pairs_value (mapping->rules, choice->name), choice->value) == 0)
        adw_combo_row_set_selected (ADW_COMBO_ROW (row), (guint) (choice - first));
    }
  g_object_set_data (G_OBJECT (row), source_key, (gpointer) first);
  g_signal_connect_swapped (row, "notify::selected", G_CALLBACK (edit_rule), self);
  pz_list_box_add (self->rules, row);
  return choice;
}

void
pz_mapping_form_show (PzMappingForm *self, const PzMapping *mapping)
{
  const PzDialect *dialect = pz_dialect_of (mapping->kind);
  const gboolean has_layers = !pz_mapping_is_standard (mapping);
  const PzLayer layer = has_layers ? *pz_grid_mapping_layer (&mapping->grid, 0) : (PzLayer){ 0 };

  g_clear_pointer (&self->mapping, pz_mapping_free);
  gtk_editable_set_text (self->encoding, mapping->encoding != NULL ? mapping->encoding : "");
  adw_combo_row_set_selected (self->layout, layer.layout);
  adw_combo_row_set_selected (self->origin, layer.origin);
  gtk_switch_set_active (self->turned, layer.transposed);
  gtk_widget_set_visible (self->legend_group, has_layers);
  pz_list_box_clear (self->legend);
  for (const PzLegendRow *row = dialect->rows; row->cell != NULL; row++)
    add_legend_row (self, mapping, row);
  pz_list_box_clear (self->rules);
  for (const PzRuleChoice *choice = dialect->choices; choice->name != NULL;)
    choice = add_rule_row (self, mapping, choice);
  self->mapping = pz_mapping_copy (mapping);
}

const PzMapping *
pz_mapping_form_get (PzMappingForm *self)
{
  return self->mapping;
}

static void
pz_mapping_form_finalize (GObject *object)
{
  g_clear_pointer (&PZ_MAPPING_FORM (object)->mapping, pz_mapping_free);
  G_OBJECT_CLASS (pz_mapping_form_parent_class)->finalize (object);
}

static void
pz_mapping_form_class_init (PzMappingFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_mapping_form_finalize;
  changed_signal = g_signal_new ("changed", PZ_TYPE_MAPPING_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/dialogs/mapping-form.ui");
  gtk_widget_class_bind_template_child (widget_class, PzMappingForm, encoding);
  gtk_widget_class_bind_template_child (widget_class, PzMappingForm, layout);
  gtk_widget_class_bind_template_child (widget_class, PzMappingForm, origin);
  gtk_widget_class_bind_template_child (widget_class, PzMappingForm, turned);
  gtk_widget_class_bind_template_child (widget_class, PzMappingForm, legend_group);
  gtk_widget_class_bind_template_child (widget_class, PzMappingForm, legend);
  gtk_widget_class_bind_template_child (widget_class, PzMappingForm, rules);
  gtk_widget_class_bind_template_callback (widget_class, edit_encoding);
  gtk_widget_class_bind_template_callback (widget_class, edit_layout);
}

static void
pz_mapping_form_init (PzMappingForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (PzLayerLayout layout = 0; layout <= PZ_LAYER_COORDINATES; layout++)
    pz_combo_row_add (self->layout, pz_layer_layout_title (layout));
}

#include "gui/dialogs/house-rules.h"

#include <glib/gi18n.h>

#include "core/house-rules.h"
#include "gui/panel.h"
#include "gui/widgets.h"
#include "kinds/registry.h"

static const char rule_key[] = "pz-house-rule";

static void
store (PzDocument *document, gpointer row, const char *value)
{
  const PzHouseRule *rule = g_object_get_data (row, rule_key);
  g_autoptr (PzPack) pack = pz_pack_copy (pz_document_get_pack (document));

  pz_house_rules_store (pack, rule, value);
  pz_document_set_pack (document, pack, pz_document_get_selected (document), rule_key);
}

static void
store_choice (AdwComboRow *row, GParamSpec *spec, PzDocument *document)
{
  const PzHouseRule *rule = g_object_get_data (G_OBJECT (row), rule_key);
  const guint choice = adw_combo_row_get_selected (row);

  if (choice != GTK_INVALID_LIST_POSITION)
    store (document, row, choice > 0 ? rule->choices[choice - 1].name : NULL);
}

/* A text that is not valid is marked, and is no rule. */
static void
store_text (GtkEditable *row, PzDocument *document)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (row)));
  const gboolean valid = pz_house_rule_accepts (g_object_get_data (G_OBJECT (row), rule_key), text);

  pz_widget_set_class (row, "error", !valid && *text != '\0');
  store (document, row, valid ? text : NULL);
}

static GtkWidget *
new_choice_row (const PzHouseRule *rule, const char *value, PzDocument *document)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint selected = 0;
  GtkWidget *row;

  gtk_string_list_append (titles, _ ("No rule"));
  for (guint i = 0; rule->choices[i].name != NULL; i++)
    {
      gtk_string_list_append (titles, _ (rule->choices[i].title));
      if (g_strcmp0 (rule->choices[i].name, value) == 0)
        selected = i + 1;
    }
  row = g_object_new (ADW_TYPE_COMBO_ROW, "model", titles, "selected", selected, NULL);
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (store_choice), document,
                           G_CONNECT_DEFAULT);
  return row;
}

static GtkWidget *
new_text_row (const PzHouseRule *rule, const char *value, PzDocument *document)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "text", value != NULL ? value : "", NULL);
  g_autofree char *hint = g_strdup_printf (_ ("such as %s"), rule->example);
  GtkWidget *label = gtk_label_new (*rule->example != '\0' ? hint : NULL);

  gtk_widget_add_css_class (label, "dim-label");
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (row), label);
  g_signal_connect_object (row, "changed", G_CALLBACK (store_text), document, G_CONNECT_DEFAULT);
  return row;
}

static void
add_rows (AdwPreferencesGroup *group, const PzHouseRule *table, PzDocument *document)
{
  g_autoptr (PzHouseRules) rules = pz_house_rules_read (pz_document_get_pack (document));

  for (const PzHouseRule *rule = table; rule->name != NULL; rule++)
    {
      GtkWidget *row = (rule->choices != NULL ? new_choice_row : new_text_row) (
          rule, pz_house_rules_get (rules, rule), document);

      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (rule->title));
      g_object_set_data (G_OBJECT (row), rule_key, (gpointer) rule);
      adw_preferences_group_add (group, row);
    }
}

void
pz_house_rules_present (GtkWindow *parent, PzDocument *document)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (PZ_RESOURCE_PATH "/ui/dialogs/house-rules.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));

  add_rows (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "shared")),
            pz_shared_house_rules, document);
  for (const PzKind *const *kind = pz_kinds; *kind != NULL; kind++)
    if ((*kind)->house_rules != NULL)
      {
        AdwPreferencesGroup *group =
            g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", (*kind)->title, NULL);

        add_rows (group, (*kind)->house_rules, document);
        adw_preferences_page_add (ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page")),
                                  group);
      }
  pz_document_end_gesture (document);
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_present (dialog);
}

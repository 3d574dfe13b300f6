#include "gui/field.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "editor/selection.h"
#include "gui/toggle-row.h"
#include "gui/widgets.h"

typedef struct
{
  PzDocument *document;
  const PzField *field;
  char *key;
  GObject *control;
  GtkWidget *mixed;
  gboolean showing;
  gboolean editing; /* setting a text says "changed" twice, and must be left alone in between */
} Binding;

typedef struct
{
  guint number;
  char *text;
} Value;

typedef struct
{
  const Binding *binding;
  const PzBoard *selected;
  Value value;
} Edit;

static Binding *
get_binding (gpointer row)
{
  return g_object_get_data (row, "pz-field");
}

static gboolean
suits (const Binding *binding, const PzBoard *board, const PzBoard *selected)
{
  return board != NULL
         && (binding->field->suits == NULL || binding->field->suits (board, selected));
}

static Value
value_of (const Binding *binding, const PzBoard *board)
{
  const PzField *field = binding->field;

  return field->get_text != NULL ? (Value){ .text = field->get_text (board, binding->key) }
                                 : (Value){ .number = field->get_number (board) };
}

static gboolean
has_value (const Binding *binding, const PzBoard *board, Value wanted)
{
  const Value own = value_of (binding, board);
  g_autofree char *text = own.text;

  return own.number == wanted.number
         && (pz_text_is_empty (text) ? pz_text_is_empty (wanted.text)
                                     : g_strcmp0 (text, wanted.text) == 0);
}

static gboolean
is_mixed (const Binding *binding, const PzBoard *selected, Value value)
{
  const GArray *chosen = pz_document_get_chosen (binding->document);

  for (guint i = 0; i < chosen->len; i++)
    {
      const PzBoard *board = pz_pack_board (pz_document_get_pack (binding->document),
                                            g_array_index (chosen, guint, i));

      if (suits (binding, board, selected) && !has_value (binding, board, value))
        return TRUE;
    }
  return FALSE;
}

static Value
read_control (GObject *control)
{
  Value value = { 0 };

  if (ADW_IS_COMBO_ROW (control))
    value.number = adw_combo_row_get_selected (ADW_COMBO_ROW (control));
  else if (GTK_IS_SPIN_BUTTON (control))
    value.number = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control));
  else if (GTK_IS_SWITCH (control))
    value.number = gtk_switch_get_active (GTK_SWITCH (control));
  else if (PZ_IS_TOGGLE_ROW (control))
    value.number = pz_toggle_row_get_bits (PZ_TOGGLE_ROW (control));
  else
    g_object_get (control, "text", &value.text, NULL);
  return value;
}

static void
show_value (GObject *control, guint number, const char *text)
{
  g_autofree char *shown = read_control (control).text;

  if (ADW_IS_COMBO_ROW (control))
    adw_combo_row_set_selected (ADW_COMBO_ROW (control), number);
  else if (GTK_IS_SPIN_BUTTON (control))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), number);
  else if (GTK_IS_SWITCH (control))
    pz_switch_show (GTK_SWITCH (control), number != 0);
  else if (PZ_IS_TOGGLE_ROW (control))
    pz_toggle_row_set_bits (PZ_TOGGLE_ROW (control), number);
  else if (!g_str_equal (shown, text))
    g_object_set (control, "text", text, NULL);
}

void
pz_field_refresh (gpointer row)
{
  Binding *binding = get_binding (row);
  const PzBoard *selected = pz_document_get_board (binding->document);

  if (!suits (binding, selected, selected))
    return;

  const Value value = value_of (binding, selected);
  g_autofree char *text = value.text;
  const gboolean mixed = is_mixed (binding, selected, value);

  gtk_widget_set_visible (binding->mixed, mixed);
  if (binding->editing && binding->field->get_text != NULL)
    return;
  binding->showing = TRUE;
  if (binding->field->prepare != NULL)
    binding->field->prepare (binding->control, selected);
  show_value (binding->control, value.number, mixed || text == NULL ? "" : text);
  binding->showing = FALSE;
}

static PzBoard *
edit_board (const PzBoard *board, guint index, gconstpointer data)
{
  const Edit *edit = data;
  const PzField *field = edit->binding->field;

  if (!suits (edit->binding, board, edit->selected)
      || has_value (edit->binding, board, edit->value))
    return NULL;
  if (field->set_text == NULL)
    return field->set_number (board, edit->value.number);
  return field->set_text (board, edit->binding->key,
                          pz_text_is_empty (edit->value.text) ? NULL : edit->value.text);
}

static void
commit (gpointer row)
{
  Binding *binding = get_binding (row);
  const Edit edit = { binding, pz_document_get_board (binding->document),
                      read_control (binding->control) };

  binding->editing = TRUE;
  if (!binding->showing && suits (binding, edit.selected, edit.selected))
    pz_selection_edit (binding->document, edit_board, &edit, binding->key);
  binding->editing = FALSE;
  g_free (edit.value.text);
}

gboolean
pz_field_is_mixed (gpointer row)
{
  return gtk_widget_get_visible (get_binding (row)->mixed);
}

static void
free_binding (gpointer data)
{
  Binding *binding = data;

  g_object_unref (binding->document);
  g_free (binding->key);
  g_free (binding);
}

static const char *
name_signal (gpointer control)
{
  if (ADW_IS_COMBO_ROW (control))
    return "notify::selected";
  if (GTK_IS_SPIN_BUTTON (control))
    return "value-changed";
  return GTK_IS_SWITCH (control) ? "notify::active" : "changed";
}

void
pz_field_bind (PzDocument *document, const PzField *field, const char *key, gpointer row,
               gpointer control)
{
  const Binding binding = { g_object_ref (document), field, g_strdup (key), control,
                            pz_mixed_button_add (row) };

  g_object_set_data_full (row, "pz-field", g_memdup2 (&binding, sizeof binding), free_binding);
  pz_field_refresh (row);
  pz_editor_follow (document, pz_field_refresh, row);
  g_signal_connect_object (control, name_signal (control), G_CALLBACK (commit), row,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (binding.mixed, "clicked", G_CALLBACK (commit), row);
}

GtkWidget *
pz_mixed_button_add (gpointer row)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Mixed"), "valign", GTK_ALIGN_CENTER, "visible",
                    FALSE, "tooltip-text",
                    _ ("The selected boards differ. Click to give them all what is shown."), NULL);

  gtk_widget_add_css_class (button, "mixed");
  if (ADW_IS_ENTRY_ROW (row))
    adw_entry_row_add_suffix (row, button);
  else if (ADW_IS_ACTION_ROW (row))
    adw_action_row_add_suffix (row, button);
  else if (ADW_IS_EXPANDER_ROW (row))
    adw_expander_row_add_action (row, button);
  else if (PZ_IS_TOGGLE_ROW (row))
    pz_toggle_row_add_suffix (row, button);
  else
    adw_preferences_group_set_header_suffix (row, button);
  return button;
}

/* Small things that many panels do alike. */
#pragma once

#include <adwaita.h>

#include "core/overlay.h"

/* A new row that shows its texts as they are, never as markup. @subtitle may be NULL. */
AdwActionRow *pz_plain_row_new (const char *title, const char *subtitle);

/* Adds a choice after those that @row has. */
void pz_combo_row_add (AdwComboRow *row, const char *title);

void pz_box_clear (GtkBox *box);
void pz_flow_box_clear (GtkFlowBox *box);

/* Empties @list, and hides it until pz_list_box_add() gives it a row. */
void pz_list_box_clear (GtkListBox *list);
void pz_list_box_add (GtkListBox *list, gpointer row);

/* Shows @text, or hides the label if there is none. */
void pz_label_show (GtkLabel *label, const char *text);

/* Unlike gtk_switch_set_active(), it lets a switch that was just clicked go on sliding over. */
void pz_switch_show (GtkSwitch *toggle, gboolean active);

/* Colours @widget and what is inside it. */
void pz_widget_set_tone (gpointer widget, PzTone tone);
const char *pz_tone_icon_name (PzTone tone);

/* Puts an icon, which screen readers skip, before the row's texts. */
void pz_row_add_icon (AdwActionRow *row, const char *icon_name, PzTone tone);

/* Adds or removes a style class. */
void pz_widget_set_class (gpointer widget, const char *name, gboolean wanted);

void pz_widget_set_accessible_name (gpointer widget, const char *name);

/* Enables or disables the GSimpleAction called @name in @map. */
void pz_action_enable (gpointer map, const char *name, gboolean enabled);

/* Makes @row scroll what it holds into view whenever it opens. */
void pz_expander_row_open_in_view (AdwExpanderRow *row);

/* In GTK 4.8, a long list jumps by hundreds of rows if the wheel turns twice within a frame. */
void pz_list_view_steady_wheel (GtkListView *list);

/* Does that, and gives @list rows of @row_type, which @bind fills from @owner and a GtkListItem. */
void pz_list_view_set_up (GtkListView *list, GType row_type, GCallback bind, gpointer owner);

/* Shows plain @text for a moment, in place of the last: only the latest matters. */
void pz_toast_show (AdwToastOverlay *overlay, const char *text);

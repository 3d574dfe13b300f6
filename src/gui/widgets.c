#include "gui/widgets.h"

#include "core/text.h"

/* A row that opens is followed for longer than its animation, with some pixels below it. */
#define OPENING_TIME (400 * G_TIME_SPAN_MILLISECOND)
#define OPENED_MARGIN 24

AdwActionRow *
pz_plain_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row = ADW_ACTION_ROW (adw_action_row_new ());

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle != NULL ? subtitle : "");
  return row;
}

void
pz_box_clear (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

void
pz_flow_box_clear (GtkFlowBox *box)
{
  GtkFlowBoxChild *child;

  while ((child = gtk_flow_box_get_child_at_index (box, 0)) != NULL)
    gtk_flow_box_remove (box, GTK_WIDGET (child));
}

void
pz_list_box_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (list), FALSE);
}

void
pz_list_box_add (GtkListBox *list, gpointer row)
{
  gtk_list_box_append (list, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (list), TRUE);
}

void
pz_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), !pz_text_is_empty (text));
}

void
pz_switch_show (GtkSwitch *toggle, gboolean active)
{
  if (gtk_switch_get_active (toggle) != active)
    gtk_switch_set_active (toggle, active);
}

void
pz_widget_set_tone (gpointer widget, PzTone tone)
{
  static const char *const classes[] = { "tone-neutral", "tone-good", "tone-warning",
                                         "tone-error" };

  for (PzTone other = PZ_TONE_NEUTRAL; other < G_N_ELEMENTS (classes); other++)
    if (other != tone)
      gtk_widget_remove_css_class (GTK_WIDGET (widget), classes[other]);
  gtk_widget_add_css_class (GTK_WIDGET (widget), classes[tone]);
}

const char *
pz_tone_icon_name (PzTone tone)
{
  static const char *const names[] = { "pz-pending-symbolic", "pz-approved-symbolic",
                                       "pz-warning-symbolic", "pz-rejected-symbolic" };

  return names[tone];
}

void
pz_row_add_icon (AdwActionRow *row, const char *icon_name, PzTone tone)
{
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  pz_widget_set_tone (icon, tone);
  adw_action_row_add_prefix (row, icon);
}

void
pz_widget_set_class (gpointer widget, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (GTK_WIDGET (widget), name);
  else
    gtk_widget_remove_css_class (GTK_WIDGET (widget), name);
}

void
pz_widget_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
pz_action_enable (gpointer map, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (map), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

static const char scrolled_key[] = "pz-scrolled";

static gboolean
allow_scrolling (GtkWidget *list, GdkFrameClock *clock, gpointer unused)
{
  g_object_set_data (G_OBJECT (list), scrolled_key, NULL);
  return G_SOURCE_REMOVE;
}

static gboolean
scroll_once_a_frame (GtkWidget *list)
{
  if (g_object_get_data (G_OBJECT (list), scrolled_key) != NULL)
    return GDK_EVENT_STOP;
  g_object_set_data (G_OBJECT (list), scrolled_key, list);
  gtk_widget_add_tick_callback (list, allow_scrolling, NULL, NULL);
  return GDK_EVENT_PROPAGATE;
}

void
pz_list_view_steady_wheel (GtkListView *list)
{
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (scroll_once_a_frame), list);
  gtk_widget_add_controller (GTK_WIDGET (list), wheel);
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item, gpointer row_type)
{
  gtk_list_item_set_child (item, g_object_new (GPOINTER_TO_SIZE (row_type), NULL));
}

void
pz_list_view_set_up (GtkListView *list, GType row_type, GCallback bind, gpointer owner)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), GSIZE_TO_POINTER (row_type));
  g_signal_connect_object (factory, "bind", bind, owner, G_CONNECT_SWAPPED);
  gtk_list_view_set_factory (list, factory);
  pz_list_view_steady_wheel (list);
}

static gboolean
scroll_into_view (GtkWidget *row, GdkFrameClock *clock, gpointer until)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT);
  graphene_rect_t box;

  if (viewport == NULL
      || !gtk_widget_compute_bounds (row, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &box))
    return G_SOURCE_REMOVE;
  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                             box.origin.y, box.origin.y + box.size.height + OPENED_MARGIN);
  return gdk_frame_clock_get_frame_time (clock) < *(const gint64 *) until;
}

static void
follow_opening (AdwExpanderRow *row)
{
  const gint64 until = g_get_monotonic_time () + OPENING_TIME;

  if (adw_expander_row_get_expanded (row))
    gtk_widget_add_tick_callback (GTK_WIDGET (row), scroll_into_view,
                                  g_memdup2 (&until, sizeof until), g_free);
}

void
pz_expander_row_open_in_view (AdwExpanderRow *row)
{
  g_signal_connect (row, "notify::expanded", G_CALLBACK (follow_opening), NULL);
}

void
pz_combo_row_add (AdwComboRow *row, const char *title)
{
  g_autoptr (GtkStringList) empty = gtk_string_list_new (NULL);

  if (adw_combo_row_get_model (row) == NULL)
    adw_combo_row_set_model (row, G_LIST_MODEL (empty));
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (row)), title);
}

static const char toast_key[] = "pz-toast";

static void
forget_toast (GObject *overlay)
{
  g_object_set_data (overlay, toast_key, NULL);
}

/* libadwaita 1.2 crashes when toasts are dismissed while they animate, so one is used again. */
void
pz_toast_show (AdwToastOverlay *overlay, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), toast_key);

  if (toast == NULL)
    {
      toast = adw_toast_new (markup);
      g_object_set_data_full (G_OBJECT (overlay), toast_key, toast, g_object_unref);
      g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay,
                               G_CONNECT_SWAPPED);
    }
  adw_toast_set_title (toast, markup);
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
}

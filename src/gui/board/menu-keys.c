#include "gui/board/menu-keys.h"

static void
add_item (GtkShortcutController *controller, GMenuModel *menu, int item)
{
  g_autoptr (GVariant) target =
      g_menu_model_get_item_attribute_value (menu, item, G_MENU_ATTRIBUTE_TARGET, NULL);
  g_autofree char *action = NULL;
  g_autofree char *keys = NULL;
  GtkShortcut *shortcut;

  if (!g_menu_model_get_item_attribute (menu, item, "trigger", "s", &keys)
      && !g_menu_model_get_item_attribute (menu, item, "accel", "s", &keys))
    return;

  g_menu_model_get_item_attribute (menu, item, G_MENU_ATTRIBUTE_ACTION, "s", &action);
  shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action));
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (controller, shortcut);
}

static void
add_menu (GtkShortcutController *controller, GMenuModel *menu)
{
  for (int item = 0; item < g_menu_model_get_n_items (menu); item++)
    {
      g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, item);

      add_item (controller, menu, item);
      while (g_menu_link_iter_next (links))
        {
          g_autoptr (GMenuModel) linked = g_menu_link_iter_get_value (links);

          add_menu (controller, linked);
        }
    }
}

GtkEventController *
pz_menu_keys_new (GMenuModel *menu, GtkShortcutScope scope)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (controller, scope);
  add_menu (controller, menu);
  return GTK_EVENT_CONTROLLER (controller);
}

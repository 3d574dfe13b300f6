#include "gui/board-menu.h"

#include "gui/panel.h"

GMenuModel *
pz_board_menu (void)
{
  static GtkBuilder *builder;

  if (builder == NULL)
    builder = gtk_builder_new_from_resource (PZ_RESOURCE_PATH "/ui/board-menu.ui");
  return G_MENU_MODEL (gtk_builder_get_object (builder, "board_menu"));
}

#pragma once

#include <gtk/gtk.h>

/* Borrowed: the commands on the chosen boards, for every list of them. */
GMenuModel *pz_board_menu (void);

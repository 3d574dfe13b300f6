/* The chosen boards' own members, such as a timer: a row for each, and one to add another. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_MEMBERS_PANEL (pz_members_panel_get_type ())
G_DECLARE_FINAL_TYPE (PzMembersPanel, pz_members_panel, PZ, MEMBERS_PANEL, PzPanel)

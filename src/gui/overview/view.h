/* The overview: the curve above the table, with the search and the commands on the whole pack. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_OVERVIEW_VIEW (pz_overview_view_get_type ())
G_DECLARE_FINAL_TYPE (PzOverviewView, pz_overview_view, PZ, OVERVIEW_VIEW, PzPanel)

void pz_overview_view_focus_table (PzOverviewView *self);
void pz_overview_view_focus_search (PzOverviewView *self);

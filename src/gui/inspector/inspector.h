/* The right side of the window: all that is known about the selected board, in panels. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_INSPECTOR (pz_inspector_get_type ())
G_DECLARE_FINAL_TYPE (PzInspector, pz_inspector, PZ, INSPECTOR, PzPanel)

/* The verdict, the par and the number of solutions, in stages as the check learns them. */
#define PZ_TYPE_VERDICT_CARD (pz_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (PzVerdictCard, pz_verdict_card, PZ, VERDICT_CARD, PzPanel)

/* The findings of the selected board, each with its fixes. */
#define PZ_TYPE_FINDINGS (pz_findings_get_type ())
G_DECLARE_FINAL_TYPE (PzFindings, pz_findings, PZ, FINDINGS, PzPanel)

/* What each tester did and said in the selected level. It is hidden in a pack without results. */
#define PZ_TYPE_TESTERS (pz_testers_get_type ())
G_DECLARE_FINAL_TYPE (PzTesters, pz_testers, PZ, TESTERS, PzPanel)

/* The grade of the selected board, and its solve path to step through. */
#define PZ_TYPE_PATH_PANEL (pz_path_panel_get_type ())
G_DECLARE_FINAL_TYPE (PzPathPanel, pz_path_panel, PZ, PATH_PANEL, PzPanel)

/* The texts and switches of the selected board and of its pack. */
#define PZ_TYPE_DETAILS (pz_details_get_type ())
G_DECLARE_FINAL_TYPE (PzDetails, pz_details, PZ, DETAILS, PzPanel)

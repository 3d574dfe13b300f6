/* The findings of the selected board, each with its fixes. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_FINDINGS (pz_findings_get_type ())
G_DECLARE_FINAL_TYPE (PzFindings, pz_findings, PZ, FINDINGS, PzPanel)

/* A second proof of what a report claims, which shares no code with the solver. */
#pragma once

#include "core/report.h"

PzAudit pz_math_audit (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget);

#pragma once

#include "core/kind.h"

GPtrArray *pz_akari_repair (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget);

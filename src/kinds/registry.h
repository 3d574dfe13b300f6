#pragma once

#include "core/kind.h"

/* Every kind of puzzle, then NULL. */
extern const PzKind *const pz_kinds[];

/* The kind called @name in any letter case, or NULL. */
const PzKind *pz_kind_find (const char *name);

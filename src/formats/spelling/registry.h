#pragma once

#include "formats/spelling/spelling.h"

/* One for every kind, then NULL. */
extern const PzSpelling *const pz_spellings[];

const PzSpelling *pz_spelling_of (const PzKind *kind);

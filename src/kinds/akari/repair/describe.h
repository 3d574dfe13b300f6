#pragma once

#include "kinds/akari/puzzle.h"

/* A new, translated order that makes @after of @before, from which it differs. */
char *pz_akari_describe_changes (const PzGrid *before, const PzGrid *after);

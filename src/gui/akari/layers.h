#pragma once

#include "gui/layer.h"

extern const PzLiveLayer pz_akari_layers[];

/* A GArray of PzCell. */
extern const PzAnalysis pz_akari_spare_analysis;

/* See PzKindUi. */
void pz_akari_word_verdict (const PzEditor *editor, char **summary, char **count);

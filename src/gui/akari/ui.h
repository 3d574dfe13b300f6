/* Akari's part of the window: its PzKindUi, and what that names. */
#pragma once

#include "gui/board/tools.h"
#include "gui/generator-form.h"
#include "gui/kind-ui.h"

extern const PzKindUi pz_akari_ui;
extern const PzAssistance pz_akari_assistance;

/* Draws walls and clues, and lights the board with its best solution. */
G_DECLARE_FINAL_TYPE (PzAkariTools, pz_akari_tools, PZ, AKARI_TOOLS, PzTools)

/* Places bulbs and marks in play. */
G_DECLARE_FINAL_TYPE (PzAkariPlayer, pz_akari_player, PZ, AKARI_PLAYER, PzTools)

G_DECLARE_FINAL_TYPE (PzAkariRules, pz_akari_rules, PZ, AKARI_RULES, PzPanel)
G_DECLARE_FINAL_TYPE (PzAkariGeneratorForm, pz_akari_generator_form, PZ, AKARI_GENERATOR_FORM,
                      PzGeneratorForm)

/* Makes the bits of @row a PzClueSet. */
void pz_akari_fill_clue_row (PzToggleRow *row);

/* MathMaster's part of the window: its PzKindUi, and what that names. */
#pragma once

#include "gui/board/tools.h"
#include "gui/generator-form.h"
#include "gui/kind-ui.h"

extern const PzKindUi pz_math_ui;
extern const PzAssistance pz_math_assistance;
extern const PzLiveLayer pz_math_layers[];

/* Places tiles in play, as they are dragged, clicked or typed. */
G_DECLARE_FINAL_TYPE (PzMathPlayer, pz_math_player, PZ, MATH_PLAYER, PzTools)

/* The tray, and under it the one place in which decoys are added: typed, suggested or chosen. */
G_DECLARE_FINAL_TYPE (PzMathWorkbench, pz_math_workbench, PZ, MATH_WORKBENCH, PzPanel)

G_DECLARE_FINAL_TYPE (PzMathRulesPanel, pz_math_rules_panel, PZ, MATH_RULES_PANEL, PzPanel)
G_DECLARE_FINAL_TYPE (PzMathGeneratorForm, pz_math_generator_form, PZ, MATH_GENERATOR_FORM,
                      PzGeneratorForm)

#pragma once

#include "gui/kind-ui.h"

extern const PzKindUi pz_akari_ui;

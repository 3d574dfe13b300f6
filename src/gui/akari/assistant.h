#pragma once

#include "gui/panel.h"

GType pz_akari_assistant_get_type (void);

#pragma once

#include "core/authoring.h"

extern const PzAuthoring pz_akari_authoring;

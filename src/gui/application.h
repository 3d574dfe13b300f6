#pragma once

#include <adwaita.h>

#define PZ_TYPE_APPLICATION (pz_application_get_type ())
G_DECLARE_FINAL_TYPE (PzApplication, pz_application, PZ, APPLICATION, AdwApplication)

PzApplication *pz_application_new (void);

/* The settings of the Akari generator. */
#pragma once

#include "gui/generator-form.h"

#define PZ_TYPE_AKARI_GENERATOR_FORM (pz_akari_generator_form_get_type ())
G_DECLARE_FINAL_TYPE (PzAkariGeneratorForm, pz_akari_generator_form, PZ, AKARI_GENERATOR_FORM,
                      PzGeneratorForm)

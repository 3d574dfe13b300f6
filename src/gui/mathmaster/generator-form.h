/* The settings of the MathMaster generator. */
#pragma once

#include "gui/generator-form.h"

#define PZ_TYPE_MATH_GENERATOR_FORM (pz_math_generator_form_get_type ())
G_DECLARE_FINAL_TYPE (PzMathGeneratorForm, pz_math_generator_form, PZ, MATH_GENERATOR_FORM,
                      PzGeneratorForm)

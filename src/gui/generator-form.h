/* A kind's choices in the Generate dialog.
 *
 * Signal "changed": the settings changed. */
#pragma once

#include "core/path.h"
#include "gui/panel.h"

#define PZ_TYPE_GENERATOR_FORM (pz_generator_form_get_type ())
G_DECLARE_DERIVABLE_TYPE (PzGeneratorForm, pz_generator_form, PZ, GENERATOR_FORM,
                          AdwPreferencesGroup)

struct _PzGeneratorFormClass
{
  AdwPreferencesGroupClass parent_class;

  char *(*spell) (PzGeneratorForm *self, GError **error);
  void (*show) (PzGeneratorForm *self, const char *settings);
};

/* The choices as the first part of a puzzle number, new; NULL if they do not go together. */
char *pz_generator_form_spell (PzGeneratorForm *self, GError **error);

/* Sets the choices from such a part, which must be valid. */
void pz_generator_form_show (PzGeneratorForm *self, const char *settings);

/* Offers "Automatic", and then each PzGrade. */
void pz_difficulty_row_fill (AdwComboRow *row);

/* A row that offers no lesson, and each technique of @kind up to a grade. No generated board
 * teaches an expert's. */
void pz_lesson_row_fill (AdwComboRow *row, const PzKind *kind, PzGrade hardest);
const PzTechnique *pz_lesson_row_get (AdwComboRow *row, const PzKind *kind);
void pz_lesson_row_set (AdwComboRow *row, const PzKind *kind, const PzTechnique *lesson);

/* For the templates of subclasses, to connect their controls to. */
void pz_generator_form_changed (PzGeneratorForm *self);

#include "gui/generator-form.h"

#include <glib/gi18n.h>

#include "gui/spin-row.h"
#include "gui/toggle-row.h"
#include "gui/widgets.h"

G_DEFINE_ABSTRACT_TYPE (PzGeneratorForm, pz_generator_form, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static void
pz_generator_form_class_init (PzGeneratorFormClass *klass)
{
  g_type_ensure (PZ_TYPE_SPIN_ROW);
  g_type_ensure (PZ_TYPE_TOGGLE_ROW);
  changed_signal = g_signal_new ("changed", PZ_TYPE_GENERATOR_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
pz_generator_form_init (PzGeneratorForm *self)
{
}

char *
pz_generator_form_spell (PzGeneratorForm *self, GError **error)
{
  return PZ_GENERATOR_FORM_GET_CLASS (self)->spell (self, error);
}

void
pz_generator_form_show (PzGeneratorForm *self, const char *settings)
{
  PZ_GENERATOR_FORM_GET_CLASS (self)->show (self, settings);
}

void
pz_generator_form_changed (PzGeneratorForm *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
pz_difficulty_row_fill (AdwComboRow *row)
{
  pz_combo_row_add (row, _ ("Automatic"));
  for (PzGrade grade = PZ_GRADE_EASY; grade <= PZ_GRADE_EXPERT; grade++)
    pz_combo_row_add (row, pz_grade_title (grade));
}

void
pz_lesson_row_fill (AdwComboRow *row, const PzKind *kind, PzGrade hardest)
{
  adw_combo_row_set_model (row, NULL);
  pz_combo_row_add (row, _ ("Nothing"));
  for (const PzTechnique *technique = kind->techniques; technique->name != NULL; technique++)
    if (technique->grade <= hardest)
      pz_combo_row_add (row, _ (technique->title));
}

const PzTechnique *
pz_lesson_row_get (AdwComboRow *row, const PzKind *kind)
{
  const guint selected = adw_combo_row_get_selected (row);

  return selected > 0 ? &kind->techniques[selected - 1] : NULL;
}

void
pz_lesson_row_set (AdwComboRow *row, const PzKind *kind, const PzTechnique *lesson)
{
  adw_combo_row_set_selected (row, lesson != NULL ? (guint) (lesson - kind->techniques) + 1 : 0);
}

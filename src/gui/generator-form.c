#include "gui/generator-form.h"

G_DEFINE_ABSTRACT_TYPE (PzGeneratorForm, pz_generator_form, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static void
pz_generator_form_class_init (PzGeneratorFormClass *klass)
{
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

#include "core/language.h"
#include "gui/actions/actions.h"
#include "gui/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (PzApplication) application = NULL;

  pz_language_set_up ();
  application = pz_application_new ();
  pz_actions_connect (GTK_APPLICATION (application));
  return g_application_run (G_APPLICATION (application), argc, argv);
}

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "gui/application.h"

int
main (int argc, char **argv)
{
  /* Set when the editor runs uninstalled. */
  const char *translations = g_getenv ("PUZZLEWRIGHT_LOCALEDIR");
  g_autoptr (PzApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations != NULL ? translations : PZ_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* X11 desktops find the window's icon by this name. */
  g_set_prgname (PZ_APP_ID);
  application = pz_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}

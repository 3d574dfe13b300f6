#include "config.h"

#include "core/language.h"

#include <glib/gi18n.h>
#include <locale.h>

void
pz_language_set_up (void)
{
  /* Set when a program runs uninstalled. */
  const char *folder = g_getenv ("PUZZLEWRIGHT_LOCALEDIR");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : PZ_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

gboolean
pz_language_is_translated (void)
{
  /* A catalogue's header is filed under the empty message, which xgettext must not see. */
  const char *header = "";

  return *gettext (header) != '\0';
}

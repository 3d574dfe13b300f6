#include "config.h"

#include "core/language.h"

#include <glib/gi18n.h>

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

PzUntranslated
pz_untranslated_begin (void)
{
  locale_t plain = newlocale (LC_ALL_MASK, "C", (locale_t) 0);

  return (PzUntranslated){ plain, uselocale (plain) };
}

void
pz_untranslated_end (PzUntranslated *scope)
{
  if (scope->plain == (locale_t) 0)
    return;
  uselocale (scope->previous);
  freelocale (scope->plain);
  scope->plain = (locale_t) 0;
}

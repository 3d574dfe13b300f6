/* JSON never depends on the locale, and that includes its messages. So whatever goes into it is
 * read and checked after
 *
 *   g_auto (PzUntranslated) scope = pz_untranslated_begin ();
 *
 * which makes this thread, and the batches that it runs, speak English to the end of the block. */
#pragma once

#include <glib.h>
#include <locale.h>

typedef struct
{
  locale_t plain;
  locale_t previous;
} PzUntranslated;

PzUntranslated pz_untranslated_begin (void);
void pz_untranslated_end (PzUntranslated *scope);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzUntranslated, pz_untranslated_end)

#pragma once

#include <glib.h>
#include <locale.h>

/* Takes on the user's locale, and finds our translations. Call it first in main(). */
void pz_language_set_up (void);

/* Whether this thread's messages come from a catalogue, as they also do where the user's first
 * language has none and a later one has. */
gboolean pz_language_is_translated (void);

/* JSON never depends on the locale, and that includes its messages. So whatever goes into it is
 * read and checked after
 *
 *   g_auto (PzUntranslated) scope = pz_untranslated_begin ();
 *
 * which makes this thread, and the batches that it runs, speak English to the end of the block. */
typedef struct
{
  locale_t plain;
  locale_t previous;
} PzUntranslated;

PzUntranslated pz_untranslated_begin (void);
void pz_untranslated_end (PzUntranslated *scope);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzUntranslated, pz_untranslated_end)

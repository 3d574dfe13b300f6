#include "cli/terminal.h"

#include <unistd.h>

#include "core/text.h"

#define BAR_WIDTH 24
#define BAR_INTERVAL (G_USEC_PER_SEC / 10)
#define ERASE_LINE "\r\033[K"

static gboolean bar_is_shown;

static gboolean
is_capable_terminal (FILE *stream)
{
  return isatty (fileno (stream)) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

gboolean
pz_terminal_has_colour (FILE *stream)
{
  return is_capable_terminal (stream) && pz_text_is_empty (g_getenv ("NO_COLOR"));
}

static gboolean
steers_terminal (gunichar character)
{
  /* The separators of lines and paragraphs, and the controls that reorder text. */
  return g_unichar_iscntrl (character) || (character >= 0x2028 && character <= 0x202e)
         || (character >= 0x2066 && character <= 0x2069);
}

void
pz_terminal_append (GString *line, PzEmphasis style, const char *text)
{
  static const char *const codes[] = {
    [PZ_EMPHASIS_STRONG] = "1",   [PZ_EMPHASIS_FAINT] = "2",    [PZ_EMPHASIS_GOOD] = "32",
    [PZ_EMPHASIS_WARNING] = "33", [PZ_EMPHASIS_ERROR] = "1;31",
  };
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (style != PZ_EMPHASIS_PLAIN)
    g_string_append_printf (line, "\033[%sm", codes[style]);
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    if (steers_terminal (g_utf8_get_char (at)))
      g_string_append_printf (line, "\\u%04x", g_utf8_get_char (at));
    else
      g_string_append_unichar (line, g_utf8_get_char (at));
  if (style != PZ_EMPHASIS_PLAIN)
    g_string_append (line, "\033[0m");
}

/* Where standard error cannot be written, there is nowhere left to say so. */
static void
put_on_standard_error (const char *text)
{
  (void) fputs (text, stderr);
}

void
pz_terminal_say (PzEmphasis style, const char *label, const char *format, ...)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (label != NULL)
    {
      pz_terminal_append (line, pz_terminal_has_colour (stderr) ? style : PZ_EMPHASIS_PLAIN, label);
      g_string_append (line, ": ");
    }
  pz_terminal_append (line, PZ_EMPHASIS_PLAIN, text);
  g_string_append_c (line, '\n');
  pz_terminal_hide_progress ();
  put_on_standard_error (line->str);
}

static void
draw_bar (guint done, guint total)
{
  const guint64 filled = (guint64) done * BAR_WIDTH / total;
  g_autoptr (GString) bar = g_string_new (ERASE_LINE);

  for (guint i = 0; i < BAR_WIDTH; i++)
    g_string_append (bar, i < filled ? "█" : "░");
  g_string_append_printf (bar, " %u/%u", done, total);
  put_on_standard_error (bar->str);
  bar_is_shown = TRUE;
}

void
pz_terminal_show_progress (guint done, guint total, gpointer unused)
{
  static gint64 due;
  const gint64 now = g_get_monotonic_time ();

  if (done == total)
    pz_terminal_hide_progress ();
  else if (now >= due)
    {
      due = now + BAR_INTERVAL;
      if (is_capable_terminal (stderr))
        draw_bar (done, total);
    }
}

void
pz_terminal_hide_progress (void)
{
  if (bar_is_shown)
    put_on_standard_error (ERASE_LINE);
  bar_is_shown = FALSE;
}

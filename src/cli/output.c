#include "cli/output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "formats/file.h"

PzOutput
pz_output_open (const char *path)
{
  if (path != NULL && !g_str_equal (path, "-"))
    return (PzOutput){ .file = g_file_new_for_path (path), .spool.text = g_string_new (NULL) };
  return (PzOutput){ .spool.text = g_string_new (NULL),
                     .is_terminal = isatty (STDOUT_FILENO),
                     .has_colour = pz_terminal_has_colour (stdout) };
}

void
pz_output_clear (PzOutput *output)
{
  g_clear_object (&output->file);
  pz_spool_clear (&output->spool);
}

void
pz_output_print (PzOutput *output, PzEmphasis style, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  pz_terminal_append (output->spool.text, output->has_colour ? style : PZ_EMPHASIS_PLAIN, text);
}

void
pz_output_end_line (PzOutput *output)
{
  g_string_append_c (output->spool.text, '\n');
}

static void
put (PzOutput *output, gconstpointer data, gsize length)
{
  if (output->is_terminal)
    pz_terminal_hide_progress ();
  if (length > 0 && output->failure == 0 && fwrite (data, 1, length, stdout) < length)
    output->failure = errno;
}

void
pz_output_flush (PzOutput *output)
{
  GString *text = output->spool.text;

  if (output->file != NULL)
    {
      pz_spool_set_aside (&output->spool);
      return;
    }
  put (output, text->str, text->len);
  g_string_truncate (text, 0);
}

static gboolean
finish_standard_output (PzOutput *output, GError **error)
{
  pz_terminal_hide_progress ();
  if (fflush (stdout) != 0 && output->failure == 0)
    output->failure = errno;
  if (output->failure == 0)
    output->failure = pz_spool_write (&output->spool, STDOUT_FILENO);
  if (output->failure != 0)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (output->failure),
                 _ ("Could not write to standard output: %s"), g_strerror (output->failure));
  return output->failure == 0;
}

gboolean
pz_output_finish (PzOutput *output, GError **error)
{
  if (output->file != NULL)
    return pz_file_replace_from_spool (output->file, &output->spool, error);
  return finish_standard_output (output, error);
}

gboolean
pz_output_finish_with (PzOutput *output, GBytes *contents, GError **error)
{
  if (output->file != NULL)
    return pz_file_replace (output->file, contents, NULL, NULL, NULL, error);
  put (output, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
  return finish_standard_output (output, error);
}

#include "gui/actions/actions.h"

#include <glib/gi18n.h>

#include "editor/selection.h"
#include "formats/write.h"
#include "gui/actions/open.h"
#include "gui/dialogs/notice.h"

static GdkClipboard *
get_clipboard (gpointer window)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (window));
}

static void
list_sentences (PzNotice *notice, const GPtrArray *sentences)
{
  for (guint i = 0; i < sentences->len; i++)
    pz_notice_add (notice, g_ptr_array_index (sentences, i), NULL);
}

static void
tell_copied (PzWindow *self, const PzConversion *conversion)
{
  const guint count = conversion->n_written;
  g_autofree char *message =
      g_strdup_printf (ngettext ("%u board copied", "%u boards copied", count), count);
  PzNotice *notice;

  if (conversion->losses->len + conversion->refusals->len == 0)
    {
      pz_window_toast (self, "%s", message);
      return;
    }
  notice = pz_notice_present (self, count > 0 ? message : _ ("Could Not Copy"),
                              _ ("This format cannot hold everything."));
  list_sentences (notice, conversion->refusals);
  list_sentences (notice, conversion->losses);
}

static void
copy_in_format (PzWindow *self, const PzFormat *format)
{
  g_autoptr (PzPack) chosen = pz_selection_pick (pz_window_get_document (self));
  g_autoptr (GError) error = NULL;
  g_autoptr (PzConversion) conversion = pz_write_pack (chosen, format, &error);

  if (conversion == NULL)
    {
      pz_notice_present (self, _ ("Could Not Copy"), error->message);
      return;
    }
  if (conversion->n_written > 0)
    {
      g_autofree char *text = g_strndup (g_bytes_get_data (conversion->bytes, NULL),
                                         g_bytes_get_size (conversion->bytes));

      gdk_clipboard_set_text (get_clipboard (self), text);
    }
  tell_copied (self, conversion);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  copy_in_format (window, &pz_json_format);
}

static void
copy_as (GSimpleAction *action, GVariant *name, gpointer window)
{
  const PzFormat *format = pz_format_find (g_variant_get_string (name, NULL));

  if (format != NULL)
    copy_in_format (window, format);
}

static gboolean
offers (gpointer window, GType type)
{
  return gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (get_clipboard (window)),
                                            type);
}

static void
finish_paste (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (PzWindow) self = window;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (!gtk_widget_get_mapped (window))
    return;
  if (value != NULL)
    pz_receive (self, value);
  else if (offers (window, G_TYPE_STRING) || offers (window, GDK_TYPE_FILE_LIST))
    pz_notice_present (self, _ ("Could Not Paste"), error->message);
  else
    pz_window_toast (self, "%s", _ ("The clipboard holds no text and no files"));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gdk_clipboard_read_value_async (get_clipboard (window),
                                  offers (window, GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST
                                                                      : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, finish_paste, g_object_ref (window));
}

void
pz_add_clipboard_actions (PzWindow *self)
{
  static const GActionEntry copying[] = { { "copy", copy }, { "copy-as", copy_as, "s" } };
  static const GActionEntry pasting[] = { { "paste", paste } };

  pz_window_add_actions_on_boards (self, copying, G_N_ELEMENTS (copying));
  pz_window_add_actions (self, pasting, G_N_ELEMENTS (pasting));
}

#include "gui/toast.h"

static const char toast_key[] = "pz-toast";

static void
forget_toast (GObject *overlay)
{
  g_object_set_data (overlay, toast_key, NULL);
}

/* libadwaita 1.2 crashes when toasts are dismissed while they animate, so one is used again. */
void
pz_toast_show (AdwToastOverlay *overlay, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), toast_key);

  if (toast == NULL)
    {
      toast = adw_toast_new (markup);
      g_object_set_data_full (G_OBJECT (overlay), toast_key, toast, g_object_unref);
      g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay,
                               G_CONNECT_SWAPPED);
    }
  adw_toast_set_title (toast, markup);
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
}

#include "gui/board/caption.h"

#include "gui/board/size-button.h"

struct _PzCaption
{
  AdwBin parent_instance;
  PzSizeButton *size;
  GtkWidget *message;
  GtkImage *icon;
  GtkLabel *label;
  GtkWidget *close;
  GtkWidget *zoom;
};

G_DEFINE_FINAL_TYPE (PzCaption, pz_caption, ADW_TYPE_BIN)

static void
pz_caption_class_init (PzCaptionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PZ_TYPE_SIZE_BUTTON);
  gtk_widget_class_set_css_name (widget_class, "caption");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/board/caption.ui");
  gtk_widget_class_bind_template_child (widget_class, PzCaption, size);
  gtk_widget_class_bind_template_child (widget_class, PzCaption, message);
  gtk_widget_class_bind_template_child (widget_class, PzCaption, icon);
  gtk_widget_class_bind_template_child (widget_class, PzCaption, label);
  gtk_widget_class_bind_template_child (widget_class, PzCaption, close);
  gtk_widget_class_bind_template_child (widget_class, PzCaption, zoom);
}

static void
pz_caption_init (PzCaption *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pz_caption_show (PzCaption *self, const PzOverlay *overlay, PzCaptionRole role)
{
  static const char *const roles[] = { "advice", "standing", "overlay" };
  static const struct
  {
    const char *name;
    const char *icon;
  } tones[] = {
    [PZ_TONE_NEUTRAL] = { "neutral", NULL },
    [PZ_TONE_GOOD] = { "good", "object-select-symbolic" },
    [PZ_TONE_WARNING] = { "doubtful", "dialog-warning-symbolic" },
    [PZ_TONE_ERROR] = { "wrong", "dialog-error-symbolic" },
  };
  /* Advice is not about the cells that are marked. */
  const PzTone tone = role == PZ_CAPTION_ADVICE ? PZ_TONE_NEUTRAL : overlay->tone;
  const char *classes[] = { "message", roles[role], tones[tone].name, NULL };
  const char *text = overlay->caption != NULL ? overlay->caption : "";

  gtk_widget_set_visible (GTK_WIDGET (self->size), role == PZ_CAPTION_ADVICE);
  gtk_widget_set_visible (self->zoom, role != PZ_CAPTION_OVERLAY);
  gtk_widget_set_visible (self->close, role == PZ_CAPTION_OVERLAY);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), tones[tone].icon != NULL);

  /* This runs for every cell of a drag, and each of these would lay out the pane again. */
  if (!g_str_equal (text, gtk_label_get_label (self->label)))
    gtk_label_set_label (self->label, text);
  if (!gtk_widget_has_css_class (self->message, roles[role])
      || !gtk_widget_has_css_class (self->message, tones[tone].name))
    {
      gtk_widget_set_css_classes (self->message, classes);
      gtk_image_set_from_icon_name (self->icon, tones[tone].icon);
    }
}

void
pz_caption_ask_size (PzCaption *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->size)))
    pz_size_button_open (self->size);
}

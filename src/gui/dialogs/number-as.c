#include "gui/dialogs/number-as.h"

#include <glib/gi18n.h>

#include "editor/number-pattern.h"
#include "gui/panel.h"
#include "gui/widgets.h"

struct _PzNumberAs
{
  AdwMessageDialog parent_instance;
  GtkToggleButton *titles;
  GtkEditable *pattern;
  GtkLabel *preview;
  PzDocument *document; /* that of the parent, which outlives the dialog */
};

G_DEFINE_FINAL_TYPE (PzNumberAs, pz_number_as, ADW_TYPE_MESSAGE_DIALOG)

static PzNumberPattern
get_numbering (const PzNumberAs *self)
{
  return (PzNumberPattern){ gtk_editable_get_text (self->pattern),
                            gtk_toggle_button_get_active (self->titles) };
}

static void
show_preview (PzNumberAs *self)
{
  const PzNumberPattern numbering = get_numbering (self);
  const guint count = pz_document_get_chosen (self->document)->len;
  const char *clash = pz_number_pattern_find_clash (&numbering, self->document);
  g_autofree char *first = pz_number_pattern_spell (&numbering, 0);
  g_autofree char *last = pz_number_pattern_spell (&numbering, MAX (count, 1) - 1);
  g_autofree char *text = clash != NULL
                              ? g_strdup_printf (_ ("Another board has the id “%s”."), clash)
                              : g_strjoin (" … ", first, count > 1 ? last : NULL, NULL);

  gtk_label_set_text (self->preview, text);
  pz_widget_set_tone (self->preview, clash != NULL ? PZ_TONE_ERROR : PZ_TONE_NEUTRAL);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "number", clash == NULL);
}

static void
apply (PzNumberAs *self)
{
  const PzNumberPattern numbering = get_numbering (self);

  pz_number_pattern_apply (&numbering, self->document);
}

static void
pz_number_as_class_init (PzNumberAsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/dialogs/number-as.ui");
  gtk_widget_class_bind_template_child (widget_class, PzNumberAs, titles);
  gtk_widget_class_bind_template_child (widget_class, PzNumberAs, pattern);
  gtk_widget_class_bind_template_child (widget_class, PzNumberAs, preview);
  gtk_widget_class_bind_template_callback (widget_class, show_preview);
  gtk_widget_class_bind_template_callback (widget_class, apply);
}

static void
pz_number_as_init (PzNumberAs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pz_number_as_present (GtkWindow *parent, PzDocument *document)
{
  const guint count = pz_document_get_chosen (document)->len;
  g_autofree char *heading =
      g_strdup_printf (ngettext ("Number %u Board", "Number %u Boards", count), count);
  PzNumberAs *self =
      g_object_new (PZ_TYPE_NUMBER_AS, "transient-for", parent, "heading", heading, NULL);

  self->document = document;
  gtk_editable_set_text (self->pattern, "w1-01");
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->pattern));
}

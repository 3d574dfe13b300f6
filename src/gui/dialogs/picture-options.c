#include "gui/dialogs/picture-options.h"

#include "gui/panel.h"

struct _PzPictureOptions
{
  AdwMessageDialog parent_instance;
  AdwComboRow *boards;
  AdwComboRow *content;
  AdwComboRow *type;
  AdwComboRow *paper;
  AdwComboRow *per_page;
};

G_DEFINE_FINAL_TYPE (PzPictureOptions, pz_picture_options, ADW_TYPE_MESSAGE_DIALOG)

/* As the template lists them. */
static const guint counts_per_page[] = { 0, 1, 2, 4, 6 };

static void
follow_type (PzPictureOptions *self)
{
  const gboolean has_pages = adw_combo_row_get_selected (self->type) == PZ_PICTURE_PDF;

  gtk_widget_set_sensitive (GTK_WIDGET (self->paper), has_pages);
  gtk_widget_set_sensitive (GTK_WIDGET (self->per_page), has_pages);
}

static void
pz_picture_options_class_init (PzPictureOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/dialogs/picture-options.ui");
  gtk_widget_class_bind_template_child (widget_class, PzPictureOptions, boards);
  gtk_widget_class_bind_template_child (widget_class, PzPictureOptions, content);
  gtk_widget_class_bind_template_child (widget_class, PzPictureOptions, type);
  gtk_widget_class_bind_template_child (widget_class, PzPictureOptions, paper);
  gtk_widget_class_bind_template_child (widget_class, PzPictureOptions, per_page);
  gtk_widget_class_bind_template_callback (widget_class, follow_type);
}

static void
pz_picture_options_init (PzPictureOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PzPictureOptions *
pz_picture_options_new (GtkWindow *parent, const PzPictureChoice *initial)
{
  PzPictureOptions *self = g_object_new (PZ_TYPE_PICTURE_OPTIONS, "transient-for", parent, NULL);

  adw_combo_row_set_selected (self->boards, initial->only_selected);
  adw_combo_row_set_selected (self->content, initial->settings.content);
  adw_combo_row_set_selected (self->type, initial->settings.type);
  adw_combo_row_set_selected (self->paper, initial->settings.paper);
  for (guint i = 0; i < G_N_ELEMENTS (counts_per_page); i++)
    if (counts_per_page[i] == initial->settings.per_page)
      adw_combo_row_set_selected (self->per_page, i);
  return self;
}

PzPictureChoice
pz_picture_options_get_choice (PzPictureOptions *self)
{
  return (PzPictureChoice){
    .settings = { .type = adw_combo_row_get_selected (self->type),
                  .content = adw_combo_row_get_selected (self->content),
                  .paper = adw_combo_row_get_selected (self->paper),
                  .per_page = counts_per_page[adw_combo_row_get_selected (self->per_page)] },
    .only_selected = adw_combo_row_get_selected (self->boards) > 0,
  };
}

PzPaper
pz_paper_for_locale (void)
{
  return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? PZ_PAPER_LETTER
                                                                            : PZ_PAPER_A4;
}

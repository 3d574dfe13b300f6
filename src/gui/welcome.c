#include "gui/welcome.h"

#include <glib/gi18n.h>

#include "gui/kind-ui.h"

struct _PzWelcome
{
  AdwBin parent_instance;
  GtkBox *kinds;
};

G_DEFINE_FINAL_TYPE (PzWelcome, pz_welcome, ADW_TYPE_BIN)

static void
pz_welcome_class_init (PzWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PZ_RESOURCE_PATH "/ui/welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, PzWelcome, kinds);
}

static void
pz_welcome_init (PzWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const PzKindUi *const *ui = pz_kind_uis; *ui != NULL; ui++)
    {
      g_autofree char *label = pz_new_board_label ((*ui)->kind);
      GtkWidget *button = gtk_button_new_with_label (label);

      gtk_widget_add_css_class (button, "pill");
      gtk_widget_add_css_class (button, "suggested-action");
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", (*ui)->kind->name);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.new-board");
      gtk_box_append (self->kinds, button);
    }
}

char *
pz_new_board_label (const PzKind *kind)
{
  /* Translators: the name of a kind of puzzle, such as Akari. */
  return g_strdup_printf (_ ("New %s Board"), kind->title);
}

#include "gui/welcome.h"

#include <glib/gi18n.h>

#include "gui/kind-ui.h"
#include "gui/widgets.h"

struct _PzWelcome
{
  AdwBin parent_instance;
  GtkBox *kinds;
  GtkBox *tiles;
};

typedef struct
{
  const char *action;
  const char *icon_name;
  const char *title;
  const char *caption;
} Tile;

G_DEFINE_FINAL_TYPE (PzWelcome, pz_welcome, ADW_TYPE_BIN)

static const Tile tiles[] = {
  { "win.generate", "pz-generate-symbolic", N_ ("Generate"), N_ ("Proven boards, made to order") },
  { "win.open", "document-open-symbolic", N_ ("Open"), N_ ("Packs, links and spreadsheets") },
  { "win.validate", "pz-approved-symbolic", N_ ("Validate"),
    N_ ("Find the broken boards in your files") },
  { "win.examples", "view-grid-symbolic", N_ ("Examples"), N_ ("Tutorials and bosses to explore") },
};

static GtkWidget *
new_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                       NULL);
}

static GtkWidget *
new_tile (const Tile *tile)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "action-name", tile->action, "child", box, NULL);
  GtkWidget *title = new_label (_ (tile->title));
  GtkWidget *caption = new_label (_ (tile->caption));

  gtk_widget_add_css_class (title, "heading");
  gtk_widget_add_css_class (caption, "caption");
  gtk_widget_add_css_class (caption, "dim-label");
  gtk_label_set_max_width_chars (GTK_LABEL (caption), 18);
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", tile->icon_name, "pixel-size", 32,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, title);
  gtk_box_append (box, caption);
  gtk_widget_add_css_class (button, "card");
  gtk_widget_add_css_class (button, "welcome-tile");
  pz_widget_set_accessible_name (button, _ (tile->title));
  return button;
}

static void
pz_welcome_class_init (PzWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PZ_RESOURCE_PATH "/ui/welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, PzWelcome, kinds);
  gtk_widget_class_bind_template_child (widget_class, PzWelcome, tiles);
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
  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++)
    gtk_box_append (self->tiles, new_tile (&tiles[i]));
}

char *
pz_new_board_label (const PzKind *kind)
{
  /* Translators: the name of a kind of puzzle, such as Akari. */
  return g_strdup_printf (_ ("New %s Board"), kind->title);
}

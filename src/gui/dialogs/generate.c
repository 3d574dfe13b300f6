#include "config.h"

#include "gui/dialogs/generate.h"

#include <glib/gi18n.h>

#include "batch/ramp.h"
#include "core/generator.h"
#include "core/house-rules.h"
#include "gui/dialogs/previews.h"
#include "gui/dialogs/ramp-row.h"
#include "gui/generator-form.h"
#include "gui/kind-ui.h"
#include "gui/spin-row.h"
#include "kinds/registry.h"

/* Any 32-bit seed can be pasted, but our own are short enough to read out. */
#define FRESH_SEEDS 1000000

struct _PzGenerateDialog
{
  AdwWindow parent_instance;
  PzRampRow *ramp;
  GtkStack *forms;
  PzSpinRow *count;
  GtkEditable *number;
  PzPreviews *previews;
  GtkButton *add;
  GtkWidget *shuffle_button;

  GSettings *settings;
  PzPack *pack;
  guint32 seed;
  guint version; /* a pasted number may be for an older generator */
  gboolean is_ramp;
  gboolean following; /* the dialog itself is setting its controls */
};

G_DEFINE_FINAL_TYPE (PzGenerateDialog, pz_generate_dialog, ADW_TYPE_WINDOW)

static guint accepted_signal;

static void
generate (PzGenerateDialog *self, PzNumber *shown)
{
  const guint wanted = pz_spin_row_get_value (self->count);
  g_autofree char *text = pz_number_spell (shown);
  const char *last = pz_ramp_row_find_ends (self->ramp, shown);

  g_settings_set_string (self->settings, "last-puzzle-number", text);
  pz_previews_generate (self->previews, shown, last,
                        MIN (wanted - 1, G_MAXUINT32 - shown->seed) + 1, self->pack);
}

static void
follow_count (PzGenerateDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_auto (PzNumber) number = { .seed = self->seed, .version = self->version };
  g_autofree char *text = NULL;

  if (self->following)
    return;

  number.kind = pz_kind_find (gtk_stack_get_visible_child_name (self->forms));
  number.settings = pz_generator_form_spell (
      PZ_GENERATOR_FORM (gtk_stack_get_visible_child (self->forms)), &error);
  if (number.settings == NULL)
    {
      pz_previews_refuse (self->previews, error->message);
      return;
    }
  text = pz_number_spell (&number);
  self->following = TRUE;
  gtk_editable_set_text (self->number, text);
  self->following = FALSE;
  generate (self, &number);
}

static void
follow_choices (PzGenerateDialog *self)
{
  if (!self->following)
    self->version = PZ_GENERATOR_VERSION;
  follow_count (self);
}

static void
show_settings (PzGenerateDialog *self, const PzKind *kind, const char *settings)
{
  self->following = TRUE;
  pz_generator_form_show (PZ_GENERATOR_FORM (gtk_stack_get_child_by_name (self->forms, kind->name)),
                          settings);
  self->following = FALSE;
}

/* A ramp has no one puzzle number, and its count is not remembered as that of a plain batch. */
static void
show_ramp (PzGenerateDialog *self, gboolean ramp)
{
  self->following = TRUE;
  self->is_ramp = ramp;
  gtk_widget_set_visible (GTK_WIDGET (self->number), !ramp);
  if (ramp)
    {
      g_settings_unbind (self->count, "value");
      pz_spin_row_set_value (self->count, PZ_USUAL_RAMP);
    }
  else
    g_settings_bind (self->settings, "generate-count", self->count, "value",
                     G_SETTINGS_BIND_DEFAULT);
  self->following = FALSE;
}

static void
follow_ramp (PzGenerateDialog *self, const PzKind *kind, const char *settings)
{
  if (self->is_ramp != pz_ramp_row_is_on (self->ramp))
    show_ramp (self, !self->is_ramp);
  if (settings != NULL)
    show_settings (self, kind, settings);
  follow_choices (self);
}

static void
follow_number (PzGenerateDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_auto (PzNumber) number = { 0 };

  if (self->following)
    return;
  if (!pz_number_parse (gtk_editable_get_text (self->number), &number, &error))
    {
      pz_previews_refuse (self->previews, error->message);
      return;
    }

  self->following = TRUE;
  self->seed = number.seed;
  self->version = number.version;
  gtk_stack_set_visible_child_name (self->forms, number.kind->name);
  show_settings (self, number.kind, number.settings);
  generate (self, &number);
}

static void
shuffle (PzGenerateDialog *self)
{
  self->seed = g_random_int_range (1, FRESH_SEEDS);
  follow_choices (self);
}

static void
follow_previews (PzGenerateDialog *self)
{
  g_autoptr (GPtrArray) picked = pz_previews_get_picked (self->previews);
  g_autofree char *label =
      g_strdup_printf (ngettext ("_Add %u Board", "_Add %u Boards", picked->len), picked->len);

  gtk_button_set_label (self->add, label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add), picked->len > 0);
}

static void
accept_picked (PzGenerateDialog *self)
{
  g_autoptr (GPtrArray) picked = pz_previews_get_picked (self->previews);

  g_signal_emit (self, accepted_signal, 0, picked);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
pz_generate_dialog_dispose (GObject *object)
{
  PzGenerateDialog *self = PZ_GENERATE_DIALOG (object);

  /* The stack changes its page as it is taken apart. */
  self->following = TRUE;
  g_clear_pointer (&self->pack, pz_pack_unref);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (pz_generate_dialog_parent_class)->dispose (object);
}

static void
pz_generate_dialog_class_init (PzGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pz_generate_dialog_dispose;
  accepted_signal = g_signal_new ("accepted", PZ_TYPE_GENERATE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_PTR_ARRAY);
  g_type_ensure (PZ_TYPE_PREVIEWS);
  g_type_ensure (PZ_TYPE_RAMP_ROW);
  g_type_ensure (PZ_TYPE_SPIN_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/dialogs/generate.ui");
  gtk_widget_class_bind_template_child (widget_class, PzGenerateDialog, ramp);
  gtk_widget_class_bind_template_child (widget_class, PzGenerateDialog, forms);
  gtk_widget_class_bind_template_child (widget_class, PzGenerateDialog, count);
  gtk_widget_class_bind_template_child (widget_class, PzGenerateDialog, number);
  gtk_widget_class_bind_template_child (widget_class, PzGenerateDialog, previews);
  gtk_widget_class_bind_template_child (widget_class, PzGenerateDialog, add);
  gtk_widget_class_bind_template_child (widget_class, PzGenerateDialog, shuffle_button);
  gtk_widget_class_bind_template_callback (widget_class, follow_choices);
  gtk_widget_class_bind_template_callback (widget_class, follow_count);
  gtk_widget_class_bind_template_callback (widget_class, follow_ramp);
  gtk_widget_class_bind_template_callback (widget_class, follow_number);
  gtk_widget_class_bind_template_callback (widget_class, follow_previews);
  gtk_widget_class_bind_template_callback (widget_class, shuffle);
  gtk_widget_class_bind_template_callback (widget_class, accept_picked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pz_generate_dialog_init (PzGenerateDialog *self)
{
  self->settings = g_settings_new (PZ_APP_ID);
  self->following = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const PzKindUi *const *ui = pz_kind_uis; *ui != NULL; ui++)
    {
      GtkWidget *form = g_object_new ((*ui)->form_type (), NULL);

      gtk_stack_add_titled (self->forms, form, (*ui)->kind->name, (*ui)->kind->title);
      g_signal_connect_swapped (form, "changed", G_CALLBACK (follow_choices), self);
    }
  show_ramp (self, FALSE);
}

static void
follow_house_rules (PzGenerateDialog *self)
{
  g_autoptr (PzHouseRules) rules = pz_house_rules_read (self->pack);

  for (const PzKindUi *const *ui = pz_kind_uis; *ui != NULL; ui++)
    {
      const PzKind *kind = (*ui)->kind;
      g_autofree char *settings = pz_generator_form_spell (
          PZ_GENERATOR_FORM (gtk_stack_get_child_by_name (self->forms, kind->name)), NULL);
      g_autofree char *constrained =
          settings != NULL ? pz_house_rules_constrain (rules, kind, settings) : NULL;

      if (g_strcmp0 (constrained, settings) == 0)
        continue;
      show_settings (self, kind, constrained);
      follow_choices (self);
    }
}

PzGenerateDialog *
pz_generate_dialog_new (GtkWindow *parent, const PzPack *pack)
{
  PzGenerateDialog *self = g_object_new (PZ_TYPE_GENERATE_DIALOG, "transient-for", parent, NULL);
  g_autofree char *last = g_settings_get_string (self->settings, "last-puzzle-number");

  self->pack = pz_pack_ref (pack);
  if (last[0] != '\0')
    gtk_editable_set_text (self->number, last);
  /* A number that an earlier release stored gives only its settings. */
  if (self->version != PZ_GENERATOR_VERSION)
    shuffle (self);
  follow_house_rules (self);
  /* Otherwise Cancel has the focus, and Enter throws the boards away. */
  gtk_widget_grab_focus (self->shuffle_button);
  return self;
}

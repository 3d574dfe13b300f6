#include "gui/inspector/constraints-panel.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "editor/selection.h"
#include "gui/generator-form.h"
#include "gui/widgets.h"

struct _PzConstraintsPanel
{
  PzPanel parent_instance;
  AdwExpanderRow *expander;
  PzToggleRow *clues;
  AdwComboRow *symmetry;
  AdwComboRow *grade;
  AdwComboRow *lesson;
  GtkSwitch *fresh;

  const PzKind *kind;
  GPtrArray *symmetries; /* their interned names, with NULL first */
  gboolean is_showing;   /* whether a change to a control is the panel's own */
};

G_DEFINE_FINAL_TYPE (PzConstraintsPanel, pz_constraints_panel, PZ_TYPE_PANEL)

/* The first choice of each row is no constraint. */
static void
name_choice (GStrvBuilder *parts, AdwComboRow *row)
{
  const guint chosen = adw_combo_row_get_selected (row);

  if (chosen > 0 && chosen != GTK_INVALID_LIST_POSITION)
    g_strv_builder_add (parts, gtk_string_list_get_string (
                                   GTK_STRING_LIST (adw_combo_row_get_model (row)), chosen));
}

static char *
summarise (PzConstraintsPanel *self, const PzConstraints *constraints)
{
  const guint n_locked = constraints->locked != NULL ? constraints->locked->len : 0;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *digits = pz_clue_set_spell (constraints->clues);
  /* Translators: %s is a list of digits, as in "1,2". */
  g_autofree char *clues = g_strdup_printf (_ ("Clues %s"), digits);
  g_autofree char *locks =
      g_strdup_printf (ngettext ("%u locked cell", "%u locked cells", n_locked), n_locked);
  g_autofree char *lesson =
      constraints->teaches != NULL
          /* Translators: %s is a technique. */
          ? g_strdup_printf (_ ("Teaches “%s”"), _ (constraints->teaches->title))
          : NULL;
  g_auto (GStrv) parts = NULL;

  g_strv_builder_add (builder,
                      constraints->fresh ? _ ("Start Afresh") : _ ("What is placed stays"));
  if (constraints->clues != PZ_ALL_CLUES && gtk_widget_get_visible (GTK_WIDGET (self->clues)))
    g_strv_builder_add (builder, clues);
  name_choice (builder, self->symmetry);
  name_choice (builder, self->grade);
  if (lesson != NULL)
    g_strv_builder_add (builder, lesson);
  if (n_locked > 0)
    g_strv_builder_add (builder, locks);
  parts = g_strv_builder_end (builder);
  return g_strjoinv (" · ", parts);
}

static void
follow_document (PzConstraintsPanel *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const PzConstraints *constraints = pz_live_check_get_constraints (editor->live_check);
  g_autofree char *summary = NULL;
  guint symmetry = 0;

  if (pz_editor_get_puzzle_of (editor, self->kind) == NULL)
    return;

  g_ptr_array_find (self->symmetries, constraints->symmetry, &symmetry);
  self->is_showing = TRUE;
  pz_toggle_row_set_bits (self->clues, constraints->clues);
  adw_combo_row_set_selected (self->symmetry, symmetry);
  adw_combo_row_set_selected (self->grade, constraints->grade);
  pz_lesson_row_set (self->lesson, self->kind, constraints->teaches);
  pz_switch_show (self->fresh, constraints->fresh);
  self->is_showing = FALSE;

  summary = summarise (self, constraints);
  adw_expander_row_set_subtitle (self->expander, summary);
}

/* Of @after, only what differs from @before is taken over. */
typedef struct
{
  const PzKind *kind;
  const PzPack *pack;
  const PzConstraints *before;
  PzConstraints after;
} Change;

static PzBoard *
apply_change (const PzBoard *board, guint index, gconstpointer data)
{
  const Change *change = data;
  const PzConstraints *before = change->before;
  const PzConstraints *after = &change->after;
  g_auto (PzConstraints) own = pz_constraints_read (board, change->pack);
  PzBoard *edited;

  if (board->puzzle->kind != change->kind)
    return NULL;

  edited = pz_board_copy (board);
  own.clues = after->clues != before->clues ? after->clues : own.clues;
  own.symmetry = after->symmetry != before->symmetry ? after->symmetry : own.symmetry;
  own.grade = after->grade != before->grade ? after->grade : own.grade;
  own.fresh = after->fresh != before->fresh ? after->fresh : own.fresh;
  if (after->teaches != before->teaches)
    pz_text_replace (&edited->teaches, after->teaches != NULL ? after->teaches->name : NULL);
  pz_constraints_store (&own, edited, change->pack);
  return edited;
}

static PzConstraints
read_controls (PzConstraintsPanel *self, const PzConstraints *before)
{
  PzConstraints constraints = *before;

  /* The last digit cannot be switched off. */
  if (pz_toggle_row_get_bits (self->clues) != 0)
    constraints.clues = pz_toggle_row_get_bits (self->clues);
  if (self->symmetries->len > 0)
    constraints.symmetry =
        g_ptr_array_index (self->symmetries, adw_combo_row_get_selected (self->symmetry));
  constraints.grade = adw_combo_row_get_selected (self->grade);
  constraints.teaches = pz_lesson_row_get (self->lesson, self->kind);
  constraints.fresh = gtk_switch_get_active (self->fresh);
  return constraints;
}

static void
edit (PzConstraintsPanel *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  Change change = { self->kind };

  if (self->is_showing || editor == NULL || pz_editor_get_puzzle_of (editor, self->kind) == NULL)
    return;

  change.pack = pz_document_get_pack (editor->document);
  change.before = pz_live_check_get_constraints (editor->live_check);
  change.after = read_controls (self, change.before);
  if (pz_constraints_equal (&change.after, change.before))
    follow_document (self);
  else
    pz_selection_edit (editor->document, apply_change, &change, NULL);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->document, follow_document, panel);
  follow_document (PZ_CONSTRAINTS_PANEL (panel));
}

static void
pz_constraints_panel_finalize (GObject *object)
{
  g_ptr_array_unref (PZ_CONSTRAINTS_PANEL (object)->symmetries);
  G_OBJECT_CLASS (pz_constraints_panel_parent_class)->finalize (object);
}

static void
pz_constraints_panel_class_init (PzConstraintsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_constraints_panel_finalize;
  PZ_PANEL_CLASS (klass)->attach = attach;
  g_type_ensure (PZ_TYPE_TOGGLE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, PZ_RESOURCE_PATH
                                               "/ui/inspector/constraints-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PzConstraintsPanel, expander);
  gtk_widget_class_bind_template_child (widget_class, PzConstraintsPanel, clues);
  gtk_widget_class_bind_template_child (widget_class, PzConstraintsPanel, symmetry);
  gtk_widget_class_bind_template_child (widget_class, PzConstraintsPanel, grade);
  gtk_widget_class_bind_template_child (widget_class, PzConstraintsPanel, lesson);
  gtk_widget_class_bind_template_child (widget_class, PzConstraintsPanel, fresh);
  gtk_widget_class_bind_template_callback (widget_class, edit);
}

static void
pz_constraints_panel_init (PzConstraintsPanel *self)
{
  self->symmetries = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  pz_expander_row_open_in_view (self->expander);
  pz_combo_row_add (self->grade, _ ("Any"));
  for (PzGrade grade = PZ_GRADE_EASY; grade <= PZ_GRADE_EXPERT; grade++)
    pz_combo_row_add (self->grade, pz_grade_title (grade));
}

void
pz_constraints_panel_set_kind (PzConstraintsPanel *self, const PzKind *kind)
{
  self->kind = kind;
  pz_lesson_row_fill (self->lesson, kind, PZ_GRADE_EXPERT);
}

PzToggleRow *
pz_constraints_panel_offer_clues (PzConstraintsPanel *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->clues), TRUE);
  return self->clues;
}

void
pz_constraints_panel_offer_symmetry (PzConstraintsPanel *self, const char *name, const char *title)
{
  g_ptr_array_add (self->symmetries,
                   self->symmetries->len > 0 ? (gpointer) g_intern_string (name) : NULL);
  pz_combo_row_add (self->symmetry, title);
  gtk_widget_set_visible (GTK_WIDGET (self->symmetry), TRUE);
}

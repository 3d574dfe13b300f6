#include "config.h"

#include "gui/window.h"

#include <glib/gi18n.h>

#include "editor/properties.h"
#include "editor/selection.h"
#include "gui/board-view.h"
#include "gui/dialogs/notice.h"
#include "gui/inhibit.h"
#include "gui/inspector/inspector.h"
#include "gui/overview/view.h"
#include "gui/recent.h"
#include "gui/sidebar.h"
#include "gui/welcome.h"
#include "gui/widgets.h"
#include "gui/window-layout.h"
#include "kinds/registry.h"

struct _PzWindow
{
  AdwApplicationWindow parent_instance;
  GtkMenuButton *new_button;
  AdwSplitButton *open_button;
  AdwSplitButton *export_button;
  GMenu *kinds_menu;
  GMenu *recent_menu;
  AdwToastOverlay *toasts;
  AdwFlap *boards_flap;
  AdwFlap *inspector_flap;
  PzBoardView *board_view;
  PzOverviewView *overview_view;
  PzActivityBar *activity;
  PzReadBar *read_bar;

  PzEditor *editor;
  PzDraft *draft;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (PzWindow, pz_window, ADW_TYPE_APPLICATION_WINDOW)

PzEditor *
pz_window_get_editor (PzWindow *self)
{
  return self->editor;
}

PzDocument *
pz_window_get_document (PzWindow *self)
{
  return self->editor->document;
}

const PzPack *
pz_window_get_pack (PzWindow *self)
{
  return pz_document_get_pack (self->editor->document);
}

PzDraft *
pz_window_get_draft (PzWindow *self)
{
  return self->draft;
}

PzReadBar *
pz_window_get_read_bar (PzWindow *self)
{
  return self->read_bar;
}

static PzStorage *
get_storage (PzWindow *self)
{
  return self->editor->storage;
}

static PzOverview *
get_overview (PzWindow *self)
{
  return self->editor->overview;
}

static char *
format_title (PzWindow *self, const char *name, gboolean modified, gboolean blank)
{
  return g_strconcat (blank ? "Puzzlewright" : name, modified ? " •" : "", NULL);
}

static char *
format_subtitle (PzWindow *self, const char *name, const char *file_name)
{
  return g_strdup (file_name != NULL && !g_str_equal (name, file_name) ? file_name : "");
}

static char *
format_draft_failure (PzWindow *self, const char *failure)
{
  return failure != NULL
             ? g_strdup_printf (_ ("Unsaved work is not safe from a crash: %s"), failure)
             : g_strdup ("");
}

static gboolean
is_set (PzWindow *self, const char *text)
{
  return text != NULL;
}

static gboolean
negate (PzWindow *self, gboolean flag)
{
  return !flag;
}

static char *
choose_page (PzWindow *self, gboolean has_boards)
{
  return g_strdup (has_boards ? "boards" : "welcome");
}

void
pz_window_focus_canvas (PzWindow *self)
{
  if (pz_overview_is_active (self->editor->overview))
    pz_overview_view_focus_table (self->overview_view);
  else if (pz_document_get_board (self->editor->document) != NULL)
    pz_board_view_focus_canvas (self->board_view);
}

void
pz_window_focus_search (PzWindow *self)
{
  pz_overview_view_focus_search (self->overview_view);
}

static void
follow_loading (PzWindow *self)
{
  GFile *file = pz_document_get_origin (self->editor->document)->file;

  pz_forget_choices (self);
  if (file != NULL)
    pz_choose_beside (self, file);
  pz_window_focus_canvas (self);
}

static void
check_file (PzWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    pz_storage_check (self->editor->storage);
}

static void
choose_kind (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_menu_button_popup (PZ_WINDOW (window)->new_button);
}

static void
pz_window_dispose (GObject *object)
{
  G_OBJECT_CLASS (pz_window_parent_class)->dispose (object);
  g_clear_object (&PZ_WINDOW (object)->draft);
}

static void
pz_window_finalize (GObject *object)
{
  pz_editor_unref (PZ_WINDOW (object)->editor);
  g_object_unref (PZ_WINDOW (object)->settings);
  G_OBJECT_CLASS (pz_window_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (PZ_TYPE_ACTIVITY_BAR);
  g_type_ensure (PZ_TYPE_BOARD_VIEW);
  g_type_ensure (PZ_TYPE_INSPECTOR);
  g_type_ensure (PZ_TYPE_OVERVIEW_VIEW);
  g_type_ensure (PZ_TYPE_READ_BAR);
  g_type_ensure (PZ_TYPE_SIDEBAR);
  g_type_ensure (PZ_TYPE_WELCOME);
  gtk_widget_class_set_template_from_resource (widget_class, PZ_RESOURCE_PATH "/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, PzWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, export_button);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, kinds_menu);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, boards_flap);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, inspector_flap);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, board_view);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, overview_view);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, activity);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, read_bar);
  gtk_widget_class_bind_template_callback (widget_class, format_title);
  gtk_widget_class_bind_template_callback (widget_class, format_subtitle);
  gtk_widget_class_bind_template_callback (widget_class, format_draft_failure);
  gtk_widget_class_bind_template_callback (widget_class, is_set);
  gtk_widget_class_bind_template_callback (widget_class, negate);
  gtk_widget_class_bind_template_callback (widget_class, choose_page);
  gtk_widget_class_bind_template_callback (widget_class, check_file);
  gtk_widget_class_bind_template_callback (widget_class, pz_window_focus_canvas);
}

static void
pz_window_class_init (PzWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pz_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = pz_window_finalize;
  pz_property_add (klass, "document", PZ_TYPE_DOCUMENT, G_CALLBACK (pz_window_get_document));
  pz_property_add (klass, "storage", PZ_TYPE_STORAGE, G_CALLBACK (get_storage));
  pz_property_add (klass, "draft", PZ_TYPE_DRAFT, G_CALLBACK (pz_window_get_draft));
  pz_property_add (klass, "overview", PZ_TYPE_OVERVIEW, G_CALLBACK (get_overview));
  bind_template (widget_class);

  /* Bindings, not accelerators, so that a text field or the canvas gets these keys first. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "win.copy", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste",
                                       NULL);
}

/* libadwaita 1.2 gives the arrow a tooltip, but no name. */
static void
name_arrow (AdwSplitButton *button)
{
  pz_widget_set_accessible_name (gtk_widget_get_last_child (GTK_WIDGET (button)),
                                 adw_split_button_get_dropdown_tooltip (button));
}

static void
list_kinds (GMenu *menu)
{
  for (const PzKind *const *kind = pz_kinds; *kind != NULL; kind++)
    {
      g_autofree char *label = pz_new_board_label (*kind);
      g_autofree char *action = g_strconcat ("win.new-board::", (*kind)->name, NULL);

      g_menu_append (menu, label, action);
    }
}

static void
pz_window_init (PzWindow *self)
{
  self->editor = pz_editor_new ();
  self->draft = pz_draft_new (self->editor->document);
  self->settings = g_settings_new (PZ_APP_ID);

  gtk_widget_init_template (GTK_WIDGET (self));
  name_arrow (self->open_button);
  name_arrow (self->export_button);
  list_kinds (self->kinds_menu);
  pz_recent_follow (self->settings, self->recent_menu);
  pz_panel_attach_all (GTK_WIDGET (self), self->editor);
  pz_window_keep_layout (self, self->settings, self->boards_flap, self->inspector_flap);
  pz_window_add_actions (self, &(const GActionEntry){ "new", choose_kind }, 1);

  pz_activity_bar_guard (self->activity, GTK_WINDOW (self));
  pz_inhibit_logout_while (self, self->editor->document, "modified", N_ ("There is unsaved work"));
  pz_inhibit_logout_while (self, self->editor->storage, "saving", N_ ("A file is being written"));
  g_signal_connect_object (self->editor->document, "loaded", G_CALLBACK (follow_loading), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor->document, "refused", G_CALLBACK (pz_toast_show),
                           self->toasts, G_CONNECT_SWAPPED);
}

PzWindow *
pz_window_new (GtkApplication *application)
{
  PzWindow *self = g_object_new (PZ_TYPE_WINDOW, "application", application, NULL);

  /* The application outlives the window until its draft is gone from the disk. */
  g_application_hold (G_APPLICATION (application));
  g_object_set_data_full (G_OBJECT (self->draft), "hold", application,
                          (GDestroyNotify) g_application_release);
  return self;
}

void
pz_window_add_actions (PzWindow *self, const GActionEntry *entries, gsize count)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, (int) count, self);
}

void
pz_window_add_actions_on_boards (PzWindow *self, const GActionEntry *entries, gsize count)
{
  pz_window_add_actions (self, entries, count);
  for (gsize i = 0; i < count; i++)
    g_object_bind_property (self->editor->document, "has-boards",
                            g_action_map_lookup_action (G_ACTION_MAP (self), entries[i].name),
                            "enabled", G_BINDING_SYNC_CREATE);
}

void
pz_window_toast (PzWindow *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  pz_toast_show (self->toasts, text);
}

gboolean
pz_window_is_busy (PzWindow *self)
{
  return pz_activity_bar_is_busy (self->activity);
}

void
pz_window_run (PzWindow *self, const char *label, PzActivityEffect effect, const PzWork *work,
               gpointer input)
{
  if (!pz_window_is_busy (self))
    {
      pz_activity_bar_run (self->activity, label, effect, work, input, self);
      return;
    }
  pz_window_toast (self, "%s", _ ("Wait for the running task, or cancel it first"));
  work->free_input (input);
}

gboolean
pz_window_insert (PzWindow *self, const GPtrArray *boards, gboolean rename)
{
  g_autoptr (GError) error = NULL;

  if (!pz_selection_insert (self->editor->document, boards, rename, &error))
    pz_notice_present (self, _ ("Could Not Add the Boards"), error->message);
  return error == NULL;
}

void
pz_window_choose_target (PzWindow *self, const char *title, const char *suffix, PzChosenFunc chosen)
{
  g_autofree char *stem = pz_document_get_stem (self->editor->document);

  pz_choose_target (self, title, stem, suffix, chosen);
}

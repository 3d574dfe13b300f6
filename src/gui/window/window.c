#include "config.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "gui/inspector/inspector.h"
#include "gui/welcome.h"
#include "gui/widgets.h"
#include "gui/window/private.h"

G_DEFINE_FINAL_TYPE (PzWindow, pz_window, ADW_TYPE_APPLICATION_WINDOW)

static char *
get_file_name (PzWindow *self)
{
  GFile *file = pz_document_get_file (self->editor->document);

  if (file == NULL)
    file = self->origin;
  return file != NULL ? pz_file_short_name (file) : NULL;
}

char *
pz_window_get_name (PzWindow *self)
{
  const char *title = pz_document_get_pack (self->editor->document)->title;
  char *name = pz_text_is_empty (title) ? get_file_name (self) : g_strdup (title);

  return name != NULL ? name : g_strdup (_ ("Untitled Pack"));
}

char *
pz_window_get_stem (PzWindow *self)
{
  char *name = pz_window_get_name (self);

  if (pz_text_is_empty (pz_document_get_pack (self->editor->document)->title))
    name[strcspn (name, ".")] = '\0';
  return name;
}

static void
refresh_title (PzWindow *self)
{
  PzDocument *document = self->editor->document;
  const gboolean titled = !pz_text_is_empty (pz_document_get_pack (document)->title);
  g_autofree char *name =
      pz_document_is_blank (document) ? g_strdup ("Puzzlewright") : pz_window_get_name (self);
  g_autofree char *title = g_strconcat (name, pz_document_is_modified (document) ? " •" : "", NULL);
  g_autofree char *file = titled ? get_file_name (self) : NULL;

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, file != NULL ? file : "");
}

static void
refresh (PzWindow *self)
{
  PzDocument *document = self->editor->document;
  const gboolean has_boards = pz_document_get_board (document) != NULL;
  const gboolean had_boards =
      g_str_equal (gtk_stack_get_visible_child_name (self->pages), "boards");

  refresh_title (self);
  gtk_stack_set_visible_child_name (self->pages, has_boards ? "boards" : "welcome");
  if (has_boards && !had_boards)
    pz_board_view_focus_canvas (self->board_view);
  gtk_widget_set_visible (self->boards_button, !pz_document_is_blank (document));
}

AdwToast *
pz_window_toast (PzWindow *self, const char *format, ...)
{
  g_autofree char *markup = NULL;
  AdwToast *toast;
  va_list arguments;

  va_start (arguments, format);
  markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);

  /* Only the latest news matters, so it never queues behind an older toast. */
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  toast = adw_toast_new (markup);
  g_set_weak_pointer (&self->toast, toast);
  adw_toast_overlay_add_toast (self->toasts, toast);
  return toast;
}

static void
pz_window_dispose (GObject *object)
{
  PzWindow *self = PZ_WINDOW (object);

  pz_job_cancel (&self->saving);
  pz_job_cancel (&self->recovering);
  g_clear_weak_pointer (&self->toast);
  g_clear_weak_pointer (&self->viewer);
  g_clear_object (&self->draft);
  G_OBJECT_CLASS (pz_window_parent_class)->dispose (object);
}

static void
pz_window_finalize (GObject *object)
{
  PzWindow *self = PZ_WINDOW (object);

  pz_editor_unref (self->editor);
  g_object_unref (self->settings);
  g_ptr_array_unref (self->sources);
  g_clear_object (&self->origin);
  G_OBJECT_CLASS (pz_window_parent_class)->finalize (object);
}

static void
pz_window_class_init (PzWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pz_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = pz_window_finalize;
  g_type_ensure (PZ_TYPE_ACTIVITY_BAR);
  g_type_ensure (PZ_TYPE_BOARD_VIEW);
  g_type_ensure (PZ_TYPE_INSPECTOR);
  g_type_ensure (PZ_TYPE_SIDEBAR);
  g_type_ensure (PZ_TYPE_WELCOME);
  gtk_widget_class_set_template_from_resource (widget_class, PZ_RESOURCE_PATH "/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, PzWindow, title);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, export_button);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, boards_button);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, kinds_menu);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, boards_flap);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, inspector_flap);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, board_view);
  gtk_widget_class_bind_template_child (widget_class, PzWindow, activity);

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
pz_window_init (PzWindow *self)
{
  self->editor = pz_editor_new ();
  self->draft = pz_draft_new (self->editor->document);
  self->settings = g_settings_new (PZ_APP_ID);
  self->sources = pz_files_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  name_arrow (self->open_button);
  name_arrow (self->export_button);
  pz_panel_attach_all (GTK_WIDGET (self), self->editor);
  pz_window_add_view_actions (self);
  pz_window_add_board_actions (self);
  pz_window_add_open_actions (self);
  pz_window_add_recent_actions (self);
  pz_window_add_save_actions (self);
  pz_window_add_export_actions (self);
  pz_window_add_picture_actions (self);
  pz_window_add_clipboard_actions (self);
  pz_window_add_tool_actions (self);
  pz_window_watch_draft (self);
  pz_activity_bar_guard (self->activity, GTK_WINDOW (self));
  pz_editor_follow (self->editor->document, refresh, self);
  refresh (self);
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

PzWindow *
pz_window_find_or_new (GtkApplication *application)
{
  PzWindow *self;

  for (const GList *open = gtk_application_get_windows (application); open != NULL;
       open = open->next)
    if (PZ_IS_WINDOW (open->data))
      {
        gtk_window_present (open->data);
        return open->data;
      }

  self = pz_window_new (application);
  gtk_window_present (GTK_WINDOW (self));
  pz_window_offer_drafts (self);
  return self;
}

PzWindow *
pz_window_find_room (PzWindow *self)
{
  PzWindow *room = pz_document_is_blank (self->editor->document)
                       ? self
                       : pz_window_new (gtk_window_get_application (GTK_WINDOW (self)));

  gtk_window_present (GTK_WINDOW (room));
  return room;
}

GPtrArray *
pz_window_list_all (PzWindow *self)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  GPtrArray *windows = g_ptr_array_new ();

  for (const GList *open = gtk_application_get_windows (application); open != NULL;
       open = open->next)
    if (PZ_IS_WINDOW (open->data))
      g_ptr_array_add (windows, open->data);
  return windows;
}

void
pz_window_run (PzWindow *self, const char *label, PzActivityEffect effect, const PzWork *work,
               gpointer input)
{
  if (!pz_activity_bar_is_busy (self->activity))
    {
      pz_activity_bar_run (self->activity, label, effect, work, input, self);
      return;
    }
  pz_window_toast (self, "%s", _ ("Wait for the running task, or cancel it first"));
  work->free_input (input);
}

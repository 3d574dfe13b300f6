#include "config.h"

#include "gui/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#include "gui/application-windows.h"
#include "gui/dialogs/closing.h"
#include "gui/dialogs/preferences.h"
#include "gui/dialogs/shortcuts.h"
#include "gui/panel.h"
#include "gui/quick-click.h"

struct _PzApplication
{
  AdwApplication parent_instance;
  GSettings *settings;
  GtkCssProvider *dark_style;
};

G_DEFINE_FINAL_TYPE (PzApplication, pz_application, ADW_TYPE_APPLICATION)

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  pz_application_present_new ();
}

static void
open_examples (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  PzWindow *window = pz_application_present_front ();

  g_action_group_activate_action (G_ACTION_GROUP (window), "examples", NULL);
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  pz_preferences_present (gtk_application_get_active_window (application));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  pz_shortcuts_present (application);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (gtk_application_get_active_window (application), "application-name",
                         "Puzzlewright", "application-icon", PZ_APP_ID, "version", PZ_VERSION,
                         "developer-name", _ ("The Puzzlewright contributors"), "comments",
                         _ ("No player ever beats your par or finds a second answer."),
                         "license-type", GTK_LICENSE_MIT_X11, "translator-credits",
                         _ ("translator-credits"), NULL);
}

/* Each window asks about its own unsaved work. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GPtrArray) windows = pz_application_list_windows ();

  for (guint i = 0; i < windows->len; i++)
    gtk_window_close (g_ptr_array_index (windows, i));
}

static void
follow_color_scheme (GSettings *settings)
{
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[g_settings_get_enum (settings, "color-scheme")]);
}

static void
follow_dark_style (AdwStyleManager *manager, GParamSpec *property, GtkStyleProvider *dark_style)
{
  GdkDisplay *display = gdk_display_get_default ();

  if (adw_style_manager_get_dark (manager))
    gtk_style_context_add_provider_for_display (display, dark_style,
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  else
    gtk_style_context_remove_provider_for_display (display, dark_style);
}

/* libadwaita 1.9 deprecates style-dark.css for media queries, which GTK 4.8 cannot read. */
static void
load_dark_style (PzApplication *self)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  g_autofree char *path = g_strconcat (g_application_get_resource_base_path (G_APPLICATION (self)),
                                       "/charcoal.css", NULL);

  self->dark_style = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (self->dark_style, path);
  g_signal_connect_object (manager, "notify::dark", G_CALLBACK (follow_dark_style),
                           self->dark_style, G_CONNECT_DEFAULT);
  follow_dark_style (manager, NULL, GTK_STYLE_PROVIDER (self->dark_style));
}

/* Blocks until every window's draft is up to date. */
static void
flush_drafts (void)
{
  g_autoptr (GPtrArray) windows = pz_application_list_windows ();

  for (guint i = 0; i < windows->len; i++)
    pz_draft_flush (pz_window_get_draft (g_ptr_array_index (windows, i)));
}

static gboolean
flush_and_end (gpointer number)
{
  flush_drafts ();
  if (signal (GPOINTER_TO_INT (number), SIG_DFL) == SIG_ERR
      || raise (GPOINTER_TO_INT (number)) != 0)
    g_application_quit (g_application_get_default ());
  return G_SOURCE_REMOVE;
}

/* SIGTERM, SIGHUP and SIGINT still end the program. */
static void
flush_drafts_on_signals (void)
{
  static const int numbers[] = { SIGTERM, SIGHUP, SIGINT };
  struct sigaction old;

  /* Under nohup a signal stays ignored. Keys that were pressed before it are dealt with first. */
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (sigaction (numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
      g_unix_signal_add_full (G_PRIORITY_HIGH_IDLE, numbers[i], flush_and_end,
                              GINT_TO_POINTER (numbers[i]), NULL);
}

static void
pz_application_startup (GApplication *application)
{
  PzApplication *self = PZ_APPLICATION (application);

  /* X11 desktops find the window's icon by this name. Any sooner, and --help would show it. */
  g_set_prgname (PZ_APP_ID);
  G_APPLICATION_CLASS (pz_application_parent_class)->startup (application);
  gtk_window_set_default_icon_name (PZ_APP_ID);
  pz_protect_quick_clicks ();
  pz_dialogs_set_up_closing ();
  flush_drafts_on_signals ();
  g_signal_connect (self, "query-end", flush_drafts, NULL);
  pz_shortcuts_install (GTK_APPLICATION (self));

  self->settings = g_settings_new (PZ_APP_ID);
  g_signal_connect (self->settings, "changed::color-scheme", G_CALLBACK (follow_color_scheme),
                    NULL);
  follow_color_scheme (self->settings);
  load_dark_style (self);
}

static void
pz_application_activate (GApplication *application)
{
  pz_application_present_front ();
}

/* The session may end the program with its windows open. */
static void
pz_application_shutdown (GApplication *application)
{
  flush_drafts ();
  G_APPLICATION_CLASS (pz_application_parent_class)->shutdown (application);
}

/* GApplication would read "level:1.json" as a URI. */
static gboolean
pz_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  for (char **argument = *arguments + 1; *argument != NULL; argument++)
    if (g_uri_peek_scheme (*argument) != NULL
        && (strstr (*argument, ":/") == NULL || g_file_test (*argument, G_FILE_TEST_EXISTS)))
      {
        g_autofree char *name = *argument;

        *argument = g_strconcat ("./", name, NULL);
      }
  return G_APPLICATION_CLASS (pz_application_parent_class)
      ->local_command_line (application, arguments, status);
}

static int
pz_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  const int keep_running = -1;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("puzzlewright %s\n", PZ_VERSION);
      return EXIT_SUCCESS;
    }
  if (g_variant_dict_contains (options, "examples")
      && g_application_register (application, NULL, NULL))
    g_action_group_activate_action (G_ACTION_GROUP (application), "examples", NULL);
  return keep_running;
}

static void
pz_application_finalize (GObject *object)
{
  g_clear_object (&PZ_APPLICATION (object)->settings);
  g_clear_object (&PZ_APPLICATION (object)->dark_style);
  G_OBJECT_CLASS (pz_application_parent_class)->finalize (object);
}

static void
pz_application_class_init (PzApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_application_finalize;
  application_class->startup = pz_application_startup;
  application_class->activate = pz_application_activate;
  application_class->shutdown = pz_application_shutdown;
  application_class->local_command_line = pz_application_local_command_line;
  application_class->handle_local_options = pz_application_handle_local_options;
}

static void
pz_application_init (PzApplication *self)
{
  static const GActionEntry actions[] = {
    { "new-window", new_window },
    { "examples", open_examples },
    { "preferences", show_preferences },
    { "shortcuts", show_shortcuts },
    { "about", show_about },
    { "quit", quit },
  };
  static const GOptionEntry options[] = {
    { "examples", .description = N_ ("Open the example pack") },
    { "version", .description = N_ ("Print the version") },
    { NULL },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}

PzApplication *
pz_application_new (void)
{
  g_set_application_name ("Puzzlewright");
  return g_object_new (PZ_TYPE_APPLICATION, "application-id", PZ_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "resource-base-path", PZ_RESOURCE_PATH,
                       "register-session", TRUE, NULL);
}

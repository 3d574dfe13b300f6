#include "gui/application-windows.h"

static GtkApplication *
get_application (void)
{
  return GTK_APPLICATION (g_application_get_default ());
}

GPtrArray *
pz_application_list_windows (void)
{
  GPtrArray *windows = g_ptr_array_new ();

  for (const GList *open = gtk_application_get_windows (get_application ()); open != NULL;
       open = open->next)
    if (PZ_IS_WINDOW (open->data))
      g_ptr_array_add (windows, open->data);
  return windows;
}

GPtrArray *
pz_application_list_documents (void)
{
  GPtrArray *list = pz_application_list_windows ();

  for (guint i = 0; i < list->len; i++)
    g_ptr_array_index (list, i) = pz_window_get_document (g_ptr_array_index (list, i));
  return list;
}

GPtrArray *
pz_application_list_open_files (void)
{
  g_autoptr (GPtrArray) documents = pz_application_list_documents ();

  return pz_workspace_list_files (documents);
}

PzWindow *
pz_application_find_window (PzDocument *document)
{
  g_autoptr (GPtrArray) windows = pz_application_list_windows ();

  for (guint i = 0; i < windows->len; i++)
    if (pz_window_get_document (g_ptr_array_index (windows, i)) == document)
      return g_ptr_array_index (windows, i);
  return NULL;
}

PzWindow *
pz_application_find_saving_to (GFile *file)
{
  g_autoptr (GPtrArray) documents = pz_application_list_documents ();

  return pz_application_find_window (pz_workspace_find_saving_to (documents, file));
}

static PzWindow *
present (PzWindow *window)
{
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

PzWindow *
pz_application_present_new (void)
{
  return present (pz_window_new (get_application ()));
}

PzWindow *
pz_application_present_front (void)
{
  g_autoptr (GPtrArray) windows = pz_application_list_windows ();

  return windows->len > 0 ? present (g_ptr_array_index (windows, 0))
                          : pz_application_present_new ();
}

PzWindow *
pz_application_present_blank (PzWindow *window)
{
  return pz_document_is_blank (pz_window_get_document (window)) ? present (window)
                                                                : pz_application_present_new ();
}

void
pz_application_save_all (const GPtrArray *documents)
{
  for (guint i = 0; i < documents->len; i++)
    {
      PzWindow *window = pz_application_find_window (g_ptr_array_index (documents, i));

      if (window != NULL && pz_document_is_modified (g_ptr_array_index (documents, i)))
        g_action_group_activate_action (G_ACTION_GROUP (window), "save", NULL);
    }
}

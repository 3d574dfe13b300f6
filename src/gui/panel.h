/* A part of the window that follows a PzEditor. The editor is handed down the widget tree, so
 * panels nest in templates without any wiring.
 *
 * Property "playtest", for templates: the editor's, once it is attached. */
#pragma once

#include <adwaita.h>

#include "editor/editor.h"
#include "editor/job.h"

#define PZ_RESOURCE_PATH "/io/github/puzzlewright/Puzzlewright"

#define PZ_TYPE_PANEL (pz_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (PzPanel, pz_panel, PZ, PANEL, AdwBin)

struct _PzPanelClass
{
  AdwBinClass parent_class;

  /* Called once: follow the editor's parts, and show their state. May be NULL. */
  void (*attach) (PzPanel *self, PzEditor *editor);
};

/* Attaches @widget if it is a panel, and every panel inside it, that has no editor yet. */
void pz_panel_attach_all (GtkWidget *widget, PzEditor *editor);

/* Borrowed from @panel, a PzPanel; NULL before it is attached. */
PzEditor *pz_panel_get_editor (gpointer panel);

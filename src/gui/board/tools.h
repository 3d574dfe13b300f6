/* A toolbar that gives the pointer and the keys their meaning on the canvas. Each kind has one for
 * drawing and one for playing. Its functions are called only while it is the one in use.
 *
 * Signal "changed": it would now give another overlay or heading. */
#pragma once

#include "gui/board/canvas.h"
#include "gui/panel.h"

/* What Backspace, Enter and Delete type. */
#define PZ_KEY_BACKSPACE '\b'
#define PZ_KEY_ENTER '\r'
#define PZ_KEY_DELETE 0x7F

#define PZ_TYPE_TOOLS (pz_tools_get_type ())
G_DECLARE_DERIVABLE_TYPE (PzTools, pz_tools, PZ, TOOLS, PzPanel)

typedef enum
{
  PZ_PRESS_SINGLE,
  PZ_PRESS_DOUBLE,    /* the second of a double click */
  PZ_PRESS_SECONDARY, /* only in play; in a design it opens the menu */
} PzPress;

struct _PzToolsClass
{
  PzPanelClass parent_class;

  const char *prefix; /* these three are set by pz_tools_class_set_up() */
  const GActionEntry *actions;
  int n_actions;

  /* The cursor is on the cell that was pressed. TRUE makes what follows a stroke; with FALSE, a
   * drag in a design selects. @stroke is given the PzCell that the pointer has crossed, and may be
   * NULL where no press starts one. */
  gboolean (*press) (PzTools *self, PzPress press);
  void (*stroke) (PzTools *self, const GArray *cells);

  /* Whether @key meant anything. */
  gboolean (*type) (PzTools *self, gunichar key);

  /* A new overlay to show while the overlay model has none; its caption says how to draw. In play
   * the overlay model is never empty, so there this is NULL. */
  PzOverlay *(*default_overlay) (PzTools *self);

  /* May be NULL. */
  PzHeading (*heading) (PzTools *self);
};

/* Sets the template, which has a menu called "menu" whose "accel" attributes become keys on the
 * canvas. @actions are given the toolbar as their data. */
void pz_tools_class_set_up (PzToolsClass *klass, const char *resource, const char *prefix,
                            const GActionEntry *actions, int n_actions);

/* A toolbar of @type that works on @canvas. Its actions are put on @scope. */
PzTools *pz_tools_new (GType type, PzCanvas *canvas, GtkWidget *scope);

/* These take a PzTools, and what they return is borrowed from it. */
PzCanvas *pz_tools_get_canvas (gpointer tools);
PzCursor *pz_tools_get_cursor (gpointer tools);
GMenuModel *pz_tools_get_menu (gpointer tools);
void pz_tools_changed (gpointer tools);

/* Makes @edited, which it takes, the selected board's puzzle. */
void pz_tools_apply (gpointer tools, PzPuzzle *edited, const char *gesture);

/* Moves to @position in play. With @amend it takes the place of the last move. */
void pz_tools_play (gpointer tools, const PzGrid *position, gboolean amend);

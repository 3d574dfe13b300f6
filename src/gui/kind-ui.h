/* The widgets that differ from one kind of puzzle to the next. A kind's panels live as long as the
 * window, and rest while a board of another kind is selected: see pz_editor_get_puzzle_of(). */
#pragma once

#include "core/kind.h"
#include "gui/assistant.h"
#include "gui/layer.h"

/* A line in the list of keys. Without keys, it is the heading of those that follow. */
typedef struct
{
  const char *title;  /* untranslated */
  const char *keys;   /* as GtkShortcutLabel reads them */
  const char *action; /* that the application binds them to, and then only the first is shown */
} PzShortcut;

typedef struct
{
  const PzKind *kind;
  PzPuzzle *(*new_puzzle) (void); /* what New starts from */
  const char *how_to_play;        /* untranslated: the rules and the controls */
  const PzShortcut *shortcuts;    /* its own keys, ending with a row of zeros */
  const PzLiveLayer *layers;      /* the same for its View menu; one at most makes offers */
  const PzAssistance *assistance;

  /* Words the verdict's card further, in new strings: it may replace the report's @summary, and set
   * @count, which is NULL. The function may be NULL. */
  void (*word_verdict) (const PzEditor *editor, char **summary, char **count);

  GType (*tools_type) (void);  /* a PzTools for drawing */
  GType (*player_type) (void); /* a PzTools for play */
  GType (*tray_type) (void);   /* a PzPanel under the canvas that hides itself; may be NULL */
  GType (*rules_type) (void);  /* a PzPanel for the inspector: the goal or the rules */
  GType (*form_type) (void);   /* a PzGeneratorForm for the Generate dialog */
} PzKindUi;

/* One for each kind, then NULL. */
extern const PzKindUi *const pz_kind_uis[];

const PzKindUi *pz_kind_ui_find (const PzKind *kind);

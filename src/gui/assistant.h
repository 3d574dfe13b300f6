/* Help with the selected board: ways to finish the drawing, its constraints, and advice that is
 * found in the background. */
#pragma once

#include "gui/finish-row.h"
#include "gui/inspector/constraints-panel.h"

typedef struct
{
  const char *title; /* untranslated, as is the next */
  const char *subtitle;
  PzFinishFunc finish;
} PzFinishChoice;

/* What it offers for one kind. */
typedef struct
{
  const PzFinishChoice *choices;                         /* ending with a row of zeros */
  void (*offer_constraints) (PzConstraintsPanel *panel); /* the kind's own; may be NULL */
  const PzAnalysis *analysis;
  AdwActionRow *(*advise) (PzEditor *editor, gconstpointer result); /* a new row, or NULL */
  gboolean advice_comes_first;
} PzAssistance;

#define PZ_TYPE_ASSISTANT (pz_assistant_get_type ())
G_DECLARE_FINAL_TYPE (PzAssistant, pz_assistant, PZ, ASSISTANT, PzPanel)

GtkWidget *pz_assistant_new (const PzKind *kind, const PzAssistance *assistance);

/* A panel with advice on the selected board, found in the background once the check has rested. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_ASSISTANT (pz_assistant_get_type ())
G_DECLARE_DERIVABLE_TYPE (PzAssistant, pz_assistant, PZ, ASSISTANT, PzPanel)

struct _PzAssistantClass
{
  PzPanelClass parent_class;
  const PzKind *kind;

  const PzAnalysis *analysis;

  /* Shows the result of the analysis, which is about the selected board. */
  void (*advise) (PzAssistant *self, gconstpointer result);

  /* Dims the advice, which is about another puzzle now. It stays in place until the new advice
   * comes, so that the inspector does not jump under the pointer. */
  void (*outdate) (PzAssistant *self);
};

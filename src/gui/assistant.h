/* A panel with advice on the selected board, found in the background once the check has rested. */
#pragma once

#include "gui/panel.h"

#define PZ_TYPE_ASSISTANT (pz_assistant_get_type ())
G_DECLARE_DERIVABLE_TYPE (PzAssistant, pz_assistant, PZ, ASSISTANT, PzPanel)

struct _PzAssistantClass
{
  PzPanelClass parent_class;
  const PzKind *kind;

  /* Its input is a PzStudy, which the assistant frees, and its owner the assistant. */
  PzWork advise;

  /* Takes the advice away: it was about another puzzle. */
  void (*clear) (PzAssistant *self);
};

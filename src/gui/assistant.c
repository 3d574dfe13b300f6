#include "gui/assistant.h"

typedef struct
{
  PzJob job;
  gboolean asked;
} PzAssistantPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PzAssistant, pz_assistant, PZ_TYPE_PANEL)

/* The solve path comes only once the designer pauses, and goes with every change of puzzle. */
static void
follow_live_check (PzAssistant *self)
{
  PzAssistantPrivate *priv = pz_assistant_get_instance_private (self);
  const PzAssistantClass *klass = PZ_ASSISTANT_GET_CLASS (self);
  const PzEditor *editor = pz_panel_get_editor (self);
  const gboolean ready = pz_live_check_get_path (editor->live_check) != NULL
                         && pz_editor_get_puzzle_of (editor, klass->kind) != NULL;
  PzWork work = klass->advise;

  if (ready == priv->asked)
    return;

  priv->asked = ready;
  work.free_input = (GDestroyNotify) pz_checked_board_free;
  pz_job_cancel (&priv->job);
  if (ready)
    pz_job_start (&priv->job, &work, pz_live_check_new_checked_board (editor->live_check), self);
  else
    klass->outdate (self);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->live_check, follow_live_check, panel);
}

static void
pz_assistant_dispose (GObject *object)
{
  PzAssistantPrivate *priv = pz_assistant_get_instance_private (PZ_ASSISTANT (object));

  pz_job_cancel (&priv->job);
  G_OBJECT_CLASS (pz_assistant_parent_class)->dispose (object);
}

static void
pz_assistant_class_init (PzAssistantClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pz_assistant_dispose;
  PZ_PANEL_CLASS (klass)->attach = attach;
}

static void
pz_assistant_init (PzAssistant *self)
{
}

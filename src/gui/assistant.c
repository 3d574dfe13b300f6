#include "gui/assistant.h"

typedef struct
{
  gboolean advised;
} PzAssistantPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PzAssistant, pz_assistant, PZ_TYPE_PANEL)

static void
follow_live_check (PzAssistant *self)
{
  PzAssistantPrivate *priv = pz_assistant_get_instance_private (self);
  const PzAssistantClass *klass = PZ_ASSISTANT_GET_CLASS (self);
  const PzEditor *editor = pz_panel_get_editor (self);
  gconstpointer result = pz_editor_get_puzzle_of (editor, klass->kind) != NULL
                             ? pz_live_check_ask (editor->live_check, klass->analysis)
                             : NULL;

  if ((result != NULL) == priv->advised)
    return;

  priv->advised = result != NULL;
  if (result != NULL)
    klass->advise (self, result);
  else
    klass->outdate (self);
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->live_check, follow_live_check, panel);
}

static void
pz_assistant_class_init (PzAssistantClass *klass)
{
  PZ_PANEL_CLASS (klass)->attach = attach;
}

static void
pz_assistant_init (PzAssistant *self)
{
}

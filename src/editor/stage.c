#include "editor/stage.h"

struct _PzStage
{
  GObject parent_instance;
  PzDocument *document;
  PzExhibit *exhibit;
  PzPuzzle *subject; /* what the exhibit is about */
};

G_DEFINE_FINAL_TYPE (PzStage, pz_stage, G_TYPE_OBJECT)

static guint changed_signal;

static void
follow_document (PzStage *self)
{
  if (self->subject != pz_document_get_puzzle (self->document))
    pz_stage_show (self, NULL);
}

static void
pz_stage_finalize (GObject *object)
{
  PzStage *self = PZ_STAGE (object);

  g_clear_pointer (&self->exhibit, pz_exhibit_unref);
  g_clear_pointer (&self->subject, pz_puzzle_unref);
  g_object_unref (self->document);
  G_OBJECT_CLASS (pz_stage_parent_class)->finalize (object);
}

static void
pz_stage_class_init (PzStageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_stage_finalize;
  changed_signal = g_signal_new ("changed", PZ_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
pz_stage_init (PzStage *self)
{
}

PzStage *
pz_stage_new (PzDocument *document)
{
  PzStage *self = g_object_new (PZ_TYPE_STAGE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const PzExhibit *
pz_stage_get_exhibit (PzStage *self)
{
  /* Whoever hears of an edit before the stage does must not draw the old exhibit on it. */
  return self->subject == pz_document_get_puzzle (self->document) ? self->exhibit : NULL;
}

void
pz_stage_show (PzStage *self, const PzExhibit *exhibit)
{
  g_autoptr (PzExhibit) old = g_steal_pointer (&self->exhibit);

  g_clear_pointer (&self->subject, pz_puzzle_unref);
  if (exhibit != NULL)
    {
      self->exhibit = pz_exhibit_ref (exhibit);
      self->subject = pz_puzzle_ref (pz_document_get_puzzle (self->document));
    }
  if (exhibit != old)
    g_signal_emit (self, changed_signal, 0);
}

#include "editor/overlay-model.h"

struct _PzOverlayModel
{
  GObject parent_instance;
  PzDocument *document;
  PzOverlay *overlay;
  PzPuzzle *subject; /* what the overlay is about */
};

G_DEFINE_FINAL_TYPE (PzOverlayModel, pz_overlay_model, G_TYPE_OBJECT)

static guint changed_signal;

static void
follow_document (PzOverlayModel *self)
{
  if (self->subject != pz_document_get_puzzle (self->document))
    pz_overlay_model_show (self, NULL);
}

static void
pz_overlay_model_finalize (GObject *object)
{
  PzOverlayModel *self = PZ_OVERLAY_MODEL (object);

  g_clear_pointer (&self->overlay, pz_overlay_unref);
  g_clear_pointer (&self->subject, pz_puzzle_unref);
  g_object_unref (self->document);
  G_OBJECT_CLASS (pz_overlay_model_parent_class)->finalize (object);
}

static void
pz_overlay_model_class_init (PzOverlayModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_overlay_model_finalize;
  changed_signal = g_signal_new ("changed", PZ_TYPE_OVERLAY_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pz_overlay_model_init (PzOverlayModel *self)
{
}

PzOverlayModel *
pz_overlay_model_new (PzDocument *document)
{
  PzOverlayModel *self = g_object_new (PZ_TYPE_OVERLAY_MODEL, NULL);

  self->document = g_object_ref (document);
  pz_editor_follow (document, follow_document, self);
  return self;
}

const PzOverlay *
pz_overlay_model_get_overlay (PzOverlayModel *self)
{
  /* Whoever is told of an edit before the overlay model must not draw the old overlay on it. */
  return self->subject == pz_document_get_puzzle (self->document) ? self->overlay : NULL;
}

void
pz_overlay_model_show (PzOverlayModel *self, const PzOverlay *overlay)
{
  g_autoptr (PzOverlay) old = g_steal_pointer (&self->overlay);

  g_clear_pointer (&self->subject, pz_puzzle_unref);
  if (overlay != NULL)
    {
      self->overlay = pz_overlay_ref (overlay);
      self->subject = pz_puzzle_ref (pz_document_get_puzzle (self->document));
    }
  if (overlay != old)
    g_signal_emit (self, changed_signal, 0);
}

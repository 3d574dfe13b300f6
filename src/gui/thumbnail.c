#include "gui/thumbnail.h"

/* PLACEHOLDER */
struct _PzThumbnail
{
  GtkWidget parent_instance;
};
G_DEFINE_FINAL_TYPE (PzThumbnail, pz_thumbnail, GTK_TYPE_WIDGET)
static void
pz_thumbnail_class_init (PzThumbnailClass *klass)
{
}
static void
pz_thumbnail_init (PzThumbnail *self)
{
}
void
pz_thumbnail_set_puzzle (PzThumbnail *self, const PzPuzzle *puzzle)
{
}

#include "gui/places.h"

struct _PzPlaces
{
  GObject parent_instance;
  GPtrArray *items; /* NULL until asked for */
};

static void implement_list_model (GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PzPlaces, pz_places, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, implement_list_model))

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return PZ_PLACES (model)->items->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *items = PZ_PLACES (model)->items;

  if (position >= items->len)
    return NULL;
  if (g_ptr_array_index (items, position) == NULL)
    g_ptr_array_index (items, position) = g_object_new (G_TYPE_OBJECT, NULL);
  return g_object_ref (g_ptr_array_index (items, position));
}

static void
implement_list_model (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
pz_places_finalize (GObject *object)
{
  g_ptr_array_unref (PZ_PLACES (object)->items);
  G_OBJECT_CLASS (pz_places_parent_class)->finalize (object);
}

static void
pz_places_class_init (PzPlacesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_places_finalize;
}

static void
release_item (gpointer item)
{
  g_clear_object (&item);
}

static void
pz_places_init (PzPlaces *self)
{
  self->items = g_ptr_array_new_with_free_func (release_item);
}

PzPlaces *
pz_places_new (void)
{
  return g_object_new (PZ_TYPE_PLACES, NULL);
}

void
pz_places_set_length (PzPlaces *self, guint length)
{
  const guint old_length = self->items->len;
  const guint kept = MIN (old_length, length);

  if (length == old_length)
    return;
  g_ptr_array_set_size (self->items, (int) length);
  g_list_model_items_changed (G_LIST_MODEL (self), kept, old_length - kept, length - kept);
}

#include "editor/board-list.h"

struct _PzBoardItem
{
  GObject parent_instance;
  PzBoard *board;
  guint place;
};

struct _PzBoardList
{
  GObject parent_instance;
  PzPack *pack;
  GArray *places;   /* NULL for all */
  GPtrArray *items; /* each NULL until asked for */
};

static guint rearranged_signal;

static void implement_list_model (GListModelInterface *interface);

G_DEFINE_FINAL_TYPE (PzBoardItem, pz_board_item, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE (PzBoardList, pz_board_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, implement_list_model))

static void
pz_board_item_finalize (GObject *object)
{
  pz_board_unref (PZ_BOARD_ITEM (object)->board);
  G_OBJECT_CLASS (pz_board_item_parent_class)->finalize (object);
}

static void
pz_board_item_class_init (PzBoardItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_board_item_finalize;
}

static void
pz_board_item_init (PzBoardItem *self)
{
}

const PzBoard *
pz_board_item_get_board (PzBoardItem *self)
{
  return self->board;
}

guint
pz_board_item_get_place (PzBoardItem *self)
{
  return self->place;
}

guint
pz_board_list_get_place (PzBoardList *self, guint position)
{
  return self->places != NULL ? g_array_index (self->places, guint, position) : position;
}

guint
pz_board_list_find (PzBoardList *self, guint place)
{
  for (guint position = 0; position < self->items->len; position++)
    if (pz_board_list_get_place (self, position) == place)
      return position;
  return G_MAXUINT;
}

static void
show_board (PzBoardList *self, guint position)
{
  PzBoardItem *item = g_ptr_array_index (self->items, position);
  g_autoptr (PzBoard) old = item->board;

  item->place = pz_board_list_get_place (self, position);
  item->board = pz_board_ref (pz_pack_board (self->pack, item->place));
}

static GType
get_item_type (GListModel *model)
{
  return PZ_TYPE_BOARD_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return PZ_BOARD_LIST (model)->items->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  PzBoardList *self = PZ_BOARD_LIST (model);

  if (position >= self->items->len)
    return NULL;
  if (g_ptr_array_index (self->items, position) == NULL)
    {
      g_ptr_array_index (self->items, position) = g_object_new (PZ_TYPE_BOARD_ITEM, NULL);
      show_board (self, position);
    }
  return g_object_ref (g_ptr_array_index (self->items, position));
}

static void
implement_list_model (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
pz_board_list_finalize (GObject *object)
{
  g_ptr_array_unref (PZ_BOARD_LIST (object)->items);
  g_clear_pointer (&PZ_BOARD_LIST (object)->places, g_array_unref);
  g_clear_pointer (&PZ_BOARD_LIST (object)->pack, pz_pack_unref);
  G_OBJECT_CLASS (pz_board_list_parent_class)->finalize (object);
}

static void
pz_board_list_class_init (PzBoardListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_board_list_finalize;
  rearranged_signal = g_signal_new ("rearranged", PZ_TYPE_BOARD_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
release_item (gpointer item)
{
  g_clear_object (&item);
}

static void
pz_board_list_init (PzBoardList *self)
{
  self->items = g_ptr_array_new_with_free_func (release_item);
}

PzBoardList *
pz_board_list_new (void)
{
  return g_object_new (PZ_TYPE_BOARD_LIST, NULL);
}

static void
follow_document (PzDocument *document, PzBoardList *self)
{
  pz_board_list_set_pack (self, pz_document_get_pack (document));
}

PzBoardList *
pz_board_list_new_for_document (PzDocument *document)
{
  PzBoardList *self = pz_board_list_new ();

  g_signal_connect_object (document, "changed", G_CALLBACK (follow_document), self,
                           G_CONNECT_DEFAULT);
  follow_document (document, self);
  return self;
}

void
pz_board_list_set_places (PzBoardList *self, const PzPack *pack, GArray *places)
{
  g_autoptr (PzPack) old = self->pack;
  g_autoptr (GArray) old_places = self->places;
  const guint old_length = self->items->len;
  const guint length = places != NULL ? places->len : pack != NULL ? pz_pack_size (pack) : 0;
  const guint kept = MIN (old_length, length);

  self->pack = pack != NULL ? pz_pack_ref (pack) : NULL;
  self->places = places != NULL ? g_array_ref (places) : NULL;
  g_ptr_array_set_size (self->items, (int) length);
  for (guint i = 0; i < kept && (pack != old || places != old_places); i++)
    if (g_ptr_array_index (self->items, i) != NULL)
      show_board (self, i);
  if (length != old_length)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, old_length - kept, length - kept);
  if (places != old_places)
    g_signal_emit (self, rearranged_signal, 0);
}

void
pz_board_list_set_pack (PzBoardList *self, const PzPack *pack)
{
  pz_board_list_set_places (self, pack, NULL);
}

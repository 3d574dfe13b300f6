#include "editor/board-list.h"

struct _PzBoardItem
{
  GObject parent_instance;
  PzBoard *board;
};

struct _PzBoardList
{
  GObject parent_instance;
  PzPack *pack;
  GPtrArray *items; /* each NULL until asked for */
};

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

static void
show_board (PzBoardItem *item, const PzBoard *board)
{
  g_autoptr (PzBoard) old = item->board;

  item->board = pz_board_ref (board);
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
  const PzBoardList *self = PZ_BOARD_LIST (model);

  if (position >= self->items->len)
    return NULL;
  if (g_ptr_array_index (self->items, position) == NULL)
    {
      g_ptr_array_index (self->items, position) = g_object_new (PZ_TYPE_BOARD_ITEM, NULL);
      show_board (g_ptr_array_index (self->items, position), pz_pack_board (self->pack, position));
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
  g_clear_pointer (&PZ_BOARD_LIST (object)->pack, pz_pack_unref);
  G_OBJECT_CLASS (pz_board_list_parent_class)->finalize (object);
}

static void
pz_board_list_class_init (PzBoardListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_board_list_finalize;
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
pz_board_list_set_pack (PzBoardList *self, const PzPack *pack)
{
  g_autoptr (PzPack) old = self->pack;
  const guint old_length = self->items->len;
  const guint length = pack != NULL ? pz_pack_size (pack) : 0;
  const guint kept = MIN (old_length, length);

  self->pack = pack != NULL ? pz_pack_ref (pack) : NULL;
  g_ptr_array_set_size (self->items, (int) length);
  for (guint i = 0; i < kept && pack != old; i++)
    if (g_ptr_array_index (self->items, i) != NULL)
      show_board (g_ptr_array_index (self->items, i), pz_pack_board (pack, i));
  if (length != old_length)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, old_length - kept, length - kept);
}

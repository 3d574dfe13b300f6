/* The boards of one file. */
#pragma once

#include "core/board.h"

#define PZ_MAX_BOARDS 100000

/* An entry of a pack file that is no board we can read. Saving writes it back untouched. */
typedef struct
{
  guint position; /* how many readable boards stood before it */
  char *json;
} PzUnreadable;

/* Reference-counted. Whoever makes or copies a pack may fill it in; once shared it never changes.
 * It owns its members. */
typedef struct
{
  char *title;           /* may be NULL */
  GPtrArray *boards;     /* PzBoard */
  GPtrArray *unreadable; /* PzUnreadable, in file order; shared between copies */
  GPtrArray *members;    /* PzMember: the unknown ones; may be NULL */
  gboolean bare; /* read from JSON that is a board or an array of boards, and no pack file */
} PzPack;

PzPack *pz_pack_new (void);

/* A pack with its own array of the same boards. */
PzPack *pz_pack_copy (const PzPack *pack);

PzPack *pz_pack_ref (const PzPack *pack);
void pz_pack_unref (PzPack *pack);

/* These change a pack that is not shared yet, and take their own reference to @board. */
void pz_pack_add (PzPack *pack, const PzBoard *board);
void pz_pack_replace (PzPack *pack, guint index, const PzBoard *board);

/* For a reader: keeps @json at the present end of a new pack. */
void pz_pack_add_unreadable (PzPack *pack, const char *json);

/* Gets either a board or, with @board NULL, the JSON of an unreadable entry. */
typedef void (*PzPackEntryFunc) (const PzBoard *board, const char *unreadable, gpointer data);

/* Visits the boards and the unreadable entries, in the order of the file. */
void pz_pack_foreach_entry (const PzPack *pack, PzPackEntryFunc visit, gpointer data);

/* Gives each board without an id one that no other has. It follows from the puzzle, so that reading
 * the same file twice gives the same ids. */
void pz_pack_assign_ids (PzPack *pack);

static inline guint
pz_pack_size (const PzPack *pack)
{
  return pack->boards->len;
}

static inline const PzBoard *
pz_pack_board (const PzPack *pack, guint index)
{
  return g_ptr_array_index (pack->boards, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzPack, pz_pack_unref)

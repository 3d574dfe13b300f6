/* A dense table with a cost for each combination of the states of a few variables. Each variable
 * has one of the table's slots, which are the digits of an index. */
#pragma once

#include <gio/gio.h>

/* Costs go no higher than this, which also stands for a state that cannot be reached. */
#define PZ_STATE_TABLE_INFINITY G_MAXUINT8

#define PZ_STATE_TABLE_MOST_SLOTS 64

/* A set of entries: for each slot, a bit for each state that it may have. */
typedef struct
{
  guint32 states[PZ_STATE_TABLE_MOST_SLOTS];
} PzStateSet;

typedef struct
{
  guint8 *costs;             /* NULL in a dry run, which only counts the size and the work */
  GCancellable *cancellable; /* once it is cancelled, the costs mean nothing */
  gssize size;
  gssize most_size; /* so far */
  gint64 work;
  guint n_slots;
  guint variable[PZ_STATE_TABLE_MOST_SLOTS];
  gssize stride[PZ_STATE_TABLE_MOST_SLOTS];
  PzStateSet all; /* a slot without a variable is in state 0 */
} PzStateTable;

/* A cost to be had from another entry. */
typedef struct
{
  gssize offset; /* from the entry that gets it: a sum of strides */
  guint8 extra;
} PzStateSource;

/* A table without variables, whose one cost is 0. @size is the most_size of a dry run of the same
 * calls, or 0 to make a dry run. If the memory is not to be had, that makes a dry run too. */
PzStateTable *pz_state_table_new (gssize size, GCancellable *cancellable);
void pz_state_table_free (PzStateTable *table);

/* Adds a @variable with 2 to 31 @states, and returns its slot. State 0 has the costs so far,
 * and the caller must set the others. */
guint pz_state_table_add (PzStateTable *table, guint variable, guint states);

/* The slot of @variable, or n_slots if it is not in the table. */
guint pz_state_table_find (const PzStateTable *table, guint variable);

/* Removes the variable of @slot, and keeps the costs of its state 0. Others may change slots. */
void pz_state_table_remove (PzStateTable *table, guint slot);

/* Gives each of @entries the lesser of two costs. One that comes from another of @entries may be
 * the old cost there, or the new one. */
void pz_state_table_update (PzStateTable *table, const PzStateSet *entries, PzStateSource one,
                            PzStateSource other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzStateTable, pz_state_table_free)

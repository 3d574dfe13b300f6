/* The codes of some levels, for a kind to find legends for. */
#pragma once

#include "formats/game/code-grid.h"

typedef struct
{
  const char *code;
  guint count;
} PzCodeCount;

/* It owns its arrays and the grids. */
typedef struct PzCodeStats
{
  GPtrArray *grids;  /* PzCodeGrid, or NULL for a level that has none */
  GArray *codes;     /* PzCodeCount, the most frequent first */
  GHashTable *index; /* from a code to its place among them, plus one */
  guint n_cells;
  guint n_read;         /* grids */
  guint n_parts;        /* of a code, at most */
  const PzLayer *layer; /* the first; borrowed */
} PzCodeStats;

/* Takes @grids, which were read from @layers. */
PzCodeStats *pz_code_stats_new (GPtrArray *grids, const GArray *layers);
void pz_code_stats_free (PzCodeStats *stats);

/* How often @code comes. */
guint pz_code_stats_count (const PzCodeStats *stats, const char *code);

static inline const PzCodeCount *
pz_code_stats_at (const PzCodeStats *stats, guint index)
{
  return &g_array_index (stats->codes, PzCodeCount, index);
}

/* For a @code that is there. */
static inline guint
pz_code_stats_place (const PzCodeStats *stats, const char *code)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (stats->index, code)) - 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzCodeStats, pz_code_stats_free)

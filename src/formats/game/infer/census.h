/* The codes of some levels, for a kind to find legends for. */
#pragma once

#include "formats/game/sheet.h"

typedef struct
{
  const char *code;
  guint count;
} PzCodeCount;

/* It owns its arrays and the sheets. */
typedef struct PzCensus
{
  GPtrArray *sheets; /* PzSheet, or NULL for a level that has none */
  GArray *codes;     /* PzCodeCount, the most frequent first */
  GHashTable *index; /* from a code to its place among them, plus one */
  guint n_cells;
  guint n_read;         /* sheets */
  guint n_parts;        /* of a code, at most */
  const PzLayer *layer; /* the first; borrowed */
} PzCensus;

/* Takes @sheets, which were read from @layers. */
PzCensus *pz_census_new (GPtrArray *sheets, const GArray *layers);
void pz_census_free (PzCensus *census);

/* How often @code comes. */
guint pz_census_count (const PzCensus *census, const char *code);

static inline const PzCodeCount *
pz_census_code (const PzCensus *census, guint index)
{
  return &g_array_index (census->codes, PzCodeCount, index);
}

/* For a @code that is there. */
static inline guint
pz_census_place (const PzCensus *census, const char *code)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (census->index, code)) - 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzCensus, pz_census_free)

/* The playtest results of a document's pack. They are read again only when they change, and set
 * against the boards only when someone asks. */
#pragma once

#include "editor/live-check.h"
#include "playtest/table.h"

/* Start one with zeros. It owns its members. */
typedef struct
{
  GPtrArray *members; /* of the pack that @results were read from */
  PzPlaytestResults *results;
} PzResultsCache;

/* Borrowed until the next call; NULL if @pack has none. */
PzPlaytestResults *pz_results_cache_get (PzResultsCache *cache, const PzPack *pack);

/* A new array of PzResultsRow, with what @live_check knows so far. They last as the results do. */
GArray *pz_results_cache_make_rows (PzResultsCache *cache, const PzPack *pack,
                                    PzLiveCheck *live_check);

void pz_results_cache_clear (PzResultsCache *cache);

#pragma once

#include "core/pack.h"
#include "formats/spool.h"

/* The pack file, always the same bytes for the same pack. Returns NULL with PZ_ERROR_LIMIT where
 * the reader would refuse it. */
GBytes *pz_pack_write_json (const PzPack *pack, GError **error);

/* The same into an empty @spool, whose text is of no use after a failure. */
gboolean pz_pack_spool_json (const PzPack *pack, PzSpool *spool, GError **error);

/* The same board by board, so that the boards need not all be in memory beside their text. */
typedef struct PzPackWriter PzPackWriter;

/* The file gets the title and the unknown members of @model, but not its boards. */
PzPackWriter *pz_pack_writer_new (const PzPack *model, PzSpool *spool);
void pz_pack_writer_add (PzPackWriter *writer, const PzBoard *board);

/* For a board straight from a generator. It holds nothing of a user's, and so is not read back,
 * which would take as long as making it. */
void pz_pack_writer_add_generated (PzPackWriter *writer, const PzBoard *board);

/* Frees @writer. */
gboolean pz_pack_writer_finish (PzPackWriter *writer, GError **error);

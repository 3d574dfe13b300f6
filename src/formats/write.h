/* Writes boards in any format, and says what does not survive. */
#pragma once

#include "core/pack.h"
#include "formats/registry.h"

/* It owns its members. The arrays hold translated sentences. */
typedef struct
{
  GBytes *bytes;       /* UTF-8; empty if no board could be written */
  guint n_written;     /* boards */
  GPtrArray *losses;   /* one for each sort of thing that the written boards lose */
  GPtrArray *refusals; /* one for each board that was left out */
} PzConversion;

/* Returns NULL with PZ_ERROR_LIMIT where the reader would refuse the result. */
PzConversion *pz_write_pack (const PzPack *pack, const PzFormat *format, GError **error);

void pz_conversion_free (PzConversion *conversion);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzConversion, pz_conversion_free)

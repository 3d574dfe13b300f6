/* The ways in which a file could be read, and what one of them makes of it. Both block. */
#pragma once

#include <gio/gio.h>

#include "formats/game/read.h"

/* Reference-counted and constant. It owns its members. */
typedef struct
{
  GBytes *bytes;
  GPtrArray *mappings; /* PzMapping, never empty. One without layers reads the standard formats. */
} PzReadCandidates;

/* The present reading of @file comes first. Returns NULL if it cannot be loaded. */
PzReadCandidates *pz_read_candidates_find (GFile *file, GCancellable *cancellable, GError **error);
PzReadCandidates *pz_read_candidates_ref (const PzReadCandidates *candidates);
void pz_read_candidates_unref (PzReadCandidates *candidates);

static inline gboolean
pz_mapping_is_standard (const PzMapping *mapping)
{
  return mapping->grid.layers->len == 0;
}

/* It owns its members. The standard formats give no spans. */
typedef struct
{
  PzGameFile *file;
  GPtrArray *problems; /* PzProblem */
} PzReadPreview;

PzReadPreview *pz_read_preview_new (GBytes *bytes, const PzMapping *mapping);
void pz_read_preview_free (PzReadPreview *preview);

/* Has @files, an array of GFile, read by @mapping from now on. It does not block for long. */
gboolean pz_read_preview_remember (const GPtrArray *files, const PzMapping *mapping,
                                   GError **error);

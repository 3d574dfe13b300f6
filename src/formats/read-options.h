/* How to read a text, and how one was read. */
#pragma once

#include "formats/format.h"
#include "formats/game/mapping.h"

/* Zeros are the defaults. The members are borrowed. */
typedef struct
{
  guint jobs;           /* threads that share the boards of a JSON pack; 0 for one on each core */
  const char *encoding; /* of text that has no byte order mark */
  const char *rules;    /* of boards that state none, as in formats/spelling/rules.h */
  const PzMapping *mapping; /* reads all but our own packs; without it, one is inferred */
  const GPtrArray *alike;   /* PzMapping: those of the files beside it, which are tried first */
} PzReadOptions;

/* How a text was read. */
typedef struct
{
  const PzFormat *format;       /* of its first board */
  const char *assumed_encoding; /* static; NULL where the text or the options tell it */

  /* Both are NULL unless it is a game's file. */
  PzMapping *mapping; /* with the encoding and the rules that were asked for */
  GBytes *bytes;
} PzReadInfo;

static inline void
pz_read_info_clear (PzReadInfo *info)
{
  g_clear_pointer (&info->mapping, pz_mapping_free);
  g_clear_pointer (&info->bytes, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzReadInfo, pz_read_info_clear)

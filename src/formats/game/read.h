/* Reads a game's file by a mapping. */
#pragma once

#include "core/pack.h"
#include "formats/game/mapping.h"
#include "formats/problem.h"

/* Bytes of a text. */
typedef struct
{
  guint start;
  guint end;
} PzSpan;

/* It owns its members. */
typedef struct
{
  char *text;    /* in UTF-8, with its own line ends and byte order mark; "" if it is no text */
  PzPack *pack;  /* the readable levels, each with an id; NULL if there is none */
  GArray *spans; /* PzSpan: where each board of @pack stands in @text */
} PzGameFile;

/* Never NULL. What could not be read goes into @problems under @name. */
PzGameFile *pz_game_read (GBytes *bytes, const char *name, const PzMapping *mapping,
                          GPtrArray *problems);

void pz_game_file_free (PzGameFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzGameFile, pz_game_file_free)

/* Reads boards in any format. The content decides which, never the file's name. */
#pragma once

#include "formats/file-limit.h"
#include "formats/problem.h"
#include "formats/registry.h"

/* Zeros are the defaults. The strings are borrowed. */
typedef struct
{
  guint jobs;           /* threads that share the boards of a JSON pack; 0 for one on each core */
  const char *encoding; /* of text that has no byte order mark */
  const char *rules;    /* of boards that state none, as in formats/spelling/rules.h */
} PzReadOptions;

/* How a text was read. */
typedef struct
{
  const PzFormat *format;       /* of its first board */
  const char *assumed_encoding; /* static; NULL where the text or the options tell it */
} PzReadInfo;

/* A new pack of the readable boards, each with an id, or NULL if the whole is refused. What could
 * not be read goes into @problems under @name. @info may be NULL. */
PzPack *pz_read_bytes (GBytes *bytes, const char *name, PzReadInfo *info, GPtrArray *problems);

/* The same for what may be large. It takes @bytes, to work in their memory. */
PzPack *pz_read_and_free_bytes (GBytes *bytes, const char *name, const PzReadOptions *options,
                                PzReadInfo *info, GPtrArray *problems);

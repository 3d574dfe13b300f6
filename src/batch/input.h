/* The boards of several files, and what could not be read of them. */
#pragma once

#include <gio/gio.h>

#include "formats/read.h"
#include "formats/spelling/rules.h"

/* One pack that was read. It owns its members. */
typedef struct
{
  char *name;  /* for people and reports */
  GFile *file; /* NULL for standard input and for a pack in memory */
  char *etag;  /* of @file as it was read; may be NULL */
  PzReadInfo info;
  gboolean was_chosen; /* its encoding or its rules were given */
  PzPack *pack;
} PzSource;

/* Reference-counted, and constant once shared. It owns its members. */
typedef struct
{
  GPtrArray *sources;  /* PzSource, in input order */
  GPtrArray *problems; /* PzProblem, in input order */
  GPtrArray *files;    /* GFile: each that was to be read, whether it could be or not */
  PzReadOptions options;
  GHashTable *options_by_uri; /* PzReadOptions for single files; may be NULL */
  gboolean natural_order;     /* of file names: level2 before level10 */
} PzInput;

PzInput *pz_input_new (void);
PzInput *pz_input_ref (const PzInput *input);
void pz_input_unref (PzInput *input);

/* Reads a file, or every file in and below a folder, until cancelled. @name is what the user calls
 * it, or NULL for its full path. */
void pz_input_add_file (PzInput *input, GFile *file, const char *name, GCancellable *cancellable);

/* The same for the @paths of a command line, which end with NULL. "-" is standard input. */
void pz_input_add_paths (PzInput *input, const char *const *paths);

void pz_input_add_pack (PzInput *input, const PzPack *pack, const char *name);

/* How @file is read. It is NULL for standard input. */
PzReadOptions pz_input_get_options (const PzInput *input, GFile *file);

/* A new pack of all the boards, the unreadable ones too. It has the title that the sources agree
 * on, and of each unknown member the first. */
PzPack *pz_input_merge (const PzInput *input);

/* The rules that the boards which state none seem made for. It blocks to try some. */
PzSuggestedRules pz_input_suggest_rules (const PzInput *input);

static inline const PzSource *
pz_input_source (const PzInput *input, guint index)
{
  return g_ptr_array_index (input->sources, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzInput, pz_input_unref)

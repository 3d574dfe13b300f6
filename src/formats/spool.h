/* Text that must be complete before any of it goes out. An export can be a hundred times the size
 * of its source, so all but the end waits in a nameless temporary file. */
#pragma once

#include <glib.h>

/* Start one as { .text = g_string_new (NULL) }. */
typedef struct
{
  GString *text;            /* the end, to append to */
  gboolean stays_in_memory; /* also set where no temporary file can be had */

  /* Private. */
  gsize set_aside; /* bytes before @text */
  int descriptor;  /* open once there are any */
} PzSpool;

void pz_spool_clear (PzSpool *spool);

/* Empties the text into the temporary file, if it has grown long. */
void pz_spool_set_aside (PzSpool *spool);

/* These two return 0, or the errno of what failed. */
int pz_spool_write (const PzSpool *spool, int descriptor);
int pz_write_all (int descriptor, const char *data, gsize length);

static inline gsize
pz_spool_size (const PzSpool *spool)
{
  return spool->set_aside + spool->text->len;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzSpool, pz_spool_clear)

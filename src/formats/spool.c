#include "formats/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define LONGEST_TEXT ((gsize) 1024 * 1024)
#define PIECE_SIZE ((gsize) 64 * 1024)

void
pz_spool_clear (PzSpool *spool)
{
  if (spool->text != NULL)
    g_string_free (spool->text, TRUE);
  if (spool->set_aside > 0)
    close (spool->descriptor);
  *spool = (PzSpool){ 0 };
}

int
pz_write_all (int descriptor, const char *data, gsize length)
{
  for (gsize done = 0; done < length;)
    {
      const gssize count = write (descriptor, data + done, length - done);

      if (count >= 0)
        done += count;
      else if (errno != EINTR)
        return errno;
    }
  return 0;
}

/* With the number of a closed standard stream, it would swallow what is written to that. */
static int
open_nameless_file (void)
{
  g_autofree char *path = NULL;
  const int lowest = g_file_open_tmp ("puzzlewright-XXXXXX", &path, NULL);
  int descriptor;

  if (lowest < 0)
    return -1;
  g_unlink (path);
  descriptor = fcntl (lowest, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  close (lowest);
  return descriptor;
}

void
pz_spool_set_aside (PzSpool *spool)
{
  if (spool->stays_in_memory || spool->text->len <= LONGEST_TEXT)
    return;

  if (spool->set_aside == 0)
    spool->descriptor = open_nameless_file ();
  if (spool->descriptor >= 0
      && pz_write_all (spool->descriptor, spool->text->str, spool->text->len) == 0)
    {
      spool->set_aside += spool->text->len;
      g_string_truncate (spool->text, 0);
      return;
    }

  spool->stays_in_memory = TRUE;
  if (spool->set_aside == 0 && spool->descriptor >= 0)
    close (spool->descriptor);
}

int
pz_spool_write (const PzSpool *spool, int descriptor)
{
  g_autofree char *piece = g_malloc (PIECE_SIZE);
  int failure = 0;

  for (gsize done = 0; done < spool->set_aside && failure == 0;)
    {
      const gssize count =
          pread (spool->descriptor, piece, MIN (PIECE_SIZE, spool->set_aside - done), (off_t) done);

      if (count <= 0)
        return count < 0 ? errno : EIO;
      failure = pz_write_all (descriptor, piece, count);
      done += count;
    }
  return failure != 0 ? failure : pz_write_all (descriptor, spool->text->str, spool->text->len);
}

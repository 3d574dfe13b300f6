/* A stand-in for a network share, which keeps its files in a local folder. */
#pragma once

#include <gio/gio.h>

/* A new file that is not native. Writing it fails after @room bytes, and, as with GVfs, closing
 * the stream then leaves the part in place. */
GFile *share_file_new (const char *path, gsize room);

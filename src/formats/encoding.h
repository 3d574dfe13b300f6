/* Text as people's programs save it. */
#pragma once

#include "formats/problem.h"

/* Takes @bytes, which may be UTF-8, UTF-16 or Windows-1252. Returns @length bytes of valid UTF-8
 * without a byte order mark or a NUL, with "\n" for every line end, and with room for one more.
 * What is no text, or grows past the size limit of a file, gives NULL and a problem under @name. */
char *pz_encoding_decode (GBytes *bytes, const char *name, gsize *length, GPtrArray *problems);

/* Text as people's programs save it. */
#pragma once

#include "formats/problem.h"

/* @bytes as valid UTF-8 without a byte order mark or a NUL, and with "\n" for every line end. They
 * may be UTF-8, UTF-16 or Windows-1252. What is no text, or grows past the size limit of a file,
 * gives NULL, and a problem under @name. */
GBytes *pz_encoding_decode (GBytes *bytes, const char *name, GPtrArray *problems);

/* Text as people's programs save it. */
#pragma once

#include "formats/problem.h"

/* Takes @bytes. A byte order mark tells their encoding; without one they are in @charset or, if
 * that is NULL, in UTF-8, else in Windows-1252, to which @assumed is then set. Returns @length
 * bytes of valid UTF-8 without a mark or a NUL, with "\n" for every line end, and with room for one
 * more. What is no text, or grows past the size limit of a file, gives NULL and a problem under
 * @name. */
char *pz_encoding_decode (GBytes *bytes, const char *name, const char *charset,
                          const char **assumed, gsize *length, GPtrArray *problems);

/* The name of the encoding that this finds, which is static or @charset. */
const char *pz_encoding_find (GBytes *bytes, const char *charset);

gboolean pz_encoding_exists (const char *charset);

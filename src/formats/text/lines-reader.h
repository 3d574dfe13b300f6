/* Reads the formats that go by lines. One text may mix them. */
#pragma once

#include "core/pack.h"
#include "formats/format.h"
#include "formats/problem.h"

/* A new pack of the readable boards in valid UTF-8, still without ids, or NULL if there is none or
 * a limit is passed. @format is set to that of the first board. @text, which has room for one more
 * byte, is used up. */
PzPack *pz_lines_read (char *text, gsize length, const char *name, const char *rules,
                       const PzFormat **format, GPtrArray *problems);

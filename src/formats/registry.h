#pragma once

#include "formats/format.h"

/* Every format, then NULL. Of those that detect a line, the first reads it. */
extern const PzFormat *const pz_formats[];

extern const PzFormat pz_json_format;
extern const PzFormat pz_text_format; /* reads the lines that no format detects */

/* The writable format called @name in any letter case, or NULL. */
const PzFormat *pz_format_find (const char *name);

/* A new "json, text, …" of the writable ones. */
char *pz_formats_list_names (void);

/* The syntax of JSON, checked in one pass that allocates nothing. json-glib cannot do this: it
 * crashes on deep nesting, stops after the first of two documents, and accepts hex and comments. */
#pragma once

#include "core/json/value.h"

#define PZ_JSON_MAX_DEPTH 64

/* The one value that @text holds, or an absent one and a fault. @text is valid UTF-8, and need not
 * end in a NUL. It is held to RFC 8259, except that true, false and null may have capitals. */
PzJson pz_json_scan (const char *text, gsize length, PzJsonFault *fault);

/* The syntax of JSON, checked in one pass that builds no tree. json-glib cannot do this: it
 * crashes on deep nesting, stops after the first of two documents, and accepts hex and comments. */
#pragma once

#include "core/json/value.h"

#define PZ_JSON_MAX_DEPTH 64

/* The one value that @text holds, or an absent one and a fault. @text is valid UTF-8, and need not
 * end in a NUL. It is held to RFC 8259, except that true, false and null may have capitals. */
PzJson pz_json_scan (const char *text, gsize length, PzJsonFault *fault);

/* The array that is the bulk of a document: the root, or else a member of the root. The scan notes
 * where its items lie, which spares a second pass that no other thread could help with. */
typedef struct
{
  const char *name; /* of the member, with its quotes */
  guint most;       /* items to note */
  GArray *items;    /* PzJson: gains the first of them */
  PzJson array;     /* stays absent where the name is not there, spelled just so */
} PzJsonBulk;

PzJson pz_json_scan_bulk (const char *text, gsize length, PzJsonBulk *bulk, PzJsonFault *fault);

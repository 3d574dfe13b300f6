/* Writes JSON as it goes, laid out for people and for diffs, and alike in every locale. json-glib's
 * generator needs the whole tree first, has one layout for all of it, and leaves U+001F bare. */
#pragma once

#include <glib.h>

typedef enum
{
  PZ_JSON_LINES,    /* each item on a line of its own */
  PZ_JSON_ONE_LINE, /* and so is all that it holds */
} PzJsonLayout;

/* Start one as { .text = text }. The text may be emptied between any two calls. */
typedef struct
{
  GString *text;
  guint margin; /* how many levels of a document will stand around this value */

  /* Private. */
  guint depth;
  guint one_line_depth; /* how many of the open levels are on one line */
  gboolean has_items;
} PzJsonWriter;

/* In all of these, @name is the member's, and NULL outside an object. */
void pz_json_begin_object (PzJsonWriter *writer, const char *name, PzJsonLayout layout);
void pz_json_end_object (PzJsonWriter *writer);
void pz_json_begin_array (PzJsonWriter *writer, const char *name, PzJsonLayout layout);
void pz_json_end_array (PzJsonWriter *writer);

/* Writes null for NULL. Bytes that are not UTF-8 become U+FFFD. */
void pz_json_write_string (PzJsonWriter *writer, const char *name, const char *text);
void pz_json_write_whole (PzJsonWriter *writer, const char *name, guint number);
void pz_json_write_number (PzJsonWriter *writer, const char *name, double number);
void pz_json_write_flag (PzJsonWriter *writer, const char *name, gboolean flag);

/* @json is a value, written as it stands. */
void pz_json_write_raw (PzJsonWriter *writer, const char *name, const char *json);

/* Writes those of a list of PzMember that belong to @parent. Either may be NULL. */
void pz_json_write_members (PzJsonWriter *writer, const GPtrArray *members, const char *parent);

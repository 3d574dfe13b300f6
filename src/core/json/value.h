/* JSON values as stretches of the text that they stand in; json-glib decodes each string and number
 * that is asked for. A tree of the whole would take forty times the file's size, and forget where
 * each value stood. */
#pragma once

#include <glib.h>

/* It points into text that has passed pz_json_scan(). Both ends are NULL for an absent value. */
typedef struct
{
  const char *start;
  const char *end;
} PzJson;

typedef enum
{
  PZ_JSON_ABSENT, /* or null */
  PZ_JSON_BOOLEAN,
  PZ_JSON_NUMBER,
  PZ_JSON_STRING,
  PZ_JSON_ARRAY,
  PZ_JSON_OBJECT,
} PzJsonType;

/* The first thing that was wrong, so that a reader can go on and look once at the end. */
typedef struct
{
  const char *where;
  char *message; /* NULL while all is well */
} PzJsonFault;

/* Records a fault unless there is one already, and returns FALSE. */
gboolean pz_json_fail (PzJsonFault *fault, const char *where, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void pz_json_fault_clear (PzJsonFault *fault);

PzJsonType pz_json_type (PzJson value);

/* Moves @item, which starts out absent, to the next item of an array, or to the next name or value
 * of an object. Returns FALSE after the last. */
gboolean pz_json_next (PzJson container, PzJson *item);

/* The same, but it leaps over @known, a value whose end was found before. */
gboolean pz_json_next_around (PzJson container, PzJson known, PzJson *item);

/* How many items @array has. Counting stops as soon as they are more than @most. */
guint pz_json_count (PzJson array, guint most);

/* A new string with the escapes resolved. NULL, and a fault, if one of them is no character. */
char *pz_json_string (PzJson string, PzJsonFault *fault);

/* The characters of @string where they stand or, if it has escapes, in a new string that @decoded
 * gets. For names and rows, which are so many that decoding each would treble the time to read a
 * pack. Absent after a fault. */
PzJson pz_json_characters (PzJson string, char **decoded, PzJsonFault *fault);

/* Whether @value is exactly a whole number from 0 to @most, as 6, 6.0 and "6" are. */
gboolean pz_json_whole (PzJson value, guint most, guint *number);

/* A new copy of the value's text, with true, false and null in lower case. */
char *pz_json_copy (PzJson value);

static inline gsize
pz_json_length (PzJson value)
{
  return (gsize) (value.end - value.start);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzJsonFault, pz_json_fault_clear)

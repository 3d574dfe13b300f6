/* The fields of a line in a text grid or a spreadsheet. */
#pragma once

#include "formats/spelling/spelling.h"

typedef enum
{
  PZ_PARTED_BY_NOTHING,
  PZ_PARTED_BY_SPACES,
  PZ_PARTED_BY_TABS, /* from here on as spreadsheets do: with quotes, and fields may be empty */
  PZ_PARTED_BY_SEMICOLONS,
  PZ_PARTED_BY_COMMAS,
  PZ_N_DELIMITERS,
} PzDelimiter;

/* Without its quotes and the spaces around it. */
typedef struct
{
  const char *text;
  gsize length;
} PzField;

typedef struct
{
  PzDelimiter delimiter;
  const char *next; /* NULL after the last field */
  const char *end;
  guint dots_left; /* of an ellipsis */
} PzFields;

static inline gboolean
pz_delimiter_is_sheet (PzDelimiter delimiter)
{
  return delimiter >= PZ_PARTED_BY_TABS;
}

/* How @line is parted, for all that it tells by itself. */
PzDelimiter pz_delimiter_guess (const char *line);

PzFields pz_fields_of (const char *line, PzDelimiter delimiter);
gboolean pz_fields_next (PzFields *fields, PzField *field);

/* A new copy of @line without the empty fields and the quotes that a spreadsheet adds. */
char *pz_fields_to_title (const char *line);

/* Reads every spelling of a cell. An empty field is PZ_TOKEN_EMPTY. */
gboolean pz_field_to_token (PzField field, const PzSpelling *spelling, PzToken *token);

/* Whether @field is meant as a cell of any kind, though its number may be too large. */
gboolean pz_field_is_cell (PzField field, PzDelimiter delimiter);

/* Whether @field is a cell of a kind whose rows need spaces. */
gboolean pz_field_is_spaced_cell (PzField field);

/* Whether @letter is a cell even where it touches others, as "x" is. */
gboolean pz_letter_is_cell (char letter);

/* Whether a cell of a grid without a mark can be @number. */
gboolean pz_number_is_cell (guint number);

/* Whether @field is language, and no slip of the finger. */
gboolean pz_field_is_word (PzField field);

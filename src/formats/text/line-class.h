/* What a line of a text grid or a spreadsheet looks like, before anything is read from it. */
#pragma once

#include "formats/text/fields.h"

typedef enum
{
  PZ_LINE_BLANK,     /* or mere decoration */
  PZ_LINE_EMPTY_ROW, /* of a spreadsheet: nothing but separators */
  PZ_LINE_ROW,       /* mostly cells */
  PZ_LINE_TRAY,
  PZ_LINE_PROSE,
  PZ_LINE_END, /* of the text, or of what grids may take from it */
} PzLineSort;

typedef struct
{
  PzLineSort sort;
  PzDelimiter delimiter;
  guint width;  /* in fields, of which the rest count some */
  guint indent; /* empty ones at the start */
  guint extent; /* up to the last that is not empty */
  guint filled;
  guint cells;
  guint leading_cells; /* before the first that is no cell */
  guint words;
  gboolean has_dot;  /* as a field of its own */
  gboolean has_dash; /* or an underscore */
} PzLineClass;

/* As the line tells by itself, and as if it were parted so. */
PzLineClass pz_classify_line (const char *line);
PzLineClass pz_classify_line_as (const char *line, PzDelimiter delimiter);

/* What follows the word "tray" that starts @line, else NULL. */
const char *pz_line_tray (const char *line);

/* Whether @line is "ROWS COLUMNS". */
gboolean pz_line_size (const char *line, guint *rows, guint *columns);

/* Whether @line numbers or names a board with what could also be cells, as "#12" and "1-3" do. */
gboolean pz_line_is_label (const char *line);

/* Whether @line, which touches a grid that is parted so and @width wide, is one of its rows. It may
 * be a mistyped one: a row that passed for a title would be lost in silence. */
gboolean pz_line_fits_grid (const char *line, PzDelimiter delimiter, guint width);

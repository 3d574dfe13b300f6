/* What a layer pencils into a cell, without changing what the cell is. */
#pragma once

#include "core/grid.h"

/* Small texts stand in two rows, along the top and the bottom of a cell. */
#define PZ_NOTES_IN_ROW 3
#define PZ_NOTE_SLOTS (2 * PZ_NOTES_IN_ROW)
#define PZ_NOTE_SIZE 6

typedef enum
{
  PZ_FACT_ALWAYS = 1 << 0, /* every solution has a piece here, or the same face */
  PZ_FACT_NEVER = 1 << 1,
  PZ_FACT_ALWAYS_AT_BEST = 1 << 2, /* the same among the best solutions */
  PZ_FACT_NEVER_AT_BEST = 1 << 3,
  PZ_FACT_SPARE = 1 << 4, /* the clue shuts out nothing */
  PZ_FACT_LOCKED = 1 << 5,
} PzFacts;

typedef enum
{
  PZ_NOTE_PLAIN,
  PZ_NOTE_OFFER,    /* a click applies it */
  PZ_NOTE_DECISIVE, /* and then the board has one solution */
} PzNoteStyle;

/* Bytes alone, with the text padded by zeros. */
typedef struct
{
  guint8 style; /* PzNoteStyle */
  char text[PZ_NOTE_SIZE];
} PzNoteText;

typedef struct
{
  PzCell cell;
  PzFacts facts;
  guint slot;
  PzNoteText text; /* may be empty */
} PzNote;

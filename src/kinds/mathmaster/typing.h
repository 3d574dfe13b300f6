/* Turns keystrokes such as 12+5=17 or 12gcd8=4 into cells. */
#pragma once

#include "kinds/mathmaster/edit.h"

#define PZ_MATH_MAX_SPELLING 16

/* The keys of the token that is being typed; empty between tokens. */
typedef struct
{
  char keys[PZ_MATH_MAX_SPELLING];
} PzMathWord;

typedef enum
{
  PZ_MATH_KEY_REFUSED, /* it spells nothing, or is one digit too many */
  PZ_MATH_KEY_CONTINUES,
  PZ_MATH_KEY_BEGINS,
} PzMathKeystroke;

/* Adds @key to @word, or begins the next word with it. Unless the key is refused, @token is what
 * the word stands for so far: "l" is lcm until an "o" makes it log. */
PzMathKeystroke pz_math_word_press (PzMathWord *word, gunichar key, PzToken *token);

typedef struct
{
  guint row; /* of the cursor */
  guint column;
  gboolean down;
  PzMathWord word; /* what has been typed in the cursor's cell */
} PzMathTypingCursor;

/* A new reference to @puzzle with @key typed at the cursor, which moves on from cell to cell. A
 * space ends a word. The board grows where the equation runs off it. NULL if the key is refused. */
PzPuzzle *pz_math_type (const PzPuzzle *puzzle, PzMathTypingCursor *cursor, gunichar key);

/* A new reference to @puzzle without the last digit typed, else without the cursor's cell, else
 * without the cell before it. */
PzPuzzle *pz_math_type_backspace (const PzPuzzle *puzzle, PzMathTypingCursor *cursor);

#include "kinds/mathmaster/typing.h"

#include <string.h>

/* The spellings that take several keys. Of two that start alike, the first is meant. */
static const char *const long_spellings[] = { "gcd",  "lcm", "log",  "choose",
                                              "perm", "mod", "diff", "|-|" };

static const char *
complete (const char *keys)
{
  for (gsize i = 0; i < G_N_ELEMENTS (long_spellings); i++)
    if (g_str_has_prefix (long_spellings[i], keys))
      return long_spellings[i];
  return keys;
}

static gboolean
is_number (const PzMathWord *word)
{
  return g_ascii_isdigit (word->keys[0]);
}

static gboolean
can_continue (const PzMathWord *word)
{
  return is_number (word) || !g_str_equal (complete (word->keys), word->keys);
}

/* Adds @key only if the word then still spells a token. */
static gboolean
extend (PzMathWord *word, gunichar key, PzToken *token)
{
  PzMathWord longer = *word;
  char letter[PZ_MATH_MAX_SPELLING] = "";

  g_unichar_to_utf8 (g_unichar_tolower (key), letter);
  if (g_strlcat (longer.keys, letter, sizeof longer.keys) >= sizeof longer.keys
      || !pz_math_parse_token (complete (longer.keys), token))
    return FALSE;
  *word = longer;
  return TRUE;
}

PzMathKeystroke
pz_math_word_press (PzMathWord *word, gunichar key, PzToken *token)
{
  PzMathWord next = { "" };

  if (word->keys[0] != '\0' && extend (word, key, token))
    return PZ_MATH_KEY_CONTINUES;
  if ((is_number (word) && g_unichar_isdigit (key)) || !extend (&next, key, token))
    return PZ_MATH_KEY_REFUSED;
  *word = next;
  return PZ_MATH_KEY_BEGINS;
}

/* Takes back the last digit of a number that has several, and says whether it did. */
static gboolean
shorten (PzMathWord *word, PzToken *token)
{
  const gsize length = strlen (word->keys);

  if (!is_number (word) || length < 2)
    return FALSE;
  word->keys[length - 1] = '\0';
  return pz_math_parse_token (word->keys, token);
}

static guint *
place_on_line (PzMathTypingCursor *cursor)
{
  return cursor->down ? &cursor->row : &cursor->column;
}

static PzPuzzle *
write_at_cursor (const PzPuzzle *puzzle, const PzMathTypingCursor *cursor, PzToken token)
{
  g_autoptr (PzPuzzle) grown =
      pz_edit_resize (puzzle, MAX (puzzle->grid->width, cursor->column + 1),
                      MAX (puzzle->grid->height, cursor->row + 1));

  return pz_math_write (grown, pz_grid_cell (grown->grid, cursor->row, cursor->column), token);
}

/* At the edge the word stays, so that the next one knows to make room for itself. */
static void
end_word (const PzGrid *grid, PzMathTypingCursor *cursor)
{
  if (cursor->word.keys[0] == '\0'
      || *place_on_line (cursor) + 1 >= (cursor->down ? grid->height : grid->width))
    return;
  ++*place_on_line (cursor);
  cursor->word = (PzMathWord){ "" };
}

PzPuzzle *
pz_math_type (const PzPuzzle *puzzle, PzMathTypingCursor *cursor, gunichar key)
{
  PzMathTypingCursor next = *cursor;
  PzMathKeystroke keystroke;
  PzPuzzle *typed;
  PzToken token;

  if (key == ' ')
    {
      end_word (puzzle->grid, cursor);
      return pz_puzzle_ref (puzzle);
    }

  keystroke = pz_math_word_press (&next.word, key, &token);
  if (keystroke == PZ_MATH_KEY_BEGINS && cursor->word.keys[0] != '\0')
    ++*place_on_line (&next);
  if (keystroke == PZ_MATH_KEY_REFUSED || *place_on_line (&next) >= PZ_MATH_MAX_SIDE)
    return NULL;

  *cursor = next;
  typed = write_at_cursor (puzzle, cursor, token);
  if (!can_continue (&cursor->word))
    end_word (typed->grid, cursor);
  return typed;
}

PzPuzzle *
pz_math_type_backspace (const PzPuzzle *puzzle, PzMathTypingCursor *cursor)
{
  const PzCell cell = pz_grid_cell (puzzle->grid, cursor->row, cursor->column);
  PzToken token;

  if (shorten (&cursor->word, &token))
    return write_at_cursor (puzzle, cursor, token);

  cursor->word = (PzMathWord){ "" };
  if (puzzle->grid->cells[cell] == PZ_MATH_NO_CELL && *place_on_line (cursor) > 0)
    --*place_on_line (cursor);
  return write_at_cursor (puzzle, cursor, PZ_MATH_NO_CELL);
}

/* The saved games of Simon Tatham's Portable Puzzle Collection. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "formats/akari/classic.h"
#include "formats/akari/formats.h"
#include "formats/akari/game-id.h"
#include "formats/text/line.h"
#include "kinds/akari/puzzle.h"

enum
{
  GAME,
  PARAMETERS,
  BODY,
  N_KEYS,
};

/* PARAMS holds the settings for the next game, which need not fit this one. */
static const char *const keys[N_KEYS] = { "GAME", "CPARAMS", "DESC" };

/* KEY:LENGTH:VALUE */
typedef struct
{
  PzLine line;
  const char *key;
  gsize key_length;
  guint length;
  const char *value; /* NULL where the record is missing */
} Record;

static gboolean
scan_record (const PzLine *line, Record *record)
{
  const char *key = pz_skip_blanks (line->text);
  const char *cursor = key;

  while (g_ascii_isalpha (*cursor))
    cursor++;
  *record = (Record){ .line = *line, .key = key, .key_length = (gsize) (cursor - key) };
  cursor = pz_skip_blanks (cursor);
  if (record->key_length == 0 || *cursor++ != ':' || !pz_scan_number (&cursor, &record->length)
      || *cursor != ':')
    return FALSE;
  record->value = cursor + 1;
  return TRUE;
}

static gboolean
starts_game (const char *line)
{
  return pz_skip_word (pz_skip_blanks (line), "SAVEFILE:") != NULL;
}

static void
gather (PzLine *line, Record records[N_KEYS])
{
  for (pz_line_advance (line); line->text != NULL; pz_line_advance (line))
    {
      Record record;

      if (*pz_skip_blanks (line->text) == '\0')
        continue;
      if (starts_game (line->text) || !scan_record (line, &record))
        return;
      for (guint key = 0; key < N_KEYS; key++)
        if (pz_skip_word (record.key, keys[key]) == record.key + record.key_length)
          records[key] = record;
    }
}

static gboolean
check_record (const Record *record, guint key, GError **error)
{
  if (record->value == NULL)
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 /* Translators: %s is the key of a record, such as "DESC". */
                 _ ("The saved game has no %s record"), keys[key]);
  else if (strcspn (record->value, "\t") != record->length)
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 /* Translators: %s is the key of a record, such as "DESC". */
                 _ ("The saved game is damaged: its %s record is not as long as it says"),
                 keys[key]);
  else if (key == GAME
           && pz_skip_word (record->value, "Light Up") != record->value + record->length)
    pz_classic_set_other_puzzle_error (error, record->value, record->length);
  else
    return TRUE;
  return FALSE;
}

/* On failure @fault is the record to blame, with its value moved to the place. */
static PzGrid *
parse (const Record records[N_KEYS], Record *fault, GError **error)
{
  g_autoptr (PzGrid) grid = NULL;

  for (guint key = 0; key < N_KEYS; key++)
    {
      if (records[key].value != NULL)
        *fault = records[key];
      if (!check_record (&records[key], key, error))
        return NULL;
    }

  *fault = records[PARAMETERS];
  grid = pz_game_id_parse_size (&fault->value, error);
  if (grid == NULL)
    return NULL;

  *fault = records[BODY];
  return pz_game_id_parse_body (grid, &fault->value, error) ? g_steal_pointer (&grid) : NULL;
}

static void
read_game (PzImport *import, PzLine *line)
{
  Record fault = { .line = *line, .value = line->text };
  Record records[N_KEYS] = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (PzGrid) grid = NULL;

  gather (line, records);
  grid = parse (records, &fault, &error);
  if (grid != NULL)
    pz_classic_add (import, grid);
  else
    pz_import_refuse (import, fault.line.number, pz_line_column (&fault.line, fault.value), error);
}

const PzFormat pz_saved_game_format = { "sav", &pz_akari_kind, starts_game, read_game };

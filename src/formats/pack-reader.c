#include "formats/pack-reader.h"

#include <glib/gi18n.h>

#include "core/json/scan.h"
#include "core/parallel.h"
#include "core/text.h"
#include "formats/json/board.h"

/* Fewer boards than this are read before a thread would have started. */
#define WORTH_THREADS 64

/* A place in the text, counted from 1. It only moves on, so many problems cost one pass. */
typedef struct
{
  const char *at;
  guint line;
  guint column;
} Position;

typedef struct
{
  const char *name;
  guint jobs;
  const char *rules;
  GPtrArray *problems;
  Position position;
  PzJsonBulk entries;
  PzJsonFault *faults; /* one for each entry */
  PzPack *pack;
} Reader;

static void
move_to (Position *position, const char *where)
{
  for (; position->at < where; position->at = g_utf8_next_char (position->at))
    if (*position->at == '\n' || *position->at == '\r')
      {
        if (position->at[0] == '\r' && position->at + 1 < where && position->at[1] == '\n')
          position->at++;
        position->line++;
        position->column = 1;
      }
    else
      position->column++;
}

static void
add_problem (Reader *reader, const char *where, const char *message)
{
  move_to (&reader->position, where);
  pz_problems_add (reader->problems, reader->name, reader->position.line, reader->position.column,
                   "%s", message);
}

static PzJson
entry_at (const Reader *reader, guint index)
{
  return g_array_index (reader->entries.items, PzJson, index);
}

static gpointer
parse_entry (guint index, const PzBudget *budget, gpointer data)
{
  const Reader *reader = data;

  return pz_json_read_board (entry_at (reader, index), reader->rules, &reader->faults[index]);
}

static void
take_entry (guint index, gpointer result, gpointer data)
{
  Reader *reader = data;
  PzJsonFault *fault = &reader->faults[index];
  g_autoptr (PzBoard) board = result;
  g_autofree char *message = NULL;
  g_autofree char *json = NULL;

  if (board != NULL)
    {
      pz_pack_add (reader->pack, board);
      return;
    }

  /* Translators: a board's place in its file, and why it cannot be read. */
  message = g_strdup_printf (_ ("Board %u: %s"), index + 1, fault->message);
  add_problem (reader, fault->where, message);
  pz_json_fault_clear (fault);
  json = pz_json_copy (entry_at (reader, index));
  pz_pack_add_unreadable (reader->pack, json);
}

static void
parse_entries (Reader *reader)
{
  static const PzParallelSteps steps = { parse_entry, take_entry };
  const guint count = reader->entries.items->len;
  const PzParallelOptions parallel = { .jobs = count < WORTH_THREADS ? 1 : reader->jobs };

  reader->faults = g_new0 (PzJsonFault, count);
  pz_parallel_map (&parallel, count, &steps, reader, NULL);
  g_clear_pointer (&reader->faults, g_free);
}

static void
read_entries (Reader *reader, PzJson list, PzJsonFault *fault)
{
  GArray *items = reader->entries.items;

  /* The scan does not note a list whose name has capitals or escapes. */
  if (list.start != reader->entries.array.start)
    {
      g_array_set_size (items, 0);
      for (PzJson item = { 0 }; items->len <= PZ_MAX_BOARDS && pz_json_next (list, &item);)
        g_array_append_val (items, item);
    }
  if (items->len > PZ_MAX_BOARDS)
    pz_json_fail (fault, list.start, _ ("The pack has more boards than the limit of %u"),
                  PZ_MAX_BOARDS);
  if (fault->message == NULL)
    parse_entries (reader);
}

static void
take_version (PzJsonObject *object)
{
  const PzJson version = pz_json_take (object, "version");
  g_autofree char *excerpt = NULL;
  guint number = 0;

  if (version.start == NULL
      || (pz_json_whole (version, G_MAXUINT, &number) && number == PZ_PACK_VERSION))
    return;

  excerpt = pz_excerpt (version.start, pz_json_length (version));
  pz_json_fail (object->fault, version.start,
                number > PZ_PACK_VERSION
                    ? _ ("This pack has version %s and needs a newer Puzzlewright: this one reads "
                         "version %u")
                    : _ ("“version” is %s, but must be the number %u"),
                excerpt, PZ_PACK_VERSION);
}

/* A bare board's "version" is the game's own, unless "format" says that it is ours. */
static void
read_bare_board (Reader *reader, PzJson root, PzJsonObject *object)
{
  const PzJson format = pz_json_take (object, "format");
  g_autoptr (PzBoard) board = NULL;

  if (pz_json_is_word (format, PZ_PACK_FORMAT))
    take_version (object);
  board = pz_json_read_board (root, reader->rules, object->fault);
  if (board != NULL)
    pz_pack_add (reader->pack, board);
}

static void
read_object (Reader *reader, PzJson root, PzJsonFault *fault)
{
  static const char *const formats[] = { PZ_PACK_FORMAT, NULL };
  PzPack *pack = reader->pack;
  g_auto (PzJsonObject) object = pz_json_object_open_around (root, reader->entries.array, fault);
  const PzJson entries = pz_json_take (&object, "boards");

  if (entries.start == NULL && pz_json_take (&object, "grid").start != NULL)
    {
      read_bare_board (reader, root, &object);
      return;
    }

  pack->bare = FALSE;
  pz_json_take_choice (&object, "format", formats, 0);
  take_version (&object);
  pack->title = pz_json_take_text (&object, "title");
  pz_json_keep_rest (&object, NULL, &pack->members);
  if (pz_json_type (entries) == PZ_JSON_ARRAY)
    read_entries (reader, entries, fault);
  else
    pz_json_fail (fault, root.start, _ ("The JSON holds neither a list of “boards” nor a “grid”"));
}

PzPack *
pz_pack_read_json (const char *text, gsize length, const char *name, guint jobs, const char *rules,
                   GPtrArray *problems)
{
  g_auto (PzJsonFault) fault = { 0 };
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (PzJson));
  const PzJsonBulk bulk = { "\"boards\"", PZ_MAX_BOARDS + 1, entries };
  Reader reader = { name, jobs, rules, problems, { text, 1, 1 }, bulk, .pack = pack };
  const PzJson root = pz_json_scan_bulk (text, length, &reader.entries, &fault);

  pack->bare = TRUE;
  if (pz_json_type (root) == PZ_JSON_OBJECT)
    read_object (&reader, root, &fault);
  else if (pz_json_type (root) == PZ_JSON_ARRAY)
    read_entries (&reader, root, &fault);
  else
    pz_json_fail (&fault, root.start, _ ("The JSON holds neither a list of “boards” nor a “grid”"));

  if (fault.message == NULL)
    return g_steal_pointer (&pack);
  add_problem (&reader, fault.where, fault.message);
  return NULL;
}

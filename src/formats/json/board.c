#include "formats/json/board.h"

#include <glib/gi18n.h>

#include "core/path.h"
#include "core/text.h"
#include "formats/json/grid.h"
#include "formats/spelling/registry.h"
#include "formats/spelling/rules.h"
#include "kinds/registry.h"

static const PzKind *
take_kind (PzJsonObject *object, PzJson rows)
{
  const PzJson value = pz_json_take (object, "kind");
  g_autofree char *name = NULL;
  g_autofree char *excerpt = NULL;
  const PzKind *kind;

  if (value.start == NULL)
    return pz_json_infer_kind (rows);
  if (pz_json_type (value) == PZ_JSON_STRING)
    name = pz_json_string (value, object->fault);
  kind = name != NULL ? pz_kind_find (name) : NULL;
  if (kind != NULL)
    return kind;

  excerpt = pz_excerpt (value.start, pz_json_length (value));
  pz_json_fail (object->fault, value.start, _ ("%s is no kind of puzzle that Puzzlewright knows"),
                excerpt);
  return NULL;
}

/* A bad solution is a false claim about the puzzle, and leaves the puzzle itself readable. */
static void
read_solution (PzPuzzle *puzzle, PzJson rows)
{
  g_auto (PzJsonFault) fault = { 0 };
  g_autofree char *json = NULL;

  puzzle->solution = pz_json_read_solution (puzzle, rows, &fault);
  if (puzzle->solution != NULL)
    return;

  json = pz_json_copy (rows);
  puzzle->unread_solution =
      (PzUnreadSolution){ g_ref_string_new (json), g_ref_string_new (fault.message) };
}

/* A new puzzle with its kind's default rules, or NULL. */
static PzPuzzle *
take_puzzle (PzJsonObject *object, const char *where)
{
  const PzJson rows = pz_json_take_array (object, "grid");
  const PzJson solution = pz_json_take (object, "solution");
  const PzKind *kind = take_kind (object, rows);
  g_autoptr (PzGrid) grid = NULL;
  PzPuzzle *puzzle;

  if (rows.start == NULL)
    pz_json_fail (object->fault, where, _ ("The board has no “grid”"));
  else if (kind != NULL)
    grid = pz_json_read_grid (kind, rows, object->fault);
  if (grid == NULL)
    return NULL;

  puzzle = pz_puzzle_new (kind, grid);
  if (solution.start != NULL)
    read_solution (puzzle, solution);
  return puzzle;
}

/* A game compares the name as it is. */
static char *
take_technique (PzJsonObject *object, const PzKind *kind)
{
  g_autofree char *name = pz_json_take_text (object, "teaches");
  const PzTechnique *technique = name != NULL ? pz_technique_find (kind, name) : NULL;

  return technique != NULL ? g_strdup (technique->name) : g_steal_pointer (&name);
}

static void
take_properties (PzJsonObject *object, PzBoard *board)
{

  board->id = pz_json_take_text (object, "id");
  board->title = pz_json_take_text (object, "title");
  board->author = pz_json_take_text (object, "author");
  board->notes = pz_json_take_text (object, "notes");
  board->teaches = take_technique (object, board->puzzle->kind);
  board->role = pz_json_take_choice (object, "role", pz_role_names, PZ_ROLE_LEVEL);
  board->draft = pz_json_take_flag (object, "draft");
  pz_json_take_whole (object, "effort", 1, PZ_MAX_EFFORT, &board->effort);
}

static gboolean
states_rules (const PzJsonObject *object, const PzKind *kind)
{
  for (const PzRuleOption *rule = pz_spelling_of (kind)->rule_options; rule->name != NULL; rule++)
    if (pz_json_has (object, rule->parent != NULL ? rule->parent : rule->name))
      return TRUE;
  return FALSE;
}

PzBoard *
pz_json_read_board (PzJson value, const char *rules, PzJsonFault *fault)
{
  g_auto (PzJsonObject) object = { 0 };
  g_autoptr (PzPuzzle) puzzle = NULL;
  g_autoptr (PzBoard) board = NULL;

  if (pz_json_type (value) != PZ_JSON_OBJECT)
    {
      pz_json_fail (fault, value.start, _ ("A board must be an object with a “grid”"));
      return NULL;
    }

  object = pz_json_object_open (value, fault);
  puzzle = take_puzzle (&object, value.start);
  if (puzzle == NULL)
    return NULL;

  pz_rules_apply (rules, puzzle);
  board = pz_board_new (puzzle);
  board->states_no_rules = rules == NULL && !states_rules (&object, puzzle->kind);
  puzzle->kind->codec->read (&object, board);
  take_properties (&object, board);
  pz_json_keep_rest (&object, NULL, &board->members);
  return fault->message == NULL ? g_steal_pointer (&board) : NULL;
}

static void
write_text (PzJsonWriter *writer, const char *name, const char *text)
{
  if (!pz_text_is_empty (text))
    pz_json_write_string (writer, name, text);
}

void
pz_json_write_board (PzJsonWriter *writer, const PzBoard *board)
{
  const PzPuzzle *puzzle = board->puzzle;

  pz_json_begin_object (writer, NULL, PZ_JSON_LINES);
  write_text (writer, "id", board->id);
  write_text (writer, "kind", puzzle->kind->name);
  write_text (writer, "title", board->title);
  write_text (writer, "author", board->author);
  write_text (writer, "notes", board->notes);
  write_text (writer, "role", pz_role_names[board->role]);
  write_text (writer, "teaches", board->teaches);
  if (board->draft)
    pz_json_write_flag (writer, "draft", TRUE);
  if (board->effort != 1)
    pz_json_write_whole (writer, "effort", board->effort);
  pz_codec_write_grid (writer, "grid", puzzle->kind, puzzle->grid);
  pz_codec_write_grid (writer, "solution", puzzle->kind, puzzle->solution);
  if (puzzle->solution == NULL && puzzle->unread_solution.json != NULL)
    pz_json_write_raw (writer, "solution", puzzle->unread_solution.json);
  puzzle->kind->codec->write (board, writer);
  pz_json_write_members (writer, board->members, NULL);
  pz_json_end_object (writer);
}

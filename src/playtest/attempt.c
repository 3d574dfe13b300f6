#include "playtest/attempt.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/error.h"
#include "core/play.h"
#include "formats/json/grid.h"

#define MOST_COUNTED 1e9

typedef enum
{
  TEXT,
  WHOLE,
  NUMBER,
  FLAG,
  ROWS,
} Type;

typedef struct
{
  const char *name;
  Type type;
  gboolean required;
  double least;
  double most; /* a text's characters */
} Member;

static const Member members[] = {
  { "tester", TEXT, TRUE, 1, 64 },
  { "name", TEXT, FALSE, 0, 200 },
  { "id", TEXT, FALSE, 0, MOST_COUNTED },
  { "content", TEXT, TRUE, 1, 64 },
  { "revision", WHOLE, TRUE, 0, MOST_COUNTED },
  { "seconds", NUMBER, TRUE, 0, MOST_COUNTED },
  { "wrong_tiles", WHOLE, TRUE, 0, MOST_COUNTED },
  { "hints", WHOLE, TRUE, 0, MOST_COUNTED },
  { "restarts", WHOLE, TRUE, 0, MOST_COUNTED },
  { "gave_up", FLAG, TRUE },
  { "first_count", WHOLE, FALSE, 0, MOST_COUNTED },
  { "best_count", WHOLE, FALSE, 0, MOST_COUNTED },
  { "rating", WHOLE, FALSE, 1, 5 },
  { "comment", TEXT, FALSE, 0, 2000 },
  { "first_solution", ROWS },
  { "best_solution", ROWS },
  { "final_board", ROWS, TRUE },
};

static gboolean
is_within (const Member *member, double value)
{
  return value >= member->least && value <= member->most;
}

static gboolean
is_valid (const Member *member, JsonNode *node)
{
  const GType type = json_node_get_value_type (node);

  switch (member->type)
    {
    case TEXT:
      return type == G_TYPE_STRING && g_utf8_validate (json_node_get_string (node), -1, NULL)
             && is_within (member, (double) g_utf8_strlen (json_node_get_string (node), -1));
    case FLAG:
      return type == G_TYPE_BOOLEAN;
    case ROWS:
      return JSON_NODE_HOLDS_ARRAY (node);
    default:
      return (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE)
             && is_within (member, json_node_get_double (node))
             && (member->type == NUMBER || fmod (json_node_get_double (node), 1) == 0);
    }
}

JsonObject *
pz_attempt_read (JsonNode *node, GError **error)
{
  JsonObject *given = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  g_autoptr (JsonObject) attempt = json_object_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    {
      JsonNode *value = given != NULL ? json_object_get_member (given, members[i].name) : NULL;

      if (value != NULL && JSON_NODE_HOLDS_NULL (value))
        value = NULL;
      if (value == NULL ? members[i].required : !is_valid (&members[i], value))
        {
          g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("“%s” is missing or impossible"),
                       members[i].name);
          return NULL;
        }
      if (value != NULL)
        json_object_set_member (attempt, members[i].name, json_node_copy (value));
    }
  return g_steal_pointer (&attempt);
}

static PzGrid *
read_board (JsonObject *attempt, const char *name, const PzPuzzle *puzzle)
{
  JsonNode *rows = json_object_get_member (attempt, name);
  g_autofree char *json = rows != NULL ? json_to_string (rows, FALSE) : NULL;
  g_auto (PzJsonFault) fault = { 0 };

  if (json == NULL)
    return NULL;
  return pz_json_read_solution (puzzle, (PzJson){ json, json + strlen (json) }, &fault);
}

static gboolean
bears_out_count (JsonObject *attempt, const char *name, const PzPuzzle *puzzle,
                 const PzGrid *solution)
{
  const PzPageRules *rules = puzzle->kind->play->page;

  return solution != NULL && puzzle->kind->verify (puzzle, solution)
         && (rules->count == NULL
             || rules->count (solution) == (guint) pz_attempt_get_number (attempt, name));
}

static gboolean
claims_solution (JsonObject *attempt)
{
  return json_object_has_member (attempt, "first_solution")
         || json_object_has_member (attempt, "best_solution")
         || json_object_has_member (attempt, "first_count")
         || json_object_has_member (attempt, "best_count");
}

gboolean
pz_attempt_verify (JsonObject *attempt, const PzPuzzle *puzzle, PzAttemptBoards *boards,
                   GError **error)
{
  *boards = (PzAttemptBoards){ read_board (attempt, "first_solution", puzzle),
                               read_board (attempt, "best_solution", puzzle),
                               read_board (attempt, "final_board", puzzle) };

  if (boards->final == NULL)
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("“%s” is missing or impossible"),
                 "final_board");
  else if (claims_solution (attempt)
           && !(bears_out_count (attempt, "first_count", puzzle, boards->first)
                && bears_out_count (attempt, "best_count", puzzle, boards->best)))
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("The solution that it claims is not true"));
  else
    return TRUE;
  return FALSE;
}

void
pz_attempt_boards_clear (PzAttemptBoards *boards)
{
  g_clear_pointer (&boards->first, pz_grid_unref);
  g_clear_pointer (&boards->best, pz_grid_unref);
  g_clear_pointer (&boards->final, pz_grid_unref);
}

double
pz_attempt_get_number (JsonObject *attempt, const char *name)
{
  JsonNode *node = json_object_get_member (attempt, name);

  return node != NULL ? json_node_get_double (node) : 0;
}

const char *
pz_attempt_get_text (JsonObject *attempt, const char *name)
{
  JsonNode *node = json_object_get_member (attempt, name);

  return node != NULL ? json_node_get_string (node) : "";
}

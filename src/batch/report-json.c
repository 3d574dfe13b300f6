#include "batch/report-json.h"

#include "core/json/nodes.h"

static void
add_findings (JsonArray *list, const PzPuzzle *puzzle, const GPtrArray *findings)
{
  for (guint i = 0; i < findings->len; i++)
    {
      const PzFinding *finding = g_ptr_array_index (findings, i);
      JsonObject *object = pz_json_add_object (list);

      json_object_set_string_member (object, "code", finding->code->name);
      json_object_set_string_member (
          object, "severity", pz_finding_code_is_error (finding->code) ? "error" : "warning");
      json_object_set_string_member (object, "message", finding->message);
      json_object_set_member (object, "cells", pz_json_node_cells (puzzle->grid, finding->cells));
      json_object_set_member (object, "tiles",
                              pz_json_node_sorted_tokens (puzzle->kind, finding->tiles));
    }
}

static void
add_moves (JsonArray *list, const PzPuzzle *puzzle, const GArray *moves)
{
  for (guint i = 0; i < moves->len; i++)
    {
      const PzMove move = g_array_index (moves, PzMove, i);
      JsonObject *object = pz_json_add_object (list);

      json_object_set_member (object, "cell", pz_json_node_cell (puzzle->grid, move.cell));
      json_object_set_member (object, "token", pz_json_node_token (puzzle->kind, move.token));
    }
}

static void
add_steps (JsonArray *list, const PzPuzzle *puzzle, const GPtrArray *steps)
{
  for (guint i = 0; i < steps->len; i++)
    {
      const PzStep *step = g_ptr_array_index (steps, i);
      JsonObject *object = pz_json_add_object (list);

      json_object_set_int_member (object, "round", step->round);
      json_object_set_string_member (object, "technique",
                                     step->technique != NULL ? step->technique->name : NULL);
      json_object_set_string_member (object, "message", step->sentence);
      add_moves (pz_json_add_array (object, "moves"), puzzle, step->moves);
      json_object_set_member (object, "reasons", pz_json_node_cells (puzzle->grid, step->reasons));
      if (step->chain != NULL)
        add_steps (pz_json_add_array (object, "chain"), puzzle, step->chain);
    }
}

static void
add_path (JsonObject *object, const PzPuzzle *puzzle, const PzPath *path)
{
  json_object_set_string_member (object, "difficulty", pz_grade_name (path->grade));
  json_object_set_null_member (object, "score");
  json_object_set_null_member (object, "challenge");
  if (path->grade != PZ_GRADE_NONE)
    {
      json_object_set_double_member (object, "score", path->score);
      json_object_set_double_member (object, "challenge", path->challenge);
    }
  add_steps (pz_json_add_array (object, "steps"), puzzle, path->steps);
  json_object_set_member (object, "open", pz_json_node_cells (puzzle->grid, path->open));
}

static void
copy_member (JsonObject *source, const char *name, JsonNode *value, gpointer target)
{
  json_object_set_member (target, name, json_node_ref (value));
}

static JsonObject *
describe_entry (const PzEntry *entry)
{
  const PzPuzzle *puzzle = entry->board->puzzle;
  const PzKind *kind = puzzle->kind;
  const PzReport *report = entry->report;
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "file", entry->source->name);
  json_object_set_string_member (object, "id", entry->board->id);
  json_object_set_string_member (object, "kind", kind->name);
  if (entry->board->title != NULL)
    json_object_set_string_member (object, "title", entry->board->title);
  if (entry->board->draft)
    json_object_set_boolean_member (object, "draft", TRUE);
  json_object_set_string_member (object, "verdict", pz_verdict_name (pz_report_verdict (report)));
  if (entry->audit != PZ_AUDIT_NOT_RUN)
    json_object_set_string_member (
        object, "audit", entry->audit == PZ_AUDIT_CONFIRMED ? "confirmed" : "unconfirmed");
  json_object_set_string_member (object, "solutions", pz_solutions_name (report->solutions));
  if (report->solution != NULL)
    json_object_set_member (object, "solution", pz_json_node_grid (kind, report->solution));
  if (report->second_solution != NULL)
    json_object_set_member (object, "second_solution",
                            pz_json_node_grid (kind, report->second_solution));
  if (kind->report->add_members != NULL)
    kind->report->add_members (report, entry->path, object);
  add_findings (pz_json_add_array (object, "findings"), puzzle, report->findings);
  if (entry->path != NULL)
    add_path (object, puzzle, entry->path);
  if (entry->forced != NULL)
    json_object_foreach_member (entry->forced, copy_member, object);
  return object;
}

static JsonObject *
describe_problem (const PzProblem *problem)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "file", problem->file);
  if (problem->line > 0)
    json_object_set_int_member (object, "line", problem->line);
  if (problem->line > 0 && problem->column > 0)
    json_object_set_int_member (object, "column", problem->column);
  json_object_set_string_member (object, "message", problem->message);
  return object;
}

/* Takes @item. Only the brackets around the two lists are written by hand, so that no more than one
 * board is ever a tree of nodes. */
static void
append_item (PzReportJson *json, JsonObject *item)
{
  g_string_append (json->text, json->items++ > 0 ? ",\n" : "\n");
  pz_json_append_object (json->text, item);
  json_object_unref (item);
}

PzReportJson
pz_report_json_begin (GString *text)
{
  return (PzReportJson){ g_string_append (text, "{\"boards\":[") };
}

void
pz_report_json_add (PzReportJson *json, const PzEntry *entry)
{
  append_item (json, describe_entry (entry));
}

void
pz_report_json_end (PzReportJson *json, const PzValidation *validation)
{
  g_string_append (json->text, "\n],\"problems\":[");
  json->items = 0;
  for (guint i = 0; i < validation->problems->len; i++)
    append_item (json, describe_problem (g_ptr_array_index (validation->problems, i)));
  g_string_append (json->text, "\n]}\n");
}

GBytes *
pz_report_json (const PzValidation *validation)
{
  PzReportJson json = pz_report_json_begin (g_string_new (NULL));

  for (guint i = 0; i < validation->entries->len; i++)
    pz_report_json_add (&json, pz_validation_entry (validation, i));
  pz_report_json_end (&json, validation);
  return g_string_free_to_bytes (json.text);
}

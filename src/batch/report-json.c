#include "batch/report-json.h"

#include <string.h>

#include "core/codec.h"

static int
compare_spellings (gconstpointer a, gconstpointer b, gpointer data)
{
  const PzKind *kind = data;
  g_autoptr (GString) first = g_string_new (NULL);
  g_autoptr (GString) second = g_string_new (NULL);

  kind->append_token (first, *(const PzToken *) a);
  kind->append_token (second, *(const PzToken *) b);
  return strcmp (first->str, second->str);
}

static void
write_sorted_faces (PzJsonWriter *writer, const char *name, const PzKind *kind, GArray *faces)
{
  g_autoptr (GArray) sorted = g_array_copy (faces);

  g_array_sort_with_data (sorted, compare_spellings, (gpointer) kind);
  pz_codec_write_tokens (writer, name, kind, sorted);
}

static void
write_par (PzJsonWriter *writer, const PzReport *report)
{
  if (pz_report_has_proven_par (report))
    pz_json_write_whole (writer, "par", report->par_upper);
  else
    pz_json_write_raw (writer, "par", "null");
  pz_json_begin_array (writer, "par_bounds", PZ_JSON_ONE_LINE);
  pz_json_write_whole (writer, NULL, report->par_lower);
  pz_json_write_whole (writer, NULL, report->par_upper);
  pz_json_end_array (writer);
}

static void
write_findings (PzJsonWriter *writer, const PzPuzzle *puzzle, const GPtrArray *findings)
{
  pz_json_begin_array (writer, "findings", PZ_JSON_LINES);
  for (guint i = 0; i < findings->len; i++)
    {
      const PzFinding *finding = g_ptr_array_index (findings, i);

      pz_json_begin_object (writer, NULL, PZ_JSON_LINES);
      pz_json_write_string (writer, "code", pz_finding_code_name (finding->code));
      pz_json_write_string (writer, "severity",
                            pz_finding_code_is_error (finding->code) ? "error" : "warning");
      pz_json_write_string (writer, "message", finding->message);
      pz_codec_write_cells (writer, "cells", puzzle->grid, finding->cells);
      write_sorted_faces (writer, "tiles", puzzle->kind, finding->tiles);
      pz_json_end_object (writer);
    }
  pz_json_end_array (writer);
}

static void
write_moves (PzJsonWriter *writer, const PzPuzzle *puzzle, const GArray *moves)
{
  pz_json_begin_array (writer, "moves", PZ_JSON_ONE_LINE);
  for (guint i = 0; i < moves->len; i++)
    {
      const PzMove move = g_array_index (moves, PzMove, i);

      pz_json_begin_object (writer, NULL, PZ_JSON_ONE_LINE);
      pz_codec_write_cell (writer, "cell", puzzle->grid, move.cell);
      pz_codec_write_token (writer, "token", puzzle->kind, move.token);
      pz_json_end_object (writer);
    }
  pz_json_end_array (writer);
}

static void
write_steps (PzJsonWriter *writer, const char *name, const PzPuzzle *puzzle, const GPtrArray *steps)
{
  pz_json_begin_array (writer, name, PZ_JSON_LINES);
  for (guint i = 0; i < steps->len; i++)
    {
      const PzStep *step = g_ptr_array_index (steps, i);

      pz_json_begin_object (writer, NULL, PZ_JSON_LINES);
      pz_json_write_whole (writer, "round", step->round);
      pz_json_write_string (writer, "technique",
                            step->technique != NULL ? step->technique->name : NULL);
      pz_json_write_string (writer, "message", step->sentence);
      write_moves (writer, puzzle, step->moves);
      pz_codec_write_cells (writer, "reasons", puzzle->grid, step->reasons);
      if (step->chain != NULL)
        write_steps (writer, "chain", puzzle, step->chain);
      pz_json_end_object (writer);
    }
  pz_json_end_array (writer);
}

static void
write_careless_play (PzJsonWriter *writer, const PzPath *path)
{
  pz_json_begin_object (writer, "careless", PZ_JSON_ONE_LINE);
  pz_json_write_whole (writer, "tries", path->careless_tries);
  pz_json_begin_array (writer, "results", PZ_JSON_ONE_LINE);
  for (guint bulbs = 0; bulbs < path->careless->len; bulbs++)
    if (g_array_index (path->careless, guint, bulbs) > 0)
      {
        pz_json_begin_object (writer, NULL, PZ_JSON_ONE_LINE);
        pz_json_write_whole (writer, "bulbs", bulbs);
        pz_json_write_whole (writer, "tries", g_array_index (path->careless, guint, bulbs));
        pz_json_end_object (writer);
      }
  pz_json_end_array (writer);
  pz_json_end_object (writer);
}

static void
write_path (PzJsonWriter *writer, const PzPuzzle *puzzle, const PzPath *path)
{
  pz_json_write_string (writer, "difficulty", pz_grade_name (path->grade));
  if (path->grade != PZ_GRADE_NONE)
    pz_json_write_number (writer, "score", path->score);
  else
    pz_json_write_raw (writer, "score", "null");
  write_steps (writer, "steps", puzzle, path->steps);
  pz_codec_write_cells (writer, "open", puzzle->grid, path->open);
  if (path->careless != NULL)
    write_careless_play (writer, path);
}

void
pz_report_json_begin (PzJsonWriter *writer)
{
  pz_json_begin_object (writer, NULL, PZ_JSON_LINES);
  pz_json_begin_array (writer, "boards", PZ_JSON_LINES);
}

void
pz_report_json_add (PzJsonWriter *writer, const PzEntry *entry)
{
  const PzPuzzle *puzzle = entry->board->puzzle;
  const PzReport *report = entry->report;

  pz_json_begin_object (writer, NULL, PZ_JSON_LINES);
  pz_json_write_string (writer, "file", entry->source->name);
  pz_json_write_string (writer, "id", entry->board->id);
  pz_json_write_string (writer, "kind", puzzle->kind->name);
  if (entry->board->title != NULL)
    pz_json_write_string (writer, "title", entry->board->title);
  if (entry->board->draft)
    pz_json_write_flag (writer, "draft", TRUE);
  pz_json_write_string (writer, "verdict", pz_verdict_name (pz_report_verdict (report)));
  pz_json_write_string (writer, "solutions", pz_solutions_name (report->solutions));
  pz_codec_write_grid (writer, "solution", puzzle->kind, report->solution);
  pz_codec_write_grid (writer, "second_solution", puzzle->kind, report->second_solution);
  if (report->par_upper > 0)
    write_par (writer, report);
  if (report->unsafe_decoys != NULL)
    write_sorted_faces (writer, "unsafe_decoys", puzzle->kind, report->unsafe_decoys);
  write_findings (writer, puzzle, report->findings);
  if (entry->path != NULL)
    write_path (writer, puzzle, entry->path);
  pz_json_end_object (writer);
}

static void
write_problem (PzJsonWriter *writer, const PzProblem *problem)
{
  pz_json_begin_object (writer, NULL, PZ_JSON_ONE_LINE);
  pz_json_write_string (writer, "file", problem->file);
  if (problem->line > 0)
    pz_json_write_whole (writer, "line", problem->line);
  if (problem->line > 0 && problem->column > 0)
    pz_json_write_whole (writer, "column", problem->column);
  pz_json_write_string (writer, "message", problem->message);
  pz_json_end_object (writer);
}

void
pz_report_json_end (PzJsonWriter *writer, const PzValidation *validation)
{
  pz_json_end_array (writer);
  pz_json_begin_array (writer, "problems", PZ_JSON_LINES);
  for (guint i = 0; i < validation->problems->len; i++)
    write_problem (writer, g_ptr_array_index (validation->problems, i));
  pz_json_end_array (writer);
  pz_json_end_object (writer);
  g_string_append_c (writer->text, '\n');
}

GBytes *
pz_report_json (const PzValidation *validation)
{
  PzJsonWriter writer = { .text = g_string_new (NULL) };

  pz_report_json_begin (&writer);
  for (guint i = 0; i < validation->entries->len; i++)
    pz_report_json_add (&writer, pz_validation_entry (validation, i));
  pz_report_json_end (&writer, validation);
  return g_string_free_to_bytes (writer.text);
}

#include "core/finding.h"

#include <glib/gi18n.h>

const PzFindingCode pz_finding_empty_board = { "empty-board", N_ ("Empty board"), PZ_SEVERITY_ERROR,
                                               10, PZ_FINDING_ENDS_CHECK };
const PzFindingCode pz_finding_no_solution = { "no-solution", N_ ("No solution"), PZ_SEVERITY_ERROR,
                                               30 };
const PzFindingCode pz_finding_multiple_solutions = { "multiple-solutions", N_ ("A second answer"),
                                                      PZ_SEVERITY_ERROR, 40 };
const PzFindingCode pz_finding_wrong_solution = { "wrong-solution", N_ ("Wrong stored solution"),
                                                  PZ_SEVERITY_ERROR, 60 };
const PzFindingCode pz_finding_search_limit = { "search-limit", N_ ("Search limit reached"),
                                                PZ_SEVERITY_UNDECIDED, 120 };
const PzFindingCode pz_finding_lesson_skipped = { "lesson-skipped", N_ ("Lesson can be skipped"),
                                                  PZ_SEVERITY_WARNING, 170 };
const PzFindingCode pz_finding_lesson_too_hard = { "lesson-too-hard", N_ ("Harder than its lesson"),
                                                   PZ_SEVERITY_WARNING, 180 };
const PzFindingCode pz_finding_duplicate_board = { "duplicate-board", N_ ("Duplicate board"),
                                                   PZ_SEVERITY_WARNING, 200 };
const PzFindingCode pz_finding_duplicate_id = { "duplicate-id", N_ ("Duplicate id"),
                                                PZ_SEVERITY_WARNING, 210 };
const PzFindingCode pz_finding_import_warning = { "import-warning", N_ ("Import warning"),
                                                  PZ_SEVERITY_WARNING, 220 };

PzFinding *
pz_finding_new (const PzFindingCode *code, char *message)
{
  PzFinding *finding = g_atomic_rc_box_new0 (PzFinding);

  finding->code = code;
  finding->message = message;
  finding->cells = pz_cells_new ();
  finding->tiles = pz_tokens_new ();
  finding->overlays = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_overlay_unref);
  return finding;
}

PzFinding *
pz_finding_ref (const PzFinding *finding)
{
  return g_atomic_rc_box_acquire ((PzFinding *) finding);
}

static void
clear_finding (gpointer data)
{
  PzFinding *finding = data;

  g_free (finding->message);
  g_array_unref (finding->cells);
  g_array_unref (finding->tiles);
  g_ptr_array_unref (finding->overlays);
}

void
pz_finding_unref (PzFinding *finding)
{
  g_atomic_rc_box_release_full (finding, clear_finding);
}

void
pz_finding_add_cell (PzFinding *finding, PzCell cell)
{
  g_array_append_val (finding->cells, cell);
}

void
pz_finding_add_cells (PzFinding *finding, const GArray *cells)
{
  g_array_append_vals (finding->cells, cells->data, cells->len);
}

PzOverlay *
pz_finding_show (PzFinding *finding, const char *caption, const PzGrid *answer, GArray *cells)
{
  PzOverlay *overlay =
      pz_overlay_new (caption, pz_finding_code_tone (finding->code), answer, cells);

  g_ptr_array_add (finding->overlays, overlay);
  return overlay;
}

gboolean
pz_finding_code_is_error (const PzFindingCode *code)
{
  return code->severity != PZ_SEVERITY_WARNING;
}

PzTone
pz_finding_code_tone (const PzFindingCode *code)
{
  return code->severity == PZ_SEVERITY_ERROR ? PZ_TONE_ERROR : PZ_TONE_WARNING;
}

int
pz_finding_code_compare (const PzFindingCode *a, const PzFindingCode *b)
{
  return a->severity != b->severity ? (int) a->severity - (int) b->severity
                                    : (int) a->rank - (int) b->rank;
}

const char *
pz_finding_code_title (const PzFindingCode *code)
{
  return _ (code->title);
}

#include "core/finding.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *title;
} codes[PZ_N_FINDING_CODES] = {
  [PZ_FINDING_EMPTY_BOARD] = { "empty-board", N_ ("Empty board") },
  [PZ_FINDING_MALFORMED_EQUATION] = { "malformed-equation", N_ ("Malformed equation") },
  [PZ_FINDING_NO_SOLUTION] = { "no-solution", N_ ("No solution") },
  [PZ_FINDING_MULTIPLE_SOLUTIONS] = { "multiple-solutions", N_ ("A second answer") },
  [PZ_FINDING_DECOY_OPENS_ANSWER] = { "decoy-opens-answer", N_ ("A decoy opens an answer") },
  [PZ_FINDING_WRONG_SOLUTION] = { "wrong-solution", N_ ("Wrong stored solution") },
  [PZ_FINDING_MISSING_TILE] = { "missing-tile", N_ ("Missing tile") },
  [PZ_FINDING_INEXACT_DIVISION] = { "inexact-division", N_ ("Inexact division") },
  [PZ_FINDING_NOTHING_HIDDEN] = { "nothing-hidden", N_ ("Nothing is hidden") },
  [PZ_FINDING_PAR_BEATABLE] = { "par-beatable", N_ ("Par can be beaten") },
  [PZ_FINDING_PAR_UNREACHABLE] = { "par-unreachable", N_ ("Par is out of reach") },
  [PZ_FINDING_SEARCH_LIMIT] = { "search-limit", N_ ("Search limit reached") },
  [PZ_FINDING_NEGATIVE_STEP] = { "negative-step", N_ ("Negative step") },
  [PZ_FINDING_OUT_OF_RANGE] = { "out-of-range", N_ ("Number out of range") },
  [PZ_FINDING_ORDER_SENSITIVE] = { "order-sensitive", N_ ("Order of operations matters") },
  [PZ_FINDING_PAR_TRIVIAL] = { "par-trivial", N_ ("Every solution is at par") },
  [PZ_FINDING_LESSON_SKIPPED] = { "lesson-skipped", N_ ("Lesson can be skipped") },
  [PZ_FINDING_LESSON_TOO_HARD] = { "lesson-too-hard", N_ ("Harder than its lesson") },
  [PZ_FINDING_RULE_UNUSED] = { "rule-unused", N_ ("Boss rule is not needed") },
  [PZ_FINDING_DUPLICATE_BOARD] = { "duplicate-board", N_ ("Duplicate board") },
  [PZ_FINDING_DUPLICATE_ID] = { "duplicate-"
                                "id",
                                N_ ("Duplicate id") },
  [PZ_FINDING_IMPORT_WARNING] = { "import-warning", N_ ("Import warning") },
};

PzFinding *
pz_finding_new (PzFindingCode code, char *message)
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
pz_finding_code_is_error (PzFindingCode code)
{
  return code <= PZ_FINDING_SEARCH_LIMIT;
}

PzTone
pz_finding_code_tone (PzFindingCode code)
{
  return code < PZ_FINDING_SEARCH_LIMIT ? PZ_TONE_ERROR : PZ_TONE_WARNING;
}

const char *
pz_finding_code_name (PzFindingCode code)
{
  return codes[code].name;
}

const char *
pz_finding_code_title (PzFindingCode code)
{
  return _ (codes[code].title);
}

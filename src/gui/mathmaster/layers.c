#include "gui/mathmaster/ui.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/mathmaster/candidates.h"
#include "kinds/mathmaster/edit.h"

/* The last slot is for the offer to reveal the blank. */
#define CANDIDATE_SLOTS (PZ_NOTE_SLOTS - 1)
#define MOST_NAMED 24

static gpointer
find_candidates (const PzAnalysisInput *input)
{
  return pz_math_find_candidates (input->board->puzzle, input->report, input->budget);
}

static gpointer
find_deciding_blanks (const PzAnalysisInput *input)
{
  return pz_math_find_deciding_blanks (input->board->puzzle, input->report, input->budget);
}

static const PzAnalysis candidates = { find_candidates, (GDestroyNotify) g_array_unref,
                                       .prompt = TRUE };
static const PzAnalysis deciding_blanks = { find_deciding_blanks, (GDestroyNotify) g_array_unref };

/* Takes @text. */
static void
add_note (GArray *notes, PzCell cell, guint slot, PzNoteStyle style, char *text)
{
  PzNote note = { cell, .slot = slot, .text.style = (guint8) style };

  g_strlcpy (note.text.text, text, sizeof note.text.text);
  g_array_append_val (notes, note);
  g_free (text);
}

static void
draw_blank (const PzMathCandidates *blank, PzToken stored, GArray *notes)
{
  /* A few stand in the corners, so that 17 and 31 do not read as one number. */
  static const guint corners[] = { 0, PZ_NOTES_IN_ROW - 1, PZ_NOTES_IN_ROW };
  const GArray *faces = blank->faces;
  const guint shown = faces->len > CANDIDATE_SLOTS ? CANDIDATE_SLOTS - 1 : faces->len;

  if (faces->len == 1)
    g_array_append_vals (notes, &(PzNote){ blank->cell, PZ_FACT_ALWAYS }, 1);
  if (faces->len == 1 && stored == g_array_index (faces, PzToken, 0))
    return;
  for (guint i = 0; i < shown; i++)
    add_note (notes, blank->cell, faces->len <= G_N_ELEMENTS (corners) ? corners[i] : i,
              PZ_NOTE_PLAIN, pz_math_label (g_array_index (faces, PzToken, i)));
  if (shown < faces->len)
    add_note (notes, blank->cell, shown, PZ_NOTE_PLAIN, g_strdup ("…"));
}

static void
draw_candidates (gconstpointer result, const PzPuzzle *puzzle, GArray *notes)
{
  const GArray *blanks = result;

  for (guint i = 0; i < blanks->len; i++)
    {
      const PzMathCandidates *blank = &g_array_index (blanks, PzMathCandidates, i);

      if (blank->faces != NULL)
        draw_blank (blank, pz_edit_answer (puzzle)->cells[blank->cell], notes);
    }
}

static char *
describe_faces (const GArray *faces)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  for (guint i = 0; i < faces->len; i++)
    g_ptr_array_add (labels, pz_math_label (g_array_index (faces, PzToken, i)));
  list = pz_text_list (labels, MOST_NAMED);
  /* Translators: %s is a list of numbers or operators. */
  return g_strdup_printf (_ ("Candidates: %s"), list);
}

static char *
describe_candidates (gconstpointer result, PzCell cell)
{
  const GArray *blanks = result;

  for (guint i = 0; i < blanks->len; i++)
    {
      const PzMathCandidates *blank = &g_array_index (blanks, PzMathCandidates, i);

      if (blank->cell == cell && blank->faces == NULL)
        return g_strdup (_ ("The search ended before it could list this blank’s candidates"));
      if (blank->cell == cell && blank->faces->len > 1)
        return describe_faces (blank->faces);
    }
  return NULL;
}

/* Only a stored answer can have deciding blanks. */
static void
draw_deciding_blanks (gconstpointer result, const PzPuzzle *puzzle, GArray *notes)
{
  const GArray *cells = result;

  for (guint i = 0; i < cells->len; i++)
    {
      const PzCell cell = g_array_index (cells, PzCell, i);

      add_note (notes, cell, CANDIDATE_SLOTS, PZ_NOTE_DECISIVE,
                pz_math_label (puzzle->solution->cells[cell]));
    }
}

static PzPuzzle *
reveal (const PzEditor *editor, PzCell cell, guint slot)
{
  const PzPuzzle *puzzle = pz_document_get_puzzle (editor->document);

  return pz_math_reveal (puzzle, pz_region_between (puzzle->grid, cell, cell));
}

const PzLiveLayer pz_math_layers[] = {
  { "show-forced", N_ ("Candidates"), N_ ("What each blank can be. A solid frame is forced."),
    &candidates, draw_candidates, describe_candidates },
  { "show-finishing", N_ ("What Would Finish It"),
    N_ ("Click a green value to reveal it, and leave one answer"), &deciding_blanks,
    draw_deciding_blanks, .apply = reveal },
  { 0 },
};

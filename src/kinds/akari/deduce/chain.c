#include "kinds/akari/deduce/chain.h"

typedef struct
{
  const PzPencilMarks *pencil;
  guint trial;      /* the place of the trial among the marks */
  gboolean *needed; /* for each mark from the trial on */
  GArray *premises; /* PzCell; scratch */
} Trace;

/* Needs each @token around @cause that was written during the trial and before the mark @until. */
static void
need_around (Trace *trace, PzCell cause, PzToken token, guint until)
{
  g_array_set_size (trace->premises, 0);
  pz_pencil_marks_list_around (trace->pencil, cause, token, trace->premises);
  for (guint i = 0; i < trace->premises->len; i++)
    {
      const guint written =
          trace->pencil->cells[g_array_index (trace->premises, PzCell, i)].written;

      if (written >= trace->trial && written < until)
        trace->needed[written - trace->trial] = TRUE;
    }
}

/* Light goes without saying, so a lit cell is no link: its bulb is needed in its place. */
static void
need_premises (Trace *trace, guint index)
{
  const PzPencilMarks *pencil = trace->pencil;
  const PzAkariMark *mark = &pencil->marks[index];
  const PzToken token = pz_pencil_marks_token (pencil, mark->cell);

  if (token == PZ_AKARI_NO_BULB && !pz_pencil_marks_is_clue (pencil, mark->cause))
    {
      trace->needed[index - trace->trial] = FALSE;
      trace->needed[pencil->cells[mark->cause].written - trace->trial] = TRUE;
    }
  else
    need_around (trace, mark->cause, pz_akari_opposite (token), index);
}

static GArray *
trace_back (const PzPencilMarks *pencil, guint trial)
{
  const PzCell cause = pencil->broken;
  const gboolean overfull =
      pz_pencil_marks_is_clue (pencil, cause) && pencil->cells[cause].lacking < 0;
  const PzToken token = overfull ? PZ_AKARI_BULB : PZ_AKARI_NO_BULB;
  g_autofree gboolean *needed = g_new0 (gboolean, pencil->n_marks - trial);
  g_autoptr (GArray) premises = pz_cells_new ();
  Trace trace = { pencil, trial, needed, premises };
  GArray *chain = pz_deductions_new ();

  need_around (&trace, cause, token, pencil->n_marks);
  for (guint index = pencil->n_marks - 1; index > trial; index--)
    if (needed[index - trial])
      need_premises (&trace, index);

  for (guint index = trial; index < pencil->n_marks; index++)
    if (needed[index - trial])
      {
        const PzAkariMark *mark = &pencil->marks[index];

        pz_deductions_add (chain, mark->cell, pz_pencil_marks_token (pencil, mark->cell),
                           mark->cause);
      }
  pz_deductions_add (chain, PZ_CELL_NONE, token, cause);
  return chain;
}

GArray *
pz_akari_trace_chain (PzPencilMarks *pencil, const PzDeduction *move)
{
  const guint trial = pencil->n_marks;
  GArray *chain;

  pz_pencil_marks_try (pencil, move->cell, pz_akari_opposite (move->token));
  chain = trace_back (pencil, trial);
  pz_pencil_marks_erase (pencil, trial);
  return chain;
}

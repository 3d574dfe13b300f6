#include "kinds/akari/deduce/chain.h"

typedef struct
{
  const PzNotebook *notebook;
  guint trial;      /* the place of the trial among the marks */
  gboolean *needed; /* for each mark from the trial on */
  GArray *premises; /* PzCell; scratch */
} Trace;

/* Needs each @token around @cause that was written during the trial and before the mark @until. */
static void
need_around (Trace *trace, PzCell cause, PzToken token, guint until)
{
  g_array_set_size (trace->premises, 0);
  pz_notebook_list_around (trace->notebook, cause, token, trace->premises);
  for (guint i = 0; i < trace->premises->len; i++)
    {
      const guint written =
          trace->notebook->squares[g_array_index (trace->premises, PzCell, i)].written;

      if (written >= trace->trial && written < until)
        trace->needed[written - trace->trial] = TRUE;
    }
}

/* Light goes without saying, so a lit cell is no link: its bulb is needed in its place. */
static void
need_premises (Trace *trace, guint index)
{
  const PzNotebook *notebook = trace->notebook;
  const PzMark *mark = &notebook->marks[index];
  const PzToken token = pz_notebook_token (notebook, mark->cell);

  if (token == PZ_AKARI_NO_BULB && !pz_notebook_is_clue (notebook, mark->cause))
    {
      trace->needed[index - trace->trial] = FALSE;
      trace->needed[notebook->squares[mark->cause].written - trace->trial] = TRUE;
    }
  else
    need_around (trace, mark->cause, pz_akari_opposite (token), index);
}

static GArray *
trace_back (const PzNotebook *notebook, guint trial)
{
  const PzCell cause = notebook->broken;
  const gboolean overfull =
      pz_notebook_is_clue (notebook, cause) && notebook->squares[cause].lacking < 0;
  const PzToken token = overfull ? PZ_AKARI_BULB : PZ_AKARI_NO_BULB;
  g_autofree gboolean *needed = g_new0 (gboolean, notebook->n_marks - trial);
  g_autoptr (GArray) premises = pz_cells_new ();
  Trace trace = { notebook, trial, needed, premises };
  GArray *chain = pz_deductions_new ();

  need_around (&trace, cause, token, notebook->n_marks);
  for (guint index = notebook->n_marks - 1; index > trial; index--)
    if (needed[index - trial])
      need_premises (&trace, index);

  for (guint index = trial; index < notebook->n_marks; index++)
    if (needed[index - trial])
      {
        const PzMark *mark = &notebook->marks[index];

        pz_deductions_add (chain, mark->cell, pz_notebook_token (notebook, mark->cell),
                           mark->cause);
      }
  pz_deductions_add (chain, PZ_CELL_NONE, token, cause);
  return chain;
}

GArray *
pz_akari_trace_chain (PzNotebook *notebook, const PzDeduction *move)
{
  const guint trial = notebook->n_marks;
  GArray *chain;

  pz_notebook_try (notebook, move->cell, pz_akari_opposite (move->token));
  chain = trace_back (notebook, trial);
  pz_notebook_rub_out (notebook, trial);
  return chain;
}

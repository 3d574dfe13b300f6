/* Revealing and hiding cells. */
#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/mathmaster/edit.h"
#include "kinds/mathmaster/repair/context.h"
#include "kinds/mathmaster/repair/fewest.h"
#include "kinds/mathmaster/repair/orders.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/tiles.h"

#define MOST_NAMED 4

/* Making a trial puzzle, for each of its cells. */
#define TRIAL_WORK 16

typedef struct
{
  const PzPuzzle *puzzle; /* with the intended answer stored */
  const PzConstraints *constraints;
  PzMathAllowance *allowance;
} Revealing;

static PzPuzzle *
reveal (const PzPuzzle *puzzle, const GArray *cells)
{
  g_autoptr (PzGrid) grid = pz_grid_copy (puzzle->grid);

  for (guint i = 0; i < cells->len; i++)
    {
      const PzCell cell = g_array_index (cells, PzCell, i);

      grid->cells[cell] = puzzle->solution->cells[cell];
    }
  return puzzle->kind->redraw (puzzle, grid, puzzle->solution);
}

static PzMathOutcome
find_other_answer (const GArray *revealed, GArray *remedies, gpointer data)
{
  Revealing *revealing = data;
  const PzGrid *intended = revealing->puzzle->solution;
  g_autoptr (PzPuzzle) trial = reveal (revealing->puzzle, revealed);
  g_autoptr (PzMathShape) shape = pz_math_shape_new (trial->grid);
  g_autoptr (PzGrid) other_answer = NULL;
  const PzMathOutcome outcome =
      pz_math_find (trial, shape, &(const PzMathQuestion){ .intended = intended },
                    revealing->allowance, &other_answer);

  pz_math_allowance_spend (revealing->allowance, (guint64) pz_grid_area (intended) * TRIAL_WORK);

  /* Crossings come first, since each of them pins two equations. */
  for (guint crossings = 2; crossings > 0; crossings--)
    for (guint i = 0; i < shape->n_blanks; i++)
      {
        const PzCell cell = shape->blanks[i].cell;

        if (shape->blanks[i].n_equations == crossings
            && !pz_constraints_is_locked (revealing->constraints, cell)
            && (other_answer == NULL || other_answer->cells[cell] != intended->cells[cell]))
          g_array_append_val (remedies, cell);
      }
  return outcome;
}

static char *
describe_reveal (const PzGrid *intended, const GArray *cells)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  if (cells->len == 1)
    return pz_math_order_to_reveal (intended, g_array_index (cells, PzCell, 0));
  for (guint i = 0; i < cells->len; i++)
    {
      const PzCell cell = g_array_index (cells, PzCell, i);
      g_autofree char *face = pz_math_label (intended->cells[cell]);
      g_autofree char *place = pz_text_place (intended, cell);

      g_ptr_array_add (names, g_strdup_printf ("%s (%s)", face, place));
    }
  list = pz_text_list (names, MOST_NAMED);
  return g_strdup_printf (ngettext ("Reveal %u cell: %s", "Reveal %u cells: %s", cells->len),
                          cells->len, list);
}

/* Offers the fewest cells that leave one answer when the player has the tiles of @played. */
static void
offer_reveals (PzMathRepairContext *context, const PzPuzzle *stored, const PzPuzzle *played,
               guint most)
{
  Revealing revealing = { played, context->constraints, context->allowance };
  g_autoptr (GPtrArray) sets =
      pz_math_fewest_changes (find_other_answer, &revealing, most, context->allowance);

  for (guint i = 0; i < sets->len; i++)
    {
      const GArray *cells = g_ptr_array_index (sets, i);
      g_autoptr (PzPuzzle) after = reveal (stored, cells);
      g_autofree char *summary = describe_reveal (stored->solution, cells);

      if (cells->len < context->shape->n_blanks)
        pz_math_offer (context, after, cells->len, g_steal_pointer (&summary));
      else
        {
          g_autoptr (PzPuzzle) filled = pz_math_intend (after, after->grid);

          pz_math_offer_hiding (context, filled, cells->len, summary);
        }
    }
}

/* The last resort where every number could be another: tiles leave fewer answers than typing. */
static void
offer_tray (PzMathRepairContext *context, const PzPuzzle *stored, guint offers_before)
{
  g_autoptr (PzPuzzle) after = pz_math_with_tray (stored, TRUE);

  if (context->offers->len == offers_before && pz_math (stored)->tray == NULL)
    pz_math_offer (context, after, 1, g_strdup (_ ("Give the player a tray")));
}

void
pz_math_reveal_cells (PzMathRepairContext *context)
{
  g_autoptr (PzPuzzle) stored = pz_math_intend (context->puzzle, context->intended);
  const gboolean decoys_too = pz_report_find (context->report, &pz_math_decoy_opens_answer) != NULL;
  const guint offers_before = context->offers->len;

  offer_reveals (context, stored, stored, decoys_too ? 1 : context->breadth);
  if (decoys_too)
    {
      /* Fewer cells may do for the layout alone, and the decoys have fixes of their own. */
      g_autoptr (GArray) tiles = pz_math_tiles_used (stored, context->intended);
      g_autoptr (PzPuzzle) bare = pz_math_with_tiles (stored, tiles);

      offer_reveals (context, stored, bare, context->breadth);
    }
  offer_tray (context, stored, offers_before);
}

void
pz_math_offer_hiding (PzMathRepairContext *context, const PzPuzzle *puzzle, guint changes,
                      const char *before)
{
  const PzGrid *own = context->puzzle->grid;
  guint offered = 0;

  /* What follows up on a second answer would be to reveal the cell again. */
  context->alone = TRUE;

  /* From the end, where the results are: hiding one of those never lets a second answer in. */
  for (PzCell cell = pz_grid_area (own); cell-- > 0 && offered < context->breadth;)
    if (pz_math_is_number (own->cells[cell]))
      {
        g_autoptr (PzPuzzle) after = pz_math_write (puzzle, cell, PZ_MATH_BLANK);
        g_autofree char *order = pz_math_order_to_hide (own, cell);

        offered += pz_math_offer (context, after, changes + 1, pz_fix_join_orders (before, order));
      }
  context->alone = FALSE;
}

void
pz_math_mend_nothing_hidden (PzMathRepairContext *context)
{
  if (context->intended != NULL)
    {
      g_autoptr (PzPuzzle) stored = pz_math_intend (context->puzzle, context->intended);
      const guint offers_before = context->offers->len;

      pz_math_offer_hiding (context, stored, 0, NULL);
      offer_tray (context, stored, offers_before);
    }
}

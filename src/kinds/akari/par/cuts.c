#include "kinds/akari/par/cuts.h"

/* A block is sought only from a corner with this much of a bulb, and cut only if it is short by
 * this much. One with this much of a bulb to spare grows no further. */
#define LEAST_BULB 0.03F
#define LEAST_SHORTFALL 0.05F
#define MOST_SURPLUS 0.5F

/* Enough to be kept until it has been through a PDHG run. */
#define FIRST_FORCE 1e-6F

typedef struct
{
  PzRelaxation *relaxation;
  const PzLayout *layout;
  const PzRelaxationCell **needy; /* for each cell of the grid: its entry, if it may be dark */
} Separator;

/* Row runs that each cross as many column runs. The first of each meet in the corner. */
typedef struct
{
  guint side;
  PzCell rows[PZ_CUT_MOST_SIDE];    /* where they cross the first column */
  PzCell columns[PZ_CUT_MOST_SIDE]; /* where they cross the first row */
  float shortfall;                  /* its side, less the bulbs in its runs */
} Block;

/* A row or column that could join a block, and the bulbs that it would bring. */
typedef struct
{
  PzCell cell;
  float bulbs;
} Line;

/* NULL unless the two runs cross, in a cell that may be dark. */
static const PzRelaxationCell *
find_crossing (const Separator *separator, const Block *block, PzCell row, PzCell column)
{
  const PzRelaxationCell *cell = separator->needy[row + column - block->rows[0]];

  return cell != NULL && cell->across == separator->needy[row]->across
                 && cell->down == separator->needy[column]->down
             ? cell
             : NULL;
}

/* Whether @line is new to @block and crosses all of it. If so, it gets its bulbs. */
static gboolean
weigh_line (const Separator *separator, const Block *block, gboolean is_row, Line *line)
{
  const PzRelaxationCell *entry = separator->needy[line->cell];

  if (entry == NULL)
    return FALSE;

  line->bulbs = separator->relaxation->runs[is_row ? entry->across : entry->down].lit.value;
  for (guint i = 0; i < block->side; i++)
    {
      const PzCell row = is_row ? line->cell : block->rows[i];
      const PzCell column = is_row ? block->columns[i] : line->cell;
      const PzRelaxationCell *crossing = find_crossing (separator, block, row, column);

      if (crossing == NULL || (row == block->rows[i] && column == block->columns[i]))
        return FALSE;
      line->bulbs -= crossing->bulb.value;
    }
  return TRUE;
}

static guint
list_lines (const Separator *separator, const Block *block, gboolean are_rows, Line *lines)
{
  const PzRuns *runs = separator->layout->runs;
  const PzRun *spine = &runs->all[(are_rows ? runs->down : runs->across)[block->rows[0]]];
  guint count = 0;

  for (guint i = 0; i < spine->length; i++)
    {
      lines[count].cell = pz_run_cell (spine, i);
      count += weigh_line (separator, block, are_rows, &lines[count]);
    }
  return count;
}

/* Adds the row and column that bring the fewest bulbs. Returns FALSE if there are none. */
static gboolean
grow (const Separator *separator, Block *block, PzAkariWork *work)
{
  Line rows[PZ_AKARI_MAX_SIDE];
  Line columns[PZ_AKARI_MAX_SIDE];
  const guint n_rows = list_lines (separator, block, TRUE, rows);
  const guint n_columns = list_lines (separator, block, FALSE, columns);
  float fewest = G_MAXFLOAT;

  work->left -= (gint64) (n_rows + block->side) * (n_columns + block->side);
  for (guint i = 0; i < n_rows; i++)
    for (guint j = 0; j < n_columns; j++)
      {
        const PzRelaxationCell *far =
            find_crossing (separator, block, rows[i].cell, columns[j].cell);

        if (far != NULL && rows[i].bulbs + columns[j].bulbs - far->bulb.value < fewest)
          {
            fewest = rows[i].bulbs + columns[j].bulbs - far->bulb.value;
            block->rows[block->side] = rows[i].cell;
            block->columns[block->side] = columns[j].cell;
          }
      }
  if (fewest >= G_MAXFLOAT)
    return FALSE;

  block->side++;
  block->shortfall += 1 - fewest;
  return TRUE;
}

/* The block at @corner that is shortest of bulbs; with no side if none is short. */
static Block
find_emptiest (const Separator *separator, const PzRelaxationCell *corner, PzAkariWork *work)
{
  const PzRelaxationRun *runs = separator->relaxation->runs;
  const float bulbs =
      runs[corner->across].lit.value + runs[corner->down].lit.value - corner->bulb.value;
  Block block = { 1, { corner->cell }, { corner->cell }, 1 - bulbs };
  Block emptiest = { .shortfall = LEAST_SHORTFALL };

  while (block.side < PZ_CUT_MOST_SIDE && block.shortfall > -MOST_SURPLUS
         && grow (separator, &block, work))
    if (block.shortfall > emptiest.shortfall)
      emptiest = block;
  return emptiest;
}

/* Each cell is in one new cut at most, which spreads them over the board. */
static void
add_cut (Separator *separator, const Block *block)
{
  const PzRelaxationCell *cells = separator->relaxation->cells;
  PzCondition cut = { .n_runs = 2 * block->side,
                      .total = (int) block->side,
                      .force.value = FIRST_FORCE };

  for (guint i = 0; i < block->side; i++)
    for (guint j = 0; j < block->side; j++)
      {
        const gssize index =
            find_crossing (separator, block, block->rows[i], block->columns[j]) - cells;

        cut.cells[cut.n_cells++] = (guint16) index;
        cut.runs[i] = cells[index].across;
        cut.runs[block->side + j] = cells[index].down;
      }
  for (guint i = 0; i < cut.n_cells; i++)
    separator->needy[cells[cut.cells[i]].cell] = NULL;
  g_array_append_val (separator->relaxation->conditions, cut);
}

void
pz_relaxation_add_cuts (PzRelaxation *relaxation, const PzLayout *layout, PzAkariWork *work)
{
  g_autofree const PzRelaxationCell **needy =
      g_new0 (const PzRelaxationCell *, pz_grid_area (layout->grid));
  Separator separator = { relaxation, layout, needy };

  for (guint i = 0; i < relaxation->n_cells; i++)
    if (pz_estimate_is_free (&relaxation->cells[i].need))
      needy[relaxation->cells[i].cell] = &relaxation->cells[i];

  for (guint i = 0; i < relaxation->n_cells && !g_cancellable_is_cancelled (work->cancellable); i++)
    {
      const PzRelaxationCell *corner = &relaxation->cells[i];

      if (needy[corner->cell] != NULL && corner->bulb.value >= LEAST_BULB)
        {
          const Block emptiest = find_emptiest (&separator, corner, work);

          if (emptiest.side > 0)
            add_cut (&separator, &emptiest);
        }
    }
}

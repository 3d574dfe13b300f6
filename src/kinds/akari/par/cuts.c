#include "kinds/akari/par/cuts.h"

#define CORNERS 4
#define BULBS_IN_RECTANGLE 2

/* A rectangle is sought only from a corner with this much of a bulb, and cut only if it is short
 * by this much. */
#define LEAST_BULB 0.03F
#define LEAST_SHORTFALL 0.05F

/* Enough to be kept until it has been through an ascent. */
#define FIRST_FORCE 1e-6F

typedef struct
{
  PzProgramme *programme;
  const PzLayout *layout;
  const PzProgrammeCell **needy; /* for each cell of the grid: its entry, if it may be dark */
} Survey;

/* The first corner and the last are opposite. */
typedef struct
{
  const PzProgrammeCell *corners[CORNERS];
} Rectangle;

static float
bulbs_in (const PzProgrammeRun *runs, const Rectangle *rectangle)
{
  const PzProgrammeCell *near = rectangle->corners[0];
  const PzProgrammeCell *far = rectangle->corners[CORNERS - 1];
  float bulbs = runs[near->across].lit.value + runs[near->down].lit.value
                + runs[far->across].lit.value + runs[far->down].lit.value;

  for (guint i = 0; i < CORNERS; i++)
    bulbs -= rectangle->corners[i]->bulb.value;
  return bulbs;
}

/* The rectangle at @corner with the fewest bulbs; without corners if none has too few. */
static Rectangle
find_emptiest (const Survey *survey, const PzProgrammeCell *corner, PzWork *work)
{
  const PzRuns *runs = survey->layout->runs;
  const PzRun *row = &runs->all[runs->across[corner->cell]];
  const PzRun *column = &runs->all[runs->down[corner->cell]];
  float fewest = BULBS_IN_RECTANGLE - LEAST_SHORTFALL;
  Rectangle emptiest = { 0 };

  work->left -= (gint64) row->length * column->length;
  for (guint i = 0; i < row->length; i++)
    for (guint j = 0; j < column->length; j++)
      {
        const PzCell far_cell = pz_run_cell (row, i) + pz_run_cell (column, j) - corner->cell;
        const PzProgrammeCell *beside = survey->needy[pz_run_cell (row, i)];
        const PzProgrammeCell *below = survey->needy[pz_run_cell (column, j)];
        const PzProgrammeCell *far = survey->needy[far_cell];
        const Rectangle rectangle = { { corner, beside, below, far } };

        if (beside == NULL || below == NULL || far == NULL || beside == corner || below == corner
            || far->down != beside->down || far->across != below->across
            || bulbs_in (survey->programme->runs, &rectangle) >= fewest)
          continue;
        fewest = bulbs_in (survey->programme->runs, &rectangle);
        emptiest = rectangle;
      }
  return emptiest;
}

/* Each cell is a corner of one new cut at most, which spreads them over the board. */
static void
add_cut (Survey *survey, const Rectangle *rectangle)
{
  const PzProgrammeCell *near = rectangle->corners[0];
  const PzProgrammeCell *far = rectangle->corners[CORNERS - 1];
  PzCondition cut = { .n_runs = CORNERS,
                      .n_cells = CORNERS,
                      .runs = { near->across, near->down, far->across, far->down },
                      .total = BULBS_IN_RECTANGLE,
                      .force.value = FIRST_FORCE };

  for (guint i = 0; i < CORNERS; i++)
    {
      cut.cells[i] = (guint16) (rectangle->corners[i] - survey->programme->cells);
      survey->needy[rectangle->corners[i]->cell] = NULL;
    }
  g_array_append_val (survey->programme->conditions, cut);
}

void
pz_programme_add_cuts (PzProgramme *programme, const PzLayout *layout, PzWork *work)
{
  g_autofree const PzProgrammeCell **needy =
      g_new0 (const PzProgrammeCell *, pz_grid_area (layout->grid));
  Survey survey = { programme, layout, needy };

  for (guint i = 0; i < programme->n_cells; i++)
    if (pz_estimate_is_free (&programme->cells[i].need))
      needy[programme->cells[i].cell] = &programme->cells[i];

  for (guint i = 0; i < programme->n_cells && !g_cancellable_is_cancelled (work->cancellable); i++)
    {
      const PzProgrammeCell *corner = &programme->cells[i];

      if (needy[corner->cell] != NULL && corner->bulb.value >= LEAST_BULB)
        {
          const Rectangle emptiest = find_emptiest (&survey, corner, work);

          if (emptiest.corners[0] != NULL)
            add_cut (&survey, &emptiest);
        }
    }
}

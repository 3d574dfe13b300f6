/* Tries the tiles in one equation after another, always in the one with the fewest true rows. */
#include "kinds/mathmaster/audit.h"

#include <string.h>

#include "kinds/mathmaster/audit/fraction.h"

/* In tiles tried. */
#define WORK 20000000

/* An equation with more ways to fill it is looked at only when there is no other. */
#define MOST_FILLINGS 50000

#define LONGEST_EQUATION 15

/* The longer side comes first. */
typedef struct
{
  PzCell cells[LONGEST_EQUATION];
  guint length;
  guint equals;
} Equation;

typedef struct
{
  const PzMathRules *rules;
  GCancellable *cancellable;
  GArray *equations;   /* Equation */
  GArray *faces[2];    /* PzToken: the numbers and the operators, for the even and odd places */
  int *stock;          /* how many of each face are left */
  PzGrid *grid;        /* as far as it is filled */
  const PzGrid *known; /* the answer that does not count; may be NULL */
  gint64 work;
} Search;

/* The true ways to fill one equation. */
typedef struct
{
  Equation equation;
  PzToken row[LONGEST_EQUATION];
  PzFraction first_side;
  GArray *rows; /* of the size of @row */
  guint most;
} Listing;

static gboolean
is_cell (const PzGrid *grid, PzCell cell)
{
  return cell != PZ_CELL_NONE && grid->cells[cell] != PZ_MATH_NO_CELL;
}

static void
add_equation (Search *search, PzCell start, int down, int right)
{
  const PzGrid *grid = search->grid;
  Equation read = { 0 };
  Equation turned;

  if (is_cell (grid, pz_grid_step (grid, start, -down, -right)))
    return;
  for (PzCell cell = start; is_cell (grid, cell) && read.length < LONGEST_EQUATION;
       cell = pz_grid_step (grid, cell, down, right))
    {
      if (grid->cells[cell] == PZ_MATH_EQUALS)
        read.equals = read.length;
      read.cells[read.length++] = cell;
    }
  if (read.equals == 0)
    return;

  turned = (Equation){ .length = read.length, .equals = read.length - read.equals - 1 };
  memcpy (turned.cells, read.cells + read.equals + 1, turned.equals * sizeof (PzCell));
  turned.cells[turned.equals] = read.cells[read.equals];
  memcpy (turned.cells + turned.equals + 1, read.cells, read.equals * sizeof (PzCell));
  g_array_append_vals (search->equations, read.equals >= turned.equals ? &read : &turned, 1);
}

static void
stock_up (Search *search, PzToken face, int count)
{
  if (search->stock[face] == 0)
    g_array_append_val (search->faces[pz_math_is_operator (face)], face);
  search->stock[face] += count;
}

static void
lay_out_tiles (Search *search, const PzMath *math)
{
  for (guint i = 0; math->tray != NULL && i < math->tray->len; i++)
    stock_up (search, g_array_index (math->tray, PzToken, i), 1);
  if (math->tray != NULL)
    return;

  for (guint number = math->rules.min; number <= math->rules.max; number++)
    stock_up (search, pz_math_number (number), G_MAXINT);
  for (guint sign = PZ_MATH_FIRST_OPERATOR; sign <= PZ_MATH_LAST_OPERATOR; sign++)
    if (math->rules.operators & PZ_MATH_OPERATOR_BIT (sign))
      stock_up (search, (PzToken) sign, G_MAXINT);
}

static void fill (Search *search, Listing *listing, guint place);

static void
try_face (Search *search, Listing *listing, guint place, PzToken face)
{
  if (--search->work <= 0 || search->stock[face] == 0)
    return;
  search->stock[face]--;
  listing->row[place] = face;
  fill (search, listing, place + 1);
  listing->row[place] = PZ_MATH_BLANK;
  search->stock[face]++;
}

static void
fill (Search *search, Listing *listing, guint place)
{
  const guint equals = listing->equation.equals;
  const guint length = listing->equation.length;
  const GArray *faces = search->faces[place % 2];
  const PzFraction first = listing->first_side;

  if (place == length)
    {
      const PzFraction second = pz_fraction_of_side (listing->row + equals + 1, length - equals - 1,
                                                     search->rules->order);

      if (second.top == first.top && second.bottom == first.bottom
          && pz_fraction_obeys (first, search->rules->results, &search->work))
        g_array_append_vals (listing->rows, listing->row, 1);
    }
  else if (place == equals)
    {
      listing->first_side = pz_fraction_of_side (listing->row, equals, search->rules->order);
      if (listing->first_side.bottom != 0)
        fill (search, listing, place + 1);
    }
  else if (listing->row[place] != PZ_MATH_BLANK)
    fill (search, listing, place + 1);
  else if (place == equals + 1 && place == length - 1)
    {
      if (first.top >= 0 && first.top <= PZ_MATH_MAX_NUMBER)
        try_face (search, listing, place, pz_math_number ((guint) first.top));
    }
  else
    for (guint i = 0; i < faces->len && listing->rows->len < listing->most && search->work > 0; i++)
      try_face (search, listing, place, g_array_index (faces, PzToken, i));
}

/* A new array of the true rows of @equation, cut short at @most. */
static GArray *
list_rows (Search *search, const Equation *equation, guint most)
{
  Listing listing = { *equation, .rows = g_array_new (FALSE, FALSE, sizeof listing.row),
                      .most = most };

  for (guint place = 0; place < equation->length; place++)
    listing.row[place] = search->grid->cells[equation->cells[place]];
  fill (search, &listing, 0);
  return listing.rows;
}

/* A result that stands alone is worked out, and not tried. */
static double
count_fillings (const Search *search, const Equation *equation)
{
  const guint tried = equation->length - (equation->equals == equation->length - 2);
  double fillings = 1;

  for (guint place = 0; place < tried; place++)
    if (search->grid->cells[equation->cells[place]] == PZ_MATH_BLANK)
      fillings *= search->faces[place % 2]->len;
  return fillings;
}

static int
compare_fillings (gconstpointer a, gconstpointer b, gpointer search)
{
  const double difference = count_fillings (search, a) - count_fillings (search, b);

  ((Search *) search)->work--;
  return (difference > 0) - (difference < 0);
}

/* Moves the equation with the fewest rows to the front of @open, and returns them. */
static GArray *
choose_equation (Search *search, Equation *open, guint count)
{
  GArray *fewest;

  g_qsort_with_data (open, (int) count, sizeof (Equation), compare_fillings, search);
  fewest = list_rows (search, &open[0], G_MAXUINT);
  for (guint i = 1;
       i < count && fewest->len > 1 && count_fillings (search, &open[i]) <= MOST_FILLINGS; i++)
    {
      g_autoptr (GArray) rows = list_rows (search, &open[i], fewest->len);
      const Equation first = open[0];

      if (rows->len >= fewest->len)
        continue;
      g_array_unref (fewest);
      fewest = g_steal_pointer (&rows);
      open[0] = open[i];
      open[i] = first;
    }
  return fewest;
}

/* Puts @row in the cells of @equation, and the tiles that they held back in stock. */
static void
place_row (Search *search, const Equation *equation, const PzToken *row)
{
  for (guint place = 0; place < equation->length; place++)
    {
      PzToken *cell = &search->grid->cells[equation->cells[place]];

      if (*cell == row[place])
        continue;
      search->stock[*cell]++;
      search->stock[row[place]]--;
      *cell = row[place];
    }
}

/* Whether the @count equations in @open can be filled, to an answer that is not the known one. */
static gboolean
finds_answer (Search *search, Equation *open, guint count)
{
  g_autoptr (GArray) rows = NULL;
  PzToken before[LONGEST_EQUATION] = { 0 };
  gboolean found = FALSE;

  if (count == 0)
    return !pz_grid_equal (search->grid, search->known);
  if (g_cancellable_is_cancelled (search->cancellable))
    search->work = 0;

  rows = choose_equation (search, open, count);
  for (guint place = 0; place < open->length; place++)
    before[place] = search->grid->cells[open->cells[place]];
  for (gsize i = 0; i < rows->len && !found && search->work > 0; i++)
    {
      place_row (search, open, &g_array_index (rows, PzToken, i * LONGEST_EQUATION));
      found = finds_answer (search, open + 1, count - 1);
      place_row (search, open, before);
    }
  return found;
}

/* Whether @start can be filled in to an answer other than @known. */
static gboolean
completes (Search *search, const PzGrid *start, const PzGrid *known)
{
  memcpy (search->grid->cells, start->cells, pz_grid_area (start) * sizeof (PzToken));
  search->known = known;
  return finds_answer (search, (Equation *) search->equations->data, search->equations->len);
}

PzAudit
pz_math_audit (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget)
{
  g_autoptr (GArray) equations = g_array_new (FALSE, FALSE, sizeof (Equation));
  g_autoptr (GArray) numbers = pz_tokens_new ();
  g_autoptr (GArray) operators = pz_tokens_new ();
  g_autofree int *stock = g_new0 (int, PZ_MATH_N_TOKENS);
  g_autoptr (PzGrid) grid = pz_grid_copy (puzzle->grid);
  Search search = { &pz_math (puzzle)->rules,
                    budget->cancellable,
                    equations,
                    { numbers, operators },
                    stock,
                    grid,
                    .work = (gint64) WORK * budget->effort };
  gboolean agrees;

  lay_out_tiles (&search, pz_math (puzzle));
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      add_equation (&search, cell, 0, 1);
      add_equation (&search, cell, 1, 0);
    }

  agrees = (report->solution == NULL || completes (&search, report->solution, NULL))
           && (report->solutions == PZ_SOLUTIONS_MANY
                   ? completes (&search, report->second_solution, NULL)
                   : !completes (&search, puzzle->grid, report->solution));
  if (search.work <= 0)
    return PZ_AUDIT_UNCONFIRMED;
  return agrees ? PZ_AUDIT_CONFIRMED : PZ_AUDIT_CONTRADICTED;
}

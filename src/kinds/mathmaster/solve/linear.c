/* The arithmetic is modulo a prime, so nothing overflows. What has no solution there has none in
 * whole numbers either. The prime 2 finds contradictions between odd and even. */
#include "kinds/mathmaster/solve/linear.h"

#define LARGE_PRIME 2147483647

/* The matrix grows with the square of this. */
#define MOST_BLANKS 400

#define ENTRY_WORK 2

/* A sum of multiples of the blanks at the places of an equation, and a constant. */
typedef struct
{
  guint64 factors[PZ_MATH_MAX_LENGTH];
  guint64 constant;
  gboolean has_blank;
} Form;

/* Each row has a factor for each blank and then a constant, and adds up to zero. */
typedef struct
{
  PzMathState *state;
  guint64 prime;
  guint n_blanks;
  guint64 **pivot_rows; /* for each blank: NULL, or the only row that has it, with the factor 1 */
} Matrix;

/* By Fermat's little theorem. */
static guint64
invert (guint64 value, guint64 prime)
{
  guint64 inverse = 1;

  for (guint64 power = prime - 2; power > 0; power /= 2, value = value * value % prime)
    if (power % 2 == 1)
      inverse = inverse * value % prime;
  return inverse;
}

static Form
add_multiple (Form sum, const Form *form, guint64 factor, guint64 prime)
{
  for (guint place = 0; place < PZ_MATH_MAX_LENGTH; place += 2)
    sum.factors[place] = (sum.factors[place] + factor * form->factors[place]) % prime;
  sum.constant = (sum.constant + factor * form->constant) % prime;
  sum.has_blank |= form->has_blank;
  return sum;
}

/* Makes @left into @left @op @right. FALSE if that is not linear. */
static gboolean
apply (Form *left, PzToken op, const Form *right, guint64 prime)
{
  const Form zero = { 0 };

  if (op == PZ_MATH_ADD || op == PZ_MATH_SUBTRACT)
    *left = add_multiple (*left, right, op == PZ_MATH_ADD ? 1 : prime - 1, prime);
  else if (op == PZ_MATH_MULTIPLY && !left->has_blank)
    *left = add_multiple (zero, right, left->constant, prime);
  else if (op == PZ_MATH_MULTIPLY && !right->has_blank)
    *left = add_multiple (zero, left, right->constant, prime);
  else if (op == PZ_MATH_DIVIDE && !right->has_blank && right->constant != 0)
    *left = add_multiple (zero, left, invert (right->constant, prime), prime);
  else
    return FALSE;
  return TRUE;
}

static Form
read_number (const PzToken *tokens, guint place, guint64 prime)
{
  Form form = { .has_blank = tokens[place] == PZ_MATH_BLANK };

  form.factors[place] = form.has_blank;
  form.constant = form.has_blank ? 0 : pz_math_value (tokens[place]) % prime;
  return form;
}

/* The side from @first to before @end. FALSE if it is not linear. */
static gboolean
read_side (const Matrix *matrix, const PzToken *tokens, guint first, guint end, Form *sum)
{
  Form term = read_number (tokens, first, matrix->prime);
  PzToken loose = PZ_MATH_ADD;

  *sum = (Form){ 0 };
  for (guint place = first + 1; place < end; place += 2)
    {
      const Form number = read_number (tokens, place + 1, matrix->prime);
      const gboolean ends_term =
          pz_math_binds_loosely (tokens[place], matrix->state->filter.rules.order);

      if (ends_term ? !apply (sum, loose, &term, matrix->prime)
                    : !apply (&term, tokens[place], &number, matrix->prime))
        return FALSE;
      if (ends_term)
        {
          loose = tokens[place];
          term = number;
        }
    }
  return apply (sum, loose, &term, matrix->prime);
}

/* A new row, or NULL if @equation is not linear. */
static guint64 *
read_equation (const Matrix *matrix, const PzMathEquation *equation)
{
  PzToken tokens[PZ_MATH_MAX_LENGTH];
  Form left;
  Form right;
  guint64 *row;

  pz_math_equation_read (equation, matrix->state->position, tokens);
  matrix->state->filter.work += (guint64) PZ_MATH_MAX_LENGTH * equation->length;
  if (!read_side (matrix, tokens, 0, equation->equals, &left)
      || !read_side (matrix, tokens, equation->equals + 1, equation->length, &right))
    return NULL;

  apply (&left, PZ_MATH_SUBTRACT, &right, matrix->prime);
  row = g_new0 (guint64, matrix->n_blanks + 1);
  row[matrix->n_blanks] = left.constant;
  for (guint place = 0; place < equation->length; place += 2)
    if (tokens[place] == PZ_MATH_BLANK)
      row[matrix->state->shape->blank_at[equation->cells[place]]] = left.factors[place];
  return row;
}

/* Takes from @row the multiple of the pivot row of @blank that leaves it without that blank. */
static void
clear_blank (const Matrix *matrix, guint64 *row, guint blank)
{
  const guint64 *pivot_row = matrix->pivot_rows[blank];
  const guint64 factor = matrix->prime - row[blank];

  if (row[blank] == 0 || pivot_row == NULL)
    return;
  for (guint i = 0; i <= matrix->n_blanks; i++)
    if (pivot_row[i] != 0)
      row[i] = (row[i] + factor * pivot_row[i]) % matrix->prime;
  matrix->state->filter.work += matrix->n_blanks / ENTRY_WORK;
}

static guint
first_blank_from (const Matrix *matrix, const guint64 *row, guint blank)
{
  while (blank < matrix->n_blanks && row[blank] == 0)
    blank++;
  return blank;
}

/* FALSE if @equation contradicts the rows so far. */
static gboolean
add_equation (Matrix *matrix, const PzMathEquation *equation)
{
  g_autofree guint64 *row = read_equation (matrix, equation);
  guint pivot;
  guint64 inverse;

  if (row == NULL)
    return TRUE;
  for (guint blank = 0; blank < matrix->n_blanks; blank++)
    clear_blank (matrix, row, blank);
  pivot = first_blank_from (matrix, row, 0);
  if (pivot == matrix->n_blanks)
    return row[pivot] == 0;

  inverse = invert (row[pivot], matrix->prime);
  for (guint i = pivot; i <= matrix->n_blanks; i++)
    row[i] = row[i] != 0 ? row[i] * inverse % matrix->prime : 0;
  matrix->pivot_rows[pivot] = g_steal_pointer (&row);
  for (guint blank = 0; blank < pivot; blank++)
    if (matrix->pivot_rows[blank] != NULL)
      clear_blank (matrix, matrix->pivot_rows[blank], pivot);
  matrix->state->filter.work += (guint64) ENTRY_WORK * matrix->n_blanks;
  return TRUE;
}

/* A row with no other blank tells the remainder of this one. */
static gboolean
narrow_blank (const Matrix *matrix, guint blank)
{
  const guint64 *row = matrix->pivot_rows[blank];
  PzMathDomain kept = matrix->state->domain[blank];

  if (row == NULL || first_blank_from (matrix, row, blank + 1) < matrix->n_blanks)
    return TRUE;
  for (guint i = kept.count; i-- > 0;)
    if ((pz_math_value (kept.faces[i]) + row[matrix->n_blanks]) % matrix->prime != 0)
      pz_math_domain_drop (&kept, i);
  return pz_math_state_narrow (matrix->state, blank, kept);
}

static gboolean
eliminate_modulo (PzMathState *state, guint64 prime)
{
  const PzMathShape *shape = state->shape;
  g_autofree guint64 **pivot_rows = g_new0 (guint64 *, shape->n_blanks);
  Matrix matrix = { state, prime, shape->n_blanks, pivot_rows };
  gboolean fits = TRUE;

  for (guint i = 0; i < shape->n_equations && fits; i++)
    {
      fits = add_equation (&matrix, &shape->equations[i]);
      state->failures[i] += !fits;
    }
  for (guint blank = 0; blank < shape->n_blanks; blank++)
    {
      fits = fits && narrow_blank (&matrix, blank);
      g_free (pivot_rows[blank]);
    }
  return fits;
}

gboolean
pz_math_eliminate (PzMathState *state)
{
  return state->shape->n_blanks > MOST_BLANKS
         || (eliminate_modulo (state, LARGE_PRIME) && eliminate_modulo (state, 2));
}

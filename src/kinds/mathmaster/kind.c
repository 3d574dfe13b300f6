/* The table through which shared code reaches this kind. */

#include "kinds/mathmaster/audit.h"
#include "kinds/mathmaster/check.h"
#include "kinds/mathmaster/deduce.h"
#include "kinds/mathmaster/generate.h"
#include "kinds/mathmaster/parts.h"
#include "kinds/mathmaster/puzzle.h"
#include "kinds/mathmaster/report.h"
#include "kinds/mathmaster/scene.h"
#include "kinds/mathmaster/tiles.h"
#include "kinds/mathmaster/verify.h"

/* The face that @answer puts in @cell if that is a blank of @grid, else PZ_MATH_NO_CELL. */
static PzToken
hidden_face (const PzGrid *grid, const PzGrid *answer, PzCell cell)
{
  if (answer == NULL || grid->cells[cell] != PZ_MATH_BLANK
      || !pz_math_is_face (answer->cells[cell]))
    return PZ_MATH_NO_CELL;
  return answer->cells[cell];
}

/* The tray follows the hidden cells: their tiles come and go with them, and the decoys stay. */
static PzPuzzle *
redraw (const PzPuzzle *puzzle, const PzGrid *grid, const PzGrid *solution)
{
  g_autoptr (GArray) tiles = NULL;
  g_autoptr (PzGrid) answer = NULL;
  gboolean answered = FALSE;
  PzPuzzle *redrawn;

  if (pz_grid_equal (grid, puzzle->grid) && pz_grid_equal (solution, puzzle->solution))
    return pz_puzzle_ref (puzzle);

  tiles = pz_math_tiles_left (puzzle, puzzle->solution);
  answer = pz_grid_copy (grid);
  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      const PzToken face = hidden_face (grid, solution, cell);

      if (face == PZ_MATH_NO_CELL)
        continue;
      answer->cells[cell] = face;
      g_array_append_val (tiles, face);
      answered = TRUE;
    }
  /* A file could not hold such a tray. */
  if (pz_math (puzzle)->tray != NULL && tiles->len > PZ_MATH_MAX_TILES)
    return pz_puzzle_ref (puzzle);
  pz_math_sort_faces (tiles);

  redrawn = pz_puzzle_new (&pz_math_kind, grid);
  pz_math_writable (redrawn)->rules = pz_math (puzzle)->rules;
  if (answered)
    redrawn->solution = g_steal_pointer (&answer);
  if (pz_math (puzzle)->tray != NULL)
    pz_math_writable (redrawn)->tray = g_steal_pointer (&tiles);
  return redrawn;
}

static void
unshare (PzPuzzle *copy)
{
  PzMath *math = pz_math_writable (copy);

  if (math->tray != NULL)
    math->tray = g_array_copy (math->tray);
}

static void
clear (PzPuzzle *puzzle)
{
  g_clear_pointer (&pz_math_writable (puzzle)->tray, g_array_unref);
}

static gboolean
equal (const PzPuzzle *a, const PzPuzzle *b)
{
  return pz_math_rules_equal (&pz_math (a)->rules, &pz_math (b)->rules)
         && pz_arrays_equal (pz_math (a)->tray, pz_math (b)->tray);
}

static guint
hash (const PzPuzzle *puzzle)
{
  const PzMath *math = pz_math (puzzle);
  const guint rules[] = { math->rules.order, math->rules.results, math->rules.min, math->rules.max,
                          math->rules.operators };
  guint sum = 1;

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    sum = pz_hash_add (sum, rules[i]);
  for (guint i = 0; math->tray != NULL && i < math->tray->len; i++)
    sum = pz_hash_add (sum, g_array_index (math->tray, PzToken, i));
  return sum;
}

static void
spell_rules (const PzPuzzle *puzzle, GString *text)
{
  const PzMathRules *rules = &pz_math (puzzle)->rules;
  g_autoptr (GArray) tiles = pz_math_tiles_left (puzzle, NULL);

  g_string_append_printf (text, "%s %s %u %u %x %s", pz_math_order_names[rules->order],
                          pz_math_results_names[rules->results], rules->min, rules->max,
                          rules->operators, pz_math (puzzle)->tray != NULL ? "tray" : "free");
  for (guint i = 0; i < tiles->len; i++)
    {
      g_string_append_c (text, ' ');
      pz_math_append_token (text, g_array_index (tiles, PzToken, i));
    }
}

static const char *const derived_members[] = { "decoys", NULL };
static const PzMath defaults = { .rules = PZ_MATH_DEFAULT_RULES };

const PzKind pz_math_kind = {
  .name = "mathmaster",
  .title = "MathMaster",
  .max_side = PZ_MATH_MAX_SIDE,
  .turns = PZ_TURN_TRANSPOSE,
  .puzzle_size = sizeof (PzMath),
  .defaults = &defaults,
  .unshare = unshare,
  .clear = clear,
  .equal = equal,
  .hash = hash,
  .spell_rules = spell_rules,
  .spaced = TRUE,
  .append_token = pz_math_append_token,
  .parse_token = pz_math_parse_token,
  .unfinished_mark = "?",
  .codec = &pz_math_codec,
  .derived_members = derived_members,
  .redraw = redraw,
  .report = &pz_math_report_type,
  .check = pz_math_check,
  .verify = pz_math_verify,
  .audit = pz_math_audit,
  .techniques = pz_math_techniques,
  .deduce = pz_math_deduce,
  .repair = pz_math_repair,
  .scene = pz_math_scene,
  .authoring = &pz_math_authoring,
  .play = &pz_math_play_rules,
  .generator = &pz_math_generator,
  .house_rules = pz_math_house_rules,
};

#include "formats/foreign/loss.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/akari/puzzle.h"
#include "kinds/mathmaster/puzzle.h"

#define MOST_NAMES 3

typedef enum
{
  LOSS_PAR_GOAL,
  LOSS_UNIQUE_GOAL,
  LOSS_STATED_PAR,
  LOSS_BOSS_RULE,
  LOSS_RULES,
  LOSS_SOLUTION,
  LOSS_TITLE,
  LOSS_ID,
  LOSS_PROPERTIES,
  N_LOSSES,
} Loss;

static const char *const descriptions[N_LOSSES] = {
  [LOSS_PAR_GOAL] = N_ ("The goal “par” is lost, and becomes “unique”."),
  [LOSS_UNIQUE_GOAL] = N_ ("The goal “unique” is lost, and becomes “par”."),
  [LOSS_STATED_PAR] = N_ ("The stored par is lost."),
  [LOSS_BOSS_RULE] = N_ ("The boss rule is lost."),
  [LOSS_RULES] = N_ ("The rules for order, range and operators are lost."),
  [LOSS_SOLUTION] = N_ ("The stored solution is lost."),
  [LOSS_TITLE] = N_ ("The title is lost."),
  [LOSS_ID] = N_ ("The id is lost."),
  [LOSS_PROPERTIES] = N_ ("Properties such as role, author, notes and difficulty are lost."),
};

struct PzLosses
{
  GPtrArray *names[N_LOSSES]; /* borrowed from the boards */
};

PzLosses *
pz_losses_new (void)
{
  PzLosses *losses = g_new (PzLosses, 1);

  for (Loss loss = 0; loss < N_LOSSES; loss++)
    losses->names[loss] = g_ptr_array_new ();
  return losses;
}

void
pz_losses_free (PzLosses *losses)
{
  for (Loss loss = 0; loss < N_LOSSES; loss++)
    g_ptr_array_unref (losses->names[loss]);
  g_free (losses);
}

static void
compare_akari (const PzAkari *akari, const PzAkari *written, gboolean lost[N_LOSSES])
{
  lost[akari->goal == PZ_AKARI_GOAL_PAR ? LOSS_PAR_GOAL : LOSS_UNIQUE_GOAL] =
      akari->goal != written->goal;
  lost[LOSS_STATED_PAR] = akari->stated_par != written->stated_par;
}

static void
compare_math (const PzMath *math, const PzMath *written, gboolean lost[N_LOSSES])
{
  PzMathRules others = math->rules;

  others.results = written->rules.results;
  lost[LOSS_BOSS_RULE] = math->rules.results != written->rules.results;
  lost[LOSS_RULES] = !pz_math_rules_equal (&others, &written->rules);
}

/* An id that only follows from the puzzle is nobody's choice, and no loss. */
static gboolean
has_chosen_id (const PzBoard *board)
{
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (PzBoard) nameless = pz_board_new (board->puzzle);

  pz_pack_add (pack, nameless);
  pz_pack_assign_ids (pack);
  return board->id != NULL && !g_str_has_prefix (board->id, pz_pack_board (pack, 0)->id);
}

static gboolean
has_properties (const PzBoard *board)
{
  return !pz_text_is_empty (board->author) || !pz_text_is_empty (board->notes)
         || !pz_text_is_empty (board->teaches) || board->role != PZ_ROLE_LEVEL || board->draft
         || board->effort > 1 || (board->members != NULL && board->members->len > 0);
}

void
pz_losses_compare (PzLosses *losses, const PzBoard *board, const PzBoard *written)
{
  gboolean lost[N_LOSSES] = {
    [LOSS_SOLUTION] =
        board->puzzle->solution != NULL || board->puzzle->unread_solution.json != NULL,
    [LOSS_TITLE] = !pz_text_is_empty (board->title) && written->title == NULL,
    [LOSS_ID] = g_strcmp0 (board->id, written->id) != 0 && has_chosen_id (board),
    [LOSS_PROPERTIES] = has_properties (board),
  };

  if (board->puzzle->kind == &pz_akari_kind)
    compare_akari (pz_akari (board->puzzle), pz_akari (written->puzzle), lost);
  else if (board->puzzle->kind == &pz_math_kind)
    compare_math (pz_math (board->puzzle), pz_math (written->puzzle), lost);

  for (Loss loss = 0; loss < N_LOSSES; loss++)
    if (lost[loss])
      g_ptr_array_add (losses->names[loss], (gpointer) pz_board_name (board));
}

static char *
describe (Loss loss, const GPtrArray *names, const PzPack *pack)
{
  g_autofree char *list = pz_text_list (names, MOST_NAMES);

  if (pz_pack_size (pack) == 1)
    return g_strdup (_ (descriptions[loss]));
  /* Translators: a sentence such as "The title is lost.", then a list of boards. */
  return g_strdup_printf (ngettext ("%s Board: %s", "%s Boards: %s", names->len),
                          _ (descriptions[loss]), list);
}

void
pz_losses_tell (const PzLosses *losses, const PzPack *pack, GPtrArray *sentences)
{
  for (Loss loss = 0; loss < N_LOSSES; loss++)
    if (losses->names[loss]->len > 0)
      g_ptr_array_add (sentences, describe (loss, losses->names[loss], pack));
  if (!pz_text_is_empty (pack->title) || (pack->members != NULL && pack->members->len > 0))
    g_ptr_array_add (sentences, g_strdup (_ ("The pack’s own title and properties are lost.")));
}

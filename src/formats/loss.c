#include "formats/loss.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "formats/spelling/registry.h"

#define MOST_NAMES 3

struct PzLosses
{
  GPtrArray *sentences; /* untranslated, in the order in which they were met */
  GHashTable *names;    /* for each, an array of names that are borrowed from the boards */
};

PzLosses *
pz_losses_new (void)
{
  PzLosses *losses = g_new (PzLosses, 1);

  losses->sentences = g_ptr_array_new ();
  losses->names =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  return losses;
}

void
pz_losses_free (PzLosses *losses)
{
  g_ptr_array_unref (losses->sentences);
  g_hash_table_unref (losses->names);
  g_free (losses);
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

static void
note_loss (PzLosses *losses, const PzBoard *board, const char *sentence)
{
  if (!g_hash_table_contains (losses->names, sentence))
    {
      g_ptr_array_add (losses->sentences, (gpointer) sentence);
      g_hash_table_insert (losses->names, (gpointer) sentence, g_ptr_array_new ());
    }
  g_ptr_array_add (g_hash_table_lookup (losses->names, sentence), (gpointer) pz_board_name (board));
}

void
pz_losses_compare (PzLosses *losses, const PzBoard *board, const PzBoard *written)
{
  const PzPuzzle *puzzle = board->puzzle;
  g_autoptr (GPtrArray) rules = g_ptr_array_new ();

  pz_spelling_of (puzzle->kind)->list_losses (puzzle, written->puzzle, rules);
  for (guint i = 0; i < rules->len; i++)
    note_loss (losses, board, g_ptr_array_index (rules, i));
  if (puzzle->solution != NULL || puzzle->unread_solution.json != NULL)
    note_loss (losses, board, N_ ("The stored solution is lost."));
  if (!pz_text_is_empty (board->title) && written->title == NULL)
    note_loss (losses, board, N_ ("The title is lost."));
  if (g_strcmp0 (board->id, written->id) != 0 && has_chosen_id (board))
    note_loss (losses, board, N_ ("The id is lost."));
  if (has_properties (board))
    note_loss (losses, board,
               N_ ("Properties such as role, author, notes and difficulty are lost."));
}

static char *
describe (const char *sentence, const GPtrArray *names, const PzPack *pack)
{
  g_autofree char *list = pz_text_list (names, MOST_NAMES);

  if (pz_pack_size (pack) == 1)
    return g_strdup (_ (sentence));
  /* Translators: a sentence such as "The title is lost.", then a list of boards. */
  return g_strdup_printf (ngettext ("%s Board: %s", "%s Boards: %s", names->len), _ (sentence),
                          list);
}

void
pz_losses_tell (const PzLosses *losses, const PzPack *pack, GPtrArray *sentences)
{
  for (guint i = 0; i < losses->sentences->len; i++)
    {
      const char *sentence = g_ptr_array_index (losses->sentences, i);

      g_ptr_array_add (sentences,
                       describe (sentence, g_hash_table_lookup (losses->names, sentence), pack));
    }
  if (!pz_text_is_empty (pack->title) || (pack->members != NULL && pack->members->len > 0))
    g_ptr_array_add (sentences, g_strdup (_ ("The pack’s own title and properties are lost.")));
}

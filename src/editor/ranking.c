#include "editor/ranking.h"

#include "core/kind.h"

typedef struct
{
  const PzKind *kind;
  const PzRecord *record;
  guint place;
} Entrant;

static int
compare_entrants (gconstpointer first, gconstpointer second)
{
  const Entrant *a = first;
  const Entrant *b = second;

  if ((a->record->rating.grade == PZ_GRADE_NONE) != (b->record->rating.grade == PZ_GRADE_NONE))
    return a->record->rating.grade == PZ_GRADE_NONE ? 1 : -1;
  if (a->kind != b->kind)
    return g_strcmp0 (a->kind->name, b->kind->name);
  if (a->record->rating.grade != b->record->rating.grade)
    return (int) a->record->rating.grade - (int) b->record->rating.grade;
  return (a->record->rating.challenge > b->record->rating.challenge)
         - (a->record->rating.challenge < b->record->rating.challenge);
}

PzPack *
pz_rank_by_score (const PzPack *pack, PzLiveCheck *live_check, guint *place)
{
  g_autoptr (GArray) entrants = g_array_new (FALSE, FALSE, sizeof (Entrant));
  const guint followed = *place;
  PzPack *sorted;

  for (guint i = 0; i < pz_pack_size (pack); i++)
    {
      const PzBoard *board = pz_pack_board (pack, i);
      const Entrant entrant = { board->puzzle->kind, pz_live_check_find (live_check, board), i };

      if (entrant.record == NULL || !entrant.record->graded)
        return NULL;
      g_array_append_val (entrants, entrant);
    }
  g_array_sort (entrants, compare_entrants);

  sorted = pz_pack_copy (pack);
  for (guint i = 0; i < entrants->len; i++)
    {
      const guint from = g_array_index (entrants, Entrant, i).place;

      pz_pack_replace (sorted, i, pz_pack_board (pack, from));
      if (from == followed)
        *place = i;
    }
  return sorted;
}

#include "core/codec.h"
#include "kinds/akari/parts.h"
#include "kinds/akari/puzzle.h"
#include "kinds/akari/report.h"
#include "kinds/akari/stars.h"

static void
read_members (PzJsonObject *object, PzBoard *board)
{
  PzAkari *akari = pz_akari_writable (board->puzzle);
  guint par;

  akari->goal = pz_json_take_choice (object, "goal", pz_akari_goal_names, akari->goal);
  if (pz_json_take_whole (object, "par", 0, G_MAXINT, &par))
    akari->stated_par = (int) par;
}

static void
write_members (const PzBoard *board, PzJsonWriter *writer)
{
  const PzAkari *akari = pz_akari (board->puzzle);

  pz_json_write_string (writer, "goal", pz_akari_goal_names[akari->goal]);
  if (akari->stated_par != PZ_AKARI_NO_PAR)
    pz_json_write_whole (writer, "par", akari->stated_par);
}

static void
prepare_export (PzBoard *board, const PzReport *report)
{
  pz_akari_writable (board->puzzle)->stated_par = pz_akari_has_proven_par (report)
                                                      ? (int) pz_akari_report (report)->par_upper
                                                      : PZ_AKARI_NO_PAR;
  pz_akari_derive_star_limits (board, (guint) MAX (pz_akari (board->puzzle)->stated_par, 0));
}

const PzCodec pz_akari_codec = {
  .answer_token = PZ_AKARI_BULB,
  .read = read_members,
  .write = write_members,
  .prepare_export = prepare_export,
};

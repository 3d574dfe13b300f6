#include "formats/akari/formats.h"

#include "formats/akari/dimacs.h"
#include "formats/akari/game-id.h"
#include "formats/akari/links.h"
#include "formats/akari/puzzlink.h"
#include "formats/akari/pzprv3.h"
#include "formats/akari/saved-game.h"
#include "kinds/akari/puzzle.h"

const PzFormat pz_pzprv3_format = {
  "pzprv3",
  &pz_akari_kind,
  pz_pzprv3_starts,
  pz_pzprv3_read,
  .write = pz_pzprv3_append,
  .needs_blank_line = TRUE,
};

const PzFormat pz_saved_game_format = { "sav", &pz_akari_kind, pz_saved_game_starts,
                                        pz_saved_game_read };

const PzFormat pz_puzzlink_format = {
  "puzzlink", &pz_akari_kind, pz_links_have_address, pz_links_read, .write = pz_puzzlink_append,
};

const PzFormat pz_tatham_format = {
  "tatham",
  &pz_akari_kind,
  pz_links_have_game_id,
  pz_links_read,
  .write = pz_game_id_append,
  .obstacle = pz_game_id_obstacle,
};

const PzFormat pz_cnf_format = { "cnf", &pz_akari_kind, .write_pack = pz_dimacs_write };

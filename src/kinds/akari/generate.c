#include "kinds/akari/generate.h"

#include <glib/gi18n.h>

#include "core/spelling.h"
#include "kinds/akari/generate/imitate.h"
#include "kinds/akari/generate/version-1.h"
#include "kinds/akari/generate/version-2.h"

static PzPuzzle *
generate (const char *text, guint version, guint32 seed, const PzBudget *budget, gboolean *fallback,
          GError **error)
{
  PzAkariSettings settings;

  *fallback = FALSE;
  if (!pz_akari_settings_parse (text, &settings, error))
    return NULL;
  if (version == 1)
    return pz_akari_generate_version_1 (&settings, seed, budget, error);
  return pz_akari_generate_version_2 (&settings, pz_spelling_seed_rng (text, seed), budget, error);
}

static void
set_role (const char *text, PzBoard *board)
{
  PzAkariSettings settings;

  if (!pz_akari_settings_parse (text, &settings, NULL) || settings.lesson == NULL)
    return;
  board->role = PZ_ROLE_TUTORIAL;
  board->teaches = g_strdup (settings.lesson->name);
}

static const char *
advise_upgrade (const char *text)
{
  PzAkariSettings settings;

  if (!pz_akari_settings_parse (text, &settings, NULL) || settings.goal != PZ_AKARI_GOAL_PAR)
    return NULL;
  return _ ("Generator 1 aims at a grade by random play, so a par board may be easier or harder "
            "than asked. --generator 2 grades better.");
}

const PzGenerator pz_akari_generator = {
  .letter = PZ_AKARI_LETTER,
  .options = pz_akari_options,
  .spell_options = pz_akari_spell_options,
  .list_options = pz_akari_list_options,
  .imitate = pz_akari_imitate,
  .respell = pz_akari_respell_settings,
  .generate = generate,
  .set_role = set_role,
  .advise_upgrade = advise_upgrade,
};

#include "kinds/akari/deduce/sentences.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "kinds/akari/puzzle.h"

/* What a sentence about a move can mention. */
typedef struct
{
  char *here;  /* the place of the move */
  char *there; /* the place of its cause */
  gboolean bulb;
  gboolean by_clue;
  guint clue;
} Facts;

static void
clear_facts (Facts *facts)
{
  g_free (facts->here);
  g_free (facts->there);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Facts, clear_facts)

static Facts
gather_facts (const PzGrid *grid, const PzDeduction *move)
{
  Facts facts = { .bulb = move->token == PZ_AKARI_BULB };

  if (move->cell != PZ_CELL_NONE)
    facts.here = pz_text_place (grid, move->cell);
  if (move->cause != PZ_CELL_NONE)
    {
      facts.there = pz_text_place (grid, move->cause);
      facts.by_clue = pz_akari_is_clue (grid->cells[move->cause]);
      facts.clue = facts.by_clue ? pz_akari_clue_value (grid->cells[move->cause]) : 0;
    }
  return facts;
}

static char *
say_clue (const Facts *facts)
{
  if (facts->bulb)
    /* Translators: in the sentences of Akari's solve path, each %s is a place, such as "row 3,
     * column 4", and each %u is the number on a wall. */
    return g_strdup_printf (_ ("The %u at %s needs a bulb on every side that is still free."),
                            facts->clue, facts->there);
  if (facts->clue == 0)
    return g_strdup_printf (_ ("The 0 at %s allows no bulb beside it."), facts->there);
  return g_strdup_printf (_ ("The %u at %s is full, so its other sides stay empty."), facts->clue,
                          facts->there);
}

static char *
say_only_source (const Facts *facts, const PzDeduction *move)
{
  if (move->cell == move->cause)
    return g_strdup_printf (_ ("Nothing else can light %s, so it needs a bulb of its own."),
                            facts->here);
  return g_strdup_printf (_ ("Only a bulb at %s can still light %s."), facts->here, facts->there);
}

static char *
say_diagonal (const Facts *facts)
{
  if (facts->by_clue)
    return g_strdup_printf (_ ("A bulb at %s would leave the %u at %s too few free sides."),
                            facts->here, facts->clue, facts->there);
  return g_strdup_printf (_ ("A bulb at %s would leave no way to light %s."), facts->here,
                          facts->there);
}

static char *
say_shared_clues (const PzGrid *grid, const Facts *facts, PzCell partner)
{
  g_autofree char *place = pz_text_place (grid, partner);
  const guint clue = pz_akari_clue_value (grid->cells[partner]);

  if (facts->bulb)
    return g_strdup_printf (
        _ ("Every way to satisfy both the %u at %s and the %u at %s has a bulb at %s."),
        facts->clue, facts->there, clue, place, facts->here);
  return g_strdup_printf (
      _ ("No way to satisfy both the %u at %s and the %u at %s allows a bulb at %s."), facts->clue,
      facts->there, clue, place, facts->here);
}

static char *
say_what_if (const Facts *facts)
{
  if (facts->bulb && facts->by_clue)
    return g_strdup_printf (
        _ ("There must be a bulb at %s: without it, the %u at %s would end up broken."),
        facts->here, facts->clue, facts->there);
  if (facts->bulb)
    return g_strdup_printf (_ ("There must be a bulb at %s: without it, %s would end up dark."),
                            facts->here, facts->there);
  if (facts->by_clue)
    return g_strdup_printf (
        _ ("There can be no bulb at %s: with one, the %u at %s would end up broken."), facts->here,
        facts->clue, facts->there);
  return g_strdup_printf (_ ("There can be no bulb at %s: with one, %s would end up dark."),
                          facts->here, facts->there);
}

char *
pz_akari_say_step (const PzGrid *grid, PzAkariTechnique technique, const PzDeduction *move)
{
  g_auto (Facts) facts = gather_facts (grid, move);

  switch (technique)
    {
    case PZ_AKARI_BY_CLUE:
      return say_clue (&facts);
    case PZ_AKARI_BY_ONLY_SOURCE:
      return say_only_source (&facts, move);
    case PZ_AKARI_BY_DIAGONAL:
      return say_diagonal (&facts);
    case PZ_AKARI_BY_SHARED_CLUES:
      return say_shared_clues (grid, &facts, move->partner);
    case PZ_AKARI_BY_WHAT_IF:
      return say_what_if (&facts);
    default:
      return g_strdup_printf (_ ("No technique helps here; only a search finds the bulb at %s."),
                              facts.here);
    }
}

char *
pz_akari_say_giving_up (const PzGrid *grid, PzCell cell)
{
  g_autofree char *place = pz_text_place (grid, cell);

  return g_strdup_printf (
      _ ("The budget for finding reasons is spent; the solution has a bulb at %s."), place);
}

static char *
say_contradiction (const Facts *facts)
{
  if (!facts->by_clue)
    return g_strdup_printf (_ ("Now nothing can light %s."), facts->there);
  if (facts->bulb)
    return g_strdup_printf (_ ("Now the %u at %s has too many bulbs."), facts->clue, facts->there);
  return g_strdup_printf (_ ("Now the %u at %s has too few free sides."), facts->clue,
                          facts->there);
}

char *
pz_akari_say_link (const PzGrid *grid, const PzDeduction *link)
{
  g_auto (Facts) facts = gather_facts (grid, link);

  if (link->cell == PZ_CELL_NONE)
    return say_contradiction (&facts);
  if (link->cause != PZ_CELL_NONE)
    return facts.by_clue ? say_clue (&facts) : say_only_source (&facts, link);
  if (facts.bulb)
    return g_strdup_printf (_ ("Suppose that there is a bulb at %s."), facts.here);
  return g_strdup_printf (_ ("Suppose that there is no bulb at %s."), facts.here);
}

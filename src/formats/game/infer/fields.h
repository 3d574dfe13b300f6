/* What a level holds beside its grid. */
#pragma once

#include "formats/game/infer/site.h"

/* Binds the solution, the fields and the rules in @mapping, which is that of @site with a kind and
 * a legend. @puzzles has one for each level of the sample, or NULL. Returns how many stored
 * pars, trays and solutions proved true. */
guint pz_fields_infer (PzMapping *mapping, const PzSite *site, const GPtrArray *puzzles);

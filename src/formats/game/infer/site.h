/* A site is a mapping that finds the codes of some levels, and has no kind or legend yet. */
#pragma once

#include "formats/game/infer/sample.h"

/* It owns its members. */
typedef struct
{
  PzMapping *mapping;
  GArray *sample;     /* PzSampled */
  PzCodeStats *stats; /* of the sample */
  GPtrArray *paths;   /* every value of a level that could hold a grid */
  guint n_levels;
  double prior; /* the logarithm of its odds */
} PzSite;

/* A new array that owns its PzSite. */
GPtrArray *pz_sites_new (void);

/* Joins those of @tree, from @first on, that differ only in their levels: the easy and the hard
 * ones may stand under different names. */
void pz_sites_merge (PzTree *tree, GPtrArray *sites, guint first);

/* Adds the levels of another @tree to the sample of @site, if their codes look alike. */
void pz_site_add_tree (PzSite *site, PzTree *tree);

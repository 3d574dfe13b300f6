#include "formats/game/infer/sizes.h"

#include <string.h>

#include "formats/game/path.h"

#define WIDTH_WORDS "width w cols col columns breite spalten ancho largeur larghezza largura x nx"
#define HEIGHT_WORDS "height h rows row lines höhe hoehe zeilen alto filas hauteur altura y ny"
#define SIZE_WORDS "size n dim dims dimension side shape head tamaño taille größe groesse"
#define OTHER_WORDS "id level number index par tile cell pixel px font screen window canvas max min"

#define MOST_CANDIDATES 10

/* Two numbers whose product counts the cells are likelier the size than a square is by chance. */
#define FITTING_PAIR 1.25

typedef enum
{
  SIDE_UNKNOWN,
  SIDE_EITHER, /* by its name, or that of its list */
  SIDE_WIDTH,
  SIDE_HEIGHT,
} Side;

typedef struct
{
  const char *path;
  Side side;
  gboolean is_shared; /* it stands outside the level */
} Candidate;

static Side
side_of (const char *name)
{
  if (pz_name_has_word (name, WIDTH_WORDS))
    return SIDE_WIDTH;
  if (pz_name_has_word (name, HEIGHT_WORDS))
    return SIDE_HEIGHT;
  return pz_name_has_word (name, SIZE_WORDS) ? SIDE_EITHER : SIDE_UNKNOWN;
}

gboolean
pz_name_tells_size (const char *name)
{
  return side_of (name) != SIDE_UNKNOWN;
}

static void
add_candidate (PzTree *tree, const char *path, Side side, GArray *candidates)
{
  const Candidate candidate = { pz_tree_intern (tree, path, -1), side,
                                g_str_has_prefix (path, "..") };

  if (candidates->len < MOST_CANDIDATES && (side != SIDE_UNKNOWN || !candidate.is_shared))
    g_array_append_val (candidates, candidate);
}

/* As in "7x9", alone or before a grid. */
static void
add_numbers_in (PzTree *tree, const PzNode *scalar, const char *path, GArray *candidates)
{
  const char *text = scalar->text;
  const gsize head = strspn (text, "0123456789 xX×,");

  if (!g_ascii_isdigit (*text) || head > 8 || strchr ("\r\n:;/|", text[head]) == NULL)
    return;
  for (guint i = 0; i < (strspn (text, "0123456789") < head ? 2U : 1U); i++)
    {
      g_autofree char *number = pz_path_join (path, i == 0 ? "0" : "1");

      add_candidate (tree, number, *path != '.' || pz_name_tells_size (scalar->name), candidates);
    }
}

static void
collect (PzTree *tree, const PzNode *node, const char *above, guint depth, GArray *candidates)
{
  const char *before = NULL;
  guint extent;
  guint seen = 0;

  if (!node->is_list)
    add_numbers_in (tree, node, above, candidates);
  for (const PzNode *child = node->first; child != NULL && seen < 64; child = child->next)
    {
      const gboolean repeats =
          child->name != NULL
          && (child->name == before || (child->next != NULL && child->next->name == child->name));
      const Side side = side_of (child->name != NULL ? child->name : node->name);
      g_autofree char *step = pz_path_step (child, FALSE);
      g_autofree char *path = pz_path_join (above, step);

      before = child->name;
      seen += !repeats || tree->syntax != PZ_SYNTAX_TUPLES || *above != '\0';
      if (repeats
          || (pz_name_has_word (child->name, OTHER_WORDS)
              && (side == SIDE_UNKNOWN || *above == '.')))
        continue;
      if (pz_node_extent (child, &extent))
        add_candidate (tree, path, side, candidates);
      else if (depth > 0
               && (!child->is_list
                   || ((child->name != NULL && child->n_items <= 4) || node->n_items == 1)))
        collect (tree, child, path, depth - 1, candidates);
    }
}

static GArray *
list_candidates (const PzSampled *first, const PzLayer *layer)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GString) up = g_string_new ("..");

  if (*layer->at != '*')
    collect (first->tree, first->level, "", 1, candidates);
  for (guint i = 0; i < layer->skip && layer->layout == PZ_LAYER_FLAT; i++)
    {
      g_autofree char *path =
          g_strdup_printf ("%.*s%u", (int) strlen (layer->at) - 1, layer->at, i);

      add_candidate (first->tree, path, SIDE_EITHER, candidates);
    }
  for (const PzNode *node = first->level->parent; node != NULL; node = node->parent)
    {
      if (node->first->name != NULL)
        collect (first->tree, node, up->str, 0, candidates);
      g_string_append (up, "/..");
    }
  return candidates;
}

/* In how many of the levels that have a grid the number at @path is that side. */
static guint
count_matches (const GArray *sample, const PzCodeStats *stats, const char *path, Side side)
{
  guint matches = 0;
  guint extent;

  for (guint i = 0; i < stats->grids->len; i++)
    {
      const PzCodeGrid *coded = g_ptr_array_index (stats->grids, i);
      const PzSampled *one = pz_sampled (sample, i);

      matches += coded != NULL
                 && pz_node_extent (pz_path_get (one->tree, one->level, path), &extent)
                 && extent == (side == SIDE_WIDTH ? coded->width : coded->height);
    }
  return matches;
}

/* The candidate that is @side of the grids and may be called @called, if possible not @other. */
static const Candidate *
match_side (const GArray *sample, const PzCodeStats *stats, const GArray *candidates, Side side,
            Side called, const Candidate *other)
{
  const Candidate *best = NULL;
  int best_rank = 0;

  for (guint i = 0; i < candidates->len; i++)
    {
      const Candidate *each = &g_array_index (candidates, Candidate, i);
      const guint matches = count_matches (sample, stats, each->path, side);
      const int rank = 16 * (int) matches + 4 * (int) MIN (each->side, SIDE_WIDTH) + 3
                       - 2 * each->is_shared + (each != other);
      const gboolean holds =
          each->side == SIDE_UNKNOWN
              ? matches == stats->n_read && (matches > 1 || g_ascii_isdigit (*each->path))
              : matches * 4 >= stats->n_read * 3;

      if (holds && (each->side < SIDE_WIDTH || each->side == called) && rank > best_rank)
        {
          best = each;
          best_rank = rank;
        }
    }
  return best;
}

/* Where one side agrees, the other is bound even if it does not: a row may have been lost. */
static const char *
find_partner (const GArray *candidates, const Candidate *found, Side side)
{
  for (guint i = 0; found != NULL && i < candidates->len; i++)
    {
      const Candidate *each = &g_array_index (candidates, Candidate, i);

      if (each != found && each->is_shared == found->is_shared
          && (each->side == side || (each->side == SIDE_EITHER && found->side == SIDE_EITHER)))
        return each->path;
    }
  return NULL;
}

static PzSizeGuess
match_rows (const GArray *sample, const PzCodeStats *stats, const GArray *candidates)
{
  const Candidate *height = match_side (sample, stats, candidates, SIDE_HEIGHT, SIDE_HEIGHT, NULL);
  const Candidate *width = match_side (sample, stats, candidates, SIDE_WIDTH, SIDE_WIDTH, height);
  const Candidate *down = match_side (sample, stats, candidates, SIDE_WIDTH, SIDE_HEIGHT, NULL);
  const Candidate *across = match_side (sample, stats, candidates, SIDE_HEIGHT, SIDE_WIDTH, NULL);

  if (width == NULL && height == NULL && down != NULL && across != NULL)
    return (PzSizeGuess){ across->path, down->path, TRUE, 2 };
  return (PzSizeGuess){ width != NULL ? width->path : find_partner (candidates, height, SIDE_WIDTH),
                        height != NULL ? height->path
                                       : find_partner (candidates, width, SIDE_HEIGHT),
                        FALSE, (width != NULL) + (height != NULL) };
}

static double
weigh (const Candidate *candidate, Side side)
{
  if (candidate->side >= SIDE_WIDTH && candidate->side != side)
    return -100;
  return (candidate->side == side          ? 1.25
          : candidate->side == SIDE_EITHER ? 1
                                           : -0.5)
         - 0.5 * candidate->is_shared;
}

/* Numbers that stand together belong together, and the first two are the likeliest. */
static double
weigh_places (guint width, guint height)
{
  if (MAX (width, height) - MIN (width, height) > 1)
    return -100;
  return (width < height ? -0.1 : 0) - (MIN (width, height) > 0 ? 2 : 0);
}

static void
add_pairs (const GArray *candidates, gboolean needs_both, GArray *guesses)
{
  for (guint h = 0; h < candidates->len; h++)
    for (guint w = 0; w < candidates->len; w++)
      {
        const Candidate *height = &g_array_index (candidates, Candidate, h);
        const Candidate *width = &g_array_index (candidates, Candidate, w);
        const gboolean are_named = height->side == SIDE_HEIGHT && width->side == SIDE_WIDTH;
        PzSizeGuess guess = { width->path, height->path, FALSE,
                              weigh (width, SIDE_WIDTH) + weigh (height, SIDE_HEIGHT) };

        if (h == w && width->side >= SIDE_WIDTH && !needs_both)
          guess = width->side == SIDE_WIDTH ? (PzSizeGuess){ width->path, NULL, FALSE, 1.5 }
                                            : (PzSizeGuess){ NULL, height->path, FALSE, 1.5 };
        else if (h == w)
          guess.prior -= 4 * (find_partner (candidates, width, SIDE_WIDTH) != NULL);
        else
          guess.prior += (are_named ? 0 : weigh_places (w, h))
                         + (!needs_both && width->side == SIDE_UNKNOWN) * FITTING_PAIR;
        if (guess.prior > -10)
          g_array_append_val (guesses, guess);
      }
}

/* A game may know the width of its boards by heart. */
static void
add_constants (const PzSampled *first, const PzLayer *layer, GArray *guesses)
{
  g_auto (PzLayerCells) found = { 0 };
  g_auto (PzJsonFault) fault = { 0 };

  if (pz_layer_find (first->tree, first->level, layer, (PzLayerFrame){ 0 }, &found, &fault))
    return;
  for (guint width = 4; width * 4 <= found.cells->len && width <= 30; width++)
    if (found.cells->len % width == 0 && found.cells->len / width <= 2 * width
        && width * width <= 2 * found.cells->len)
      {
        g_autofree char *constant = g_strdup_printf ("=%u", width);
        const PzSizeGuess guess = { pz_tree_intern (first->tree, constant, -1), .prior = -5 };

        g_array_append_val (guesses, guess);
      }
}

static void
drop_those_in (const char *list, GArray *candidates)
{
  for (guint i = candidates->len; i-- > 0;)
    {
      const char *path = g_array_index (candidates, Candidate, i).path;

      if (g_str_has_prefix (path, list) && path[strlen (list)] == '/')
        g_array_remove_index (candidates, i);
    }
}

GArray *
pz_sizes_guess (const GArray *sample, const PzMapping *mapping)
{
  const PzLayer *layer = pz_grid_mapping_layer (&mapping->grid, 0);
  g_autoptr (GArray) candidates = list_candidates (pz_sampled (sample, 0), layer);
  GArray *guesses = g_array_new (FALSE, TRUE, sizeof (PzSizeGuess));

  if (layer->layout <= PZ_LAYER_TEXT)
    {
      g_autoptr (PzCodeStats) stats =
          pz_sample_count_codes (sample, mapping, candidates->len > 0 ? PZ_SAMPLE_SIZE : 0);
      const PzSizeGuess guess =
          stats->n_read > 0 ? match_rows (sample, stats, candidates) : (PzSizeGuess){ 0 };

      return g_array_append_val (guesses, guess);
    }
  for (guint i = 0; i < mapping->grid.layers->len && layer->layout == PZ_LAYER_COORDINATES; i++)
    drop_those_in (pz_grid_mapping_layer (&mapping->grid, i)->at, candidates);
  g_array_set_size (guesses, 1);
  add_pairs (candidates, layer->layout == PZ_LAYER_COORDINATES, guesses);
  if (layer->layout < PZ_LAYER_DESCRIPTION && candidates->len == 0)
    add_constants (pz_sampled (sample, 0), layer, guesses);
  return guesses;
}

/* Multi-index hashing. The cells are divided into five parts. Grids that differ in at most three
 * cells agree in two whole parts, so each grid is filed under each of its ten pairs of parts, and
 * is compared only with those that share a pair. */
#include "batch/near-index.h"

#include "core/kind.h"

#define MOST_DISTANCE 3
#define N_PARTS (MOST_DISTANCE + 2)
#define N_KEYS (N_PARTS * (N_PARTS - 1) / 2)

/* On a small board, one cell is a lot. */
#define CELLS_FOR_EACH_DIFFERENCE 12

/* Nearly empty grids share most of their keys. The latest are enough, and keep the work linear. */
#define MOST_COMPARED_FOR_A_KEY 128

typedef struct
{
  PzPuzzle *puzzle;
  guint number;
  guint earlier[N_KEYS]; /* the entry before it under each key, counted from 1 */
} Entry;

struct PzNearIndex
{
  GArray *entries;
  GHashTable *latest[N_KEYS]; /* from a key to an entry, counted from 1 */
};

PzNearIndex *
pz_near_index_new (void)
{
  PzNearIndex *index = g_new (PzNearIndex, 1);

  index->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  for (guint key = 0; key < N_KEYS; key++)
    index->latest[key] = g_hash_table_new (NULL, NULL);
  return index;
}

void
pz_near_index_free (PzNearIndex *index)
{
  for (guint i = 0; i < index->entries->len; i++)
    pz_puzzle_unref (g_array_index (index->entries, Entry, i).puzzle);
  g_array_unref (index->entries);
  for (guint key = 0; key < N_KEYS; key++)
    g_hash_table_unref (index->latest[key]);
  g_free (index);
}

static guint32
mix (guint32 hash, guint32 value)
{
  hash = (hash ^ value) * 0x9e3779b1U;
  return hash ^ (hash >> 15);
}

/* The parts run like knights' moves, so that none is a line of margin or of operators. */
static void
find_keys (const PzGrid *grid, gpointer keys[N_KEYS])
{
  guint32 parts[N_PARTS];

  for (guint part = 0; part < N_PARTS; part++)
    parts[part] = mix (mix (part + 1, grid->width), grid->height);
  for (guint row = 0; row < grid->height; row++)
    for (guint column = 0; column < grid->width; column++)
      {
        guint32 *part = &parts[(2 * row + column) % N_PARTS];

        *part = mix (*part, grid->cells[pz_grid_cell (grid, row, column)]);
      }
  for (guint first = 0; first < N_PARTS; first++)
    for (guint second = first + 1; second < N_PARTS; second++)
      *keys++ = GUINT_TO_POINTER (mix (parts[first], parts[second]));
}

/* Exact up to @most. */
static guint
measure_distance (const PzGrid *a, const PzGrid *b, guint most)
{
  guint distance = a->width == b->width && a->height == b->height ? 0 : G_MAXUINT;

  for (PzCell cell = 0; distance <= most && cell < pz_grid_area (a); cell++)
    distance += a->cells[cell] != b->cells[cell];
  return distance;
}

/* Replaces @best with any that is nearer to @grid. */
static void
search (const PzNearIndex *index, const PzKind *kind, const PzGrid *grid, PzNearMatch *best)
{
  gpointer keys[N_KEYS];

  find_keys (grid, keys);
  for (guint key = 0; key < N_KEYS; key++)
    {
      guint at = GPOINTER_TO_UINT (g_hash_table_lookup (index->latest[key], keys[key]));

      for (guint n = 0; at > 0 && n < MOST_COMPARED_FOR_A_KEY && best->distance > 0; n++)
        {
          const Entry *entry = &g_array_index (index->entries, Entry, at - 1);
          const guint distance = measure_distance (entry->puzzle->grid, grid, best->distance - 1);

          if (distance < best->distance && entry->puzzle->kind == kind)
            *best = (PzNearMatch){ entry->number, distance };
          at = entry->earlier[key];
        }
    }
}

PzNearMatch
pz_near_index_add (PzNearIndex *index, const PzPuzzle *puzzle, guint number)
{
  const guint cells =
      pz_grid_area (puzzle->grid) - pz_grid_count (puzzle->grid, puzzle->kind->margin);
  PzNearMatch best = { 0, MIN (cells / CELLS_FOR_EACH_DIFFERENCE, MOST_DISTANCE) + 1 };
  Entry entry = { pz_puzzle_ref (puzzle), number };
  gpointer keys[N_KEYS];

  for (PzTurn turn = PZ_TURN_NONE; turn < PZ_N_TURNS; turn++)
    if (pz_kind_allows_turn (puzzle->kind, turn))
      {
        g_autoptr (PzGrid) turned = pz_grid_turn (puzzle->grid, turn);

        search (index, puzzle->kind, turned, &best);
      }

  find_keys (puzzle->grid, keys);
  for (guint key = 0; key < N_KEYS; key++)
    {
      entry.earlier[key] = GPOINTER_TO_UINT (g_hash_table_lookup (index->latest[key], keys[key]));
      g_hash_table_insert (index->latest[key], keys[key],
                           GUINT_TO_POINTER (index->entries->len + 1));
    }
  g_array_append_val (index->entries, entry);
  return best;
}

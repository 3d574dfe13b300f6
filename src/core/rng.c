#include "core/rng.h"

guint64
pz_rng_next (PzRng *rng)
{
  guint64 mixed = rng->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  mixed = (mixed ^ (mixed >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  mixed = (mixed ^ (mixed >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return mixed ^ (mixed >> 31);
}

guint
pz_rng_below (PzRng *rng, guint bound)
{
  return (guint) (((pz_rng_next (rng) >> 32) * bound) >> 32);
}

guint
pz_rng_between (PzRng *rng, guint low, guint high)
{
  return low + pz_rng_below (rng, high - low + 1);
}

gboolean
pz_rng_chance (PzRng *rng, guint percent)
{
  return pz_rng_below (rng, 100) < percent;
}

void
pz_rng_shuffle (PzRng *rng, gpointer items, guint count, gsize item_size)
{
  for (guint left = count; left > 1; left--)
    {
      guchar *last = (guchar *) items + (left - 1) * item_size;
      guchar *chosen = (guchar *) items + pz_rng_below (rng, left) * item_size;

      for (gsize i = 0; i < item_size; i++)
        {
          const guchar byte = last[i];

          last[i] = chosen[i];
          chosen[i] = byte;
        }
    }
}

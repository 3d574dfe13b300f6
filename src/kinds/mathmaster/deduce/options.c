#include "kinds/mathmaster/deduce/options.h"

/* Each list of ways has a stamp, one above the last. A face suits the blank while it has got the
 * stamp of each list in turn. */
typedef struct
{
  guint *stamps; /* for each token */
  guint stamp;
} Intersection;

static void
add_faces (PzMathOptions *options, PzMathOption *option, const PzMathPosition *position,
           Intersection *intersection)
{
  const PzMathBlank *blank = option->blank;

  for (guint i = 0; i < blank->n_equations; i++)
    {
      const GArray *ways = position->completions[blank->equations[i]].ways;
      const guint place =
          pz_math_place_of (&position->context->shape->equations[blank->equations[i]], blank->cell);

      if (ways == NULL)
        continue;
      intersection->stamp++;
      g_array_set_size (options->pool, option->first);
      for (guint j = 0; j < ways->len; j++)
        {
          const PzToken face = pz_math_way (ways, j)->tokens[place];

          if (!pz_math_way (ways, j)->obeys_rule
              || intersection->stamps[face] == intersection->stamp
              || (option->known && intersection->stamps[face] != intersection->stamp - 1))
            continue;
          intersection->stamps[face] = intersection->stamp;
          g_array_append_val (options->pool, face);
        }
      option->known = TRUE;
      position->context->work += ways->len;
    }
  option->count = options->pool->len - option->first;
}

PzMathOptions *
pz_math_options_new (const PzMathPosition *position)
{
  const PzMathShape *shape = position->context->shape;
  g_autofree guint *stamps = g_new0 (guint, position->context->n_tokens);
  Intersection intersection = { stamps, 0 };
  PzMathOptions *options = g_new0 (PzMathOptions, 1);

  options->blanks = g_new (PzMathOption, position->n_open);
  options->pool = pz_tokens_new ();
  for (guint i = 0; i < shape->n_blanks; i++)
    if (pz_math_position_is_open (position, shape->blanks[i].cell))
      {
        PzMathOption *option = &options->blanks[options->n_blanks++];

        *option = (PzMathOption){ .blank = &shape->blanks[i], .first = options->pool->len };
        add_faces (options, option, position, &intersection);
      }
  position->context->work += shape->n_blanks + position->context->faces->len;
  return options;
}

void
pz_math_options_free (PzMathOptions *options)
{
  g_free (options->blanks);
  g_array_unref (options->pool);
  g_free (options);
}

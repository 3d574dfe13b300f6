#include <glib/gi18n.h>

#include "cli/listing.h"

#define LONGEST_BAR 30

static void
print_step (PzOutput *output, const PzStep *step, gboolean starts_round)
{
  if (starts_round)
    {
      pz_output_print (output, PZ_EMPHASIS_PLAIN, "      ");
      /* Translators: %s is a technique. */
      pz_output_print (output, PZ_EMPHASIS_STRONG, _ ("Round %u: %s"), step->round,
                       _ (step->technique->title));
      pz_output_print (output, PZ_EMPHASIS_FAINT, " (%s)", step->technique->name);
      pz_output_end_line (output);
    }
  pz_output_print (output, PZ_EMPHASIS_PLAIN, "        %s", step->sentence);
  pz_output_end_line (output);
  for (guint i = 0; step->chain != NULL && i < step->chain->len; i++)
    {
      const PzStep *link = g_ptr_array_index (step->chain, i);

      pz_output_print (output, PZ_EMPHASIS_FAINT, "          → %s", link->sentence);
      pz_output_end_line (output);
    }
}

static void
print_steps (PzOutput *output, const PzPath *path)
{
  guint round = 0;

  for (guint i = 0; i < path->steps->len; i++)
    {
      const PzStep *step = g_ptr_array_index (path->steps, i);

      print_step (output, step, step->round != round);
      round = step->round;
    }
  if (path->open->len == 0)
    return;
  pz_output_print (output, PZ_EMPHASIS_PLAIN, "      ");
  pz_output_print (output, PZ_EMPHASIS_PLAIN,
                   ngettext ("Nothing more is forced: %u cell stays open.",
                             "Nothing more is forced: %u cells stay open.", path->open->len),
                   path->open->len);
  pz_output_end_line (output);
}

static void
print_chart (PzOutput *output, const PzChart *chart)
{
  pz_output_print (output, PZ_EMPHASIS_STRONG, "      %s", chart->title);
  pz_output_end_line (output);
  for (guint cost = chart->best; cost < chart->counts->len; cost++)
    {
      const guint tries = g_array_index (chart->counts, guint, cost);

      if (tries == 0 && cost > chart->best)
        continue;
      pz_output_print (output, PZ_EMPHASIS_PLAIN, "      %5u ", cost);
      for (guint i = 0; i * chart->tries < tries * LONGEST_BAR; i++)
        pz_output_print (output, cost == chart->best ? PZ_EMPHASIS_GOOD : PZ_EMPHASIS_WARNING, "█");
      pz_output_print (output, PZ_EMPHASIS_FAINT, " %u", tries);
      pz_output_end_line (output);
    }
  pz_output_print (output, PZ_EMPHASIS_PLAIN, "      %s", chart->summary);
  pz_output_end_line (output);
}

static void
print_trap (PzOutput *output, const PzKind *kind, const PzChart *chart)
{
  for (gsize i = 0; i < G_N_ELEMENTS (chart->trap) && chart->trap[i].overlay != NULL; i++)
    {
      const PzOverlay *overlay = chart->trap[i].overlay;

      pz_listing_print_grid (output, overlay->caption, kind, overlay->answer, overlay->cells);
    }
}

static void
print_path (PzOutput *output, const PzEntry *entry)
{
  const PzPath *path = entry->path;

  if (path->grade != PZ_GRADE_NONE)
    {
      pz_output_print (output, PZ_EMPHASIS_PLAIN, "      ");
      /* Translators: %s is a grade, such as Easy. */
      pz_output_print (output, PZ_EMPHASIS_STRONG, _ ("Difficulty: %s, score %g, challenge %.1f"),
                       pz_grade_title (path->grade), path->score, path->challenge);
      pz_output_end_line (output);
    }
  print_steps (output, path);
  if (path->chart != NULL)
    {
      print_chart (output, path->chart);
      print_trap (output, entry->board->puzzle->kind, path->chart);
    }
  if (entry->report->solution != NULL)
    pz_listing_print_grid (output, _ ("Solution"), entry->board->puzzle->kind,
                           entry->report->solution, NULL);
}

static PzExit
run (PzCall *call)
{
  return pz_listing_run (call, PZ_VALIDATE_REPORTS_AND_PATHS, print_path);
}

const PzCommand pz_explain_command = {
  .name = "explain",
  .arguments = N_ ("FILE…"),
  .summary = N_ ("Print each board’s solve path and difficulty"),
  .options = pz_listing_options,
  .run = run,
};

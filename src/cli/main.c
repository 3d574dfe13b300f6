#include <glib/gi18n.h>

#include "cli/program.h"

/* Loading Pango and Cairo takes as long as all the rest of starting, so only render does that. */
static const PzCommand render_command = {
  .name = "render",
  .summary = N_ ("Draw boards as PNG, SVG or PDF"),
  .helper = "puzzlewright-render",
};

int
main (int argc, char **argv)
{
  static const PzCommand *const commands[] = {
    &pz_check_command,   &pz_explain_command, &pz_fix_command,      &pz_export_command,
    &pz_convert_command, &render_command,     &pz_generate_command, NULL,
  };

  return pz_program_run (commands, argv);
}

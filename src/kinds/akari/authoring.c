#include <glib/gi18n.h>

#include "core/authoring.h"
#include "core/json/nodes.h"
#include "kinds/akari/finish.h"
#include "kinds/akari/forced.h"
#include "kinds/akari/parts.h"
#include "kinds/akari/repair/context.h"
#include "kinds/akari/spare.h"

static const char *
invite (const PzPuzzle *puzzle, const PzReport *report)
{
  if (pz_grid_count (puzzle->grid, PZ_AKARI_WHITE) < pz_grid_area (puzzle->grid)
      || puzzle->solution != NULL)
    return NULL;
  return _ ("Draw some walls. Then number them, or let Choose the Clues do it.");
}

/* A number goes on or comes off a wall. */
static void
list_changes (const PzPuzzle *puzzle, const PzReport *report, const PzConstraints *constraints,
              const PzBudget *budget, GPtrArray *changes)
{
  const PzAkariRepairContext context = pz_akari_repair_start (puzzle, constraints, budget);
  const PzGrid *grid = puzzle->grid;

  for (PzCell cell = 0; cell < pz_grid_area (grid); cell++)
    {
      g_autoptr (PzGrid) changed = NULL;
      g_autoptr (PzPuzzle) after = NULL;

      if (pz_akari_is_wall (grid->cells[cell]))
        changed = pz_akari_repair_change (
            &context, grid, cell,
            pz_akari_is_clue (grid->cells[cell])
                ? PZ_AKARI_WALL
                : pz_akari_clue (pz_akari_count_beside (report->solution, cell, PZ_AKARI_BULB)),
            report->solution);
      if (changed == NULL)
        continue;
      after = puzzle->kind->redraw (puzzle, changed, NULL);
      pz_fixes_add (changes, NULL, puzzle, after, pz_akari_describe_changes (grid, changed));
    }
}

/* A cell that some solutions use is a "?". */
static JsonNode *
spell_forced (const PzGrid *cells)
{
  g_autoptr (JsonArray) rows = json_array_new ();

  for (guint row = 0; row < cells->height; row++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      pz_kind_append_row (&pz_akari_kind, cells, row, text);
      json_array_add_string_element (rows, g_strdelimit (text->str, ".", '?'));
    }
  return json_node_init_array (json_node_alloc (), rows);
}

static void
add_forced (JsonObject *entry, const char *name, const char *count_name,
            const PzAkariForced *forced)
{
  if (forced->cells != NULL)
    json_object_set_member (entry, name, spell_forced (forced->cells));
  else
    json_object_set_null_member (entry, name);
  if (forced->count > 0)
    json_object_set_int_member (entry, count_name, forced->count);
  else
    json_object_set_null_member (entry, count_name);
}

static void
explain (const PzPuzzle *puzzle, const PzReport *report, const PzBudget *budget, JsonObject *entry)
{
  g_autoptr (PzAkariForced) always = NULL;
  g_autoptr (PzAkariForced) at_par = NULL;
  g_autoptr (GArray) spare = NULL;
  gboolean complete;

  if (report->solution == NULL)
    return;

  always = pz_akari_find_forced (puzzle->grid, report, budget);
  at_par = pz_akari_find_forced_at_par (puzzle->grid, report, budget);
  add_forced (entry, "forced", "count", always);
  add_forced (entry, "forced_at_par", "count_at_par", at_par);

  spare = pz_akari_spare_clues (puzzle->grid, PZ_NO_CONSTRAINTS, budget, &complete);
  if (complete)
    json_object_set_member (entry, "spare_clues", pz_json_node_cells (puzzle->grid, spare));
  else
    json_object_set_null_member (entry, "spare_clues");
}

const PzAuthoring pz_akari_authoring = { pz_akari_finish, invite, list_changes, explain };

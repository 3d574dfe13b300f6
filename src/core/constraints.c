#include "core/constraints.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "core/house-rules.h"
#include "core/json/nodes.h"
#include "core/kind.h"
#include "core/settings.h"

#define SETTING "constraints"

gboolean
pz_clue_set_parse (const char *text, PzClueSet *clues, GError **error)
{
  PzClueSet read = 0;
  const char *rest = text + strspn (text, ", ");

  for (; *rest >= '0' && *rest <= '0' + PZ_GREATEST_CLUE; rest += 1 + strspn (rest + 1, ", "))
    read |= 1U << (*rest - '0');
  if (*rest != '\0' || read == 0)
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                   _ ("Clues are digits from 0 to %d, as in 0,1,2, and not “%s”"), PZ_GREATEST_CLUE,
                   text);
      return FALSE;
    }
  *clues = read;
  return TRUE;
}

char *
pz_clue_set_spell (PzClueSet clues)
{
  GString *text = g_string_new (NULL);

  for (guint digit = 0; digit <= PZ_GREATEST_CLUE; digit++)
    if (pz_clue_set_has (clues, digit))
      g_string_append_printf (text, "%s%u", text->len > 0 ? "," : "", digit);
  return g_string_free (text, FALSE);
}

PzGrade
pz_grade_named (const char *name)
{
  for (PzGrade grade = PZ_GRADE_EASY; grade <= PZ_GRADE_EXPERT; grade++)
    if (g_ascii_strcasecmp (name, pz_grade_name (grade)) == 0)
      return grade;
  return PZ_GRADE_NONE;
}

static JsonNode *
find_member (JsonNode *node, const char *name, GType type)
{
  JsonNode *member = node != NULL && JSON_NODE_HOLDS_OBJECT (node)
                         ? json_object_get_member (json_node_get_object (node), name)
                         : NULL;

  return member != NULL && json_node_get_value_type (member) == type ? member : NULL;
}

static const char *
find_string (JsonNode *node, const char *name)
{
  JsonNode *member = find_member (node, name, G_TYPE_STRING);

  return member != NULL ? json_node_get_string (member) : NULL;
}

/* A pair of a row and a column, or PZ_CELL_NONE. */
static PzCell
read_cell (JsonNode *node, const PzGrid *grid)
{
  JsonArray *pair = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  guint64 place[2];

  if (pair == NULL || json_array_get_length (pair) != G_N_ELEMENTS (place))
    return PZ_CELL_NONE;
  for (guint i = 0; i < G_N_ELEMENTS (place); i++)
    place[i] = json_node_get_value_type (json_array_get_element (pair, i)) == G_TYPE_INT64
                   ? (guint64) json_array_get_int_element (pair, i)
                   : G_MAXUINT;
  return place[0] < grid->height && place[1] < grid->width
             ? pz_grid_cell (grid, (guint) place[0], (guint) place[1])
             : PZ_CELL_NONE;
}

static GArray *
read_locks (JsonArray *list, const PzGrid *grid)
{
  g_autoptr (PzGrid) none = pz_grid_new (grid->width, grid->height);
  g_autoptr (PzGrid) marked = pz_grid_copy (none);

  for (guint i = 0; i < json_array_get_length (list); i++)
    {
      const PzCell cell = read_cell (json_array_get_element (list, i), grid);

      if (cell != PZ_CELL_NONE)
        marked->cells[cell] = TRUE;
    }
  return pz_grid_equal (none, marked) ? NULL : pz_grid_differences (none, marked);
}

/* What is not as it should be counts as not given. */
static void
read_over (PzConstraints *constraints, const GPtrArray *members, const PzGrid *grid)
{
  g_autoptr (JsonNode) node = pz_settings_get (members, SETTING);
  const char *clues = find_string (node, "clues");
  const char *symmetry = find_string (node, "symmetry");
  const char *grade = find_string (node, "difficulty");
  JsonNode *fresh = find_member (node, "fresh", G_TYPE_BOOLEAN);
  JsonNode *locked = find_member (node, "locked", JSON_TYPE_ARRAY);

  if (clues != NULL)
    pz_clue_set_parse (clues, &constraints->clues, NULL);
  if (symmetry != NULL)
    constraints->symmetry = g_str_equal (symmetry, "none") ? NULL : g_intern_string (symmetry);
  if (grade != NULL)
    constraints->grade = pz_grade_named (grade);
  if (fresh != NULL)
    constraints->fresh = json_node_get_boolean (fresh);
  if (locked != NULL)
    constraints->locked = read_locks (json_node_get_array (locked), grid);
}

/* An export says how hard the board was. */
static PzGrade
read_former_grade (const PzBoard *board)
{
  const char *json = pz_members_get (board->members, "difficulty");
  g_autofree char *name = g_strdelimit (g_strdup (json != NULL ? json : ""), "\"", ' ');

  return pz_grade_named (g_strstrip (name));
}

PzConstraints
pz_constraints_read (const PzBoard *board, const PzPack *pack)
{
  PzConstraints constraints = *PZ_NO_CONSTRAINTS;

  if (pack != NULL)
    {
      g_autoptr (PzHouseRules) rules = pz_house_rules_read (pack);
      const char *clues = pz_house_rules_find (rules, "clues");

      if (clues != NULL)
        pz_clue_set_parse (clues, &constraints.clues, NULL);
    }
  if (board == NULL)
    return constraints;

  read_over (&constraints, board->members, board->puzzle->grid);
  constraints.former_grade = read_former_grade (board);
  if (board->teaches != NULL)
    constraints.teaches = pz_technique_find (board->puzzle->kind, board->teaches);
  return constraints;
}

void
pz_constraints_clear (PzConstraints *constraints)
{
  g_clear_pointer (&constraints->locked, g_array_unref);
}

void
pz_constraints_store (const PzConstraints *own, PzBoard *board, const PzPack *pack)
{
  const PzConstraints inherited = pz_constraints_read (NULL, pack);
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *clues = pz_clue_set_spell (own->clues);

  if (own->clues != inherited.clues)
    json_object_set_string_member (object, "clues", clues);
  if (own->symmetry != inherited.symmetry)
    json_object_set_string_member (object, "symmetry",
                                   own->symmetry != NULL ? own->symmetry : "none");
  if (own->grade != inherited.grade)
    json_object_set_string_member (
        object, "difficulty", own->grade != PZ_GRADE_NONE ? pz_grade_name (own->grade) : "any");
  if (own->fresh != inherited.fresh)
    json_object_set_boolean_member (object, "fresh", own->fresh);
  if (own->locked != NULL && own->locked->len > 0)
    json_object_set_member (object, "locked",
                            pz_json_node_cells (board->puzzle->grid, own->locked));
  pz_settings_set (&board->members, SETTING, json_object_get_size (object) > 0 ? node : NULL);
}

gboolean
pz_constraints_equal (const PzConstraints *a, const PzConstraints *b)
{
  return a->clues == b->clues && a->symmetry == b->symmetry && a->grade == b->grade
         && a->teaches == b->teaches && a->fresh == b->fresh
         && pz_arrays_equal (a->locked, b->locked);
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  return (int) *(const PzCell *) a - (int) *(const PzCell *) b;
}

gboolean
pz_constraints_is_locked (const PzConstraints *constraints, PzCell cell)
{
  return constraints->locked != NULL
         && g_array_binary_search (constraints->locked, &cell, compare_cells, NULL);
}

gboolean
pz_constraints_keep_locks (const PzConstraints *constraints, const PzGrid *before,
                           const PzGrid *after)
{
  for (guint i = 0; constraints->locked != NULL && i < constraints->locked->len; i++)
    {
      const PzCell cell = g_array_index (constraints->locked, PzCell, i);

      if (after->width != before->width || after->height != before->height
          || after->cells[cell] != before->cells[cell])
        return FALSE;
    }
  return TRUE;
}

guint
pz_path_distance_from_lesson (const PzPath *path, const PzTechnique *lesson)
{
  gboolean used = lesson == NULL;
  guint too_hard = 0;

  for (guint i = 0; lesson != NULL && i < path->steps->len; i++)
    {
      const PzStep *step = g_ptr_array_index (path->steps, i);

      /* Both point into the kind's table, which is in teaching order. */
      used |= step->technique == lesson;
      too_hard += step->technique > lesson;
    }
  return too_hard + !used;
}

guint
pz_constraints_distance (const PzConstraints *constraints, const PzPath *path)
{
  const int grades =
      constraints->grade != PZ_GRADE_NONE ? (int) path->grade - (int) constraints->grade : 0;

  return ABS (grades) + pz_path_distance_from_lesson (path, constraints->teaches);
}

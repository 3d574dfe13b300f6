#include <glib/gi18n.h>

#include "core/codec.h"
#include "core/text.h"
#include "kinds/mathmaster/parts.h"
#include "kinds/mathmaster/puzzle.h"
#include "kinds/mathmaster/tiles.h"

static GArray *
read_tray (PzJson list, PzJsonFault *fault)
{
  GArray *tray = pz_tokens_new ();

  if (pz_json_count (list, PZ_MATH_MAX_TILES) > PZ_MATH_MAX_TILES)
    pz_json_fail (fault, list.start, _ ("The tray has more tiles than the limit of %u"),
                  PZ_MATH_MAX_TILES);

  for (PzJson item = { 0 }; fault->message == NULL && pz_json_next (list, &item);)
    {
      g_autofree char *excerpt = NULL;
      PzToken tile;

      if (pz_codec_read_token (&pz_math_kind, item, &tile) && pz_math_is_face (tile))
        {
          g_array_append_val (tray, tile);
          continue;
        }
      excerpt = pz_excerpt (item.start, pz_json_length (item));
      pz_json_fail (fault, item.start,
                    _ ("A tile must be an operator or a whole number from 0 to %u, not %s"),
                    PZ_MATH_MAX_NUMBER, excerpt);
    }
  return tray;
}

static PzMathOperators
read_operators (PzJson list, PzJsonFault *fault)
{
  PzMathOperators operators = 0;

  for (PzJson item = { 0 }; pz_json_next (list, &item);)
    {
      PzToken token;

      if (!pz_codec_read_token (&pz_math_kind, item, &token) || !pz_math_is_operator (token))
        {
          g_autofree char *excerpt = pz_excerpt (item.start, pz_json_length (item));

          pz_json_fail (fault, item.start, _ ("%s is not an operator"), excerpt);
          break;
        }
      operators |= PZ_MATH_OPERATOR_BIT (token);
    }
  return operators;
}

static void
read_rules (PzJson value, PzBoard *board, PzJsonFault *fault)
{
  g_auto (PzJsonObject) object = pz_json_object_open (value, fault);
  PzMathRules *rules = &pz_math_writable (board->puzzle)->rules;
  const PzJson operators = pz_json_take_array (&object, "operators");

  rules->order = pz_json_take_choice (&object, "order", pz_math_order_names, rules->order);
  rules->results = pz_json_take_choice (&object, "results", pz_math_results_names, rules->results);
  pz_json_take_whole (&object, "min", 0, PZ_MATH_MAX_NUMBER, &rules->min);
  pz_json_take_whole (&object, "max", 0, PZ_MATH_MAX_NUMBER, &rules->max);
  if (rules->min > rules->max)
    pz_json_fail (fault, value.start, _ ("“min” is %u, which is above the “max” of %u"), rules->min,
                  rules->max);
  if (operators.start != NULL)
    rules->operators = read_operators (operators, fault);
  pz_json_keep_rest (&object, "rules", &board->members);
}

static void
read_members (PzJsonObject *object, PzBoard *board)
{
  const PzJson tray = pz_json_take_array (object, "tray");
  const PzJson rules = pz_json_take_object (object, "rules");

  if (tray.start != NULL)
    pz_math_writable (board->puzzle)->tray = read_tray (tray, object->fault);
  if (rules.start != NULL)
    read_rules (rules, board, object->fault);
}

/* The rules are always spelled out, so that a game needs to know no defaults. */
static void
write_members (const PzBoard *board, PzJsonWriter *writer)
{
  const PzMath *math = pz_math (board->puzzle);

  if (math->tray != NULL)
    pz_codec_write_tokens (writer, "tray", &pz_math_kind, math->tray);

  pz_json_begin_object (writer, "rules", PZ_JSON_ONE_LINE);
  pz_json_write_string (writer, "order", pz_math_order_names[math->rules.order]);
  pz_json_write_string (writer, "results", pz_math_results_names[math->rules.results]);
  pz_json_write_whole (writer, "min", math->rules.min);
  pz_json_write_whole (writer, "max", math->rules.max);
  pz_json_begin_array (writer, "operators", PZ_JSON_ONE_LINE);
  for (guint token = PZ_MATH_FIRST_OPERATOR; token <= PZ_MATH_LAST_OPERATOR; token++)
    if (math->rules.operators & PZ_MATH_OPERATOR_BIT (token))
      pz_codec_write_token (writer, NULL, &pz_math_kind, (PzToken) token);
  pz_json_end_array (writer);
  pz_json_write_members (writer, board->members, "rules");
  pz_json_end_object (writer);
}

static void
prepare_export (PzBoard *board, const PzReport *report)
{
  g_autoptr (GArray) decoys = pz_math_tiles_left (board->puzzle, report->solution);
  GArray *tray = pz_math_writable (board->puzzle)->tray;
  PzJsonWriter writer = pz_codec_start_member ();

  if (tray != NULL)
    pz_math_sort_faces (tray);
  pz_codec_write_tokens (&writer, NULL, &pz_math_kind, decoys);
  pz_codec_finish_member (&writer, board, "decoys");
}

const PzCodec pz_math_codec = {
  .mark = "=",
  .has_tiles = TRUE,
  .read = read_members,
  .write = write_members,
  .prepare_export = prepare_export,
};

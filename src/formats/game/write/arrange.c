#include "formats/game/write/arrange.h"

#include <string.h>

#include "formats/game/syntax.h"

/* A level with what belongs to it. Those of one run have nothing but spaces between them. */
typedef struct
{
  const PzNode *node;
  guint lead; /* where its comments start */
  guint mark; /* after its comma or semicolon */
  guint end;  /* after the comment beside it */
  guint run;
} Slot;

static gboolean
is_comment (const PzTree *tree, guint at)
{
  const char *text = tree->text + at;

  return !pz_syntax_has_blocks (tree->syntax)
         && (strncmp (text, "//", 2) == 0 || strncmp (text, "# ", 2) == 0
             || ((strncmp (text, "/*", 2) == 0 || strncmp (text, "<!--", 4) == 0)
                 && g_strstr_len (text, (gssize) strcspn (text, "\r\n"),
                                  *text == '<' ? "-->" : "*/")
                        != NULL));
}

/* The start of the comment on the line above @at, if @at starts its own line; else @at. */
static guint
comment_above (const PzTree *tree, guint at, guint floor)
{
  const char *text = tree->text;
  guint start = at;

  while (start > floor && (text[start - 1] == ' ' || text[start - 1] == '\t'))
    start--;
  if (start <= floor || text[start - 1] != '\n')
    return at;
  for (start--; start > floor && text[start - 1] != '\n';)
    start--;
  if (start > 0 && text[start - 1] != '\n')
    return at;
  start += (guint) strspn (text + start, " \t");
  return is_comment (tree, start) ? start : at;
}

static Slot
measure (const PzTree *tree, const PzNode *node, const Slot *before)
{
  const char *text = tree->text;
  Slot slot = { node, node->from, node->to };
  guint rest;

  for (guint above;
       (above = comment_above (tree, slot.lead, before != NULL ? before->end : 0)) < slot.lead;)
    slot.lead = above;
  slot.mark +=
      !pz_syntax_is_lines (tree->syntax) && (text[node->to] == ',' || text[node->to] == ';');
  rest = slot.mark + (guint) strspn (text + slot.mark, " \t");
  slot.end = is_comment (tree, rest) && text[rest + 1] != '*' && text[rest] != '<'
                 ? rest + (guint) strcspn (text + rest, "\r\n")
                 : slot.mark;
  if (before != NULL)
    slot.run = before->run
               + (before->node->parent != node->parent
                  || strspn (text + before->end,
                             tree->syntax == PZ_SYNTAX_GRIDS ? " \t\r\n-=*~" : " \t\r\n")
                         < slot.lead - before->end);
  return slot;
}

/* The comments above the first level that outnumber the second's are about them all. */
static Slot *
find_slots (const PzTree *tree, const GPtrArray *nodes)
{
  Slot *slots = g_new (Slot, nodes->len);

  for (guint i = 0; i < nodes->len; i++)
    slots[i] = measure (tree, g_ptr_array_index (nodes, i), i > 0 ? &slots[i - 1] : NULL);
  slots[0].lead = slots[0].node->from;
  for (guint at = nodes->len > 1 ? slots[1].node->from : 0; nodes->len > 1 && at > slots[1].lead;
       at = comment_above (tree, at, slots[0].end))
    slots[0].lead = comment_above (tree, slots[0].lead, 0);
  return slots;
}

/* The longest subsequence whose runs are in order stays in them; the others follow a neighbour. */
static guint *
assign_runs (const Slot *slots, const GArray *levels)
{
  guint *runs = g_new (guint, levels->len);
  g_autofree guint *ends = g_new (guint, levels->len);
  g_autofree guint *before = g_new (guint, levels->len);
  g_autofree gboolean *stays = g_new0 (gboolean, levels->len);
  guint length = 0;

  for (guint i = 0; i < levels->len; i++)
    {
      guint low = 0;

      runs[i] = slots[g_array_index (levels, PzArrangedLevel, i).slot].run;
      for (guint high = length; low < high;)
        if (runs[ends[(low + high) / 2]] <= runs[i])
          low = (low + high) / 2 + 1;
        else
          high = (low + high) / 2;
      before[i] = low > 0 ? ends[low - 1] : G_MAXUINT;
      ends[low] = i;
      length = MAX (length, low + 1);
    }
  for (guint i = length > 0 ? ends[length - 1] : G_MAXUINT; i != G_MAXUINT; i = before[i])
    stays[i] = TRUE;
  for (guint i = 0; i < levels->len; i++)
    runs[i] = stays[i] ? runs[i] : i > 0 ? runs[i - 1] : slots[0].run;
  return runs;
}

typedef struct
{
  const PzTree *tree;
  const Slot *slots; /* of the file */
  const Slot *first; /* of the run */
  guint n_slots;
} Run;

/* What stands before the level at @index, after the comma and the comment of the one before it. */
static void
append_spaces (const Run *run, guint index, const char *gap, GString *text)
{
  const Slot *slot = run->first + MIN (index, run->n_slots - 1);

  if (slot > run->first)
    g_string_append_len (text, run->tree->text + slot[-1].end, slot->lead - slot[-1].end);
  else
    g_string_append (text, gap + strspn (gap, ",;"));
  if (slot == run->first && pz_syntax_has_blocks (run->tree->syntax))
    g_string_append (text, gap);
}

static void
write_run (const Run *run, const PzArrangedLevel *levels, guint count, PzEdits *edits)
{
  const char *source = run->tree->text;
  const Slot *last = run->first + run->n_slots - 1;
  g_autofree char *gap = pz_gap_after (run->tree, run->first->node);
  g_autoptr (GString) text = g_string_new (NULL);
  guint start = run->first->lead;

  for (guint i = 0; i < count; i++)
    {
      const Slot *own = &run->slots[levels[i].slot];
      const Slot *place = i + 1 == count ? last : run->first + MIN (i, MAX (run->n_slots, 2) - 2);

      if (i > 0)
        append_spaces (run, i, gap, text);
      g_string_append_len (text, source + own->lead,
                           levels[i].is_new ? 0 : own->node->from - own->lead);
      g_string_append (text, levels[i].text);
      if (place == last && i + 1 < count)
        g_string_append_len (text, gap, (gssize) strspn (gap, ",;"));
      else
        g_string_append_len (text, source + place->node->to, place->mark - place->node->to);
      g_string_append_len (text, source + own->mark, levels[i].is_new ? 0 : own->end - own->mark);
    }
  while (count == 0 && start > 0 && g_ascii_isspace (source[start - 1]))
    start--;
  pz_edits_replace (edits, start, last->end, text->str);
}

void
pz_levels_arrange (PzEdits *edits, const GPtrArray *slots, const GArray *levels)
{
  g_autofree Slot *measured = find_slots (edits->tree, slots);
  g_autofree guint *runs = assign_runs (measured, levels);
  guint level = 0;

  for (guint slot = 0; slot < slots->len;)
    {
      Run run = { edits->tree, measured, &measured[slot] };
      const guint first = level;

      for (; slot < slots->len && measured[slot].run == run.first->run; slot++)
        run.n_slots++;
      while (level < levels->len && runs[level] == run.first->run)
        level++;
      write_run (&run, (const PzArrangedLevel *) levels->data + first, level - first, edits);
    }
}

/* Changes to a text, each in the style of what stands around it. */
#pragma once

#include "formats/game/split.h"

/* Spans to replace. Of two that overlap, the earlier is made. */
typedef struct
{
  const PzTree *tree;
  GArray *edits;
} PzEdits;

PzEdits pz_edits_new (const PzTree *tree);
void pz_edits_clear (PzEdits *edits);

void pz_edits_replace (PzEdits *edits, guint start, guint end, const char *text);

/* A new copy of a span of the text, with the edits made. */
char *pz_edits_apply (PzEdits *edits, guint from, guint to);

/* Adds to @outer those of @edits that lie outside the span of @node. */
void pz_edits_copy_outside (const PzEdits *edits, const PzNode *node, PzEdits *outer);

/* Puts @value in @scalar, between the quotes of @model, which may be the same. */
void pz_edits_set_like (PzEdits *edits, const PzNode *scalar, const PzNode *model,
                        const char *value);

/* The same in its own quotes, which it gains where @value is no number or word of JSON. */
void pz_edits_set (PzEdits *edits, const PzNode *scalar, const char *value);

/* Makes @items (pieces) read as @texts: more follow the last, and those left over go. Where there
 * are no items, the texts go at the end of @holder. @gap parts them where the text shows no other
 * way, and may be NULL. */
void pz_edits_splice (PzEdits *edits, const PzNode *holder, const GArray *items,
                      const GPtrArray *texts, const char *gap);

/* These two return FALSE where @holder, or the parent of @field, names no fields. */
gboolean pz_edits_add_field (PzEdits *edits, const PzNode *holder, const char *name,
                             const char *json);
gboolean pz_edits_remove_fields (PzEdits *edits, const GPtrArray *fields);

/* A new text to put between @item and one more like it. */
char *pz_gap_after (const PzTree *tree, const PzNode *item);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzEdits, pz_edits_clear)

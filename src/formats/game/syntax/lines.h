/* What the syntaxes of lines share. */
#pragma once

#include "formats/game/split.h"

/* A new array of the pieces that are the lines of @tree. */
GArray *pz_lines_of (PzTree *tree);

/* Whether @line has a word of prose, which takes more letters than a legend has. */
gboolean pz_line_has_word (const PzTree *tree, const PzNode *line);

/* Whether @line starts with the mark of a comment and a space or a word. */
gboolean pz_line_is_comment (const PzTree *tree, const PzNode *line);

/* @line as a scalar called @name, whose value lacks the marks of a comment or a heading. */
PzNode pz_line_as_note (const PzTree *tree, const PzNode *line, const char *name);

/* Makes @list reach to the end of @last, and start with it if it has no child yet. */
void pz_list_extend (PzNode *list, const PzNode *last);

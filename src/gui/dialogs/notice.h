/* A message that must not be missed, with a list of details. Its texts are never markup. */
#pragma once

#include <adwaita.h>

#include "batch/outcome.h"
#include "editor/document.h"

#define PZ_TYPE_NOTICE (pz_notice_get_type ())
G_DECLARE_FINAL_TYPE (PzNotice, pz_notice, PZ, NOTICE, AdwMessageDialog)

/* Shows it over the window of @widget, and returns it, borrowed. @body may be NULL. */
PzNotice *pz_notice_present (gpointer widget, const char *heading, const char *body);

/* The same, to be presented by the caller. */
PzNotice *pz_notice_new (gpointer widget, const char *heading, const char *body);

/* Past the first hundred, details are only counted, and have no row to return. @subtitle may be
 * NULL. */
AdwActionRow *pz_notice_add (PzNotice *self, const char *title, const char *subtitle);

/* Adds each PzProblem of @problems, with its file and place. */
void pz_notice_add_problems (PzNotice *self, const GPtrArray *problems);

/* Adds a remark about a board of @document. Choosing it closes the notice, and selects the board.
 */
void pz_notice_add_remark (PzNotice *self, PzDocument *document, const char *title,
                           const PzRemark *remark);

/* A new dialog over @parent, to be given its other responses and presented. Cancel is its default.
 * It cancels any question that is still open there, so that none stack. */
AdwMessageDialog *pz_question_new (GtkWindow *parent, const char *heading, const char *body);

/* Adds a response. A suggested one becomes the default. */
void pz_question_add (AdwMessageDialog *dialog, const char *id, const char *label,
                      AdwResponseAppearance appearance);

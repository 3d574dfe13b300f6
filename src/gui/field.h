/* Ties a control to one detail or rule of all the chosen boards. A change is one step to undo.
 * While the boards differ, the row has a "Mixed" button, which gives them all what it shows. */
#pragma once

#include <adwaita.h>

#include "editor/document.h"

/* Each setter returns a new board, or NULL to refuse. One of the two pairs is given. */
typedef struct
{
  /* For a combo row, a switch, a spin button or a toggle row. */
  guint (*get_number) (const PzBoard *board);
  PzBoard *(*set_number) (const PzBoard *board, guint number);

  /* For an entry or a text buffer. The getter returns a new text, or NULL; "" is set as NULL. */
  char *(*get_text) (const PzBoard *board, const char *key);
  PzBoard *(*set_text) (const PzBoard *board, const char *key, const char *text);

  /* Whether @board has this field as @selected has it. NULL where all boards do. */
  gboolean (*suits) (const PzBoard *board, const PzBoard *selected);

  /* May be NULL. Sets @control up for @selected, which is no edit. */
  void (*prepare) (gpointer control, const PzBoard *selected);
} PzField;

/* It lasts as long as @row, a row or a preferences group, which may be @control itself. Edits in a
 * row with the same @key are one step; it may be NULL. */
void pz_field_bind (PzDocument *document, const PzField *field, const char *key, gpointer row,
                    gpointer control);

/* Shows the boards' value again, in place of a text that was refused. */
void pz_field_refresh (gpointer row);

gboolean pz_field_is_mixed (gpointer row);

/* That button alone, hidden and borrowed, for a row whose controls are more than one. */
GtkWidget *pz_mixed_button_add (gpointer row);

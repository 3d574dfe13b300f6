#include <glib/gi18n.h>

#include "kinds/mathmaster/parts.h"

static const PzPageWord words[] = {
  { "equations", N_ ("Fill the blanks so that every equation is true, across and down.") },
  { "tiles", N_ ("Drag a tile to a blank, or tap one and then the other. Each tile is used at most "
                 "once, and some may be left over.") },
  { "typing", N_ ("Choose a blank, type what belongs there, and confirm it. Anything may be used "
                  "more than once.") },
  { "judged", N_ ("There is exactly one answer, and a wrong tile is crossed at once. Wrong tiles "
                  "cost a star, and so do hints.") },
  { "mathKeys", N_ ("Type a number and press Enter, or type an operator: O is log.") },
  { "filled", N_ ("Filled: %u of %u") },
  { "put", N_ ("Put %s at %s.") },
  { "noTile", N_ ("There is no %s in the tray") },
  { "chooseBlank", N_ ("First choose a blank") },
  { "tileLeft", N_ ("Tile %s, %u left") },
  { "blank", N_ ("Blank") },
  { "right", N_ ("%s is right") },
  { "wrong", N_ ("%s is wrong") },
  { "noCell", N_ ("No cell") },
  /* Translators: %s is an equation. */
  { "across", N_ ("across: %s") },
  /* Translators: %s is an equation. */
  { "down", N_ ("down: %s") },
  { "delete", N_ ("Delete") },
  { "enter", N_ ("Confirm") },
  { 0 },
};

const PzPageRules pz_math_page_rules = { .words = words };

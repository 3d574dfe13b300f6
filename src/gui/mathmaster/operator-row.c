#include "gui/mathmaster/operator-row.h"

#include "gui/mathmaster/keypad.h"
#include "kinds/mathmaster/token.h"

void
pz_math_fill_operator_row (PzToggleRow *row)
{
  for (PzToken token = PZ_MATH_FIRST_OPERATOR; pz_math_is_operator (token); token++)
    {
      g_autofree char *label = pz_math_label (token);

      pz_toggle_row_add (row, token, label, pz_math_operator_title (token));
    }
}

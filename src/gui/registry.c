#include "gui/kind-ui.h"

#include "gui/akari/ui.h"
#include "gui/mathmaster/ui.h"

const PzKindUi *const pz_kind_uis[] = { &pz_akari_ui, &pz_math_ui, NULL };

const PzKindUi *
pz_kind_ui_find (const PzKind *kind)
{
  for (const PzKindUi *const *ui = pz_kind_uis; *ui != NULL; ui++)
    if ((*ui)->kind == kind)
      return *ui;
  g_return_val_if_reached (NULL);
}

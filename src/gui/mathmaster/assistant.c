#include "gui/mathmaster/assistant.h"

/* PLACEHOLDER */
GType
pz_math_assistant_get_type (void)
{
  return ADW_TYPE_BIN;
}

#include "gui/akari/assistant.h"

/* PLACEHOLDER */
GType
pz_akari_assistant_get_type (void)
{
  return ADW_TYPE_BIN;
}

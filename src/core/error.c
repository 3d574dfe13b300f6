#include "core/error.h"

GQuark
pz_error_quark (void)
{
  return g_quark_from_static_string ("pz-error");
}

#pragma once

#include <glib.h>

#define PZ_ERROR (pz_error_quark ())

typedef enum
{
  PZ_ERROR_INVALID,   /* input or settings that make no sense */
  PZ_ERROR_LIMIT,     /* past one of the documented limits */
  PZ_ERROR_EXHAUSTED, /* a counted budget or number of tries ran out */
  PZ_ERROR_INTERNAL,  /* the verifier disagreed with a solver */
} PzError;

GQuark pz_error_quark (void);

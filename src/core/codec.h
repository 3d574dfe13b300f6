/* How a kind reads and writes its own members of a board in a pack file. */
#pragma once

#include "core/puzzle.h"

typedef struct PzCodec
{
  const char *const *members;
} PzCodec;

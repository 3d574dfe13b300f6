/* One board of a pack file. */
#pragma once

#include "core/codec.h"

/* What a pack file says of itself in "format" and "version". */
#define PZ_PACK_FORMAT "puzzlewright"
#define PZ_PACK_VERSION 1

/* A new board, or NULL and a fault. It has @rules, which may be NULL, where it states none. */
PzBoard *pz_json_read_board (PzJson value, const char *rules, PzJsonFault *fault);

void pz_json_write_board (PzJsonWriter *writer, const PzBoard *board);

/* How a kind reads and writes its own members of a board in a pack file, and how JSON spells the
 * tokens, cells and grids of any kind. */
#pragma once

#include "core/board.h"
#include "core/json/object.h"
#include "core/json/writer.h"
#include "core/kind.h"
#include "core/report.h"

typedef struct PzCodec
{
  /* A board that names no kind is of the one whose mark is in its grid, else of one with none. */
  const char *mark;

  /* The token that may stand in a solution but not in a grid; PZ_TOKEN_EMPTY if there is none. */
  PzToken answer_token;

  /* Whether a hint names the tile that goes in its cell. */
  gboolean has_tiles;

  /* Takes the kind's members from @object into @board, whose puzzle is not shared yet. */
  void (*read) (PzJsonObject *object, PzBoard *board);
  void (*write) (const PzBoard *board, PzJsonWriter *writer);

  /* Adds what an export of the kind gains to @board, which has its solution and is not shared. */
  void (*prepare_export) (PzBoard *board, const PzReport *report);
} PzCodec;

/* Whether @value, a string or a number, is a token of @kind. */
gboolean pz_codec_read_token (const PzKind *kind, PzJson value, PzToken *token);

void pz_codec_write_token (PzJsonWriter *writer, const char *name, const PzKind *kind,
                           PzToken token);

/* An array of PzToken. */
void pz_codec_write_tokens (PzJsonWriter *writer, const char *name, const PzKind *kind,
                            const GArray *tokens);

/* A cell is [row, column]. */
void pz_codec_write_cell (PzJsonWriter *writer, const char *name, const PzGrid *grid, PzCell cell);

/* One row on a line. Writes nothing if @grid is NULL. */
void pz_codec_write_grid (PzJsonWriter *writer, const char *name, const PzKind *kind,
                          const PzGrid *grid);

/* A writer for the value of one member of a board. Finishing it sets that member, and frees it. */
PzJsonWriter pz_codec_start_member (void);
void pz_codec_finish_member (PzJsonWriter *writer, PzBoard *board, const char *name);

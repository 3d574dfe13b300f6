/* Finds the mapping of a game's file: it proposes many, and lets the solvers judge them. */
#pragma once

#include "core/pack.h"
#include "formats/game/mapping.h"

#define PZ_MAX_INFERRED_SIZE ((gsize) 16 * 1024 * 1024)

typedef enum
{
  PZ_INFERENCE_NOTHING,   /* no reading looks like levels */
  PZ_INFERENCE_AMBIGUOUS, /* the first two give different boards, and both may be right */
  PZ_INFERENCE_SURE,      /* the first is the file's */
} PzInferenceVerdict;

/* It owns its members. */
typedef struct
{
  PzInferenceVerdict verdict;
  GPtrArray *mappings; /* PzMapping, best first, each giving other boards; may be empty */
  gboolean is_code;    /* the text is a program, or markup */
} PzInference;

/* Never NULL. @encoding may be NULL. It blocks for some milliseconds. */
PzInference *pz_game_infer (GBytes *bytes, const char *encoding);

/* The same for the first of @files (GBytes), with the evidence of those that are like it. */
PzInference *pz_game_infer_together (const GPtrArray *files, const char *encoding);

/* The same, but it finds nothing where the likeliest reading gives the boards that are @known. */
PzInference *pz_game_infer_against (GBytes *bytes, const char *encoding, const PzPack *known);

void pz_inference_free (PzInference *inference);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzInference, pz_inference_free)

/* A game's level file as the model for others. */
#pragma once

#include "cli/command.h"

/* Reads @path, which may be a folder, and says its problems. Returns a new mapping that carries its
 * sample, or NULL, having said why. Where the file is refused, @guess, which may be NULL, is set to
 * a new mapping of its likeliest reading, or stays NULL. */
PzMapping *pz_call_take_sample (const PzCall *call, const char *path, PzMapping **guess);

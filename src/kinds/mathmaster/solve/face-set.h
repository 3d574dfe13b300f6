/* A set of faces, each known by a small number. */
#pragma once

#include <glib.h>

#define PZ_FACE_SET_SIZE 128

typedef struct
{
  guint64 words[2];
} PzFaceSet;

static inline gboolean
pz_face_set_has (const PzFaceSet *set, guint face)
{
  return (set->words[face / 64] >> (face % 64)) & 1;
}

static inline void
pz_face_set_add (PzFaceSet *set, guint face)
{
  set->words[face / 64] |= (guint64) 1 << (face % 64);
}

static inline PzFaceSet
pz_face_set_of (guint face)
{
  PzFaceSet set = { 0 };

  pz_face_set_add (&set, face);
  return set;
}

static inline PzFaceSet
pz_face_set_complement (PzFaceSet set)
{
  return (PzFaceSet){ { ~set.words[0], ~set.words[1] } };
}

/* Keeps what @kept has too. Returns whether that changes @set. */
static inline gboolean
pz_face_set_intersect (PzFaceSet *set, PzFaceSet kept)
{
  const guint64 lost = (set->words[0] & ~kept.words[0]) | (set->words[1] & ~kept.words[1]);

  set->words[0] &= kept.words[0];
  set->words[1] &= kept.words[1];
  return lost != 0;
}

static inline gboolean
pz_face_set_is_empty (PzFaceSet set)
{
  return (set.words[0] | set.words[1]) == 0;
}

static inline guint
pz_face_set_count (PzFaceSet set)
{
  return (guint) (__builtin_popcountll (set.words[0]) + __builtin_popcountll (set.words[1]));
}

/* Takes the least face out of @set, which is not empty. */
static inline guint
pz_face_set_pop (PzFaceSet *set)
{
  const guint word = set->words[0] == 0;
  const guint face = 64 * word + (guint) __builtin_ctzll (set->words[word]);

  set->words[word] &= set->words[word] - 1;
  return face;
}

/* What a picture shows, and in which form. */
#pragma once

#include <glib.h>

typedef enum
{
  PZ_PICTURE_PNG, /* these two put every board on one sheet */
  PZ_PICTURE_SVG,
  PZ_PICTURE_PDF,
  PZ_N_PICTURE_TYPES,
} PzPictureType;

typedef enum
{
  PZ_PICTURE_PUZZLES, /* with nothing that gives an answer or a decoy away */
  PZ_PICTURE_ANSWERS,
  PZ_PICTURE_PUZZLES_THEN_ANSWERS,
} PzPictureContent;

typedef enum
{
  PZ_PAPER_A4,
  PZ_PAPER_LETTER,
} PzPaper;

typedef struct
{
  PzPictureType type;
  PzPictureContent content;
  PzPaper paper;  /* of a PDF */
  guint per_page; /* its boards: 1, 2, 4 or 6, or 0 for as many as leave room to write */
} PzPictureSettings;

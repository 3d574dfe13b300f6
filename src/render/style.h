/* The colours and proportions in which a scene is drawn. */
#pragma once

#include "core/scene.h"

/* 0xRRGGBBAA, so 0 paints nothing. */
typedef guint32 PzColour;

typedef struct
{
  PzColour top; /* the fill runs from @top to @bottom */
  PzColour bottom;
  PzColour edge;
  PzColour ink;
} PzBackgroundStyle;

/* Lengths are in cells. */
typedef struct
{
  PzColour backdrop;
  PzColour text;
  PzColour ruler;   /* the numbers of rows and columns */
  PzColour accent;  /* of the banner */
  PzColour backing; /* under a framed scene, and so between its cells */
  double frame;     /* how far the backing reaches beyond the cells */
  double gap;       /* around each cell */
  double rounding;
  PzBackgroundStyle backgrounds[PZ_N_BACKGROUNDS];

  PzColour near_light; /* the floor under a bulb */
  PzColour far_light;
  PzColour halo;
  PzColour glass;
  PzColour socket; /* also a bulb's outline, and a dot in the light */
  PzColour met;    /* 0 where a clue that is met looks like any other */
  PzColour hatching;
  PzColour tones[PZ_TONE_ERROR + 1];
} PzStyle;

extern const PzStyle pz_screen_style; /* charcoal and amber */
extern const PzStyle pz_high_contrast_style;
extern const PzStyle pz_paper_style;

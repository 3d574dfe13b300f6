/* Asks what to draw, and how. It ends with the response "export" or "cancel". */
#pragma once

#include <adwaita.h>

#include "render/picture.h"

#define PZ_TYPE_PICTURE_OPTIONS (pz_picture_options_get_type ())
G_DECLARE_FINAL_TYPE (PzPictureOptions, pz_picture_options, PZ, PICTURE_OPTIONS, AdwMessageDialog)

typedef struct
{
  PzPictureSettings settings;
  gboolean only_selected;
} PzPictureChoice;

PzPictureOptions *pz_picture_options_new (GtkWindow *parent, const PzPictureChoice *initial);
PzPictureChoice pz_picture_options_get_choice (PzPictureOptions *self);

/* A4 or Letter, by the user's country. */
PzPaper pz_paper_for_locale (void);

#include "render/picture.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/error.h"
#include "core/text.h"
#include "render/booklet.h"
#include "render/sheet.h"
#include "render/surface.h"

/* In pixels. Cells shrink from the largest size until the sheet is within its limits. */
#define LARGEST_CELL 80
#define SMALLEST_CELL 8
#define MOST_PIXELS (24.0 * 1000 * 1000)
#define LONGEST_SIDE 16384.0

#define MOST_CELLS_IN_A_BOOKLET (5.0 * 1000 * 1000)

typedef struct
{
  double cell;
  double width;
  double height;
} SheetSize;

gboolean
pz_picture_type_for_name (const char *file_name, PzPictureType *type)
{
  static const char *const endings[PZ_N_PICTURE_TYPES] = { ".png", ".svg", ".pdf" };
  g_autofree char *name = g_ascii_strdown (file_name, -1);

  for (PzPictureType each = 0; each < PZ_N_PICTURE_TYPES; each++)
    if (g_str_has_suffix (name, endings[each]))
      {
        *type = each;
        return TRUE;
      }
  return FALSE;
}

static SheetSize
size_sheet (const GArray *figures)
{
  double width;
  double height;
  double cell;

  pz_sheet_measure (figures, &width, &height);
  cell = floor (MIN (sqrt (MOST_PIXELS / (width * height)), LONGEST_SIDE / MAX (width, height)));
  cell = MIN (cell, LARGEST_CELL);
  return (SheetSize){ cell, round (width * cell), round (height * cell) };
}

static double
count_cells (const GArray *figures)
{
  double cells = 0;

  for (guint i = 0; i < figures->len; i++)
    cells += g_array_index (figures, PzCaptionedFigure, i).width
             * g_array_index (figures, PzCaptionedFigure, i).height;
  return cells;
}

static gboolean
figures_fit (const GArray *figures, PzPictureType type, GError **error)
{
  if (figures->len == 0)
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("There is no board to draw"));
  else if (count_cells (figures) > MOST_CELLS_IN_A_BOOKLET)
    g_set_error (error, PZ_ERROR, PZ_ERROR_LIMIT,
                 _ ("These boards are past the limit of five million cells for one file. Draw "
                    "fewer at once."));
  else if (type != PZ_PICTURE_PDF && size_sheet (figures).cell < SMALLEST_CELL)
    g_set_error (error, PZ_ERROR, PZ_ERROR_LIMIT,
                 _ ("These boards are too many for one image. Draw fewer, or make a PDF."));
  else
    return TRUE;
  return FALSE;
}

gboolean
pz_picture_fits (const PzPack *pack, const PzPictureSettings *settings, GError **error)
{
  g_autoptr (GArray) figures = pz_captioned_figures_new (pack, NULL, settings->content);

  return figures_fit (figures, settings->type, error);
}

typedef struct
{
  const GArray *figures;
  const char *title;
  const PzPictureSettings *settings;
  GCancellable *cancellable;
} Drawing;

static void
draw (cairo_t *cr, gconstpointer data)
{
  const Drawing *drawing = data;

  if (drawing->settings->type == PZ_PICTURE_PDF)
    pz_booklet_draw (cr, drawing->figures, drawing->title, drawing->settings, drawing->cancellable);
  else
    pz_sheet_draw (cr, drawing->figures, size_sheet (drawing->figures).cell, drawing->cancellable);
}

static const char *
name_document (const PzPack *pack)
{
  return pz_text_is_empty (pack->title) && pz_pack_size (pack) == 1 ? pz_pack_board (pack, 0)->title
                                                                    : pack->title;
}

GBytes *
pz_picture_draw (const PzPack *pack, const GPtrArray *reports, const PzPictureSettings *settings,
                 GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) figures = pz_captioned_figures_new (pack, reports, settings->content);
  const Drawing drawing = { figures, pack->title, settings, cancellable };
  SheetSize size = { 0 };

  if (!figures_fit (figures, settings->type, error))
    return NULL;

  if (settings->type == PZ_PICTURE_PDF)
    pz_booklet_measure (settings->paper, &size.width, &size.height);
  else
    size = size_sheet (figures);
  return pz_surface_record (settings->type, name_document (pack), size.width, size.height, draw,
                            &drawing, cancellable, error);
}

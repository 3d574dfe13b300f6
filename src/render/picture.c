#include "render/picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "core/error.h"
#include "render/booklet.h"
#include "render/sheet.h"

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

static cairo_status_t
append_bytes (void *contents, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (contents, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
finish (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);

  cairo_surface_finish (surface);
  return cairo_status (cr) != CAIRO_STATUS_SUCCESS ? cairo_status (cr)
                                                   : cairo_surface_status (surface);
}

static cairo_status_t
write_png (GByteArray *contents, const GArray *figures, GCancellable *cancellable)
{
  const SheetSize size = size_sheet (figures);
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size.width, (int) size.height);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Whoever looks at the file has another screen, with other subpixels. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);

  pz_sheet_draw (cr, figures, size.cell, cancellable);
  if (cairo_status (cr) != CAIRO_STATUS_SUCCESS || g_cancellable_is_cancelled (cancellable))
    return cairo_status (cr);
  return cairo_surface_write_to_png_stream (surface, append_bytes, contents);
}

static cairo_status_t
write_svg (GByteArray *contents, const GArray *figures, GCancellable *cancellable)
{
  const SheetSize size = size_sheet (figures);
  g_autoptr (cairo_surface_t) surface =
      cairo_svg_surface_create_for_stream (append_bytes, contents, size.width, size.height);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  pz_sheet_draw (cr, figures, size.cell, cancellable);
  return finish (cr);
}

static cairo_status_t
write_pdf (GByteArray *contents, const GArray *figures, const char *title,
           const PzPictureSettings *settings, GCancellable *cancellable)
{
  g_autoptr (cairo_surface_t) surface = NULL;
  g_autoptr (cairo_t) cr = NULL;
  double width;
  double height;

  pz_booklet_measure (settings->paper, &width, &height);
  surface = cairo_pdf_surface_create_for_stream (append_bytes, contents, width, height);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Puzzlewright");
  cr = cairo_create (surface);
  pz_booklet_draw (cr, figures, title, settings, cancellable);
  return finish (cr);
}

GBytes *
pz_picture_draw (const PzPack *pack, const GPtrArray *reports, const PzPictureSettings *settings,
                 GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) figures = pz_captioned_figures_new (pack, reports, settings->content);
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  cairo_status_t status;

  if (!figures_fit (figures, settings->type, error))
    return NULL;

  if (settings->type == PZ_PICTURE_PNG)
    status = write_png (contents, figures, cancellable);
  else if (settings->type == PZ_PICTURE_SVG)
    status = write_svg (contents, figures, cancellable);
  else
    status = write_pdf (contents, figures, pack->title, settings, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be drawn: %s"),
                   cairo_status_to_string (status));
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

#include "render/surface.h"
#include "core/text.h"
#include "render/text.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

static cairo_status_t
append_bytes (void *contents, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (contents, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
new_surface (PzPictureType type, const char *title, double width, double height,
             GByteArray *contents)
{
  g_autofree char *name = pz_lettering_line (pz_text_is_empty (title) ? _ ("Puzzles") : title);
  cairo_surface_t *surface;

  if (type == PZ_PICTURE_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) width, (int) height);
  if (type == PZ_PICTURE_SVG)
    {
      surface = cairo_svg_surface_create_for_stream (append_bytes, contents, width, height);
      cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
      return surface;
    }
  surface = cairo_pdf_surface_create_for_stream (append_bytes, contents, width, height);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Puzzlewright");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, name);
  return surface;
}

/* Whoever looks at the file has another screen, with other subpixels. */
static void
avoid_subpixels (cairo_t *cr)
{
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
}

static cairo_status_t
finish (cairo_t *cr, PzPictureType type, GByteArray *contents)
{
  cairo_surface_t *surface = cairo_get_target (cr);

  if (cairo_status (cr) != CAIRO_STATUS_SUCCESS)
    return cairo_status (cr);
  if (type == PZ_PICTURE_PNG)
    return cairo_surface_write_to_png_stream (surface, append_bytes, contents);
  cairo_surface_finish (surface);
  return cairo_surface_status (surface);
}

GBytes *
pz_surface_record (PzPictureType type, const char *title, double width, double height,
                   PzDrawFunc draw, gconstpointer data, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface = new_surface (type, title, width, height, contents);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  cairo_status_t status;

  if (type == PZ_PICTURE_PNG)
    avoid_subpixels (cr);
  draw (cr, data);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  status = finish (cr, type, contents);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be drawn: %s"),
               cairo_status_to_string (status));
  return NULL;
}

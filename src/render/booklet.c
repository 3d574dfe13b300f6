#include "render/booklet.h"

#include <glib/gi18n.h>

#include "core/text.h"
#include "render/text.h"

/* In points. */
#define MARGIN 44.0
#define HEADING_HEIGHT 22.0
#define HEADING_GAP 22.0
#define RULE_DROP 5.0
#define RULE_WIDTH 1.2
#define FOOTER_HEIGHT 13.0
#define GAP 20.0
#define CAPTION_HEIGHT 14.0
#define LARGE_CAPTION_HEIGHT 22.0
#define ID_HEIGHT 0.85 /* of a caption's */
#define LEAST_CAPTION_WIDTH 140.0
#define LEAST_PUZZLE_CELL 17.0 /* 6 mm, to write in */
#define LEAST_ANSWER_CELL 9.0
#define LARGEST_CELL 44.0
#define LARGEST_CELL_IN_LARGE_PRINT 96.0

/* In cells: the margin that a figure has of its own. */
#define CAPTION_INDENT 0.16

typedef struct
{
  guint columns;
  guint rows;
} Layout;

/* From the roomiest to the densest. The last is for answers only. */
static const Layout layouts[] = { { 1, 1 }, { 1, 2 }, { 2, 2 }, { 2, 3 }, { 3, 4 } };

typedef struct
{
  cairo_rectangle_t body; /* between the heading and the footer */
  const PzCaptionedFigure *figures;
  guint available; /* so many figures of one sort are left */
  guint number;
  guint per_page; /* as in the settings */
  double caption_height;
  double largest_cell;
} Page;

void
pz_booklet_measure (PzPaper paper, double *width, double *height)
{
  static const cairo_rectangle_t papers[] = {
    [PZ_PAPER_A4] = { .width = 595.276, .height = 841.89 },
    [PZ_PAPER_LETTER] = { .width = 612, .height = 792 },
  };

  *width = papers[paper].width;
  *height = papers[paper].height;
}

static guint
figures_on (const Page *page, Layout layout)
{
  return MIN (page->available, layout.columns * layout.rows);
}

static cairo_rectangle_t
slot_of (const Page *page, Layout layout, guint index)
{
  const double across = (page->body.width + GAP) / layout.columns;
  const double down = (page->body.height + GAP) / layout.rows;
  const guint row = index / layout.columns;

  return (cairo_rectangle_t){ page->body.x + (index % layout.columns) * across,
                              page->body.y + row * down, across - GAP, down - GAP };
}

static double
cell_size (const Page *page, const PzCaptionedFigure *captioned, const cairo_rectangle_t *slot)
{
  const double height = slot->height - page->caption_height * (1 + ID_HEIGHT);
  const double fitting = MIN (slot->width / captioned->width, height / captioned->height);

  return MIN (fitting, page->largest_cell);
}

static gboolean
is_legible (const Page *page, Layout layout)
{
  const cairo_rectangle_t slot = slot_of (page, layout, 0);
  const double least = page->figures->is_answer ? LEAST_ANSWER_CELL : LEAST_PUZZLE_CELL;

  for (guint i = 0; i < figures_on (page, layout); i++)
    if (cell_size (page, &page->figures[i], &slot) < least)
      return FALSE;
  return TRUE;
}

/* The one that was asked for. Large print is for the answers too. */
static Layout
find_asked_layout (const Page *page)
{
  Layout best = layouts[0];

  for (gsize i = 1; i < G_N_ELEMENTS (layouts); i++)
    if (layouts[i].columns * layouts[i].rows <= page->per_page)
      best = layouts[i];
  return best;
}

/* The densest that is legible. A few boards that are all there is may spread out. */
static Layout
choose_layout (const Page *page)
{
  const gsize count = G_N_ELEMENTS (layouts) - !page->figures->is_answer;
  Layout best = layouts[0];

  for (gsize i = 1; i < count; i++)
    if (is_legible (page, layouts[i])
        && (page->figures->number > 1 || figures_on (page, best) < page->available))
      best = layouts[i];
  return best;
}

static void
draw_captioned (cairo_t *cr, const Page *page, const PzCaptionedFigure *captioned,
                const cairo_rectangle_t *slot)
{
  const double size = cell_size (page, captioned, slot);
  const double width = MAX ((captioned->width - 2 * CAPTION_INDENT) * size, LEAST_CAPTION_WIDTH);
  const cairo_rectangle_t caption = { slot->x + (slot->width - width) / 2, slot->y, width,
                                      page->caption_height };
  const double top = slot->y + caption.height;
  const cairo_rectangle_t id = { caption.x, top + captioned->height * size, width,
                                 caption.height * ID_HEIGHT };

  pz_captioned_figure_draw_caption (cr, captioned, &caption);
  if (captioned->board->id != NULL)
    pz_lettering_write (cr, captioned->board->id, &id, PZ_LETTERING_ASIDE);
  cairo_save (cr);
  cairo_translate (cr, slot->x + (slot->width - captioned->width * size) / 2, top);
  pz_captioned_figure_draw_figure (cr, captioned, size);
  cairo_restore (cr);
}

static void
draw_heading_and_footer (cairo_t *cr, const Page *page, const char *title)
{
  const cairo_rectangle_t *body = &page->body;
  const char *part = page->figures->is_answer ? _ ("Answers") : _ ("Puzzles");
  const cairo_rectangle_t footer = { body->x, body->y + body->height + GAP / 2, body->width,
                                     FOOTER_HEIGHT };
  cairo_rectangle_t heading = { body->x, MARGIN, body->width, HEADING_HEIGHT };
  g_autofree char *number = g_strdup_printf ("%u", page->number);

  if (!pz_text_is_empty (title) && page->figures->is_answer)
    heading.width -= pz_lettering_write (cr, part, &heading, PZ_LETTERING_ASIDE) + GAP;
  pz_lettering_write (cr, pz_text_is_empty (title) ? part : title, &heading, PZ_LETTERING_TITLE);
  pz_lettering_write (cr, number, &footer, PZ_LETTERING_ASIDE);

  pz_pen_set_colour (cr, pz_screen_style.accent);
  cairo_rectangle (cr, body->x, MARGIN + HEADING_HEIGHT + RULE_DROP, body->width, RULE_WIDTH);
  cairo_fill (cr);
}

void
pz_booklet_draw (cairo_t *cr, const GArray *figures, const char *title,
                 const PzPictureSettings *settings, GCancellable *cancellable)
{
  const guint boards = g_array_index (figures, PzCaptionedFigure, figures->len - 1).number;
  const gboolean large_print = settings->per_page == 1 || settings->per_page == 2;
  Page page = {
    .body = { MARGIN, MARGIN + HEADING_HEIGHT + HEADING_GAP },
    .per_page = settings->per_page,
    .caption_height = large_print ? LARGE_CAPTION_HEIGHT : CAPTION_HEIGHT,
    .largest_cell = large_print ? LARGEST_CELL_IN_LARGE_PRINT : LARGEST_CELL,
  };

  pz_booklet_measure (settings->paper, &page.body.width, &page.body.height);
  page.body.width -= page.body.x + MARGIN;
  page.body.height -= page.body.y + MARGIN + FOOTER_HEIGHT;

  for (guint done = 0; done < figures->len && !g_cancellable_is_cancelled (cancellable);)
    {
      Layout layout;

      page.figures = &g_array_index (figures, PzCaptionedFigure, done);
      page.available = boards - (page.figures->number - 1);
      page.number++;
      layout = page.per_page > 0 ? find_asked_layout (&page) : choose_layout (&page);

      draw_heading_and_footer (cr, &page, title);
      for (guint i = 0; i < figures_on (&page, layout); i++, done++)
        {
          const cairo_rectangle_t slot = slot_of (&page, layout, i);

          draw_captioned (cr, &page, &page.figures[i], &slot);
        }
      cairo_show_page (cr);
    }
}

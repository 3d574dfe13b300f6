#include "editor/overview.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "editor/properties.h"
#include "editor/results-cache.h"

/* Verdicts arrive in a stream. They are shown together, and less often in a larger pack. */
#define GATHER_MS 80
#define BOARDS_FOR_ANOTHER_MS 20

struct _PzOverview
{
  GObject parent_instance;
  PzDocument *document;
  PzLiveCheck *live_check;
  PzPackCheck *pack_check;
  PzBoardList *list;

  PzCurve *curve;     /* NULL unless active */
  GPtrArray *reports; /* one for each board of the curve, or NULL in its place */
  GArray *tested;     /* PzResultsRow; NULL unless active */
  PzResultsCache results;
  guint gathering;

  PzOverviewFilter filter;
  GStrv words;
  const PzOverviewColumn *column;
  gboolean descending;
};

typedef struct
{
  guint place;
  double rank;
  char *text;
} SortKey;

G_DEFINE_FINAL_TYPE (PzOverview, pz_overview, G_TYPE_OBJECT)

static guint changed_signal;

PzReport *
pz_overview_make_report (PzOverview *self, guint place)
{
  const PzPack *pack = pz_document_get_pack (self->document);
  const PzRecord *record = place < pz_pack_size (pack)
                               ? pz_live_check_find (self->live_check, pz_pack_board (pack, place))
                               : NULL;

  return record != NULL && record->report != NULL
             ? pz_pack_check_warn (self->pack_check, place, record->report)
             : NULL;
}

PzCurve *
pz_overview_make_curve (PzOverview *self, guint *pending)
{
  const PzPack *pack = pz_document_get_pack (self->document);
  PzCurvePoint *points = g_new0 (PzCurvePoint, pz_pack_size (pack));

  if (pending != NULL)
    *pending = 0;
  for (guint place = 0; place < pz_pack_size (pack); place++)
    {
      const PzRecord *record = pz_live_check_find (self->live_check, pz_pack_board (pack, place));

      if (pending != NULL)
        *pending += record == NULL || !record->graded;
      if (record == NULL || record->report == NULL)
        continue;
      points[place].rating = record->rating;
      points[place].rejected = pz_report_verdict (record->report) == PZ_VERDICT_REJECTED;
    }
  return pz_curve_new (pack, points);
}

static gboolean
has_fault (const PzReport *report)
{
  return report != NULL && report->findings->len > 0;
}

gboolean
pz_overview_go_to_fault (PzOverview *self, gboolean forwards)
{
  const guint count = pz_pack_size (pz_document_get_pack (self->document));
  guint place = pz_document_get_selected (self->document);

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (PzReport) report = NULL;

      place = (place + (forwards ? 1 : count - 1)) % count;
      report = pz_overview_make_report (self, place);
      if (has_fault (report))
        {
          pz_document_select (self->document, place);
          return TRUE;
        }
    }
  return FALSE;
}

static int
compare_place_to_row (gconstpointer place, gconstpointer row)
{
  return (int) *(const guint *) place - (int) ((const PzResultsRow *) row)->index;
}

PzOverviewRow
pz_overview_get_row (PzOverview *self, guint place)
{
  const GArray *rows = self->tested;
  const PzResultsRow *tested = rows->len == 0 ? NULL
                                              : bsearch (&place, rows->data, rows->len,
                                                         sizeof *tested, compare_place_to_row);

  return (PzOverviewRow){ place, pz_pack_board (self->curve->pack, place),
                          g_ptr_array_index (self->reports, place), &self->curve->points[place],
                          tested };
}

static gboolean
passes (const PzOverviewRow *row, PzOverviewFilter filter)
{
  const gboolean answers[] = {
    [PZ_FILTER_ALL] = TRUE,
    [PZ_FILTER_FAULTS] = has_fault (row->report),
    [PZ_FILTER_MARKED] =
        pz_curve_point_is_marked (row->point)
        || (row->tested != NULL && row->tested->disagreement != PZ_DISAGREEMENT_NONE),
    [PZ_FILTER_LEVELS] = row->board->role == PZ_ROLE_LEVEL,
    [PZ_FILTER_TUTORIALS] = row->board->role == PZ_ROLE_TUTORIAL,
    [PZ_FILTER_BOSSES] = row->board->role == PZ_ROLE_BOSS,
    [PZ_FILTER_DRAFTS] = row->board->draft,
  };

  return answers[filter];
}

/* Nobody has × on their keyboard. */
static char *
fold (GString *text)
{
  g_string_replace (text, "×", "x", 0);
  return g_utf8_casefold (text->str, (gssize) text->len);
}

static gboolean
holds_words (const PzOverviewRow *row, const char *const *words)
{
  g_autoptr (GString) text = g_string_new (row->board->author);
  g_autofree char *folded = NULL;

  g_string_append_printf (text, " %s", row->board->notes != NULL ? row->board->notes : "");
  for (const PzOverviewColumn *column = pz_overview_columns; column->title != NULL; column++)
    {
      g_autofree char *cell = column->flags & PZ_COLUMN_NUMBERS ? NULL : column->describe (row);

      if (cell != NULL)
        g_string_append (g_string_append_c (text, ' '), cell);
    }
  folded = fold (text);
  while (*words != NULL && strstr (folded, *words) != NULL)
    words++;
  return *words == NULL;
}

/* An empty cell comes last either way. */
static int
compare_keys (gconstpointer first, gconstpointer second, gpointer overview)
{
  const PzOverview *self = overview;
  const SortKey *a = first;
  const SortKey *b = second;
  const int sign = self->descending ? -1 : 1;

  if (a->text == NULL || b->text == NULL)
    return (a->text == NULL) - (b->text == NULL);
  if (self->column->rank != NULL)
    return sign * ((a->rank > b->rank) - (a->rank < b->rank));
  return sign * pz_text_compare_naturally (a->text, b->text);
}

static void
sort_places (PzOverview *self, GArray *places)
{
  g_autofree SortKey *keys = g_new (SortKey, places->len);

  for (guint i = 0; i < places->len; i++)
    {
      const PzOverviewRow row = pz_overview_get_row (self, g_array_index (places, guint, i));

      keys[i] = (SortKey){ row.place, self->column->rank != NULL ? self->column->rank (&row) : 0,
                           self->column->describe (&row) };
    }
  g_qsort_with_data (keys, (int) places->len, sizeof *keys, compare_keys, self);
  for (guint i = 0; i < places->len; i++)
    {
      g_array_index (places, guint, i) = keys[i].place;
      g_free (keys[i].text);
    }
}

static void
list_rows (PzOverview *self)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint place = 0; place < self->reports->len; place++)
    {
      const PzOverviewRow row = pz_overview_get_row (self, place);

      if (passes (&row, self->filter)
          && (self->words[0] == NULL || holds_words (&row, (const char *const *) self->words)))
        g_array_append_val (places, place);
    }
  if (self->column != NULL)
    sort_places (self, places);
  pz_board_list_set_places (self->list, self->curve != NULL ? self->curve->pack : NULL, places);
  g_signal_emit (self, changed_signal, 0);
}

static void
rebuild (gpointer overview)
{
  PzOverview *self = overview;
  g_autoptr (PzCurve) old = self->curve;

  g_clear_handle_id (&self->gathering, g_source_remove);
  self->curve = pz_overview_make_curve (self, NULL);
  g_ptr_array_set_size (self->reports, 0);
  for (guint place = 0; place < pz_pack_size (self->curve->pack); place++)
    g_ptr_array_add (self->reports, pz_overview_make_report (self, place));
  g_clear_pointer (&self->tested, g_array_unref);
  self->tested = pz_results_cache_make_rows (&self->results, self->curve->pack, self->live_check);
  list_rows (self);
}

static void
follow_document (PzOverview *self)
{
  if (self->curve != NULL && pz_document_get_board (self->document) == NULL)
    pz_overview_set_active (self, FALSE);
  else if (self->curve != NULL && self->curve->pack != pz_document_get_pack (self->document))
    rebuild (self);
}

static void
gather (PzOverview *self)
{
  if (self->curve != NULL && self->gathering == 0)
    self->gathering =
        g_timeout_add_once (GATHER_MS + self->reports->len / BOARDS_FOR_ANOTHER_MS, rebuild, self);
}

gboolean
pz_overview_is_active (PzOverview *self)
{
  return self->curve != NULL;
}

void
pz_overview_set_active (PzOverview *self, gboolean active)
{
  if (active == pz_overview_is_active (self))
    return;
  if (active)
    rebuild (self);
  else
    {
      pz_board_list_set_pack (self->list, NULL);
      g_clear_handle_id (&self->gathering, g_source_remove);
      g_clear_pointer (&self->curve, pz_curve_unref);
      g_clear_pointer (&self->tested, g_array_unref);
      g_ptr_array_set_size (self->reports, 0);
    }
  pz_properties_notify (self);
}

void
pz_overview_set_filter (PzOverview *self, PzOverviewFilter filter, const char *search)
{
  g_autoptr (GString) text = g_string_new (search);
  g_autofree char *folded = fold (text);

  self->filter = filter;
  g_strfreev (self->words);
  self->words = g_strsplit (g_strstrip (folded), " ", -1);
  list_rows (self);
}

void
pz_overview_set_order (PzOverview *self, const PzOverviewColumn *column, gboolean descending)
{
  self->column = column;
  self->descending = descending;
  list_rows (self);
}

PzBoardList *
pz_overview_get_list (PzOverview *self)
{
  return self->list;
}

const PzCurve *
pz_overview_get_curve (PzOverview *self)
{
  return self->curve;
}

const GArray *
pz_overview_get_tested (PzOverview *self)
{
  return self->tested;
}

/* While it is active, its rows point into the results of the curve's pack. */
PzPlaytestResults *
pz_overview_get_results (PzOverview *self)
{
  return pz_results_cache_get (&self->results, self->curve != NULL
                                                   ? self->curve->pack
                                                   : pz_document_get_pack (self->document));
}

static void
pz_overview_finalize (GObject *object)
{
  PzOverview *self = PZ_OVERVIEW (object);

  g_clear_handle_id (&self->gathering, g_source_remove);
  g_clear_pointer (&self->curve, pz_curve_unref);
  g_clear_pointer (&self->tested, g_array_unref);
  pz_results_cache_clear (&self->results);
  g_ptr_array_unref (self->reports);
  g_strfreev (self->words);
  g_object_unref (self->list);
  g_object_unref (self->pack_check);
  g_object_unref (self->live_check);
  g_object_unref (self->document);
  G_OBJECT_CLASS (pz_overview_parent_class)->finalize (object);
}

static void
pz_overview_class_init (PzOverviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pz_overview_finalize;
  pz_property_add_flag (klass, "active", pz_overview_is_active);
  changed_signal = g_signal_new ("changed", PZ_TYPE_OVERVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
release_report (gpointer data)
{
  PzReport *report = data;

  g_clear_pointer (&report, pz_report_unref);
}

static void
pz_overview_init (PzOverview *self)
{
  self->list = pz_board_list_new ();
  self->reports = g_ptr_array_new_with_free_func (release_report);
  self->words = g_new0 (char *, 1);
}

PzOverview *
pz_overview_new (PzDocument *document, PzLiveCheck *live_check, PzPackCheck *pack_check)
{
  PzOverview *self = g_object_new (PZ_TYPE_OVERVIEW, NULL);

  self->document = g_object_ref (document);
  self->live_check = g_object_ref (live_check);
  self->pack_check = g_object_ref (pack_check);
  pz_editor_follow (document, follow_document, self);
  g_signal_connect_object (live_check, "recorded", G_CALLBACK (gather), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pack_check, "revised", G_CALLBACK (gather), self, G_CONNECT_SWAPPED);
  return self;
}

#include "formats/text/block.h"

#include "formats/spelling/cell.h"

const PzSpelling *
pz_block_spelling (const PzBlock *block)
{
  if (block->tray.text != NULL && (block->marked == NULL || block->marked->tray == NULL))
    return pz_spelling_with_tray ();
  return block->marked != NULL ? block->marked : pz_spelling_unmarked ();
}

/* A line of one cell fits any delimiter, so it has no say. */
static gboolean
tells_delimiter (const PzBlockRow *row)
{
  PzFields fields = pz_fields_of (row->line.text, PZ_PARTED_BY_SPACES);
  PzField field;

  return row->line_class.delimiter != PZ_PARTED_BY_NOTHING || !pz_fields_next (&fields, &field)
         || !(row->line_class.width == 1 || pz_field_is_spaced_cell (field));
}

PzDelimiter
pz_block_delimiter (const PzBlock *block, guint first)
{
  guint votes[PZ_N_DELIMITERS] = { 0 };
  PzDelimiter winner = PZ_PARTED_BY_NOTHING;

  for (guint i = first; i < block->rows->len; i++)
    votes[pz_block_row (block, i)->line_class.delimiter] +=
        tells_delimiter (pz_block_row (block, i));
  for (PzDelimiter delimiter = 0; delimiter < PZ_N_DELIMITERS; delimiter++)
    if (votes[delimiter] > votes[winner])
      winner = delimiter;
  return winner == PZ_PARTED_BY_NOTHING && pz_block_spelling (block)->kind->spaced
             ? PZ_PARTED_BY_SPACES
             : winner;
}

/* Boyer and Moore's vote. In a tie the upper rows win. */
guint
pz_block_width (const PzBlock *block, guint first, PzDelimiter delimiter)
{
  guint winner = 0;
  guint lead = 0;

  for (guint i = first; i < block->rows->len; i++)
    {
      const guint width = pz_block_row_line_class (pz_block_row (block, i), delimiter).width;

      if (lead == 0)
        winner = width;
      lead = width == winner ? lead + 1 : lead - 1;
    }
  return winner;
}

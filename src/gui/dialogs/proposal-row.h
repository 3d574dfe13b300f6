/* One board in the list of Fix All: before and after, with a tick. */
#pragma once

#include <adwaita.h>

#include "batch/review.h"

#define PZ_TYPE_PROPOSAL_ROW (pz_proposal_row_get_type ())
G_DECLARE_FINAL_TYPE (PzProposalRow, pz_proposal_row, PZ, PROPOSAL_ROW, AdwBin)

void pz_proposal_row_show (PzProposalRow *self, const PzProposal *proposal, gboolean accepted);

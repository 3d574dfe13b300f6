/* The report of "check --json" and "explain --json". Its messages are those that the validation
 * holds, so that must have been made untranslated: see batch/untranslated.h. */
#pragma once

#include "batch/validate.h"
#include "core/json/writer.h"

GBytes *pz_report_json (const PzValidation *validation);

/* The same piece by piece, for pz_validate_each(). */
void pz_report_json_begin (PzJsonWriter *writer);
void pz_report_json_add (PzJsonWriter *writer, const PzEntry *entry);
void pz_report_json_end (PzJsonWriter *writer, const PzValidation *validation);

/* The report of "check --json" and "explain --json". Its messages are those that the validation
 * holds, so that must have been made untranslated: see core/language.h. */
#pragma once

#include "batch/validate.h"

GBytes *pz_report_json (const PzValidation *validation);

/* The same piece by piece, for pz_validate_each(). It is appended to @text, which is borrowed. */
typedef struct
{
  GString *text;
  guint items; /* in the list that is open */
} PzReportJson;

PzReportJson pz_report_json_begin (GString *text);
void pz_report_json_add (PzReportJson *json, const PzEntry *entry);
void pz_report_json_end (PzReportJson *json, const PzValidation *validation);

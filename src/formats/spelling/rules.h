/* Rules for boards that state none. They are given as JSON, with the members by which a board
 * would state them: {"goal": "unique", "rules": {"max": 50}}. */
#pragma once

#include "core/pack.h"
#include "formats/spelling/spelling.h"

/* A new array of every kind's PzRuleOption. */
GPtrArray *pz_rules_list_options (void);

/* New rules from one value, or NULL, for each of those options. Returns NULL where none is given,
 * and with @error where a board could not state them. */
char *pz_rules_from_values (const char *const *values, GError **error);

/* The same rules as options of the command line, in a new string. */
char *pz_rules_to_options (const char *rules);

/* Sets them in a @puzzle that is not shared yet. @rules may be NULL. */
void pz_rules_apply (const char *rules, PzPuzzle *puzzle);

/* The rules that the @boards of a set which state none seem made for. */
typedef struct
{
  char *rules;  /* NULL where the defaults look right */
  char *reason; /* a translated sentence */
} PzSuggestedRules;

PzSuggestedRules pz_rules_suggest (const GPtrArray *boards);
void pz_suggested_rules_clear (PzSuggestedRules *suggested);

/* A copy of @pack in which the boards that state no rules have @rules. */
PzPack *pz_rules_apply_to_pack (const char *rules, const PzPack *pack);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzSuggestedRules, pz_suggested_rules_clear)

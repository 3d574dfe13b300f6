/* What a pack asks of all its boards, held once. New boards start from it. It never changes what a
 * board means: one that departs from it only gets a warning. */
#pragma once

#include "core/pack.h"
#include "core/report.h"

typedef struct
{
  const char *name;  /* as in JSON */
  const char *title; /* marked for translation */
} PzHouseChoice;

/* A row of a constant table. A rule with the name of a generator's option is spelled like it. */
typedef struct PzHouseRule
{
  const char *name;
  const char *title;            /* marked for translation */
  const char *example;          /* of a value to type; NULL where there are choices */
  const PzHouseChoice *choices; /* ends with a row of zeros */

  /* Both get only valid values. @apply changes a board that is not shared yet. */
  gboolean (*is_kept) (const PzBoard *board, const char *value);
  void (*apply) (PzBoard *board, const char *value);

  /* NULL where the choices say it, or any text will do. */
  gboolean (*is_valid) (const char *value);
} PzHouseRule;

/* Those that suit every kind; ends with a row of zeros. */
extern const PzHouseRule pz_shared_house_rules[];

extern const PzFindingCode pz_finding_house_rule;

gboolean pz_house_rule_accepts (const PzHouseRule *rule, const char *value);

/* For an @apply: puts @puzzle, which it takes, on @board, without what was derived from the old. */
void pz_house_rule_set_puzzle (PzBoard *board, PzPuzzle *puzzle);

/* The values that one pack gives its rules. */
typedef struct PzHouseRules PzHouseRules;

PzHouseRules *pz_house_rules_read (const PzPack *pack);
void pz_house_rules_free (PzHouseRules *rules);

/* Borrowed; NULL if @rule has no valid value. */
const char *pz_house_rules_get (const PzHouseRules *rules, const PzHouseRule *rule);

/* The same by name, and not checked. */
const char *pz_house_rules_find (const PzHouseRules *rules, const char *name);

/* Changes a pack that is not shared yet. A NULL @value lifts the rule. */
void pz_house_rules_store (PzPack *pack, const PzHouseRule *rule, const char *value);

/* A new reference to @report, or a copy with a warning for each rule that @board departs from. */
PzReport *pz_house_rules_warn (const PzHouseRules *rules, const PzBoard *board,
                               const PzReport *report);

typedef enum
{
  PZ_HOUSE_APPLY_ALL,      /* for a new board */
  PZ_HOUSE_APPLY_DEPARTED, /* for a fix */
  PZ_HOUSE_APPLY_UNASKED,  /* for a generated board: those that the generator has no option for */
} PzHouseScope;

/* A new board. Appends a sentence for each rule that it applies to @changes, which may be NULL. */
PzBoard *pz_house_rules_apply (const PzHouseRules *rules, const PzBoard *board, PzHouseScope scope,
                               GPtrArray *changes);

/* A new spelling of a generator's valid @settings that keeps to the rules, if there is one. */
char *pz_house_rules_constrain (const PzHouseRules *rules, const PzKind *kind,
                                const char *settings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzHouseRules, pz_house_rules_free)

/* What a command of puzzlewright-cli is given, and the steps that the commands share. */
#pragma once

#include "batch/input.h"
#include "batch/outcome.h"
#include "cli/output.h"
#include "core/parallel.h"

#define PZ_CLI_NAME "puzzlewright-cli"

/* In rising order of gravity, so that MAX() combines them. */
typedef enum
{
  PZ_EXIT_SUCCESS,
  PZ_EXIT_NOT_APPROVED, /* a board is rejected, undecided or could not be made */
  PZ_EXIT_TROUBLE,      /* bad usage, or something could not be read or written */
} PzExit;

typedef struct
{
  const char *command;
  const char *const *arguments; /* what is left after the options, then NULL */
  PzOutput output;              /* -o */
  PzParallelOptions parallel;   /* --effort, --jobs, and the progress bar */
  PzFindingFlags withheld;      /* --warn: findings with these flags are not told */
  PzInput *input;               /* once it is read */
} PzCall;

/* The texts are marked for translation. */
typedef struct
{
  const char *name;
  const char *arguments; /* for the usage line: "FILE…" */
  const char *summary;

  /* These two may be NULL. Text is taken as G_OPTION_ARG_FILENAME, which works in every locale. */
  const GOptionEntry *options;
  void (*add_options) (GOptionContext *context);

  const gboolean *writes_folder; /* the option that makes -o a folder; may be NULL */

  PzExit (*run) (PzCall *call);
} PzCommand;

extern const PzCommand pz_check_command;
extern const PzCommand pz_convert_command;
extern const PzCommand pz_explain_command;
extern const PzCommand pz_export_command;
extern const PzCommand pz_finish_command;
extern const PzCommand pz_fix_command;
extern const PzCommand pz_generate_command;
extern const PzCommand pz_mapping_command;
extern const PzCommand pz_render_command;
extern const PzCommand pz_results_command;

/* These two say what is wrong, and return PZ_EXIT_TROUBLE. */
PzExit pz_call_fail (const GError *error);
PzExit pz_call_misused (const PzCall *call, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Reads the @text of the option @name, unless that is NULL. Says so if it is out of range. */
gboolean pz_call_read_whole (const PzCall *call, const char *name, const char *text, guint least,
                             guint most, guint *number);

/* Reads the arguments as files, and says each problem. The input belongs to @call. Returns NULL,
 * having said why, if there are no arguments. */
const PzInput *pz_call_read_input (PzCall *call);

/* Whether the output is none of the input's files. If it is one, it says so. */
gboolean pz_call_spares_input (const PzCall *call, const PzInput *input);

/* Says the problems from @first on, and returns the status that all of them deserve. */
PzExit pz_call_say_problems (const GPtrArray *problems, guint first);

/* Says each remark, a failure under the translated @failure_label, and returns their status. */
PzExit pz_call_say_remarks (const PzCall *call, const PzOutcome *outcome,
                            const char *failure_label);

/* Ends the output with @pack as a pack file. */
gboolean pz_call_write_pack (PzCall *call, const PzPack *pack, GError **error);

static inline PzExit
pz_input_status (const PzInput *input)
{
  return input->problems->len > 0 ? PZ_EXIT_TROUBLE : PZ_EXIT_SUCCESS;
}

/* A single pack may be changed in place, because all of it is written back. */
static inline gboolean
pz_input_is_one_pack (const PzInput *input)
{
  return input->files->len == 1 && input->sources->len == 1
         && pz_input_source (input, 0)->info.format == &pz_json_format
         && !pz_input_source (input, 0)->pack->bare;
}

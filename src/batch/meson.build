engine_sources += files(
  'duplicates.c',
  'export-files.c',
  'export.c',
  'generate.c',
  'illustrate.c',
  'input.c',
  'number.c',
  'outcome.c',
  'repair.c',
  'report-json.c',
  'untranslated.c',
  'validate.c',
)

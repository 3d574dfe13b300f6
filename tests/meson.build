# SUITE/test-NAME.c
c_tests = {
  'akari': [
    'audit',
    'check',
    'deduce',
    'edit',
    'finish',
    'forced',
    'generate',
    'generate-to-order',
    'par-large',
    'par-methods',
    'play',
    'players',
    'repair',
  ],
  'batch': ['batch', 'outcomes'],
  'core': ['constraints', 'curve', 'edit', 'puzzle', 'repair', 'settings'],
  'editor': ['document', 'draft', 'limits', 'live-check', 'selection', 'storage', 'world'],
  'formats': [
    'akari-formats',
    'file',
    'game-round-trip',
    'game-write',
    'grid-text',
    'pack',
    'read',
    'spellings',
    'typos',
    'write',
  ],
  'fuzz': ['corpus'],
  'mathmaster': [
    'arithmetic',
    'audit',
    'candidates',
    'check',
    'deduce',
    'deep-search',
    'edit',
    'finish',
    'generate',
    'generate-to-order',
    'play',
    'recount',
    'repair',
    'workbench',
  ],
  'render': ['scene'],
  'sat': ['sat'],
}

# SUITE/test_NAME.py
script_tests = {
  'cli': [
    'audit',
    'check',
    'convert',
    'examples',
    'export',
    'finish',
    'game_shapes',
    'games',
    'generator',
    'golden',
    'lightup',
    'peers',
    'printed_rules',
    'reading',
    'render',
    'results',
    'world',
    'writing',
  ],
  'page': ['page'],
  'project': ['desktop', 'layers'],
  'window': [
    'access',
    'authoring',
    'design',
    'drawing',
    'files',
    'game_files',
    'grades',
    'inspector',
    'languages',
    'main_job',
    'play',
    'playtest',
    'random_input',
    'safety',
    'validate',
    'world',
  ],
}

support_sources = files(
  'support/akari-oracle.c',
  'support/editing.c',
  'support/folder.c',
  'support/fuzz.c',
  'support/greedy-oracle.c',
  'support/imports.c',
  'support/math-oracle.c',
  'support/puzzles.c',
  'support/share.c',
)

support = declare_dependency(
  link_with: static_library('support', support_sources, dependencies: engine),
  include_directories: '.',
  dependencies: engine,
)

test_environment = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'gc-friendly',
  # What the editor remembers about files stays out of the user's own folder.
  'XDG_DATA_HOME': meson.current_build_dir() / 'data-home',
  'LC_ALL': 'C.UTF-8',
})

foreach suite, names : c_tests
  foreach name : names
    test(
      f'@suite@-@name@',
      executable(f'@suite@-@name@', f'@suite@/test-@name@.c', dependencies: support),
      suite: suite,
      protocol: 'tap',
      env: test_environment,
      timeout: 300,
    )
  endforeach
endforeach

# The system's Python is the one that has the distribution's modules.
python = find_program('/usr/bin/python3', 'python3')
script_environment = environment({
  'PUZZLEWRIGHT_BUILD': meson.project_build_root(),
  'PUZZLEWRIGHT': meson.project_build_root() / 'src/gui/puzzlewright',
  'PUZZLEWRIGHT_CLI': meson.project_build_root() / 'src/puzzlewright-cli',
  'PYTHONDONTWRITEBYTECODE': '1',
  'LC_ALL': 'C.UTF-8',
})

foreach suite, names : script_tests
  foreach name : names
    test(
      f'@suite@-@name@',
      python,
      args: files('support/tap.py', f'@suite@/test_@name@.py'),
      depends: programs + desktop_data + translations,
      suite: suite,
      protocol: 'tap',
      env: script_environment,
      # The long ones start first, so that no core is idle at the end.
      priority: suite in ['page', 'window'] ? 1 : 0,
      timeout: 900,
    )
  endforeach
endforeach

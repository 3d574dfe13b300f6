support = declare_dependency(
  link_with: static_library(
    'support',
    run_command('sh', '-c', 'find support -name "*.c" | sort', check: true).stdout().split(),
    dependencies: engine,
  ),
  include_directories: '.',
  dependencies: engine,
)

test_environment = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'gc-friendly',
  'LC_ALL': 'C.UTF-8',
})

foreach source : run_command('sh', '-c', 'ls */test-*.c', check: true).stdout().split()
  suite = source.split('/')[0]
  name = suite + source.split('/test')[1].split('.')[0]
  test(
    name,
    executable(name, source, dependencies: support),
    suite: suite,
    protocol: 'tap',
    env: test_environment,
    timeout: 300,
  )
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

foreach script : run_command('sh', '-c', 'ls */test_*.py', check: true).stdout().split()
  suite = script.split('/')[0]
  test(
    suite + '-' + script.split('/test_')[1].split('.')[0],
    python,
    args: files('support/tap.py', script),
    depends: programs + desktop_data + translations,
    suite: suite,
    protocol: 'tap',
    env: script_environment,
    timeout: 900,
  )
endforeach

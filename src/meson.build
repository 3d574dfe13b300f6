config = configuration_data()
config.set_quoted('PZ_APP_ID', app_id)
config.set_quoted('PZ_VERSION', meson.project_version())
config.set_quoted('PZ_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

engine_sources = []
subdir('core')
subdir('sat')
subdir('kinds')
subdir('formats')
subdir('render')
subdir('batch')
subdir('playtest')
subdir('editor')

engine_dependencies = [gio, json_glib, pangocairo, cadical, libm]

# Everything that needs no display.
engine = declare_dependency(
  link_with: static_library('engine', engine_sources, dependencies: engine_dependencies),
  include_directories: '.',
  dependencies: engine_dependencies,
)

subdir('cli')
cli = executable('puzzlewright-cli', cli_sources, dependencies: engine, install: true)

subdir('gui')

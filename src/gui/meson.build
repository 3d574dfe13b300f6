run_command('sh', '-c', '''cd "$1/ui"; { echo '<gresources><gresource prefix="/io/github/puzzlewright/Puzzlewright">'
for f in $(find . -name '*.ui' | cut -c3-) board.css; do echo "<file alias=\"ui/$f\">$f</file>"; done
for f in style*.css $(find icons -type f); do echo "<file>$f</file>"; done
echo '<file alias="gtk/help-overlay.ui">help-overlay.ui</file><file alias="examples.json">../data/examples.json</file><file alias="icons/scalable/apps/io.github.puzzlewright.Puzzlewright.svg">../data/icons/io.github.puzzlewright.Puzzlewright.svg</file></gresource></gresources>'; } > "$2/found.xml"''',
  'sh', meson.project_source_root(), meson.project_build_root(), check: true)
resources = gnome.compile_resources(
  'resources',
  meson.project_build_root() / 'found.xml',
  source_dir: meson.project_source_root() / 'ui',
)

editor = executable(
  'puzzlewright',
  run_command('sh', '-c', 'find . -name "*.c" | sort', check: true).stdout().split(),
  resources,
  dependencies: [engine, adwaita],
  install: true,
)

datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
# `meson devenv` finds the compiled schema, so the editor also runs uninstalled.
compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
install_man('man/puzzlewright.1', 'man/puzzlewright-cli.1')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

mime_package = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
)

# AppStream takes screenshots only from the web. Without an address they become a comment.
screenshot_url = get_option('screenshot_url')
screenshots = {
  'SCREENSHOT_URL': screenshot_url != '' ? screenshot_url : 'docs/images',
  'BEGIN_SCREENSHOTS': screenshot_url != '' ? '' : '<!--',
  'END_SCREENSHOTS': screenshot_url != '' ? '' : '-->',
}
metainfo = i18n.merge_file(
  input: configure_file(
    input: app_id + '.metainfo.xml.in',
    output: app_id + '.metainfo.xml.in',
    configuration: screenshots,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

desktop_data = [compiled_schemas, desktop_file, mime_package, metainfo]

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

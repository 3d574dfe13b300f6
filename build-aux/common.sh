# shellcheck shell=bash
# shellcheck disable=SC2034  # The variables are for the scripts that source this one.
# What the scripts share.

top=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
app_id=io.github.puzzlewright.Puzzlewright
manifest=$top/flatpak/$app_id.json
# What is large, slow to make and safe to delete.
cache=${XDG_CACHE_HOME:-~/.cache}/puzzlewright
os_release=/etc/os-release

# Prints the family of this system: debian, fedora, arch or other.
distribution() {
  case " $(sed -n 's/^ID\(_LIKE\)\?=//p' "$os_release" 2>/dev/null | tr "\n\"'" ' ') " in
  *" debian "* | *" ubuntu "*) echo debian ;;
  *" fedora "*) echo fedora ;;
  *" arch "*) echo arch ;;
  *) echo other ;;
  esac
}

# list_packages DISTRIBUTION PURPOSE...: prints the names in packages.txt, one a line.
list_packages() {
  local -A columns=([debian]=2 [fedora]=3 [arch]=4)

  awk -v column="${columns[$1]}" -v purposes=" ${*:2} " \
    'index(purposes, " " $1 " ") && $column != "-" { print $column }' \
    "$top/build-aux/packages.txt" | sort -u
}

# Prints each Debian package that is installed, or that an installed one provides.
list_installed_packages() {
  dpkg-query --show --showformat='${db:Status-Status},${Package},${Provides}\n' |
    sed -n 's/^installed,//p' | tr ',' '\n' | awk '{ print $1 }' | sort -u
}

# install_debian_packages PURPOSE...: installs those that are missing.
install_debian_packages() {
  local missing as_root=()

  mapfile -t missing < <(comm -23 <(list_packages debian "$@") <(list_installed_packages))
  ((${#missing[@]} > 0)) || return 0

  echo "These packages are missing: ${missing[*]}"
  if ((EUID != 0)); then
    as_root=(sudo)
    if ! command -v sudo >/dev/null || ! sudo true; then
      echo "You cannot use sudo here. Run this as root, and then try again:" >&2
      echo "  apt-get update; apt-get install --no-install-recommends ${missing[*]}" >&2
      return 1
    fi
  fi
  # One unreachable source must not stop the packages that the others have.
  "${as_root[@]}" apt-get update -qq || true
  # Nobody is asked, so nothing may be removed. A fresh desktop's updater may hold the lock.
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-remove \
    --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}

# install_packages PURPOSE...: installs what is missing on Debian and its kin, and elsewhere names
# the packages.
install_packages() {
  local family names

  family=$(distribution)
  if [[ $family == debian ]]; then
    install_debian_packages "$@"
    return
  fi

  names=$(list_packages "${family/other/debian}" "$@" | paste -sd ' ')
  echo "This is not Debian, so nothing is installed for you. If a step fails, install these:"
  case $family in
  fedora) echo "  sudo dnf install $names" ;;
  arch) echo "  $names (from the AUR if pacman lacks one)" ;;
  other) echo "  your system's equivalents of Debian's $names" ;;
  esac
}

# Installs the other puzzle libraries that the tests exchange boards with, and the scripts' linters.
install_peers() {
  local peers=$top/tests/peers

  if [[ $peers/package-lock.json -nt $peers/node_modules/.package-lock.json ]]; then
    (cd "$peers" && npm ci --include=dev --ignore-scripts --no-audit --no-fund)
  fi
}

# configure BUILD_DIR [OPTION...]: sets up the build folder, or gives it these options.
configure() {
  if [[ ! -e $1/build.ninja ]]; then
    meson setup "$1" "$top" "${@:2}"
  elif (($# > 1)); then
    meson configure "$@"
  fi
}

# Prints the first string with this name in the Flatpak's manifest.
manifest_value() {
  sed -n "s/^ *\"$1\": \"\([^\"]*\)\".*/\1/p" "$manifest" | head -n 1
}

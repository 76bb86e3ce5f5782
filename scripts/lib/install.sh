# shellcheck shell=bash
# Sourced from the repository's root. Each `need_*` function installs what it names, unless it is
# there already. Tools go into .tools/; only browsers and compilers need the system's packages.

TOOLS=$PWD/.tools
export PATH=$TOOLS/bin:$TOOLS/conda/bin:$TOOLS/node/bin:$TOOLS/node_modules/.bin:$PATH
export TRUNK_SKIP_VERSION_CHECK=true

have() { command -v "$1" >/dev/null; }
step() { printf '\n== %s (at %d:%02d)\n' "$*" $((SECONDS / 60)) $((SECONDS % 60)); }
die() { echo "error: $*" >&2; exit 1; }

# Each `from_*` function fails if its package manager is absent, so that the next can be tried.

from_conda() {
  local conda action=create
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  [[ -d $TOOLS/conda/conda-meta ]] && action=install
  step "Installing $* from conda-forge"
  "$conda" "$action" --yes --quiet --prefix "$TOOLS/conda" --override-channels -c conda-forge "$@"
}

from_brew() {
  have brew || return 1
  step "Installing $* with Homebrew"
  brew install "$@"
}

# Unoptimised, since that compiles in a third of the time and the tools do little work. Some ask
# for optimised dependencies even in a debug build, which is overruled.
from_cargo() {
  step "Compiling $1"
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --force --debug --root "$TOOLS" \
    --config 'profile.dev.package."*".opt-level=0' "$@"
}

from_npm() {
  need_node_itself
  step "Installing $* from npm"
  npm install --prefix "$TOOLS" "$@"
}

as_root() {
  if [[ $EUID == 0 ]]; then "$@"; else sudo "$@"; fi
}

# from_system "Debian's packages" "Fedora's" "Arch's"
from_system() {
  local packages
  if have apt-get; then
    read -ra packages <<<"$1"
    step "Installing $1 with apt"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --no-install-recommends "${packages[@]}" >/dev/null
  elif have dnf; then
    read -ra packages <<<"$2"
    as_root dnf install -y "${packages[@]}"
  elif have pacman; then
    read -ra packages <<<"$3"
    as_root pacman -S --needed --noconfirm "${packages[@]}"
  else
    return 1
  fi
}

from_nodejs_org() {
  local releases=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v22.x system archive
  system=$(uname -sm | tr 'A-Z ' 'a-z-' | sed 's/x86_64/x64/; s/aarch64/arm64/')
  step "Installing Node.js from $releases"
  archive=$(curl -fsSL "$releases/SHASUMS256.txt" | grep -o "node-v[0-9.]*-$system.tar.gz") || return 1
  mkdir -p "$TOOLS/node"
  curl -fsSL "$releases/$archive" | tar -xz --strip-components 1 -C "$TOOLS/node"
}

need_rust() {
  have cargo || die "Rust is needed: see https://rustup.rs"
  have cc || from_system build-essential gcc base-devel || die "Rust needs a C compiler to link with"
  [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] ||
    rustup target add wasm32-unknown-unknown ||
    die "install Rust's wasm32-unknown-unknown target the way that you installed Rust"
}

# Older releases of wasm-opt break what today's Rust compiles.
have_wasm_opt() {
  have wasm-opt && (($(wasm-opt --version | awk '{ print $3 }') >= 116))
}

need_build_tools() {
  need_rust
  have trunk || from_conda trunk=0.21 || from_brew trunk ||
    from_cargo trunk --version 0.21.14 --locked || from_cargo trunk --version 0.21.14
  have_wasm_opt || from_conda binaryen=121 || from_brew binaryen || from_npm binaryen@121
  have esbuild || from_conda esbuild=0.28 || from_brew esbuild || from_npm esbuild@0.28
  have lightningcss || from_conda lightningcss=1.31 || from_npm lightningcss-cli@1.31

  local version
  version=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
    from_cargo wasm-bindgen-cli --version "$version" --no-default-features --bin wasm-bindgen --bin wasm-bindgen-test-runner
  hash -r
}

# without_paths COMMAND...: a panic names its source file, which must not tell of this machine.
without_paths() {
  local remap=--remap-path-prefix and=$'\x1f'
  CARGO_ENCODED_RUSTFLAGS="$remap=$PWD=.$and$remap=${CARGO_HOME:-$HOME/.cargo}=cargo$and$remap=$(rustc --print sysroot)=rust" "$@"
}

need_node_itself() {
  node -e 'process.exit(process.versions.node.localeCompare("20.19", "en", { numeric: true }) < 0 ? 1 : 0)' 2>/dev/null ||
    from_conda nodejs=22 || from_brew node || from_nodejs_org || die "Node.js 20.19 or later is needed"
  hash -r
}

need_node() {
  need_node_itself
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci
}

have_app() { [[ -d "/Applications/$1.app" ]]; }

need_chromium() {
  if [[ $OSTYPE == darwin* ]]; then
    have_app "Google Chrome" || have_app Chromium || from_brew --cask google-chrome || die "Chrome is needed"
    have chromedriver || from_brew --cask chromedriver || die "chromedriver is needed"
  elif ! have chromedriver || ! { [[ -n ${CHROME:-} ]] || have chromium || have chromium-browser || have google-chrome; }; then
    from_system "chromium chromium-driver" "chromium chromedriver" chromium ||
      die "Chromium and chromedriver are needed"
  fi
}

# The end-to-end tests are quicker in it, and do without it.
want_headless_shell() {
  have chromium-headless-shell || ! apt-cache show chromium-headless-shell >/dev/null 2>&1 ||
    from_system chromium-headless-shell '' '' || true
}

need_firefox() {
  have firefox || have firefox-esr || have_app Firefox || from_conda firefox || from_brew --cask firefox ||
    from_system firefox-esr firefox firefox || from_system firefox firefox firefox || die "Firefox is needed"
  have geckodriver || from_conda geckodriver || from_brew geckodriver || from_cargo geckodriver
}

# WebKitGTK has no headless mode and no build for macOS. Its driver has another name from Ubuntu 26.04 on.
need_webkit() {
  local elsewhere=("webkitgtk6.0 xorg-x11-server-Xvfb" "webkitgtk-6.0 xorg-server-xvfb")
  [[ $OSTYPE != linux* ]] || { have WebKitWebDriver && have Xvfb; } ||
    from_system "webkit2gtk-driver xvfb" "${elsewhere[@]}" || from_system "webkitgtk-webdriver xvfb" "${elsewhere[@]}" ||
    die "WebKitWebDriver and Xvfb are needed"
}

have_font() { [[ -n $(fc-list "$1" 2>/dev/null) ]]; }

# The layout is tested under a tall font and under a wide one.
need_fonts() {
  [[ $OSTYPE != linux* ]] || { have_font "Noto Sans" && have_font "Noto Serif" && have_font "DejaVu Sans"; } ||
    from_system "fontconfig fonts-noto-core fonts-dejavu-core" \
      "google-noto-sans-fonts google-noto-serif-fonts dejavu-sans-fonts dejavu-serif-fonts" "noto-fonts ttf-dejavu" ||
    die "the fonts Noto Sans, Noto Serif and DejaVu Sans are needed"
}

# Prints a Python for which the relay's coincurve comes ready built.
relay_python() {
  local python
  for python in python3 python3.{13..9}; do
    "$python" -c 'import sys, ensurepip; assert (3, 9) <= sys.version_info < (3, 14); print(sys.executable)' 2>/dev/null && return
  done
  return 1
}

need_relay() {
  [[ ! -x $TOOLS/relay/bin/nostr-relay ]] || return 0
  local python pip=("$TOOLS/relay/bin/pip" install --quiet --disable-pip-version-check)
  relay_python >/dev/null || from_conda python=3.13 || from_brew python@3.13 ||
    from_system "python3-venv python3-dev autoconf automake libtool make pkg-config" \
      "python3-devel autoconf automake libtool make pkgconf" "python base-devel" || die "the relay needs Python 3.9 or later"
  hash -r
  step "Installing the relay nostr-relay"
  if python=$(relay_python); then
    "$python" -m venv --clear "$TOOLS/relay" && "${pip[@]}" nostr-relay==1.14
  else
    # Later releases of coincurve do not compile on Python 3.14. The relay asks for one, which uv can overrule.
    python3 -m venv --clear "$TOOLS/relay" && "${pip[@]}" uv && echo coincurve==19.0.1 >"$TOOLS/relay/override.txt" &&
      (cd "$TOOLS/relay" && bin/uv pip install --quiet --compile-bytecode --python bin/python --override override.txt nostr-relay==1.14)
  fi
}

need_wasm_pack() {
  have wasm-pack || from_conda wasm-pack=0.14 || from_brew wasm-pack || from_cargo wasm-pack --version 0.14.0
}

need_component_tools() {
  need_build_tools
  need_chromium
  need_firefox
  need_wasm_pack
}

need_package_tools() {
  need_build_tools
  need_node
  need_wasm_pack
  have zip || from_conda zip || from_system zip zip zip || die "zip is needed"
}

need_e2e_tools() {
  need_node
  need_chromium
  want_headless_shell
  need_firefox
  need_webkit
  need_fonts
  need_relay
  need_package_tools
  have unzip || from_conda unzip || from_system unzip unzip unzip || die "unzip is needed"
  have pdftoppm || from_brew poppler || from_system poppler-utils poppler-utils poppler || die "Poppler is needed"
  have caddy || from_conda caddy=2 || from_brew caddy || from_system caddy caddy caddy || die "Caddy is needed"
}

# xgettext reads Rust from release 0.24 on.
have_gettext() {
  xgettext --help 2>/dev/null | grep Rust >/dev/null
}

need_gettext() {
  have_gettext || from_conda gettext-tools=0.25 || from_brew gettext || from_system gettext gettext gettext || true
  hash -r
  have_gettext || die "GNU gettext 0.24 or later is needed"
}

need_rust_linters() {
  need_rust
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
}

need_linters() {
  need_node
  need_gettext
  have shellcheck || from_conda shellcheck || from_brew shellcheck ||
    from_system shellcheck ShellCheck shellcheck || die "shellcheck is needed"
  have actionlint || from_conda actionlint || from_brew actionlint || die "actionlint is needed"
}

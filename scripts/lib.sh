# shellcheck shell=bash
# What the build and check scripts share: fetching the tools that they need. Source it.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
TOOLS=${POCKET_ARCADE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pocket-arcade}
CONDA_RUST=1.93.1

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# need_packages PACKAGE...: installs the Debian packages that are missing.
need_packages() {
    command -v apt-get >/dev/null || {
        echo "No apt-get here: this step needs your system's versions of: $*" >&2
        return
    }
    local package missing=() as_root=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get -o DPkg::Lock::Timeout=600 update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 \
        install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# need_game NAME: fails unless a game has that name.
need_game() {
    local games
    games=$(python3 "$ROOT/scripts/project.py" possible-games)
    grep -qxF -- "$1" <<<"$games" || fail "no game is named '$1'; the games are ${games//$'\n'/, }"
}

# stage_pack PATH: has the builds of this shell bake in the files that the game takes from a folder or zip.
stage_pack() {
    local staged
    staged=$(cd "$ROOT" && mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "${CARGO_TARGET_DIR:-target}" && pwd -P)/pack
    [[ $(realpath "$1")/ != "$staged"/* ]] || fail "$1 lies where packs are staged; move it elsewhere"
    rm -rf "$staged"
    # A faulty file is named and left out, and the others are baked in.
    (cd "$ROOT" && cargo run --locked -- check "$1" --copy-to "$staged" >&2) || true
    [ -d "$staged" ] || fail "$1 has nothing to bake in"
    export POCKET_ARCADE_PACK=$staged POCKET_ARCADE_PACK_NAME=${1##*/}
}

# use_rust_target TRIPLE: makes `cargo --target TRIPLE` work in this shell, with its output in $BUILD_DIR.
use_rust_target() {
    BUILD_DIR=${CARGO_TARGET_DIR:-$ROOT/target}
    [ -d "$(rustc --print target-libdir --target "$1")" ] && return
    local toolchain=$TOOLS/toolchain
    if [ ! -d "$toolchain/lib/rustlib/$1" ]; then
        RUSTUP_MAX_RETRIES=0 rustup target add "$1" >/dev/null 2>&1 && return
        command -v micromamba >/dev/null ||
            fail "Rust's $1 target is missing: install it with rustup, or install micromamba"
        echo "Installing Rust $CONDA_RUST with all our targets in $toolchain" >&2
        # All at once: a later change to this folder could break a build that is using it.
        local target packages=("rust=$CONDA_RUST")
        for target in wasm32-unknown-unknown aarch64-linux-android x86_64-pc-windows-msvc \
            aarch64-apple-darwin; do
            packages+=("rust-std-$target=$CONDA_RUST")
        done
        local action=create
        [ ! -d "$toolchain/conda-meta" ] || action=install
        micromamba "$action" -q -y -p "$toolchain" -c conda-forge "${packages[@]}" >&2
    fi
    # Another compiler would rebuild everything in the usual folder.
    BUILD_DIR=$BUILD_DIR/conda
    export PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=$BUILD_DIR
}

# shellcheck shell=bash
# shellcheck disable=SC2034 # scripts/apk reads these variables.
# Android's tools from Google's SDK and NDK: the newest of each under $ANDROID_HOME.
# debian.sh defines the same names.

newest() {
    local found
    found=$(compgen -G "$ANDROID_HOME/$1" | sort -V | tail -n 1) ||
        fail "$ANDROID_HOME has no $1: install it, or run with ANDROID_HOME unset"
    echo "$found"
}

FRAMEWORK=$(newest 'platforms/android-*/android.jar')
PATH=$(newest 'build-tools/*'):$PATH

prepare_linker() {
    CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER=$(newest "ndk/*/toolchains/llvm/prebuilt/*/bin/${TARGET}24-clang")
    export CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER
    LINK_FLAGS=(-C 'link-arg=-Wl,-zmax-page-size=16384,--no-undefined')
}

compile_java() {
    javac --release 8 -Xlint:-options -cp "$FRAMEWORK" -d "$WORK/classes" "${@:2}"
    find "$WORK/classes" -name '*.class' -exec \
        d8 --release --min-api 24 --lib "$FRAMEWORK" --output "$1" {} +
}

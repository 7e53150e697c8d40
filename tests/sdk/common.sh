# shellcheck shell=bash
# What packages-test and trials share.

# shellcheck source=tools/scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../tools/scripts/common.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export ALSOFT_DRIVERS=null XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data
unset ACDREAM_DAT_DIR LD_LIBRARY_PATH

# plays_demo CLIENT: with the sample plugins.
plays_demo() {
    local home
    home=$(dirname "$(realpath "$1")")
    rm -f "$scratch/demo.png"
    "$1" --offscreen --size 320x180 --frames 3 --plugins "$home/sample-plugins" --screenshot "$scratch/demo.png" 2>&1 |
        tee "$scratch/demo.log"
    [[ -s $scratch/demo.png ]] || die "$1 drew nothing"
    if grep -iE 'error|warning' "$scratch/demo.log"; then die "$1 complained"; fi
}

# builds SOURCE [cmake flags]: in $scratch/build.
builds() {
    rm -rf "$scratch/build"
    cmake -S "$1" -B "$scratch/build" -G Ninja --log-level=WARNING "${@:2}"
    cmake --build "$scratch/build" --parallel "$(job_count)"
}

# unpack TARBALL: uses it once, then moves it to $moved.
unpack() {
    moved="$scratch/moved elsewhere"
    tar --extract --file "$1" --directory "$scratch"
    local first
    first=$scratch/$(basename "$1" .tar.gz)
    "$first/bin/acdream" --version
    mv "$first" "$moved"
}

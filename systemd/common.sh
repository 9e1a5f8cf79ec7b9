# What install.sh and its helpers share.
# shellcheck shell=bash disable=SC2034

# Tests run single helpers on a folder that stands for the system.
ROOT=${KIOSK_TEST_ROOT-}
HOME_DIR=$ROOT/opt/arcade-kiosk
CURRENT=$HOME_DIR/current
DATA_DIR=$ROOT/var/lib/arcade-kiosk
CACHE_DIR=$ROOT/var/cache/arcade-kiosk
CONFIG_DIR=$ROOT/etc/arcade-kiosk
# What was changed in files that belong to the system, so that it can be taken back.
CHANGES_DIR=$HOME_DIR/changes
CMDLINE=$ROOT/boot/firmware/cmdline.txt

export PATH=$PATH:/usr/sbin:/sbin
umask 022

say() { printf '%s\n' "$*"; }

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

is_pi() { [ -f "$CMDLINE" ]; }

# Replace a file with standard input, so that a power cut leaves the old one or the new one.
write_file() {
    mkdir -p "$(dirname "$1")"
    cat >"$1.new"
    sync "$1.new"
    mv --force "$1.new" "$1"
    sync "$(dirname "$1")"
}

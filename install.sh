#!/usr/bin/env bash
# Turns a 64-bit Raspberry Pi OS Lite, or a Debian on a PC, into the cabinet.
# See docs/builders/building.md.
set -euo pipefail
SOURCE=$(dirname "$(readlink -f "$0")")
HELPERS=$SOURCE/systemd
unset KIOSK_TEST_ROOT
# shellcheck source=systemd/common.sh
. "$HELPERS/common.sh"

LANGUAGES=$(basename --suffix=.po -- en "$SOURCE"/kiosk/locales/*.po | sort | paste --serial --delimiters='|')
USAGE="Usage: sudo ./install.sh [OPTION]...
Installs or upgrades Arcade Kiosk. Packs, pupils and settings are kept.

  --language CODE         the cabinet's language, one of $LANGUAGES (at first: de)
  --keyboard LAYOUT       such as ch or us (at first: that of the language)
  --timezone ZONE         such as Europe/Vienna (at first: that of the language, if none was chosen)
  --hdmi MODE             the Pi's picture, such as 1280x720@60 (at first: auto, to suit the screen)
  --force-hdmi            keep the Pi's output on for this screen, even while the screen is off
  --no-force-hdmi         take that back
  --wheels DIR            take the program from DIR, with no network (see: make wheels)
  --uninstall             remove the program, and keep the data
  --purge                 with --uninstall: delete the data too"

language='' keyboard='' timezone='' hdmi='' force='' wheels='' uninstall='' purge=''
scratch='' release='' switching='' lacks_cards=''

misused() {
    printf '%s\n\n%s\n' "$1" "$USAGE" >&2
    exit 2
}

read_options() {
    while (($#)); do
        case $1 in
            --language=* | --keyboard=* | --timezone=* | --hdmi=* | --wheels=*)
                set -- "${1%%=*}" "${1#*=}" "${@:2}"
                continue
                ;;
            --language | --keyboard | --timezone | --hdmi | --wheels)
                [ -n "${2-}" ] || misused "$1 needs a value."
                printf -v "${1#--}" %s "$2"
                shift
                ;;
            --force-hdmi | --no-force-hdmi) force=${1%-hdmi} ;;
            --uninstall) uninstall=yes ;;
            --purge) purge=yes ;;
            -h | --help) say "$USAGE" && exit ;;
            *) misused "Unknown option: $1" ;;
        esac
        shift
    done
    [[ $language =~ ^($LANGUAGES|)$ ]] || misused "The cabinet does not speak \"$language\"."
    [[ $keyboard =~ ^[a-z]*$ ]] || misused "\"$keyboard\" is no keyboard layout."
    [[ $hdmi =~ ^([0-9]+x[0-9]+(@[0-9]+)?|auto)?$ ]] || misused "\"$hdmi\" is no mode like 1280x720@60."
    [[ -z $purge || -n $uninstall ]] || misused "--purge goes with --uninstall."
    if [ -n "$wheels" ]; then
        local found=("$wheels"/arcade_kiosk-*.whl)
        [[ ${#found[@]} -eq 1 && -f ${found[0]} ]] ||
            misused "$wheels must hold exactly one arcade_kiosk wheel."
        wheels=$(readlink -f "$wheels")
    fi
}

check_system() {
    local architecture
    command -v dpkg >/dev/null || fail "This needs Raspberry Pi OS or Debian."
    # Not uname: the 32-bit Pi OS runs on a 64-bit kernel.
    architecture=$(dpkg --print-architecture)
    case $architecture in
        arm64 | amd64) ;;
        armhf | armel | i386)
            fail "This is a 32-bit system ($architecture). The cabinet draws without a desktop," \
                "and only pygame's 64-bit packages bring what that needs." \
                "Write Raspberry Pi OS Lite (64-bit) to the card, on a Pi 3 or newer."
            ;;
        *) fail "pygame has no package for this kind of computer ($architecture)." ;;
    esac
    (($(os_release VERSION_ID | cut -d. -f1 | grep . || echo 99) >= 12)) ||
        fail "This system is too old: the cabinet needs Bookworm or Trixie, for Python 3.11."
    [ -d /run/systemd/system ] || fail "This needs a system that was started by systemd."
    [ "$(findmnt --noheadings --output FSTYPE /)" != overlay ] ||
        fail "The overlay file system is on, so everything would be gone after a restart." \
            "Turn it off in raspi-config, under Performance Options."
    [ -z "$hdmi" ] || is_pi || misused "--hdmi is for a Raspberry Pi."
    [ -z "$force" ] || is_pi || misused "$force-hdmi is for a Raspberry Pi."
    [ -z "$timezone" ] || bash "$HELPERS/time-zone" check "$timezone" || exit 2
    [ -z "$hdmi$force" ] || screen_setup check || exit 2
}

screen_setup() {
    PYTHONPATH=$SOURCE python3 -BPS -m kiosk.hardware.screens.setup "$1" --mode="$hdmi" ${force:+"$force"}
}

os_release() { sed -n "s/^$1=//p" /etc/os-release | tr -d '"'; }

install_packages() {
    local package missing=() wanted=(
        python3-venv python3-pip python3-evdev procps ntfs-3g console-setup kbd
        libdrm2 libgbm1 libegl1 libgles2 libgl1 libgl1-mesa-dri fonts-wqy-microhei
    )
    case $(os_release VERSION_CODENAME) in
        bookworm) wanted+=(libasound2) ;;
        *) wanted+=(libasound2t64) ;;
    esac
    if is_pi; then wanted+=(python3-lgpio); fi  # pip would pick an empty module of that name
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>&1) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing ${missing[*]}"
    apt-get --quiet=2 update || true  # the lists at hand may do
    DEBIAN_FRONTEND=noninteractive apt-get --quiet=2 --option DPkg::Lock::Timeout=300 install \
        --yes --no-install-recommends "${missing[@]}" ||
        fail "These packages could not be installed, which takes a network: ${missing[*]}"
}

install_speech() {
    bash "$HELPERS/install-speech" ||
        say "The speech engine could not be installed, which takes a network. Questions that are" \
            "spoken are left out until you run this again. Everything else works."
}

create_user() {
    id kiosk >/dev/null 2>&1 ||
        useradd --system --user-group --home-dir "$DATA_DIR" --shell /usr/sbin/nologin kiosk
    if getent group gpio >/dev/null; then usermod --append --groups gpio kiosk; fi
    install --directory --owner=kiosk --group=kiosk --mode=750 "$DATA_DIR"
    mkdir -p "$CONFIG_DIR" "$HOME_DIR/releases"
    [ -e "$CONFIG_DIR/gpio.toml" ] || write_file "$CONFIG_DIR/gpio.toml" <"$HELPERS/gpio.toml"
}

pip_install() {
    local from=()
    [ -z "$wheels" ] || from=(--no-index --find-links "$wheels")
    "$release/bin/python" -m pip install --quiet --no-cache-dir --disable-pip-version-check \
        --no-compile --no-warn-conflicts --only-binary=:all: \
        --constraint "$SOURCE/constraints.txt" "${from[@]}" "$@"
}

# The extra `cards` is a step of its own, since the cabinet works without it.
install_cards() {
    local libraries=("$release"/lib/*/site-packages)
    [ ! -d "${libraries[0]}/cv2" ] || return 0  # taken over from the last release
    python3 -c 'import sys, tomllib
print(*tomllib.load(sys.stdin.buffer)["project"]["optional-dependencies"]["cards"], sep="\n")' \
        <"$SOURCE/pyproject.toml" >"$scratch/cards"
    # The system may have an older numpy or OpenCV. And numpy refuses a PC from before 2009.
    if ! pip_install --ignore-installed --requirement "$scratch/cards" ||
        ! "$release/bin/python" -I -c 'from cv2.aruco import ArucoDetector'; then
        rm --recursive --force "${libraries[0]}"/{cv2,opencv_*,numpy*}
        lacks_cards=yes
    fi
}

# Each run builds a folder of its own, so nothing that is running changes until the switch.
build_release() {
    local program afresh=(--ignore-installed)
    local lists=("$SOURCE"/{pyproject.toml,constraints.txt})
    release=$(mktemp --directory "$HOME_DIR/releases/$(date +%Y%m%d)-XXXX")
    chmod 755 "$release"
    say "Building $release"
    if [ -n "$wheels" ]; then
        program=("$wheels"/arcade_kiosk-*.whl)
    else
        # From a copy, or the build would leave files of root's in the checkout.
        mkdir "$scratch/source"
        cp --recursive "$SOURCE"/{kiosk,packs,tools,pyproject.toml,README.md,LICENSE} "$scratch/source"
        program=("$scratch/source")
    fi
    # evdev, lgpio and pip itself come from apt.
    python3 -m venv --system-site-packages --without-pip "$release"
    if bash "$HELPERS/libraries" reuse "$CURRENT" "$release" "${lists[@]}"; then afresh=(); fi
    pip_install "${afresh[@]}" "${program[@]}" ||
        fail "The program could not be installed. Nothing was replaced."
    install_cards
    # The sandbox cannot write bytecode. pip would also compile much that never runs, which is slow.
    "$release/bin/python" -m compileall -q -j 0 -x '/(setuptools|pkg_resources|tests|examples|docs|f2py)/' \
        "$release"/lib/*/site-packages
    bash "$HELPERS/libraries" record "$release" "${lists[@]}"
    cp --recursive --no-preserve=mode "$HELPERS" "$release/system"
    # A copy that came on a FAT stick has lost its permissions.
    grep --files-with-matches --null '^#!/' "$release"/system/* | xargs --null chmod 755
}

try_release() {
    local room=$scratch/trial
    say "Playing a duel to try it"
    install --directory --owner=kiosk "$room"
    if ! timeout 900 setpriv --reuid=kiosk --regid=kiosk --init-groups env --chdir="$room" \
        HOME="$room" KIOSK_DATA_DIR="$room" KIOSK_CACHE_DIR="$room" \
        "$release/bin/kiosk" demo duel --headless >"$scratch/duel" ||
        ! grep -q '"finished": true' "$scratch/duel"; then
        fail "The new version failed its trial. Nothing was replaced."
    fi
    sync --file-system "$release"
}

kiosk() { KIOSK_DATA_DIR=$DATA_DIR "$release/bin/kiosk" "$@"; }

# The option, or else the setting. Until the switch, only the old version may open the data.
cabinet_language() {
    local release=$release
    [ ! -e "$CURRENT" ] || release=$CURRENT
    say "${language:-$(kiosk settings language | awk '{ print $2; exit }')}"
}

# A program that is running keeps its time zone, so this comes before the switch.
set_up_system() {
    if is_pi; then
        "$release/system/pi-settings" install
        screen_setup install
        "$release/system/cloud-init-off" install
    fi
    if [ -n "$timezone" ]; then
        "$release/system/time-zone" set "$timezone"
    else
        "$release/system/time-zone" follow "$(cabinet_language)"
    fi
}

is_at_the_console() {
    local process=$$ terminal
    while ((process > 1)); do
        read -r process terminal < <(ps -o ppid=,tty= -p "$process") || return 1
        [[ $terminal != tty[0-9]* ]] || return 0
    done
    return 1
}

configure() {
    local made
    [ -z "$language" ] || kiosk settings language "$language" >/dev/null
    if [ -n "$keyboard" ]; then
        "$release/system/keyboard-layout" set "$keyboard"
    elif [[ -n $language || ! -e $CURRENT ]]; then
        "$release/system/keyboard-layout" follow "$(cabinet_language)"
    fi
    made=$(kiosk pin --generate --if-unset --json)
    [ "$made" != '{}' ] || return 0
    python3 -c 'import json, sys; print("""
    Teacher PIN:    {pin}
    Recovery code:  {recovery_code}

Write both down now. They cannot be shown again.""".format(**json.load(sys.stdin)))' <<<"$made"
    if [ -t 0 ] && is_at_the_console; then
        read -rp "Then press Enter, and the cabinet takes over this screen. "
    fi
}

# Starting the cabinet ends a login on its console, and SSH can drop. A unit of its own sees the
# switch through all the same.
switch_release() {
    local status=0 log=/run/arcade-kiosk-switch.log
    say "Starting the cabinet"
    switching=yes
    systemd-run --quiet --wait --collect --unit=kiosk-switch \
        --property=StandardOutput="truncate:$log" --property=StandardError=inherit \
        "$release/system/switch-release" || status=$?
    switching=''
    cat "$log" >&2
    return "$status"
}

clean_up() {
    rm --recursive --force "$scratch"
    if [[ -n $release && -z $switching && ! $release -ef $CURRENT ]]; then
        rm --recursive --force "$release"
    fi
}

install_cabinet() {
    check_system
    install_packages
    install_speech
    [[ -z $keyboard || -f /usr/share/X11/xkb/symbols/$keyboard ]] ||
        misused "\"$keyboard\" is no keyboard layout."
    create_user
    trap clean_up EXIT
    scratch=$(mktemp --directory)
    chmod 755 "$scratch"
    build_release
    try_release
    set_up_system
    if [ -e "$CURRENT" ]; then
        # The new version must not touch the data while the old one runs, or may be needed again.
        switch_release
        configure
    else
        configure
        switch_release
    fi
    say "Arcade Kiosk is running, and starts by itself from now on."
    [ -z "$lacks_cards" ] ||
        say "OpenCV could not be installed, so no webcam can read answer cards. Everything else works." \
            "Run this again with a network, or with --wheels and all that \"make wheels\" collects."
}

uninstall_cabinet() {
    if systemctl cat kiosk.service >/dev/null 2>&1; then
        systemctl stop kiosk.service kiosk-console.service 'kiosk-*.path' 'kiosk-*.socket' \
            'kiosk-*@*.service' 'kiosk-screen*.service'
    fi
    bash "$HELPERS/system-files" remove
    bash "$HELPERS/keyboard-layout" remove
    bash "$HELPERS/time-zone" remove
    if is_pi; then
        bash "$HELPERS/pi-settings" remove
        screen_setup remove
        bash "$HELPERS/cloud-init-off" remove
    fi
    rm --recursive --force --one-file-system "$HOME_DIR" "$CACHE_DIR" /run/kiosk-{usb,export*}
    systemctl start getty@tty1.service
    if [ -n "$purge" ]; then
        # The data folder may be a mount point, which can only be emptied.
        [ ! -d "$DATA_DIR" ] || find "$DATA_DIR/" -mindepth 1 -delete
        mountpoint --quiet "$DATA_DIR" || rm --recursive --force "$DATA_DIR"
        rm --recursive --force "$CONFIG_DIR"
        if id kiosk >/dev/null 2>&1; then userdel kiosk; fi
        say "Arcade Kiosk and its data are removed."
    else
        say "Arcade Kiosk is removed. $DATA_DIR and $CONFIG_DIR stay; --purge deletes them."
    fi
}

read_options "$@"
[ "$(id -u)" -eq 0 ] || fail "Run this as root: sudo $0 $*"
exec 9>/run/arcade-kiosk-install.lock
if ! flock --nonblock 9 || systemctl --quiet is-active kiosk-switch.service 2>/dev/null; then
    fail "Another install.sh is still at work."
fi
if [ -n "$uninstall" ]; then uninstall_cabinet; else install_cabinet; fi

#!/usr/bin/env bash
# Turns a 64-bit Raspberry Pi OS Lite into the cabinet: sudo ./install.sh
set -euo pipefail

SOURCE=$(dirname "$(readlink -f "$0")")
HOME_DIR=/opt/arcade-kiosk
DATA_DIR=/var/lib/arcade-kiosk
PACKAGES=(python3-venv python3-evdev ntfs-3g libasound2-data
          libdrm2 libgbm1 libegl1 libgles2 libgl1 libgl1-mesa-dri)

[ "$(id -u)" -eq 0 ] || { echo "Run this as root: sudo $0" >&2; exit 1; }

apt-get update
apt-get install --yes --no-install-recommends "${PACKAGES[@]}"
id kiosk >/dev/null 2>&1 || useradd --system --user-group --home-dir "$DATA_DIR" --shell /usr/sbin/nologin kiosk
install -d -o kiosk -g kiosk "$DATA_DIR"

release=$HOME_DIR/current
python3 -m venv --system-site-packages "$release"
"$release/bin/pip" install --constraint "$SOURCE/constraints.txt" "$SOURCE"
install "$SOURCE/systemd/mount-stick" "$release/bin/"
printf '#!/bin/sh\nKIOSK_DATA_DIR=%s exec %s/bin/kiosk "$@"\n' "$DATA_DIR" "$release" >/usr/local/bin/kiosk
chmod 755 /usr/local/bin/kiosk

install -m 644 "$SOURCE"/systemd/*.service /etc/systemd/system/
install -m 644 "$SOURCE"/systemd/*.rules /etc/udev/rules.d/
udevadm control --reload
systemctl daemon-reload
systemctl enable kiosk.service
systemctl restart kiosk.service
echo "Arcade Kiosk is running, and starts by itself from now on."

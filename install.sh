#!/bin/sh
# Installs, upgrades or removes the saywhen service. See docs/install.md.
set -eu
umask 022
PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin

source_dir=$(CDPATH='' cd -- "$(dirname -- "$(readlink -f -- "$0")")" && pwd)
prefix=/opt/saywhen
current=$prefix/current
settings=/etc/saywhen/settings.yaml
unit=/etc/systemd/system/saywhen.service
udev_rule=/etc/udev/rules.d/60-saywhen.rules
command=/usr/local/bin/saywhen
boot=/boot/firmware

usage() {
    cat <<EOF
Usage: sudo ./install.sh [--unattended | --uninstall]

Installs saywhen as a service, or upgrades it and keeps its settings and journal.

  --unattended  Ask nothing. With no settings yet, HASS_SERVER and HASS_TOKEN go into them.
  --uninstall   Remove all but the settings and the journal.
EOF
}

step() { printf '\n== %s\n' "$*"; }
fail() {
    echo "$*" >&2
    exit 1
}
has() { command -v "$1" >/dev/null 2>&1; }
systemd_is_running() { [ -d /run/systemd/system ]; }
is_pi() { [ -f $boot/config.txt ]; }

check_system() {
    [ "$(getconf LONG_BIT)" = 64 ] ||
        fail "This system is 32-bit, and the speech models need 64; flash Raspberry Pi OS (64-bit) and try again."
    has apt-get || fail "This system has no apt; use Raspberry Pi OS or Debian, or install by hand (docs/install.md)."
    case $(dpkg --print-architecture) in
    arm64 | amd64) ;;
    *) fail "The speech models don't run on $(dpkg --print-architecture); use an arm64 or amd64 system." ;;
    esac
}

install_packages() {
    packages='alsa-utils ca-certificates libportaudio2 libusb-1.0-0 python3 python3-venv'
    if is_pi; then packages="$packages device-tree-compiler i2c-tools"; fi
    # shellcheck disable=SC2086
    if [ "$(dpkg-query -W -f '${db:Status-Status}\n' $packages 2>&1 | sort -u)" != installed ]; then
        step "Installing system packages"
        export DEBIAN_FRONTEND=noninteractive
        apt-get -qq update || true
        apt-get -qq -o DPkg::Lock::Timeout=600 install --no-install-recommends $packages </dev/null >/dev/null ||
            fail "apt could not install $packages; mend what it reports above, and run this again."
    fi
    /usr/bin/python3 -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' ||
        fail "This system has $(/usr/bin/python3 -V), and saywhen needs 3.11 to 3.13; use Bookworm or Trixie."
}

add_user() {
    id saywhen >/dev/null 2>&1 ||
        useradd --system --user-group --home-dir /var/lib/saywhen --shell /usr/sbin/nologin saywhen
    for group in audio gpio spi; do
        if getent group $group >/dev/null; then usermod -aG $group saywhen; fi
    done
    mkdir -p /etc/saywhen /var/lib/saywhen /var/cache/saywhen
    chown -hR saywhen: /etc/saywhen /var/lib/saywhen /var/cache/saywhen
    chmod 700 /etc/saywhen /var/lib/saywhen
}

# Runs one of the steps that are written in Python, from the new release: python_step USER STEP...
python_step() (
    set -a
    # shellcheck source=systemd/environment
    . "$release/environment"
    user=$1
    shift
    cd /
    runuser -u "$user" -- "$release/bin/python" -m satellite.setup.installer "$@"
)

# Each release has a folder of its own, so the running one is not touched until the new one has been tried.
build_release() {
    step "Installing saywhen"
    mkdir -p $prefix/releases
    release=$(mktemp -d "$prefix/releases/$(date +%Y%m%d)-XXXX")
    chmod 755 "$release"
    pip="$release/bin/python -m pip install -q --no-cache-dir --disable-pip-version-check --no-deps"
    {
        /usr/bin/python3 -m venv "$release" &&
            $pip --require-hashes --only-binary :all: -r "$source_dir/requirements/runtime.txt" &&
            $pip "$source_dir" &&
            cp "$source_dir"/systemd/* "$release"
    } </dev/null || fail "The Python packages would not install; check the network and the free space.$unchanged"

    step "Fetching the models, and listening for a sample wake word"
    python_step saywhen check </dev/null || fail "saywhen did not pass its check, for the reason above.$unchanged"
}

prepare_board() {
    is_pi || return 0
    step "Looking for a microphone board"
    { dtparam i2c_arm=on && modprobe i2c-dev && udevadm settle; } >/dev/null 2>&1 || true
    before=$(cksum $boot/config.txt $boot/overlays/respeaker* 2>/dev/null || true)
    python_step root board $boot ${unattended:+--unattended} || true
    [ "$before" = "$(cksum $boot/config.txt $boot/overlays/respeaker* 2>/dev/null || true)" ] || reboot=yes
}

activate() {
    ln -sfn "$1" $current.new
    mv -T $current.new $current
    install -D -m 644 "$1/saywhen.service" $unit
    install -D -m 644 "$1/60-saywhen.rules" $udev_rule
    install -D -m 755 "$1/saywhen-command" $command
    if has systemctl; then systemctl -q enable saywhen; fi
    if systemd_is_running; then
        systemctl daemon-reload
        { udevadm control --reload && udevadm trigger -s usb -a idVendor=2886; } 2>/dev/null || true
    fi
}

# The restart returns when the service says that it is ready; a crash on the first audio comes just after.
restart_service() {
    systemd_is_running && [ -f $settings ] || return 0
    step "Starting the service"
    systemctl restart saywhen && sleep 5 && systemctl -q is-active saywhen
}

# On any exit: back to the old release unless the new one has started, and away with the others.
clean_up() {
    if [ -n "$previous" ] && [ -z "$started" ] && [ "$(readlink $current)" != "$previous" ]; then
        activate "$previous"
        restart_service || true
    fi
    for folder in "$prefix"/releases/*; do
        [ "$folder" = "$(readlink $current)" ] || rm -rf "$folder"
    done
}

install_or_upgrade() {
    [ -f "$source_dir/requirements/runtime.txt" ] || fail "This is not a checkout of saywhen; clone it and run ./install.sh there."
    previous=$(readlink $current || true) started='' reboot=''
    unchanged=${previous:+ The installed version stays in use.}
    trap clean_up EXIT
    trap 'exit 130' HUP INT TERM

    install_packages
    add_user
    build_release
    prepare_board
    activate "$release"
    if [ ! -f $settings ] && { [ -z "$unattended" ] || [ -n "${HASS_TOKEN:-}" ]; }; then
        step "Setting up"
        started=yes
        $command setup ${unattended:+--unattended} ||
            fail "saywhen is installed but not set up; mend the cause above, and run: sudo saywhen setup"
    fi
    restart_service || fail "The service would not start; see why with: journalctl -u saywhen.$unchanged"
    started=yes

    step "saywhen is installed"
    if [ -n "$reboot" ]; then echo "The microphone board needs a restart: sudo reboot"; fi
    if [ ! -f $settings ]; then
        echo "Connect it to Home Assistant with: sudo saywhen setup"
    elif ! systemd_is_running; then
        echo "systemd is not running here, so the service starts at the next boot."
    else
        echo "Check it at any time with: sudo saywhen doctor"
    fi
}

uninstall() {
    if systemd_is_running; then systemctl stop saywhen 2>/dev/null || true; fi
    if has systemctl; then systemctl -q disable saywhen 2>/dev/null || true; fi
    if is_pi && [ -d $current ]; then release=$current python_step root unboard $boot || true; fi
    rm -rf $prefix /var/cache/saywhen $unit $udev_rule $command
    if systemd_is_running; then systemctl daemon-reload; fi
    # The user's number may be given out again, and must not bring the token with it.
    chown -hR root: /etc/saywhen /var/lib/saywhen 2>/dev/null || true
    if id saywhen >/dev/null 2>&1; then userdel saywhen; fi
    echo "saywhen is removed, and its automations keep running in Home Assistant."
    echo "To remove its token and journal too: sudo rm -r /etc/saywhen /var/lib/saywhen"
}

action=install_or_upgrade unattended=''
for argument; do
    case $argument in
    --unattended) unattended=yes ;;
    --uninstall) action=uninstall ;;
    -h | --help) usage && exit ;;
    *) usage >&2 && exit 2 ;;
    esac
done

[ $action = uninstall ] || check_system
[ "$(id -u)" = 0 ] || fail "This needs root; run: sudo $0 $*"
exec 9>/run/saywhen-install.lock
flock -n 9 || fail "Another install.sh is running; wait for it to end."
$action

# shellcheck shell=sh
# Shared by the scripts beside it. Leaves the working directory at the top of the checkout.
set -eu
CDPATH='' cd -- "$(dirname -- "$(readlink -f -- "$0")")/.."
PATH=$PWD/.venv/bin:$PATH

has() { command -v "$1" >/dev/null 2>&1; }

# Installs those of the Debian packages that are missing. Fails, saying which, where it cannot.
need_packages() {
    has dpkg-query || return 0
    missing=''
    for package; do
        dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null | grep -q '^installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing$missing" >&2
    as_root=''
    if [ "$(id -u)" != 0 ]; then
        if [ -t 0 ]; then as_root='sudo'; else as_root='sudo -n'; fi
    fi
    apt="$as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300"
    # Standard input is kept from apt, since the caller may have a conversation waiting there.
    # shellcheck disable=SC2086
    { $apt update || true; $apt install --no-install-recommends $missing; } </dev/null >/dev/null && return
    echo "Some system packages are missing; run: sudo apt-get install$missing" >&2
    return 1
}

# What the scripts here share: the ways to get Debian's packages and other systems' Rust.

# as_root COMMAND...
as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages NAME...
install_packages() {
    if [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | sort -u)" != installed ]; then
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
    fi
}

# cross_cargo ARGUMENT...: cargo with the standard libraries of Windows, macOS, Arm Linux and browsers.
# They come from conda-forge where micromamba is installed, and otherwise from rustup.
cross_cargo() {
    local targets=(x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-unknown-linux-gnu wasm32-unknown-unknown)
    local version=1.94.0 path=$PATH
    if command -v micromamba >/dev/null; then
        local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/centicade/rust-$version
        local packages=(rust rust-src "${targets[@]/#/rust-std-}")
        if [ "$(cat "$prefix/installed" 2>/dev/null)" != "${packages[*]}" ]; then
            micromamba create -qy -p "$prefix" --override-channels -c conda-forge "${packages[@]/%/=$version}"
            echo "${packages[*]}" >"$prefix/installed"
        fi
        path=$prefix/bin:$PATH
    else
        rustup target add "${targets[@]}"
        rustup component add rust-src
    fi
    PATH=$path CARGO_TARGET_DIR=target/cross CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=gcc cargo "$@"
}

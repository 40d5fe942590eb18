# What `run` and `platforms` share: the ways to get Debian's packages and other systems' Rust.

# install_packages NAME...
install_packages() {
    if [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | sort -u)" != installed ]; then
        local as_root=()
        [ "$(id -u)" = 0 ] || as_root=(sudo)
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --no-install-recommends "$@"
    fi
}

# cross_cargo ARGUMENT...: cargo with the standard libraries of Windows, macOS and Arm Linux.
# They come from conda-forge where micromamba is installed, and otherwise from rustup.
cross_cargo() {
    local targets=(x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-unknown-linux-gnu)
    local version=1.94.0 path=$PATH
    if command -v micromamba >/dev/null; then
        local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/centicade/rust-$version
        local packages=(rust rust-src "${targets[@]/#/rust-std-}")
        if [ ! -e "$prefix/installed" ]; then
            micromamba create -qy -p "$prefix" --override-channels -c conda-forge "${packages[@]/%/=$version}"
            touch "$prefix/installed"
        fi
        path=$prefix/bin:$PATH
    else
        rustup target add "${targets[@]}"
        rustup component add rust-src
    fi
    PATH=$path CARGO_TARGET_DIR=target/cross CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=gcc cargo "$@"
}

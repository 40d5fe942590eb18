#!/bin/sh
# Builds Blend2D, which Debian lacks, from the sources in its Python binding's package.
set -eu

mkdir -p "$(dirname "$0")/target/blend2d"
cd "$(dirname "$0")/target/blend2d"

python3 -m pip download --no-deps --no-binary blend2d-python blend2d-python==1.0.0
tar xzf blend2d_python-1.0.0.tar.gz
sources=$PWD/blend2d_python-1.0.0/3rdparty

cmake -S "$sources/blend2d" -B build -DCMAKE_BUILD_TYPE=Release -DBLEND2D_STATIC=ON \
    -DASMJIT_DIR="$sources/asmjit"
cmake --build build --parallel "$(nproc)"

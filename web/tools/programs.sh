# shellcheck shell=bash
# The programs that web/build and web/check need. Both read this from within web/.

wasm_target=wasm32-unknown-unknown
wasm_folder=../target/web
wasm_bindgen_version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' module/Cargo.toml)
wasm_bindgen_package=(wasm-bindgen-cli --version "$wasm_bindgen_version" --locked)

has_node() {
    command -v npm > /dev/null && node -e 'process.exit(process.versions.node.localeCompare("20.15", "en", { numeric: true }) < 0 ? 1 : 0)' 2> /dev/null
}

has_wasm_target() {
    [[ -d $(rustc --print target-libdir --target "$wasm_target" 2> /dev/null) ]]
}

has_wasm_bindgen() {
    [[ $(wasm-bindgen --version 2> /dev/null) == "wasm-bindgen $wasm_bindgen_version"* ]]
}

install_npm_packages() {
    if ! cmp -s package-lock.json node_modules/.installed; then
        npm ci --ignore-scripts --no-audit --no-fund
        cp package-lock.json node_modules/.installed
    fi
}

# What web/check has installed serves web/build too, where the user has none of their own.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/portalchess
has_wasm_bindgen || PATH=$cache/tools/bin:$PATH
has_wasm_target || PATH=$cache/rust/bin:$PATH

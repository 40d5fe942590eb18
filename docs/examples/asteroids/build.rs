fn main() {
    // Without this, Cargo would not notice a new file in the skin.
    println!("cargo::rerun-if-changed=skin");
}

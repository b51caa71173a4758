//! Builds again when a file is added to `assets`, which the compiler alone would not notice.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}

//! Builds again when a file is added to `assets`, which the compiler alone would not notice, and turns the game's checks
//! of itself on outside release builds.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    // The tests need these checks, but not the standard library's debug assertions, which slow the solvers.
    println!("cargo::rustc-check-cfg=cfg(self_checks)");
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
        println!("cargo::rustc-cfg=self_checks");
    }
}

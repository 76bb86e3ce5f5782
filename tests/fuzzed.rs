//! The checks of the fuzz targets, on their seeds and on every input that once failed.
#![cfg(all(feature = "tools", not(target_arch = "wasm32")))]

#[path = "../fuzz/src/lib.rs"]
mod checks;

fn check_seeds(target: &str, check: fn(&[u8])) {
    let folder = format!("{}/fuzz/seeds/{target}", env!("CARGO_MANIFEST_DIR"));
    let seeds: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|seed| seed.unwrap().path()).collect();
    assert!(!seeds.is_empty());
    for seed in seeds {
        // Shown if it fails.
        println!("{}", seed.display());
        check(&std::fs::read(seed).unwrap());
    }
}

#[test]
fn records() {
    check_seeds("records", checks::records::check);
}

#[test]
fn links() {
    check_seeds("links", checks::links::check);
}

#[test]
fn store() {
    check_seeds("store", checks::store::check);
}

#[test]
fn uci() {
    check_seeds("uci", checks::uci::check);
}

#[test]
fn data() {
    check_seeds("data", checks::data::check);
}

#[test]
fn live() {
    check_seeds("live", checks::live::check);
}

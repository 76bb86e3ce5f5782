//! Turns the catalogues into the tables that the crate includes.

use std::path::Path;
use std::{env, fs};

use catalogues::Catalogues;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={}", catalogues::FOLDER);
    let all = Catalogues::read(Path::new(catalogues::FOLDER))?;
    // English stands in for what is missing, so that work can go on. A test fails on these.
    if let Some(first) = all.faults().first() {
        println!("cargo::warning={first}; `cargo test -p dokuz-tas-texts` lists all such faults");
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogues.rs"), all.rust())?)
}

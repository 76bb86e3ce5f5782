//! Checks the gettext catalogues, and compiles them. See `CONTRIBUTING.md`.
//!
//! A text's number is its place in the English catalogue, sorted by key. A compiled catalogue has
//! the table of plural forms on its first line, and then a line for each text, with tabs between
//! its plural forms. An empty line stands for the English.

mod catalogue;
mod faults;
mod output;

use std::error::Error;
use std::fs;
use std::path::Path;

pub use catalogue::Catalogue;

/// Where the catalogues are.
pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../static/texts");

/// Every language's catalogue.
pub struct Catalogues {
    /// English, and then the others in the order of their ids.
    languages: Vec<Catalogue>,
}

impl Catalogues {
    /// Reads each `<id>.po` of a folder.
    pub fn read(folder: &Path) -> Result<Self, Box<dyn Error>> {
        let mut languages = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if let Some(id) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".po")) {
                let read = Catalogue::parse(id, &fs::read_to_string(&path)?);
                languages.push(read.map_err(|cause| format!("{}: {cause}", path.display()))?);
            }
        }
        Self::new(languages)
    }

    pub fn new(mut languages: Vec<Catalogue>) -> Result<Self, Box<dyn Error>> {
        languages.sort_by_key(|language| (language.id != "en", language.id.clone()));
        match languages.first() {
            Some(first) if first.id == "en" => Ok(Self { languages }),
            _ => Err("there is no en.po".into()),
        }
    }

    fn english(&self) -> &Catalogue {
        &self.languages[0]
    }
}

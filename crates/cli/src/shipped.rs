//! The shipped data, as the command line finds it.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result};
use engine::Solved;
use engine::data::DataFile;
use engine::evaluator::Net;
use engine::tables::Tables;
use include_dir::Dir;
use rules::Position;

/// Names a folder to read in place of the data built into the program.
const OVERRIDE: &str = "MORRIS_DATA";

static BUILT_IN: OnceLock<&Dir> = OnceLock::new();

/// The binary carries the data, so that the library and its tests build without it.
pub fn use_built_in(data: &'static Dir) {
    BUILT_IN.get_or_init(|| data);
}

pub fn read(file: &DataFile) -> Result<Cow<'static, [u8]>> {
    let folder = match (std::env::var_os(OVERRIDE), BUILT_IN.get()) {
        (Some(folder), _) => PathBuf::from(folder),
        (None, Some(data)) => {
            let found =
                data.get_file(file.path()).with_context(|| format!("{file} is not built in"));
            return Ok(found?.contents().into());
        }
        (None, None) => Path::new(env!("CARGO_MANIFEST_DIR")).join("../../static/data"),
    };
    Ok(read_below(&folder, file)?.into())
}

pub fn read_below(folder: &Path, file: &DataFile) -> Result<Vec<u8>> {
    let path = folder.join(file.path());
    fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file below `folder`, sealed, and returns its size.
pub fn write(folder: &Path, file: &DataFile, contents: &[u8]) -> Result<usize> {
    let (path, bytes) = (folder.join(file.path()), file.seal(contents));
    fs::create_dir_all(path.parent().unwrap_or(folder))
        .and_then(|()| fs::write(&path, &bytes))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(bytes.len())
}

pub fn net(Solved { variant, .. }: Solved) -> Result<Net> {
    let file = Net::file(variant).with_context(|| format!("{variant} has no evaluator"))?;
    Net::read(variant, &file, &read(&file)?).with_context(|| format!("cannot use {file}"))
}

pub fn supply(tables: &mut Tables, file: &DataFile) -> Result<()> {
    tables.supply(file, &read(file)?).with_context(|| format!("cannot use {file}"))
}

/// Gives the tables all that they want for a position.
pub fn supply_wanted(tables: &mut Tables, position: &Position) -> Result<()> {
    tables.wanted(position).iter().try_for_each(|file| supply(tables, file))
}

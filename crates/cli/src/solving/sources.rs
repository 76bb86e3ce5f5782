//! Exact values beyond the shipped tables, from a folder that `--pack` or `--solution` names.

use std::fs;
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Once, PoisonError};

use anyhow::{Context, Result};
use engine::data::DataFile;
use engine::evaluator::Net;
use engine::pack::coverage::VARIANT;
use engine::pack::format::{self, root_file};
use engine::{Engine, Knowledge, Oracle};
use rules::{Position, Value};

use super::Solution;
use super::solver::Detail;
use crate::{progress, shipped};

#[derive(clap::Args, Default)]
#[group(id = "sources")]
pub struct Arguments {
    /// The folder that `morris pack` wrote: exact values for all of nine, as the page has them
    #[arg(long, conflicts_with = "solution")]
    pack: Option<PathBuf>,
    /// The folder that `morris solve` wrote: exact values with their distances
    #[arg(long)]
    solution: Option<PathBuf>,
}

impl Arguments {
    pub fn open(&self) -> Result<Option<Arc<Folder>>> {
        let folder = match (&self.pack, &self.solution) {
            (Some(path), _) => Folder::pack(path)?,
            // A solution that was only made for the pack has no distances.
            (_, Some(path)) => Folder::Solution(
                Solution::open(path).or_else(|_| Solution::open_for(path, Detail::Verdicts))?,
            ),
            _ => return Ok(None),
        };
        Ok(Some(Arc::new(folder)))
    }
}

pub enum Folder {
    /// It is read as the page reads it, a file when that is wanted.
    Pack(PathBuf, Box<Mutex<Knowledge>>),
    Solution(Solution),
}

impl Folder {
    pub fn pack(path: &Path) -> Result<Self> {
        Ok(Self::Pack(path.to_owned(), Box::new(Mutex::new(open_pack(path)?))))
    }

    /// `None` if the folder is not meant to have it.
    pub fn value(&self, position: &Position) -> Result<Option<Value>> {
        match self {
            Self::Solution(it) => it.covers(position).then(|| it.value(position)).transpose(),
            Self::Pack(path, knowledge) => {
                let knowledge = &mut *knowledge.lock().unwrap_or_else(PoisonError::into_inner);
                knowledge.make_room();
                while let Some(file) = knowledge.wanted_for_value(position).first() {
                    supply(knowledge, path, file)?;
                }
                Ok(knowledge.probe(position))
            }
        }
    }
}

/// An engine that looks into a folder. It estimates what cannot be read, and says so once.
pub fn engine_with(folder: Option<&Arc<Folder>>) -> Engine {
    let oracle = folder.map(|folder| -> Box<Oracle> {
        let (folder, warning) = (AssertUnwindSafe(folder.clone()), Once::new());
        Box::new(move |position| {
            let warn =
                |error| progress::note(format_args!("warning: {error:#}; estimating instead"));
            let folder = &folder;
            folder.value(position).map_err(|error| warning.call_once(|| warn(error))).ok()?
        })
    });
    let mut engine = Engine::new();
    engine.knowledge.consult(oracle);
    engine
}

/// With the evaluator and the root of a pack.
pub fn open_pack(folder: &Path) -> Result<Knowledge> {
    let mut knowledge = Knowledge::default();
    knowledge.expect_pack();
    let mut files = Net::file(VARIANT).into_iter().chain([root_file()]);
    files.try_for_each(|file| supply(&mut knowledge, folder, &file)).with_context(|| {
        format!("no pack of this version in {}; run `morris pack`", folder.display())
    })?;
    Ok(knowledge)
}

/// Reads a file of the pack from its folder, and any other from the shipped data.
pub fn supply(knowledge: &mut Knowledge, folder: &Path, file: &DataFile) -> Result<()> {
    if format::name_of(file).is_none() {
        return knowledge
            .supply(file, &shipped::read(file)?)
            .with_context(|| format!("cannot use {file}"));
    }
    let path = pack_path(folder, file);
    let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    knowledge.supply(file, &bytes).with_context(|| format!("cannot use {}", path.display()))
}

pub fn pack_path(folder: &Path, file: &DataFile) -> PathBuf {
    folder.join(format::name_of(file).unwrap_or(file.path()))
}

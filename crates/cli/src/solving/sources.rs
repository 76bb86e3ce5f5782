//! Exact values beyond the shipped tables, from a folder that `--pack` or `--solution` names.

use std::fs;
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Once, PoisonError};

use anyhow::{Context, Result, ensure};
use engine::data::DataFile;
use engine::evaluator::Net;
use engine::pack::PackFile;
use engine::policy::format::variant_of as policy_variant;
use engine::{Engine, Knowledge, Level, Oracle, Solved};
use rules::{Position, Value};

use super::Solution;
use crate::loading::supply;
use crate::progress;

#[derive(clap::Args, Default)]
#[group(id = "sources")]
pub struct Arguments {
    /// The folder that `morris pack` wrote: exact values as the page has them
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
            (_, Some(path)) => Folder::Solution(Solution::open(path)?),
            _ => return Ok(None),
        };
        Ok(Some(Arc::new(folder)))
    }
}

pub enum Folder {
    /// It is read as the page reads it, a file when that is wanted.
    Pack(PackFolders, Box<Mutex<Knowledge>>),
    Solution(Solution),
}

impl Folder {
    pub fn pack(path: &Path) -> Result<Self> {
        let folders = PackFolders::find(path)?;
        let knowledge = Box::new(Mutex::new(folders.open()?));
        Ok(Self::Pack(folders, knowledge))
    }

    /// `None` if the folder is not meant to have it.
    pub fn value(&self, position: &Position) -> Result<Option<Value>> {
        match self {
            Self::Solution(it) => it.covers(position).then(|| it.value(position)).transpose(),
            Self::Pack(folders, knowledge) => {
                let knowledge = &mut *knowledge.lock().unwrap_or_else(PoisonError::into_inner);
                knowledge.make_room();
                while let Some(file) = knowledge.wanted_for_value(position).first() {
                    supply(knowledge, file, Some(folders))?;
                }
                Ok(knowledge.probe(position))
            }
        }
    }

    pub fn packs(&self) -> Option<&PackFolders> {
        match self {
            Self::Pack(folders, _) => Some(folders),
            Self::Solution(_) => None,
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
    for (game, _) in folder.and_then(|folder| folder.packs()).map_or(&[][..], |packs| &packs.0) {
        engine.knowledge.expect_pack(*game, Level::Max);
    }
    engine
}

/// The games that have a pack, each with the folder of its files.
pub struct PackFolders(Vec<(Solved, PathBuf)>);

impl PackFolders {
    /// The pack in a folder, and those in folders within it that bear a game's name.
    pub fn find(path: &Path) -> Result<Self> {
        let mut found = Vec::new();
        for game in Solved::ALL {
            let root = PackFile::root(game);
            let has_root = |folder: &PathBuf| {
                let bytes = fs::read(folder.join(root.name()));
                bytes.is_ok_and(|bytes| root.file().unseal(&bytes).is_ok())
            };
            let folders = [path.to_owned(), path.join(game.variant.id())];
            found.extend(folders.into_iter().find(has_root).map(|folder| (game, folder)));
        }
        ensure!(!found.is_empty(), "no whole pack in {}; run `morris pack`", path.display());
        Ok(Self(found))
    }

    pub fn of(&self, game: Solved) -> Result<&Path> {
        let found = self.0.iter().find(|(packed, _)| *packed == game);
        let variant = game.variant;
        let lacking = || format!("no pack of {variant}; run `morris pack --variant {variant}`");
        Ok(&found.with_context(lacking)?.1)
    }

    /// With the evaluator and the root of each.
    pub fn open(&self) -> Result<Knowledge> {
        let mut knowledge = Knowledge::default();
        for (game, folder) in &self.0 {
            knowledge.expect_pack(*game, Level::Max);
            let mut files =
                Net::file(game.variant).into_iter().chain([PackFile::root(*game).file()]);
            files.try_for_each(|file| supply(&mut knowledge, &file, Some(self))).with_context(
                || format!("no pack of this version in {}; run `morris pack`", folder.display()),
            )?;
        }
        Ok(knowledge)
    }

    /// Where a file is, if it is of a pack or of the policy that comes with one.
    pub fn path_of(&self, file: &DataFile) -> Result<Option<PathBuf>> {
        if let Some(packed) = PackFile::of(file) {
            return Ok(Some(self.of(packed.game)?.join(packed.name())));
        }
        let has_it =
            |game: Solved| !game.ships_policy && policy_variant(file) == Some(game.variant);
        let found = self.0.iter().find(|(game, _)| has_it(*game));
        Ok(found.map(|(_, folder)| folder.join(file.path())))
    }
}

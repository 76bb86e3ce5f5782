//! What identifies a pack. `scripts/pack` works out the same hash.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result};
use engine::Solved;
use engine::pack::PackFile;
use engine::policy::format::{piece_file, root_file};
use sha2::{Digest as _, Sha256};

use crate::solving::proof::certificate::hexadecimal;

pub struct Digest {
    files: usize,
    bytes: usize,
    pub hash: String,
}

impl Digest {
    /// Of the root and the blocks in order, and then likewise of the policy, if there is one.
    pub fn of(game: Solved, folder: &Path) -> Result<Self> {
        let blocks = (0..).map(|number| folder.join(PackFile::block(game, number).name()));
        let pieces = (0..).map(|index| folder.join(piece_file(game.variant, index).path()));
        let pack = [folder.join(PackFile::root(game).name())].into_iter().chain(blocks);
        let policy = [folder.join(root_file(game.variant).path())].into_iter().chain(pieces);
        let is_there = |path: &PathBuf| path.exists();
        let (mut hasher, mut files, mut bytes) = (Sha256::new(), 0, 0);
        for path in pack.take_while(is_there).chain(policy.take_while(is_there)) {
            let contents =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            hasher.update(&contents);
            (files, bytes) = (files + 1, bytes + contents.len());
        }
        Ok(Self { files, bytes, hash: hexadecimal(hasher) })
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "files {}\nbytes {}\nsha256 {}", self.files, self.bytes, self.hash)
    }
}

//! Files that are written whole or not at all, and checked as they are read.
//!
//! A file is its contents, a CRC-32 for each chunk of them, and their length. The checksums also
//! cover the file's name and the scope, so that a file in the wrong place is refused too.

use std::fs::{self, File, TryLockError};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result, anyhow, ensure};
use memmap2::Mmap;
use rayon::prelude::*;

use super::scope::Scope;

const CHUNK: usize = 1 << 16;
const FORMAT: u32 = 1;

/// The folder that holds one solution.
pub struct Folder {
    pub path: PathBuf,
    pub scope: Scope,
}

impl Folder {
    const SCOPE_FILE: &str = "scope.json";

    /// Makes the folder, or takes up one that was begun for the same scope.
    pub fn create(path: &Path, scope: Scope) -> Result<Self> {
        let file = path.join(Self::SCOPE_FILE);
        if !file.exists() {
            let draft = file.with_extension("part");
            fs::create_dir_all(path)
                .and_then(|()| fs::write(&draft, serde_json::to_string(&scope)?))
                .and_then(|()| fs::rename(&draft, &file))
                .with_context(|| format!("cannot write to {}", path.display()))?;
        }
        let folder = Self::open(path)?;
        ensure!(folder.scope == scope, "{} holds {}, not {scope}", path.display(), folder.scope);
        Ok(folder)
    }

    /// Keeps other runs out for as long as the result lives, since two would mix their journals.
    pub fn lock(&self) -> Result<File> {
        let file = File::open(self.path.join(Self::SCOPE_FILE))?;
        let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        ensure!(!is_taken, "another `morris solve` is writing to {}", self.path.display());
        Ok(file)
    }

    pub fn open(path: &Path) -> Result<Self> {
        let file = path.join(Self::SCOPE_FILE);
        let text = fs::read(&file)
            .with_context(|| format!("no solution in {}; run `morris solve`", path.display()))?;
        let scope = serde_json::from_slice::<Scope>(&text)
            .ok()
            .filter(|scope| (3..=scope.variant.rules().stones).contains(&scope.stones))
            .with_context(|| format!("{} is damaged", file.display()))?;
        Ok(Self { path: path.to_owned(), scope })
    }

    pub fn has(&self, name: &str) -> bool {
        self.path.join(name).exists()
    }

    /// Writes a file from the parts that `produce` hands to its argument.
    pub fn write(
        &self,
        name: &str,
        produce: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        let (path, draft) = (self.path.join(name), self.path.join(format!("{name}.part")));
        let write = || {
            let file = BufWriter::with_capacity(16 * CHUNK, File::create(&draft)?);
            let mut sealer = Sealer { file, seed: self.seed(name), length: 0, sums: Vec::new() };
            produce(&mut sealer)?;
            sealer.sums.iter().try_for_each(|sum| sealer.file.write_all(&sum.to_le_bytes()))?;
            sealer.file.write_all(&(sealer.length as u64).to_le_bytes())?;
            sealer.file.flush()?;
            anyhow::Ok(fs::rename(&draft, &path)?)
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn read(&self, name: &str) -> Result<Sealed> {
        let path = self.path.join(name);
        let file = File::open(&path).with_context(|| {
            format!("cannot open {}; run `morris solve` to finish the solution", path.display())
        })?;
        // SAFETY: these files are replaced by renaming and never changed in place.
        let map = unsafe { Mmap::map(&file) }.with_context(|| damaged(&path))?;
        let length = map.last_chunk().map(|&bytes| u64::from_le_bytes(bytes) as usize);
        let fits = |&length: &usize| {
            length < map.len() && length + 4 * length.div_ceil(CHUNK) + 8 == map.len()
        };
        let length = length.filter(fits).with_context(|| damaged(&path))?;
        let checked = (0..length.div_ceil(CHUNK)).map(|_| AtomicBool::new(false)).collect();
        Ok(Sealed { path, seed: self.seed(name), map, length, checked })
    }

    fn seed(&self, name: &str) -> u32 {
        let Scope { variant, stones } = self.scope;
        crc32fast::hash(format!("{FORMAT} {variant} {stones} {name}").as_bytes())
    }
}

fn damaged(path: &Path) -> String {
    format!("{} is damaged; delete it and run `morris solve` again", path.display())
}

fn checksum(so_far: u32, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(so_far);
    hasher.update(bytes);
    hasher.finalize()
}

struct Sealer {
    file: BufWriter<File>,
    seed: u32,
    length: usize,
    sums: Vec<u32>,
}

impl Write for Sealer {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        let part = &bytes[..bytes.len().min(CHUNK - self.length % CHUNK)];
        if !part.is_empty() {
            self.file.write_all(part)?;
            let chunk = self.length / CHUNK;
            self.sums.resize(chunk + 1, self.seed ^ chunk as u32);
            self.sums[chunk] = checksum(self.sums[chunk], part);
            self.length += part.len();
        }
        Ok(part.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        self.file.flush()
    }
}

/// A file in memory. Each chunk is checked when it is first read.
pub struct Sealed {
    path: PathBuf,
    seed: u32,
    map: Mmap,
    length: usize,
    checked: Vec<AtomicBool>,
}

impl Sealed {
    #[inline]
    pub fn byte(&self, at: usize) -> Result<&u8> {
        self.check(at / CHUNK)?;
        Ok(&self.map[at])
    }

    pub fn bytes(&self, at: usize, length: usize) -> Result<&[u8]> {
        (at / CHUNK..(at + length).div_ceil(CHUNK)).try_for_each(|chunk| self.check(chunk))?;
        self.map[..self.length].get(at..at + length).ok_or_else(|| self.damaged())
    }

    pub fn all(&self) -> Result<&[u8]> {
        (0..self.checked.len()).into_par_iter().try_for_each(|chunk| self.check(chunk))?;
        Ok(&self.map[..self.length])
    }

    pub fn damaged(&self) -> anyhow::Error {
        anyhow!(damaged(&self.path))
    }

    #[inline]
    fn check(&self, chunk: usize) -> Result<()> {
        match self.checked.get(chunk) {
            Some(checked) if checked.load(Relaxed) => Ok(()),
            _ => self.check_now(chunk),
        }
    }

    #[cold]
    fn check_now(&self, chunk: usize) -> Result<()> {
        let (contents, sums) = self.map.split_at(self.length);
        let bytes = contents.chunks(CHUNK).nth(chunk).ok_or_else(|| self.damaged())?;
        if checksum(self.seed ^ chunk as u32, bytes).to_le_bytes() != sums[4 * chunk..][..4] {
            return Err(self.damaged());
        }
        self.checked[chunk].store(true, Relaxed);
        Ok(())
    }
}

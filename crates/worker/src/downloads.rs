//! The downloads of one worker. They run in order of need, and outlast the task that began them.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use engine::data::{DataError, DataFile};
use web_time::Instant;

use super::Host;

/// More would share a slow line with the files that are needed first.
pub const FEW_AT_ONCE: usize = 2;
pub const MOST_AT_ONCE: usize = 6;
/// The downloads are given up when no byte of any has come for this long.
pub const STALL: Duration = Duration::from_secs(20);
/// After this much silence, another game asks afresh rather than inherit the stall.
const QUIET: Duration = Duration::from_secs(5);
/// How long a game goes on without a file that failed, before the file is tried again.
const RETRY_AFTER: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Downloads {
    /// The most needed first. A file stays in it while it downloads.
    queue: Vec<DataFile>,
    at_once: usize,
    running: BTreeSet<DataFile>,
    /// These are asked for once more, since a cache may be at fault.
    damaged: BTreeSet<DataFile>,
    failures: BTreeMap<DataFile, (String, Instant)>,
    /// The bytes that have come of each file, and its length.
    amounts: BTreeMap<DataFile, (usize, usize)>,
    last_heard: Option<Instant>,
}

impl Downloads {
    /// Replaces the queue. Downloads that are not in it make way for those that are.
    pub fn want(&mut self, mut files: Vec<DataFile>, at_once: usize, host: &impl Host) {
        files.retain(|file| self.failure(file).is_none());
        if !files.is_empty() {
            self.abort(|file| !files.contains(file), host);
        }
        (self.queue, self.at_once) = (files, at_once);
    }

    /// Starts what comes next in the queue.
    pub fn go_on(&mut self, now: Instant, host: &impl Host) {
        if self.running.is_empty() {
            self.last_heard = Some(now);
        }
        for file in self.queue.iter().take(self.at_once) {
            if self.running.len() < MOST_AT_ONCE && self.running.insert(file.clone()) {
                self.amounts.remove(file);
                host.fetch(file, self.damaged.contains(file));
            }
        }
    }

    /// When the downloads count as stalled, unless a byte comes first.
    pub fn stalls_at(&self) -> Option<Instant> {
        self.last_heard.filter(|_| !self.running.is_empty()).map(|heard| heard + STALL)
    }

    /// Fails the whole queue, whose files would each stall in their turn.
    pub fn give_up(&mut self, now: Instant, host: &impl Host) {
        self.abort(|_| true, host);
        let failure = |file| (file, ("it stalled".to_owned(), now));
        self.failures.extend(self.queue.drain(..).map(failure));
    }

    fn abort(&mut self, is_unwanted: impl Fn(&DataFile) -> bool, host: &impl Host) {
        let (unwanted, kept) = std::mem::take(&mut self.running).into_iter().partition(is_unwanted);
        self.running = kept;
        unwanted.iter().for_each(|file| host.abort(file));
    }

    /// `length` is as the server announces it. Compression on the way can make it too small.
    pub fn note_bytes(&mut self, file: &DataFile, loaded: usize, length: usize, now: Instant) {
        self.amounts.insert(file.clone(), (loaded, length.max(loaded)));
        self.last_heard = Some(now);
    }

    /// Notes that a download has failed, or what came of reading its bytes.
    pub fn note_end(
        &mut self,
        file: &DataFile,
        end: Result<Result<(), DataError>, String>,
        now: Instant,
    ) {
        self.running.remove(file);
        self.last_heard = Some(now);
        let cause = match end {
            Ok(Ok(())) => None,
            Ok(Err(_)) if self.damaged.insert(file.clone()) => return,
            Ok(Err(damage)) => Some(damage.to_string()),
            Err(cause) => Some(cause),
        };
        self.damaged.remove(file);
        self.queue.retain(|queued| queued != file);
        self.failures.extend(cause.map(|cause| (file.clone(), (cause, now))));
    }

    pub fn failure(&self, file: &DataFile) -> Option<&str> {
        self.failures.get(file).map(|(cause, _)| cause.as_str())
    }

    /// Only a game that goes on is spared another try of what has just failed.
    pub fn begin_task(&mut self, is_same_game: bool, now: Instant, host: &impl Host) {
        if !is_same_game && self.last_heard.is_some_and(|heard| now >= heard + QUIET) {
            self.abort(|_| true, host);
        }
        self.failures.retain(|_, (_, time)| is_same_game && now < *time + RETRY_AFTER);
        self.amounts.retain(|file, _| self.running.contains(file));
    }

    /// The bytes that have come of some files, and their total. Files that have not begun count
    /// as being of the mean size.
    pub fn progress(&self, files: &BTreeSet<DataFile>) -> (u32, u32) {
        let begun = || files.iter().filter_map(|file| self.amounts.get(file));
        let loaded: usize = begun().map(|(loaded, _)| loaded).sum();
        let lengths: u64 = begun().map(|&(_, length)| length as u64).sum();
        (loaded as u32, (lengths * files.len() as u64 / begun().count().max(1) as u64) as u32)
    }
}

//! The puzzles that a player has solved, as the browser keeps them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Streak;
use crate::people::{PersonId, PersonalStore};
use crate::storage::{self, CannotSave, Store};

const KEY: &str = "dokuz-tas:puzzles";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
// What a later release has added must not be written over.
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u32,
    solved: BTreeSet<u16>,
    /// The days whose daily puzzle was solved on the day.
    days: BTreeSet<u32>,
    /// A day that breaks no streak. Without it, the days were counted in UTC.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spared: Option<u32>,
    /// Each puzzle's first try, in order, and whether it succeeded without help.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tries: Vec<(u16, bool)>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: VERSION,
            solved: BTreeSet::new(),
            days: BTreeSet::new(),
            spared: None,
            tries: Vec::new(),
        }
    }
}

impl Progress {
    /// Stored progress that cannot be read counts as none, and [`Self::save`] sets it aside.
    pub fn load(store: &dyn Store) -> Self {
        store.get(KEY).and_then(|text| Self::read(&text)).unwrap_or_default()
    }

    /// That of one person, counted in the days of a clock that is or is not ahead of UTC.
    pub fn of(store: &dyn Store, person: PersonId, is_ahead_of_utc: bool) -> Self {
        let mut progress = Self::load(&PersonalStore::new(store, person));
        progress.count_days_locally(is_ahead_of_utc);
        progress
    }

    /// First takes in what other tabs have solved meanwhile.
    pub fn save(&mut self, store: &dyn Store) -> Result<(), CannotSave> {
        self.catch_up(store);
        let text = serde_json::to_string(self).map_err(|_| CannotSave)?;
        storage::replace(store, KEY, &text, |old| Self::read(old).is_some())
    }

    /// Takes in what other tabs have solved.
    pub fn catch_up(&mut self, store: &dyn Store) {
        self.take_in(Self::load(store));
    }

    fn take_in(&mut self, stored: Self) {
        let own = std::mem::replace(&mut self.tries, stored.tries);
        let known = BTreeSet::from_iter(self.tries.iter().map(|&(number, _)| number));
        self.tries.extend(own.into_iter().filter(|(number, _)| !known.contains(number)));
        self.solved.extend(stored.solved);
        self.days.extend(stored.days);
        self.spared = stored.spared.or(self.spared);
    }

    /// Goes over from days in UTC to local ones.
    pub fn count_days_locally(&mut self, is_ahead_of_utc: bool) {
        self.spared = Some(self.daily(is_ahead_of_utc).spared);
    }

    fn daily(&self, is_ahead_of_utc: bool) -> Streak {
        Streak::new(self.days.iter().copied().collect(), self.spared, is_ahead_of_utc)
    }

    /// As it is stored, in JSON.
    pub(crate) fn text(store: &dyn Store) -> Option<String> {
        store.get(KEY)
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let progress: Self = serde_json::from_str(text).ok()?;
        (progress.version == VERSION).then_some(progress)
    }

    /// `daily_of` is today, if it is today's puzzle.
    pub fn record(&mut self, number: u16, daily_of: Option<u32>) {
        self.solved.insert(number);
        self.days.extend(daily_of);
    }

    /// Only the first try at a puzzle counts.
    pub fn note_try(&mut self, number: u16, is_clean: bool) {
        if !self.is_solved(number) && !self.has_tried(number) {
            self.tries.push((number, is_clean));
        }
    }

    pub fn has_tried(&self, number: u16) -> bool {
        self.tries.iter().any(|&(tried, _)| tried == number)
    }

    /// Each with its score. One that was solved before tries were noted counts as half a success.
    pub(super) fn scores(&self) -> impl Iterator<Item = (u16, f64)> {
        let tried = BTreeSet::from_iter(self.tries.iter().map(|&(number, _)| number));
        let unnoted = self.solved.iter().filter(move |number| !tried.contains(number));
        let tries = self.tries.iter().map(|&(number, is_clean)| (number, f64::from(is_clean)));
        unnoted.map(|&number| (number, 0.5)).chain(tries)
    }

    pub fn solved(&self) -> usize {
        self.solved.len()
    }

    pub fn is_solved(&self, number: u16) -> bool {
        self.solved.contains(&number)
    }

    pub fn has_solved_on(&self, day: u32) -> bool {
        self.days.contains(&day)
    }

    pub fn streak(&self, today: u32) -> usize {
        self.daily(false).length(today)
    }
}

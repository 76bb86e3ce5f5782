//! All the games that a store holds: listing, results by level, and one file of them all.

use std::cmp::Reverse;

use super::saved::against_computer;
use super::store::{self, CannotSave, GAME_PREFIX, Store, Unreadable, game_key};
use super::{Aids, GameId, Match, Millis, Player, SavedGame, Session, entry};
use crate::engine::Level;
use crate::rules::{BySide, Outcome, Side, Variant};

/// The first line of a history file. Each further line is a stored game, with its own version.
const FILE_HEADING: &str = "dokuz-tas history";
/// The wins or losses in a row after which another level is suggested.
pub const RUN: usize = 3;

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub variant: Variant,
    pub players: BySide<Player>,
    pub names: BySide<String>,
    /// `None` if it was left unfinished.
    pub outcome: Option<Outcome>,
    pub turns: usize,
    pub aids: Aids,
    pub played_at: Millis,
    pub series: Option<Match>,
}

impl Summary {
    /// The person's side and the computer's level, in a game between the two.
    pub fn against_computer(&self) -> Option<(Side, Level)> {
        against_computer(self.players)
    }
}

/// A person's finished games against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// The latest first.
    pub games: Vec<Summary>,
    /// Games that are damaged or from a later release. They stay as they are, and are exported.
    pub unreadable: usize,
}

impl History {
    pub fn read(store: &dyn Store) -> Self {
        let mut history = Self::default();
        for text in stored_games(store) {
            match entry::summarise(&text) {
                Ok(summary) => history.games.extend(summary),
                Err(_) => history.unreadable += 1,
            }
        }
        history.games.sort_unstable_by_key(|game| Reverse((game.played_at, game.id)));
        history
    }

    /// The levels against which a game was finished, from the weakest.
    pub fn results_by_level(&self) -> Vec<(Level, Results)> {
        let mut all = Level::ALL.map(|level| (level, Results::default()));
        for (_, level, won) in self.finished_against_computer() {
            let (_, results) = &mut all[level as usize];
            match won {
                Some(true) => results.wins += 1,
                Some(false) => results.losses += 1,
                None => results.draws += 1,
            }
        }
        all.into_iter().filter(|(_, results)| *results != Results::default()).collect()
    }

    /// The level to try next, if the latest games of a variant were a [`RUN`] of wins or of
    /// losses against `level`.
    pub fn suggested_level(&self, variant: Variant, level: Level) -> Option<Level> {
        let games = self.finished_against_computer().filter(|(game, ..)| game.variant == variant);
        let run: Vec<_> = games.take(RUN).map(|(_, level, won)| (level, won)).collect();
        let all = |won| run == [(level, Some(won)); RUN];
        let next = if all(true) { level.stronger() } else { level.weaker().filter(|_| all(false)) };
        next.filter(|next| next.is_offered_in(variant))
    }

    /// Each with its level, and whether the person won; `None` is a draw.
    fn finished_against_computer(&self) -> impl Iterator<Item = (&Summary, Level, Option<bool>)> {
        self.games.iter().filter_map(|game| {
            let (person, level) = game.against_computer()?;
            Some((game, level, game.outcome?.winner.map(|winner| winner == person)))
        })
    }
}

fn stored_games(store: &dyn Store) -> impl Iterator<Item = String> {
    store
        .keys()
        .into_iter()
        .filter(|key| key.starts_with(GAME_PREFIX))
        .filter_map(|key| store.get(&key))
}

/// A whole game, with every turn checked.
pub fn game(store: &dyn Store, id: GameId) -> Result<Option<SavedGame>, Unreadable> {
    Ok(store::load(store, id, 0)?.map(|session| session.saved))
}

pub fn delete(store: &dyn Store, id: GameId) {
    store.remove(&game_key(id));
}

/// The text of a history file.
pub fn export(store: &dyn Store) -> String {
    let games = stored_games(store).filter(|text| entry::summarise(text) != Ok(None));
    let mut lines: Vec<String> = games.map(|text| text.replace('\n', "%0A")).collect();
    lines.sort_unstable();
    lines.iter().fold(format!("{FILE_HEADING}\n"), |file, line| file + line + "\n")
}

/// What came of a history file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Games that were new here, or had gone further in the file.
    pub added: usize,
    pub already_here: usize,
    /// The lines that were skipped, numbered from 1.
    pub unreadable: Vec<(usize, Unreadable)>,
    /// Games for which storage had no room.
    pub unsaved: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAHistoryFile;

/// Adds a file's games to the store. It removes nothing, and a second time it changes nothing.
pub fn restore(store: &dyn Store, file: &str) -> Result<Restored, NotAHistoryFile> {
    let lines = (1..).zip(file.trim_start_matches('\u{feff}').lines().map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty());
    lines.next().filter(|(_, line)| *line == FILE_HEADING).ok_or(NotAHistoryFile)?;
    let mut restored = Restored::default();
    for (number, line) in lines {
        match entry::read(line, 0).map(|session| merge(store, session)) {
            Ok(Ok(true)) => restored.added += 1,
            Ok(Ok(false)) => restored.already_here += 1,
            Ok(Err(CannotSave)) => restored.unsaved += 1,
            Err(cause) => restored.unreadable.push((number, cause)),
        }
    }
    Ok(restored)
}

/// Whether it added anything. A game whose identity another has taken gets the next free one.
fn merge(store: &dyn Store, mut session: Session) -> Result<bool, CannotSave> {
    loop {
        match game(store, session.saved.id) {
            Ok(Some(here)) if here.continues(&session.saved) => return Ok(false),
            Ok(Some(here)) if session.saved.continues(&here) => break,
            Ok(None) => break,
            _ => session.saved.id.0 = session.saved.id.0.wrapping_add(1).max(1),
        }
    }
    store.set(&game_key(session.saved.id), &entry::write(&session)).map(|()| true)
}

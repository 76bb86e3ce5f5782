//! A player's own errors as puzzles. One that is missed returns on later days.

use engine::coach::{Analysis, Grade, Line, ReviewedTurn};
use rules::{Game, Position, Rules, Side, Turn};

use crate::openings::{self, OPENINGS, Opening};
use crate::storage::{self, CannotSave, Store, Unreadable};

const PREFIX: &str = "dokuz-tas:card:";
/// The days until a card returns, after a miss and after each success in a row. Then it is learnt.
const RESTS: [u32; 3] = [1, 3, 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub position: Position,
    /// The error that was made in it.
    pub played: Turn,
}

/// A day is counted from 1 January 1970, by the local date.
pub(crate) struct Scheduled {
    card: Card,
    day: u32,
    successes: usize,
}

/// The errors of a side, or of both, in the order of the game.
pub fn of_review(game: &Game, turns: &[&ReviewedTurn], side: Option<Side>) -> Vec<Card> {
    let mut cards: Vec<Card> = Vec::new();
    for turn in turns.iter().filter(|turn| turn.grade().is_some()) {
        let position = game.positions()[usize::from(turn.ply)];
        if side.is_none_or(|side| side == position.side_to_move())
            && cards.iter().all(|card| card.position != position)
        {
            cards.push(Card { position, played: turn.played.turn });
        }
    }
    cards
}

/// What an analysis says of a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruling<'a> {
    pub line: &'a Line,
    /// By the measure of the review: with exact values, whether it keeps the value.
    pub is_right: bool,
    /// No further search can change it.
    pub is_exact: bool,
}

impl Card {
    /// Whether a turn is the error itself, or its mirror image.
    pub fn is_repeated_by(&self, turn: Turn) -> bool {
        let shape = |turn| openings::shape(&self.position.after(turn));
        turn.is_like(self.played) || shape(turn) == shape(self.played)
    }

    /// The best turn but for the error.
    pub fn answer<'a>(&self, analysis: &'a Analysis) -> Option<&'a Line> {
        analysis.lines.iter().find(|line| !self.is_repeated_by(line.turn))
    }

    /// `None` also for the error itself, which is no answer.
    pub fn judge<'a>(&self, analysis: &'a Analysis, turn: Turn) -> Option<Ruling<'a>> {
        if self.is_repeated_by(turn) { None } else { judge(analysis, turn) }
    }

    /// Whether a finished analysis, which looks deeper than a review, finds no better turn.
    pub fn is_withdrawn(&self, analysis: &Analysis) -> bool {
        let is_best = analysis.lines.first().is_some_and(|best| self.is_repeated_by(best.turn));
        is_best || judge(analysis, self.played).is_some_and(|it| it.is_right && it.is_exact)
    }
}

fn judge(analysis: &Analysis, turn: Turn) -> Option<Ruling<'_>> {
    let line = analysis.lines.iter().find(|line| line.turn.is_like(turn))?;
    let best = analysis.lines.first()?.assessment;
    let is_right = Grade::of(best, line.assessment).is_none();
    // A turn that is known to be better proves it wrong, but only the position's value proves it right.
    let rival = if is_right { analysis.worth()? } else { best };
    Some(Ruling { line, is_right, is_exact: rival.exact().and(line.assessment.exact()).is_some() })
}

/// Notes the first try of a sitting. A success before the card's day does not count.
pub fn note(store: &dyn Store, card: Card, is_right: bool, today: u32) -> Result<(), CannotSave> {
    let stored = store.get(&key(card)).and_then(|text| read(&text).ok());
    let successes = match stored {
        _ if !is_right => 0,
        Some(stored) if stored.day <= today => stored.successes.saturating_add(1),
        _ => return Ok(()),
    };
    match RESTS.get(successes) {
        Some(rest) => write(store, &Scheduled { card, day: today + rest, successes }),
        None => {
            forget(store, card);
            Ok(())
        }
    }
}

pub fn forget(store: &dyn Store, card: Card) {
    store.remove(&key(card));
}

pub(crate) fn is_due(store: &dyn Store, card: Card, today: u32) -> bool {
    let stored = store.get(&key(card)).and_then(|text| read(&text).ok());
    stored.is_some_and(|stored| stored.card == card && stored.day <= today)
}

/// The cards whose day has come, the longest overdue first, and the number of those that wait. Those
/// that stand for an opening return as its drill instead.
pub fn due(store: &dyn Store, today: u32) -> (Vec<Card>, usize) {
    let mut all: Vec<Scheduled> = texts(store).filter_map(|text| read(&text).ok()).collect();
    let drills = Vec::from_iter(OPENINGS.iter().map(Opening::card));
    all.retain(|scheduled| !drills.contains(&scheduled.card));
    all.sort_by_key(|scheduled| (scheduled.day, scheduled.card.position.key()));
    let due = Vec::from_iter(all.iter().filter(|it| it.day <= today).map(|it| it.card));
    let waiting = all.len() - due.len();
    (due, waiting)
}

pub(crate) fn texts(store: &dyn Store) -> impl Iterator<Item = String> {
    storage::values(store, PREFIX)
}

/// Takes in a card of a history file. One that is here keeps its own day.
pub(crate) fn restore(store: &dyn Store, scheduled: &Scheduled) -> Result<(), CannotSave> {
    if store.get(&key(scheduled.card)).is_some() { Ok(()) } else { write(store, scheduled) }
}

fn key(Card { position, .. }: Card) -> String {
    format!("{PREFIX}{}:{position}", position.rules())
}

fn write(
    store: &dyn Store,
    &Scheduled { card, day, successes }: &Scheduled,
) -> Result<(), CannotSave> {
    let mut out = storage::writer();
    out.put("card", card.position.to_string().replace(' ', "_"));
    out.put("variant", card.position.rules());
    out.put("played", card.played.notation(card.position.board()));
    out.put("day", day);
    out.put("successes", successes);
    storage::replace(store, &key(card), &out.0, |old| read(old).is_ok())
}

pub(crate) fn read(text: &str) -> Result<Scheduled, Unreadable> {
    let fields = storage::fields(text)?;
    let read = || {
        let rules: Rules = fields.get("variant")?.parse().ok()?;
        let position = Position::parse(rules, &fields.get("card")?.replace('_', " ")).ok()?;
        let played = position.parse_turn(&fields.get("played")?).ok()?;
        position.play(played).ok()?;
        let ([day], [successes]) = (fields.numbers("day")?, fields.numbers("successes")?);
        Some(Scheduled { card: Card { position, played }, day, successes: successes as usize })
    };
    read().ok_or(Unreadable::Damaged)
}

//! A game: a starting position, its turns, and the draws that depend on history.

use serde::{Deserialize, Serialize};

use crate::{
    FEWEST_STONES, IllegalTurn, Outcome, Position, Reason, Rules, Side, Switch, Turn, Variant,
};

/// The longest game that is played, stored or read.
pub const MAX_GAME_TURNS: usize = 10_000;
const OCCURRENCES_TO_DRAW: u16 = 3;
/// How many turns before the move limit the players are told of it.
const LIMIT_NOTICE: u16 = 10;
/// The turns without a capture that draw under `short-ending`.
const SHORT_ENDING_TURNS: u16 = 10;

/// The draw after many turns with no placement or capture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MoveLimit {
    /// Twenty moves of each player.
    Twenty,
    /// Fifty moves of each player.
    #[default]
    Fifty,
    /// No limit.
    Off,
}

impl MoveLimit {
    /// The shortest first.
    pub const ALL: [Self; 3] = [Self::Twenty, Self::Fifty, Self::Off];

    /// The turns of both players together that make the draw.
    pub const fn turns(self) -> Option<u16> {
        match self {
            Self::Twenty => Some(40),
            Self::Fifty => Some(100),
            Self::Off => None,
        }
    }

    /// `20`, `50` or `off`: moves for each player, as links, records and options write it.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Twenty => "20",
            Self::Fifty => "50",
            Self::Off => "off",
        }
    }

    /// The limit whose [`Self::id`] this is.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|limit| limit.id() == id)
    }
}

impl Position {
    /// Whether the switch `short-ending` counts the turns here.
    #[inline]
    pub fn is_short_ending(&self) -> bool {
        self.has(Switch::ShortEnding) && self.own_total().min(self.other_total()) == FEWEST_STONES
    }

    /// The turns with no placement or capture that draw here.
    #[inline]
    pub fn quiet_limit(&self, limit: MoveLimit) -> Option<u16> {
        if self.is_short_ending() { Some(SHORT_ENDING_TURNS) } else { limit.turns() }
    }
}

/// A draw by rule that is near.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawWarning {
    /// The mover has a turn that makes a position stand for the third time.
    Repetition,
    /// This many more turns with no placement or capture draw the game.
    MoveLimit {
        /// The last of them draws.
        turns_left: u16,
    },
}

/// Where the counting stands in a game's starting position, as a FEN tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters {
    /// That of its first move.
    pub move_number: u16,
    /// The turns before it with no placement or capture.
    pub quiet_turns: u16,
}

impl Default for Counters {
    fn default() -> Self {
        Self { move_number: 1, quiet_turns: 0 }
    }
}

/// What history says of one position of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tally {
    quiet_turns: u16,
    occurrence: u16,
    move_number: u16,
}

/// The number of the move that follows a turn. A move is White's turn and then Black's, and it
/// lacks one of them where a side plays twice.
pub fn move_number_after(number: u16, before: &Position, after: &Position) -> u16 {
    let is_reply = (before.side_to_move(), after.side_to_move()) == (Side::White, Side::Black);
    number + u16::from(!is_reply)
}

/// A sequence of legal turns. A "ply" is a number of turns from its start.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Transcript", into = "Transcript")]
pub struct Game {
    limit: MoveLimit,
    turns: Vec<Turn>,
    /// One more than the turns, as are the tallies.
    positions: Vec<Position>,
    tallies: Vec<Tally>,
}

impl Game {
    /// A game from the empty board, with the usual move limit.
    pub fn new(rules: impl Into<Rules>) -> Self {
        Self::from_position(Position::start(rules), MoveLimit::default())
    }

    /// A game from any position. Repetition and the move limit count from there.
    pub fn from_position(start: Position, limit: MoveLimit) -> Self {
        Self::taken_up(start, limit, Counters::default())
    }

    /// A game from a position that another game has reached. The empty board has no past.
    pub fn taken_up(start: Position, limit: MoveLimit, counters: Counters) -> Self {
        let is_set_up = start != Position::start(start.rules());
        let counters = if is_set_up { counters } else { Counters::default() };
        // Both then have room to grow for a whole game.
        let move_number = counters.move_number.clamp(1, MAX_GAME_TURNS as u16);
        let quiet_turns = counters.quiet_turns.min(MAX_GAME_TURNS as u16);
        Self {
            limit,
            turns: Vec::new(),
            positions: vec![start],
            tallies: vec![Tally { quiet_turns, occurrence: 1, move_number }],
        }
    }

    /// Its variant with its house rules.
    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    /// The variant that it is played in. House rules may change that: see [`Self::rules`].
    pub fn variant(&self) -> Variant {
        self.start().variant()
    }

    /// Its move limit.
    pub fn limit(&self) -> MoveLimit {
        self.limit
    }

    /// The position before the first turn.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// Those of its starting position.
    pub fn counters(&self) -> Counters {
        let Tally { move_number, quiet_turns, .. } = self.tallies[0];
        Counters { move_number, quiet_turns }
    }

    /// Whether both have one starting position, move limit and count.
    pub fn begins_like(&self, other: &Self) -> bool {
        (self.start(), self.limit, self.counters())
            == (other.start(), other.limit, other.counters())
    }

    /// Whether it began anywhere but at the start of its variant.
    pub fn is_set_up(&self) -> bool {
        self.start() != Position::start(self.rules())
    }

    /// The position after the last turn.
    pub fn position(&self) -> Position {
        self.positions[self.turns.len()]
    }

    /// The position at each ply, from the start to now.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Every turn so far, the first first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The side that made the last turn. It may be to move again.
    pub fn last_mover(&self) -> Option<Side> {
        Some(self.positions[self.turns.len().checked_sub(1)?].side_to_move())
    }

    /// Whether the last turn took a stone, from the board or the hand.
    pub fn has_just_captured(&self) -> bool {
        let last = self.positions.iter().zip(&self.turns).next_back();
        last.is_some_and(|(before, &turn)| before.takes_a_stone(turn))
    }

    /// The number of the move at one of the game's plies.
    pub fn move_number(&self, ply: usize) -> u16 {
        self.tallies[ply].move_number
    }

    /// The turns since the last placement or capture.
    pub fn quiet_turns(&self) -> u16 {
        self.tallies[self.turns.len()].quiet_turns
    }

    /// How often a position has stood in this game.
    pub fn occurrences(&self, position: &Position) -> u16 {
        self.occurrences_from(0, position)
    }

    /// The same, if it has not stood before a ply.
    fn occurrences_from(&self, ply: usize, position: &Position) -> u16 {
        let last = self.positions[ply..].iter().rposition(|earlier| earlier == position);
        last.map_or(0, |last| self.tallies[ply + last].occurrence)
    }

    /// The ending that the board and the history give now.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_at(self.turns.len())
    }

    /// The ending that held at a ply, if the game has that ply.
    pub fn outcome_at(&self, ply: usize) -> Option<Outcome> {
        let tally = self.tallies.get(ply)?;
        self.positions[ply].outcome().or_else(|| {
            if tally.occurrence >= OCCURRENCES_TO_DRAW {
                return Some(Outcome::draw(Reason::Repetition));
            }
            let position = &self.positions[ply];
            let reason = match self.limit {
                _ if position.is_short_ending() => Reason::ShortEnding,
                MoveLimit::Twenty => Reason::TwentyMoves,
                MoveLimit::Fifty | MoveLimit::Off => Reason::FiftyMoves,
            };
            (tally.quiet_turns >= position.quiet_limit(self.limit)?)
                .then_some(Outcome::draw(reason))
        })
    }

    /// Whether a legal turn would make a position stand for the third time.
    pub fn draws_by_repetition(&self, turn: Turn) -> bool {
        self.occurrences(&self.position().after(turn)) + 1 >= OCCURRENCES_TO_DRAW
    }

    /// The turns that may still pass with no placement or capture; the last of them draws.
    pub fn turns_to_limit(&self) -> Option<u16> {
        Some(self.position().quiet_limit(self.limit)?.saturating_sub(self.quiet_turns()))
    }

    /// The draw by rule that the players should know of now.
    pub fn draw_warning(&self) -> Option<DrawWarning> {
        if self.outcome().is_some() {
            return None;
        }
        if self.position().turns().iter().any(|&turn| self.draws_by_repetition(turn)) {
            return Some(DrawWarning::Repetition);
        }
        let turns_left = self.turns_to_limit().filter(|&left| left <= LIMIT_NOTICE)?;
        Some(DrawWarning::MoveLimit { turns_left })
    }

    /// Plays a turn, unless it is illegal or the game is over.
    pub fn play(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        if self.outcome().is_some() {
            return Err(IllegalTurn::GameOver);
        }
        self.play_on(turn)
    }

    /// Plays even after repetition or the move limit, as records do.
    pub fn play_on(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        if self.turns.len() >= MAX_GAME_TURNS {
            return Err(IllegalTurn::GameTooLong);
        }
        let position = self.position().play(turn)?;
        let quiet_turns = if turn.is_irreversible() { 0 } else { self.quiet_turns() + 1 };
        let number = self.move_number(self.turns.len());
        let move_number = move_number_after(number, &self.position(), &position);
        // No position returns after a placement or a capture.
        let first_quiet = self.positions.len().saturating_sub(quiet_turns.into());
        let occurrence = self.occurrences_from(first_quiet, &position) + 1;
        self.tallies.push(Tally { quiet_turns, occurrence, move_number });
        self.positions.push(position);
        self.turns.push(turn);
        Ok(())
    }

    /// Takes the last turn back and returns it.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.turns.pop()?;
        self.tallies.pop();
        self.positions.pop();
        Some(turn)
    }

    /// Takes back every turn after a ply.
    pub fn truncate(&mut self, ply: usize) {
        while self.turns.len() > ply {
            self.undo();
        }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.begins_like(other) && self.turns == other.turns
    }
}

impl Eq for Game {}

/// A game as it is serialised. Reading it checks every turn again.
#[derive(Serialize, Deserialize)]
struct Transcript {
    start: Position,
    limit: MoveLimit,
    counters: Counters,
    turns: Vec<Turn>,
}

impl From<Game> for Transcript {
    fn from(game: Game) -> Self {
        Self {
            start: game.start(),
            limit: game.limit,
            counters: game.counters(),
            turns: game.turns,
        }
    }
}

impl TryFrom<Transcript> for Game {
    type Error = IllegalTurn;

    fn try_from(transcript: Transcript) -> Result<Self, IllegalTurn> {
        let mut game = Self::taken_up(transcript.start, transcript.limit, transcript.counters);
        transcript.turns.into_iter().try_for_each(|turn| game.play_on(turn))?;
        Ok(game)
    }
}

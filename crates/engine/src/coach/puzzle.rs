//! Puzzles and their file. A puzzle carries all its answers, so solving one needs no search.

use std::fmt::Write;

use rules::{Phase, Position, Turn, Value, Variant};

use super::{Advice, Assessment, Idea, Line, reasons};

/// Its name among the data files.
pub const PUZZLE_FILE: &str = "puzzles.tsv";
const HEADING: &str = "dokuz-tas puzzles";
const VERSION: &str = "1";
/// A prime, so that the daily puzzle visits them all before it repeats.
const DAILY_STRIDE: u64 = 7919;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 1. Links and saved progress rely on it.
    pub number: u16,
    pub difficulty: Difficulty,
    pub position: Position,
    /// `win N`, or `draw` for a save. Only one first turn keeps it.
    pub value: Value,
    /// Every fastest way to win against the best defence, each without the turn that ends the
    /// game; or the one turn that saves, or that wins at once. All start with the same turn.
    pub lines: Vec<Vec<Turn>>,
}

/// What a puzzle makes of the solver's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Wrong,
    /// It is right, and the defence answers with this turn.
    Answered(Turn),
    Solved,
}

impl Puzzle {
    /// The mover's phase, except that an ending in which either side flies is about flying.
    pub fn phase_of(position: &Position) -> Phase {
        let phases = [*position, position.passed()].map(|p| p.phase(p.side_to_move()));
        if phases == [Phase::Moving, Phase::Flying] { Phase::Flying } else { phases[0] }
    }

    pub fn is_save(&self) -> bool {
        self.value == Value::Draw
    }

    pub fn is_one_mover(&self) -> bool {
        self.value == Value::Win(Some(1))
    }

    /// It is set by its kind, and not measured on people.
    pub fn rating(&self) -> f64 {
        match (self.value, self.difficulty) {
            (Value::Win(Some(1)), _) => 400.0,
            (Value::Win(Some(turns)), _) => 650.0 + 70.0 * f64::from(turns),
            (_, Difficulty::Easy) => 900.0,
            (_, Difficulty::Medium) => 1300.0,
            (_, Difficulty::Hard) => 1700.0,
        }
    }

    pub fn position_after(&self, played: &[Turn]) -> Position {
        played.iter().fold(self.position, |position, &turn| position.after(turn))
    }

    /// Judges a legal turn that follows `played`: the right turns so far, with their answers.
    pub fn judge(&self, played: &[Turn], turn: Turn) -> Judgement {
        if !self.is_save() && wins_at_once(&self.position_after(played), turn) {
            return Judgement::Solved;
        }
        match self.continuations(played).find(|rest| rest.first() == Some(&turn)) {
            Some([_, answer, ..]) => Judgement::Answered(*answer),
            Some(_) => Judgement::Solved,
            None => Judgement::Wrong,
        }
    }

    /// A right turn after `played`, with its reasons.
    pub fn advice(&self, played: &[Turn]) -> Option<Advice> {
        let position = self.position_after(played);
        let rest = self.continuations(played).next()?;
        let ending = || position.turns().into_iter().find(|&turn| wins_at_once(&position, turn));
        let turn = rest.first().copied().or_else(ending)?;
        let value = match self.value {
            Value::Win(Some(turns)) => Value::Win(Some(turns.saturating_sub(played.len() as u16))),
            value => value,
        };
        let continuation = rest.iter().skip(1).copied().collect();
        let line = Line { turn, assessment: Assessment::Exact(value), continuation };
        let mut ideas = reasons::ideas(&position, &line, &[]);
        if self.is_save() {
            ideas.retain(|idea| !matches!(idea, Idea::BestOf(_)));
            ideas.push(Idea::OnlyTurn);
        }
        Some(Advice { line, ideas })
    }

    fn continuations(&self, played: &[Turn]) -> impl Iterator<Item = &[Turn]> {
        self.lines.iter().filter_map(move |line| line.strip_prefix(played))
    }

    fn read(row: &str) -> Option<Self> {
        let fields: Vec<&str> = row.split('\t').collect();
        let [number, difficulty, variant, position, value, lines] = fields[..] else {
            return None;
        };
        let position = Position::parse(variant.parse::<Variant>().ok()?, position).ok()?;
        Some(Self {
            number: number.parse().ok()?,
            difficulty: Difficulty::ALL.into_iter().find(|known| known.id() == difficulty)?,
            position,
            value: value.parse().ok()?,
            lines: lines.split(',').map(|line| read_line(position, line)).collect::<Option<_>>()?,
        })
    }

    fn write(&self, text: &mut String) {
        let Self { number, difficulty, position, value, lines } = self;
        let line = |turns: &Vec<Turn>| {
            turns.iter().map(|turn| turn.notation(position.board())).collect::<Vec<_>>().join(" ")
        };
        let lines = lines.iter().map(line).collect::<Vec<_>>().join(",");
        let (difficulty, variant) = (difficulty.id(), position.variant());
        let _ = writeln!(text, "{number}\t{difficulty}\t{variant}\t{position}\t{value}\t{lines}");
    }
}

fn wins_at_once(position: &Position, turn: Turn) -> bool {
    position.after(turn).outcome().is_some_and(|outcome| outcome.winner.is_some())
}

fn read_line(mut position: Position, text: &str) -> Option<Vec<Turn>> {
    let play = |text| {
        let turn = position.parse_turn(text).ok()?;
        position = position.after(turn);
        Some(turn)
    };
    text.split(' ').map(play).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleFileError {
    #[error("the puzzle file is cut off or damaged")]
    Damaged,
    #[error("the puzzle file is of another version")]
    OtherVersion,
}

/// The puzzles, in the order of their numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSet(Vec<Puzzle>);

impl PuzzleSet {
    /// Numbers the puzzles in the given order.
    pub fn new(mut puzzles: Vec<Puzzle>) -> Self {
        puzzles.iter_mut().zip(1..).for_each(|(puzzle, number)| puzzle.number = number);
        Self(puzzles)
    }

    pub fn read(text: &str) -> Result<Self, PuzzleFileError> {
        use PuzzleFileError::{Damaged, OtherVersion};
        let mut rows = text.lines();
        let heading: Vec<&str> = rows.next().ok_or(Damaged)?.split('\t').collect();
        match heading[..] {
            [HEADING, VERSION, sum] if sum == checksum(rows.clone()) => {}
            [HEADING, version, _, ..] if version != VERSION => return Err(OtherVersion),
            _ => return Err(Damaged),
        }
        rows.map(Puzzle::read).collect::<Option<_>>().map(Self).ok_or(Damaged)
    }

    pub fn write(&self) -> String {
        let mut rows = String::new();
        self.0.iter().for_each(|puzzle| puzzle.write(&mut rows));
        format!("{HEADING}\t{VERSION}\t{}\n{rows}", checksum(rows.lines()))
    }

    pub fn all(&self) -> &[Puzzle] {
        &self.0
    }

    /// Those of one game.
    pub fn of(&self, variant: Variant) -> impl Iterator<Item = &Puzzle> + Clone {
        self.0.iter().filter(move |puzzle| puzzle.position.variant() == variant)
    }

    pub fn get(&self, number: u16) -> Option<&Puzzle> {
        self.0.iter().find(|puzzle| puzzle.number == number)
    }

    /// A game's puzzle of a day, counted from 1 January 1970. It is never a hard one, nor a one-mover.
    pub fn daily(&self, variant: Variant, day: u32) -> Option<&Puzzle> {
        let fits = |it: &&Puzzle| it.difficulty < Difficulty::Hard && !it.is_one_mover();
        let mut fitting = self.of(variant).filter(fits);
        let index = (u64::from(day) * DAILY_STRIDE).checked_rem(fitting.clone().count() as u64)?;
        fitting.nth(index as usize)
    }
}

/// Leaves line ends out, since a checkout may change them.
fn checksum<'a>(rows: impl Iterator<Item = &'a str>) -> String {
    let mut hasher = crc32fast::Hasher::new();
    rows.for_each(|row| hasher.update(row.as_bytes()));
    format!("{:08x}", hasher.finalize())
}

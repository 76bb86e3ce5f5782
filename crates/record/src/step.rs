//! What stands in the place of one turn, before the rules say what its captures are.

use rules::{MalformedTurn, Notation, Rules, Switch, Turn, TurnError};

use super::Cause;
use super::token::{Name, WrittenTurn};

pub const UNREADABLE: Cause = Cause::Turn(TurnError::Malformed(MalformedTurn::Shape));
pub const OFF_BOARD: Cause = Cause::Turn(TurnError::Malformed(MalformedTurn::UnknownPoint));
/// More than any turn has, or any full board calls for.
const CAPTURES_KEPT: usize = 4;

/// The comments, move numbers and asides before something.
pub type Place = [usize; 3];

#[derive(Clone)]
pub struct Step<'a> {
    /// For a take, a placement on the point of the stone.
    pub turn: Result<WrittenTurn, Cause>,
    pub line: u32,
    is_take: bool,
    text: &'a str,
    place: Place,
    /// Those that follow as tokens of their own.
    further: Vec<Capture<'a>>,
}

#[derive(Clone, Copy)]
pub struct Capture<'a> {
    pub name: Name,
    pub text: &'a str,
    pub line: u32,
    pub place: Place,
}

impl<'a> Step<'a> {
    pub fn new(turn: Result<WrittenTurn, Cause>, text: &'a str, line: u32, place: Place) -> Self {
        Self { turn, line, is_take: false, text, place, further: Vec::new() }
    }

    pub fn take(Capture { name, text, line, place }: Capture<'a>) -> Self {
        let turn = WrittenTurn { from: None, to: name, capture: None };
        Self { is_take: true, ..Self::new(Ok(turn), text, line, place) }
    }

    /// The points that it names.
    pub fn names(&self) -> impl Iterator<Item = Name> {
        let own = self.turn.iter().flat_map(|turn| [turn.from, Some(turn.to), turn.capture]);
        own.flatten().chain(self.further.iter().map(|capture| capture.name))
    }

    pub fn read_in(&mut self, notation: Notation) {
        self.turn = self.turn.map(|turn| turn.read_in(notation));
        for capture in &mut self.further {
            capture.name = capture.name.read_in(notation);
        }
    }

    pub fn add_capture(&mut self, capture: Capture<'a>) {
        if self.further.len() < CAPTURES_KEPT {
            self.further.push(capture);
        }
    }

    /// Leaves the placement, move or take alone.
    pub fn give_up_captures(&mut self) -> Vec<Capture<'a>> {
        let name = self.turn.as_mut().ok().and_then(|turn| turn.capture.take());
        let Self { text, line, place, .. } = *self;
        let first = name.map(|name| Capture { name, text, line, place });
        first.into_iter().chain(std::mem::take(&mut self.further)).collect()
    }

    /// The placement, move or take alone.
    pub fn without_captures(&self, rules: Rules) -> Result<Turn, Cause> {
        let mut bare = self.clone();
        bare.give_up_captures();
        bare.under(rules)
    }

    /// The turn, legal or not.
    pub fn under(&self, rules: Rules) -> Result<Turn, Cause> {
        let (written, board) = (self.turn?, rules.board());
        let most = if rules.has(Switch::DoubleCapture) { 3 } else { 1 };
        let count = self.further.len() + usize::from(written.capture.is_some());
        if self.is_take && !rules.has_takes() {
            return Err(UNREADABLE);
        } else if count > most || self.is_take && count > 0 {
            return Err(Cause::SecondCapture);
        }
        let turn = written.on(board).ok_or(OFF_BOARD)?;
        let add = |turn: Turn, it: &Capture| Some(turn.also_capturing(it.name.on(board)?));
        let turn = self.further.iter().try_fold(turn, add).ok_or(OFF_BOARD)?;
        Ok(if self.is_take { Turn::take(turn.to) } else { turn })
    }

    pub fn text(&self) -> String {
        self.further.iter().fold(self.text.to_owned(), |text, capture| text + " " + capture.text)
    }
}

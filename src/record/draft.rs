//! Gathering tokens into games, before any rule is applied.

use super::token::{Kind, Name, Score, Token, Word, WrittenTurn};
use super::{Cause, Comment, Prose, Tags, tags};
use crate::rules::{MalformedTurn, TurnError};

const UNREADABLE: Cause = Cause::Turn(TurnError::Malformed(MalformedTurn::Shape));

/// A game as it is written.
#[derive(Default)]
pub struct Draft<'a> {
    pub tags: Tags,
    pub prose: Vec<Prose>,
    pub comments: Vec<Comment>,
    pub steps: Vec<Step<'a>>,
    pub numbers: Vec<MoveNumber>,
    pub score: Option<Score>,
}

/// What stands in the place of one turn.
pub struct Step<'a> {
    pub turn: Result<WrittenTurn, Cause>,
    pub line: u32,
    /// The turn's text, and that of a capture that stands apart from it.
    pub text: [&'a str; 2],
}

#[derive(Clone, Copy)]
pub struct MoveNumber {
    pub value: u32,
    /// The steps before it.
    pub ply: usize,
}

pub fn gather<'a>(text: &'a str, tokens: &[Token<'a>]) -> Vec<Draft<'a>> {
    let (mut drafts, mut draft) = (Vec::<Draft>::new(), Draft::default());
    let mut remark_line = None;
    for token in tokens {
        // Words after the result, such as `1-0 in 20 moves`, take the rest of their line along.
        if draft.score.is_some() && matches!(token.kind, Kind::Word(_)) {
            remark_line = Some(token.line);
        }
        if remark_line == Some(token.line)
            && !matches!(token.kind, Kind::Number(1) | Kind::Tag { .. })
        {
            continue;
        }
        remark_line = None;
        if draft.ends_before(token.kind) {
            let next = Draft { prose: draft.take_closing_prose(), ..Draft::default() };
            drafts.push(std::mem::replace(&mut draft, next));
        }
        draft.add(token, &text[token.start..token.end]);
    }
    drafts.push(draft);
    drafts.retain(Draft::is_game);
    drafts
}

impl<'a> Draft<'a> {
    fn is_game(&self) -> bool {
        !self.steps.is_empty()
            || self.tags.get(tags::FEN).is_some()
            || (self.score.is_some() && !self.tags.is_empty())
    }

    fn ends_before(&self, kind: Kind) -> bool {
        match kind {
            Kind::Comment(_) | Kind::Result(_) | Kind::Word(_) | Kind::Prose => false,
            _ if self.score.is_some() => true,
            Kind::Tag { .. } => !self.steps.is_empty(),
            Kind::Number(number) => number == 1 && self.steps.len() >= 2,
            Kind::Turn(_) | Kind::Capture(_) => false,
        }
    }

    /// The lines after the last turn, which are the title of the game that follows.
    fn take_closing_prose(&mut self) -> Vec<Prose> {
        let last_line = self.steps.last().map_or(0, |step| step.line);
        self.prose.split_off(self.prose.partition_point(|prose| prose.line <= last_line))
    }

    fn add(&mut self, token: &Token, text: &'a str) {
        let (ply, line) = (self.steps.len(), token.line);
        let step = |turn| Step { turn, line, text: [text, ""] };
        match token.kind {
            Kind::Tag { name, value } => self.tags.push_written(name, value),
            Kind::Comment(text) => self.comments.push(Comment { ply, text: tags::one_line(text) }),
            Kind::Prose => self.prose.push(Prose { line, text: tags::one_line(text) }),
            Kind::Number(value) => self.numbers.push(MoveNumber { value, ply }),
            Kind::Result(_) if ply == 0 && self.tags.is_empty() => {}
            Kind::Result(score) => self.score = Some(score),
            Kind::Word(Word::Remark) => {}
            Kind::Word(_) => self.steps.push(step(Err(UNREADABLE))),
            Kind::Turn(turn) if self.is_next_number(turn) => {}
            Kind::Turn(turn) if self.mixes_dialects(turn) => self.steps.push(step(Err(UNREADABLE))),
            Kind::Turn(turn) => self.steps.push(step(Ok(turn))),
            Kind::Capture(name) => match self.steps.last_mut() {
                Some(last) => last.add_capture(name, text),
                None => self.steps.push(step(Err(UNREADABLE))),
            },
        }
    }

    /// Whether a turn names points by number in a game that names them by letter, or the reverse.
    fn mixes_dialects(&self, turn: WrittenTurn) -> bool {
        let first = self.steps.first().and_then(|step| step.turn.ok()).unwrap_or(turn);
        let mut names = [Some(turn.to), turn.capture].into_iter().flatten();
        names.any(|name| name.is_lettered() != first.to.is_lettered())
    }

    /// Whether it is the dotless number of a row that has no turn yet.
    fn is_next_number(&self, turn: WrittenTurn) -> bool {
        let next = self.numbers.last().filter(|last| last.ply + 2 == self.steps.len());
        self.mixes_dialects(turn) && next.is_some_and(|n| turn.bare_number() == Some(n.value + 1))
    }
}

impl<'a> Step<'a> {
    fn add_capture(&mut self, name: Name, text: &'a str) {
        self.text[1] = text;
        self.turn = self.turn.and_then(|turn| match turn.capture {
            None => Ok(WrittenTurn { capture: Some(name), ..turn }),
            Some(_) => Err(Cause::SecondCapture),
        });
    }
}

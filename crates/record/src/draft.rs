//! Gathering tokens into games, before any rule is applied.

use rules::{Counters, Notation};

use super::notes::{self, Doubt};
use super::numbering::{self, MoveNumber};
use super::ruleset::Statement;
use super::step::{Capture, Step, UNREADABLE};
use super::token::{Gist, Kind, Score, Token, Word, WrittenTurn};
use super::{Comment, Enclosure, Prose, RecordError, Tags, fen, tags};

/// A game as it is written.
#[derive(Clone, Default)]
pub struct Draft<'a> {
    pub tags: Tags,
    pub prose: Vec<Prose>,
    pub comments: Vec<Comment>,
    pub steps: Vec<Step<'a>>,
    pub asides: Vec<Aside<'a>>,
    pub numbers: Vec<MoveNumber>,
    pub score: Option<Score>,
    /// That of its variations. Its steps are lettered once it is known.
    pub notation: Notation,
    /// The tags again, with their lines.
    pub statements: Vec<Statement>,
    /// The fault after which the text could not be read.
    pub cut_short: Option<RecordError>,
    doubts: Vec<Doubt<'a>>,
    bracketed_turns: Vec<Doubt<'a>>,
}

/// Text between the tokens, which may hold glyphs and variations.
#[derive(Clone, Copy)]
pub struct Aside<'a> {
    /// The steps before it.
    pub ply: usize,
    pub text: &'a str,
    pub line: u32,
}

pub fn gather<'a>(
    text: &'a str,
    mut tokens: &[Token<'a>],
    cut_short: Option<RecordError>,
) -> Vec<Draft<'a>> {
    let (mut drafts, mut draft) = (Vec::<Draft>::new(), Draft::default());
    while let [token, rest @ ..] = tokens {
        // Words after the result, such as `1-0 in 20 moves`, take the rest of their line along.
        if draft.score.is_some() && matches!(token.kind, Kind::Word(_)) {
            let goes_along = |next: &&Token| {
                next.line == token.line && !matches!(next.kind, Kind::Number(1) | Kind::Tag { .. })
            };
            let length = rest.iter().take_while(goes_along).count();
            let remark = &text[token.start..tokens[length].end];
            draft.doubt(remark, token.line, notes::gist(remark));
            tokens = &rest[length..];
            continue;
        }
        if draft.ends_before(token.kind) {
            drafts.push(draft.finish());
        } else if draft.has_ended_without_moves(text, tokens) {
            draft.score = Some(Score::Unfinished);
            drafts.push(draft.finish());
        }
        draft.add(token, &text[token.start..token.end]);
        let end = rest.first().map(|next| next.start).or(cut_short.is_none().then_some(text.len()));
        draft.add_aside(token, &text[token.start..end.unwrap_or(token.end)]);
        tokens = rest;
    }
    if let Some(error) = cut_short {
        let opens_game = matches!(error, RecordError::Unclosed { what: Enclosure::Tag, .. });
        if opens_game && draft.ends_before(Kind::Tag { name: "", value: "" }) {
            drafts.push(draft.finish());
        }
        draft.cut_short = Some(error);
    }
    match drafts.last_mut() {
        Some(last) if !draft.is_game() => last.adopt_tags(draft),
        _ => drafts.push(draft),
    }
    drafts.retain(Draft::is_game);
    drafts
}

impl<'a> Draft<'a> {
    /// The first text that may hold a turn of the game, and that nothing shows to be a remark.
    pub fn open_doubt(&self) -> Option<&Doubt<'a>> {
        let turns = self.steps.len();
        let counts_pairs = numbering::counts_pairs(&self.numbers, turns);
        let checked = self.numbers.partition_point(|number| number.ply < turns);
        // A lost turn would put a later move number out of step.
        let is_open =
            |doubt: &&Doubt| doubt.numbers >= checked || !(counts_pairs || doubt.ply == 0);
        let are_replies = !counts_pairs && self.bracketed_turns.len() * 2 >= turns;
        let reply = self.bracketed_turns.first().filter(|_| are_replies);
        self.doubts.iter().find(is_open).into_iter().chain(reply).min_by_key(|doubt| doubt.ply)
    }

    fn is_game(&self) -> bool {
        !self.steps.is_empty()
            || self.cut_short.is_some()
            || self.tags.get(tags::FEN).is_some()
            || (self.score.is_some() && !self.tags.is_empty())
    }

    fn ends_before(&self, kind: Kind) -> bool {
        match kind {
            Kind::Tag { .. } => self.score.is_some() || !self.steps.is_empty(),
            Kind::Number(number) => {
                let follows_zero = self.numbers.last().is_some_and(|last| last.value == 0);
                let begins_anew = number == 0 || number == 1 && !follows_zero;
                self.score.is_some() || begins_anew && self.steps.len() >= 2
            }
            Kind::Turn(_) | Kind::Capture(_) => self.score.is_some(),
            _ => false,
        }
    }

    /// Whether the first of `tokens` is a tag of the next game, though this one has had no move,
    /// as in a collection of positions.
    fn has_ended_without_moves(&self, text: &str, tokens: &[Token]) -> bool {
        let (Kind::Tag { name, value }, Some(first)) = (tokens[0].kind, self.statements.first())
        else {
            return false;
        };
        let is_position = |name| tags::key(name) == tags::key(tags::FEN);
        let (position, is_repeated) = (self.tags.get(tags::FEN), self.tags.get(name).is_some());
        let before = &text[..tokens[0].start];
        let follows_gap = before[before.trim_end().len()..].matches('\n').nth(1).is_some();
        let begins_afresh = tags::key(name) == tags::key(&first.name);
        let has_position_ahead = || {
            let mut ahead = tokens.iter().take_while(|it| matches!(it.kind, Kind::Tag { .. }));
            ahead.any(|it| matches!(it.kind, Kind::Tag { name, .. } if is_position(name)))
        };
        match position {
            Some(position) if is_position(name) => position != tags::one_line(value),
            Some(_) => begins_afresh || follows_gap && (is_repeated || has_position_ahead()),
            None => begins_afresh && follows_gap && self.statements.len() > 1,
        }
    }

    /// Gives the game so far. The lines after its last turn stay, as the title of the next.
    fn finish(&mut self) -> Self {
        let last_line = self.steps.last().map_or(0, |step| step.line);
        let prose = self.prose.split_off(self.prose.partition_point(|p| p.line <= last_line));
        self.doubts.retain(|doubt| doubt.line <= last_line || doubt.gist == Gist::OpensWithTurn);
        std::mem::replace(self, Self { prose, ..Self::default() })
    }

    /// Tags below the last game are its own, unless they begin a set afresh.
    fn adopt_tags(&mut self, below: Self) {
        if below.statements.iter().take(1).all(|first| self.tags.get(&first.name).is_none()) {
            self.tags.append(below.tags);
            self.statements.extend(below.statements);
        }
        self.prose.extend(below.prose);
    }

    fn add(&mut self, token: &Token, text: &'a str) {
        let (ply, line) = (self.steps.len(), token.line);
        let place = [self.comments.len(), self.numbers.len(), self.asides.len()];
        let step = |turn| Step::new(turn, text, line, place);
        match token.kind {
            Kind::Tag { name, value } => {
                self.tags.push_written(name, value);
                self.statements.push(Statement::new(line, name, value));
            }
            Kind::Comment(text) => self.comments.push(Comment { ply, text: tags::in_lines(text) }),
            Kind::Note(note) => {
                self.comments.push(Comment { ply, text: tags::one_line(note) });
                self.doubt(text, line, notes::gist(note));
            }
            Kind::BracketedTurn if ply == 0 => {}
            Kind::BracketedTurn => {
                self.bracketed_turns.push(self.doubt_here(text, line, Gist::OpensWithTurn));
            }
            Kind::Prose(gist) => {
                self.prose.push(Prose { line, text: tags::one_line(text) });
                self.doubt(text, line, gist);
            }
            Kind::Number(value) => self.numbers.push(MoveNumber { value, ply }),
            Kind::Result(_) if ply == 0 && self.tags.is_empty() => {}
            Kind::Result(score) => self.close(score),
            Kind::Word(Word::Remark) => {}
            Kind::Word(_) => self.steps.push(step(Err(UNREADABLE))),
            Kind::Turn(turn) if self.is_next_number(turn) => {}
            Kind::Turn(turn) if self.mixes_dialects(turn) => self.steps.push(step(Err(UNREADABLE))),
            Kind::Turn(turn) => self.steps.push(step(Ok(turn))),
            Kind::Capture(name) => {
                let capture = Capture { name, text, line, place };
                match self.steps.last_mut() {
                    Some(last) => last.add_capture(capture),
                    None => self.steps.push(Step::take(capture)),
                }
            }
        }
    }

    /// Makes a turn of each capture that is written with the step at `ply`, as on a full board.
    pub fn part_captures(&mut self, ply: usize) {
        let captures = self.steps[ply].give_up_captures();
        for (capture, ply) in captures.into_iter().zip(ply + 1..) {
            let [comments, numbers, asides] = capture.place;
            let plies = (self.comments[comments..].iter_mut().map(|it| &mut it.ply))
                .chain(self.numbers[numbers..].iter_mut().map(|it| &mut it.ply))
                .chain(self.asides[asides..].iter_mut().map(|it| &mut it.ply))
                .chain(self.doubts.iter_mut().map(|it| &mut it.ply).filter(|at| **at >= ply));
            plies.for_each(|ply| *ply += 1);
            self.steps.insert(ply, Step::take(capture));
        }
    }

    /// `text` runs from a token up to the next.
    fn add_aside(&mut self, token: &Token, text: &'a str) {
        let (own, after) = text.split_at(token.end - token.start);
        let (text, line) = match token.kind {
            Kind::BracketedTurn => (text, token.line),
            // The end of a title, as in `Club night (round 2)`.
            Kind::Prose(_) if !after.trim_start_matches([' ', '\t']).starts_with('\n') => return,
            _ => (after, token.line + own.matches('\n').count() as u32),
        };
        if !text.trim().is_empty() {
            self.asides.push(Aside { ply: self.steps.len(), text, line });
        }
    }

    /// Those of its FEN, but for a first move that the record numbers otherwise.
    pub fn counters(&self) -> Counters {
        let counters = self.tags.get(tags::FEN).map(fen::counters).unwrap_or_default();
        let written = self.numbers.first().filter(|number| number.ply == 0);
        let written = written.and_then(|number| number.value.try_into().ok());
        Counters { move_number: written.unwrap_or(counters.move_number), ..counters }
    }

    /// A numbered game with a result is PGN, whose comments may speak of any turns.
    fn close(&mut self, score: Score) {
        if self.score.replace(score).is_none() && !self.numbers.is_empty() {
            self.doubts.retain(|doubt| doubt.gist == Gist::OpensWithTurn);
        }
    }

    fn doubt(&mut self, text: &'a str, line: u32, gist: Gist) {
        let is_reply_due = self.steps.len() % 2 == 1 && self.score.is_none();
        if matches!(gist, Gist::Line | Gist::OpensWithTurn)
            || (gist == Gist::OneTurn && is_reply_due)
        {
            self.doubts.push(self.doubt_here(text, line, gist));
        }
    }

    fn doubt_here(&self, text: &'a str, line: u32, gist: Gist) -> Doubt<'a> {
        Doubt { text, line, ply: self.steps.len(), numbers: self.numbers.len(), gist }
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

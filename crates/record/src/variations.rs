//! Glyphs and variations: what stands between the turns of a game, and has no bearing on it.
//!
//! No fault here refuses a game. What cannot be played is kept as a comment.

use rules::{MalformedTurn, Notation, Side, Turn};

use super::cursor::Cursor;
use super::draft::{Aside, Draft};
use super::step::OFF_BOARD;
use super::token::{Kind, Name, Word, WrittenTurn};
use super::{Cause, Glyph, NodeId, Record, Study, TurnFault, enclosed, shapes, tags};

/// The whole tree of a game whose main line has been played, and the faults of its variations.
pub fn study(draft: &Draft, record: &Record) -> (Study, Vec<TurnFault>) {
    let study = Study::new(&record.game, &draft.tags, record.ending);
    let main_line: Vec<NodeId> = study.line_from(NodeId::START).collect();
    let first_turn = draft.steps.first().and_then(|step| step.turn.ok());
    let mut reader = Reader {
        study,
        faults: Vec::new(),
        is_lettered: first_turn.is_none_or(|turn| turn.to.is_lettered()),
        notation: draft.notation,
    };
    for comment in &record.comments {
        reader.comment(main_line[comment.ply], &comment.text);
    }
    for &Aside { ply, text, line } in draft.asides.iter().filter(|it| it.ply < main_line.len()) {
        let mut cursor = Cursor::new(text);
        cursor.line = line;
        while cursor.peek().is_some() {
            if !reader.mark(&mut cursor, main_line[ply]) {
                cursor.bump();
            }
        }
    }
    reader.study.tidy();
    (reader.study, reader.faults)
}

struct Reader {
    study: Study,
    faults: Vec<TurnFault>,
    /// In such a game `(12)` is no turn.
    is_lettered: bool,
    notation: Notation,
}

impl Reader {
    fn comment(&mut self, id: NodeId, text: &str) {
        self.study.annotation_mut(id).comment.extend([" ", text]);
    }

    /// Reads a glyph or a variation of the turn `id`, if one stands here.
    fn mark(&mut self, cursor: &mut Cursor, id: NodeId) -> bool {
        if cursor.eat("(").is_some() {
            self.variation(cursor, id);
        } else if let Some(glyph) = Glyph::read(cursor) {
            let glyphs = &mut self.study.annotation_mut(id).glyphs;
            if id != NodeId::START && !glyphs.contains(&glyph) {
                glyphs.push(glyph);
            }
        } else {
            return false;
        }
        true
    }

    /// Reads up to and with the closing bracket.
    fn variation(&mut self, cursor: &mut Cursor, replaced: NodeId) {
        let (mut last, mut lead, mut number) = (None, String::new(), None);
        // What is not played is quoted from here, with its move number.
        let mut unplayed = *cursor;
        loop {
            cursor.skip_while(shapes::is_filler);
            let start = *cursor;
            if cursor.peek().is_none() || cursor.eat(")").is_some() {
                break;
            } else if let Some(text) = remark(cursor) {
                match last {
                    Some(last) => self.comment(last, text),
                    None => lead.extend([" ", text]),
                }
            } else if !last.is_some_and(|last| self.mark(cursor, last)) {
                let played = match shapes::piece(cursor, 0) {
                    None | Some(Kind::Result(_)) => continue,
                    Some(Kind::Number(value)) => {
                        number = Some((
                            value,
                            cursor.peek() == Some('.') || cursor.since(start).ends_with('…'),
                        ));
                        continue;
                    }
                    Some(Kind::Turn(turn)) if turn.to.is_lettered() == self.is_lettered => {
                        let parent = last.or_else(|| self.fork(replaced, number));
                        parent.map(|parent| (parent, self.play(parent, turn, cursor)))
                    }
                    Some(Kind::Capture(name)) if self.has_takes() => {
                        let parent = last.or_else(|| self.fork(replaced, number));
                        parent.map(|parent| (parent, self.take(parent, name)))
                    }
                    Some(Kind::Word(Word::Garbled)) => {
                        last.map(|last| (last, Err(Cause::Turn(MalformedTurn::Shape.into()))))
                    }
                    Some(_) => None,
                };
                if let Some((parent, Err(cause))) = played {
                    self.report(parent, cause, start.line, cursor.since(start));
                }
                let Some((_, Ok(id))) = played else {
                    *cursor = unplayed;
                    let rest = enclosed::rest_of_variation(cursor).unwrap_or_default();
                    match last {
                        Some(last) => self.comment(last, &format!("({})", rest.trim())),
                        None => lead.extend([" (", rest.trim(), ")"]),
                    }
                    break;
                };
                self.study.annotation_mut(id).lead = std::mem::take(&mut lead);
                last = Some(id);
            }
            unplayed = *cursor;
        }
        self.comment(replaced, &lead);
    }

    /// Where a variation branches off: before the turn that it follows, as PGN has it, or after that
    /// turn if its first move number says so. Before the first turn there is no variation.
    fn fork(&mut self, replaced: NodeId, number: Option<(u32, bool)>) -> Option<NodeId> {
        let (turn, parent) = (self.study[replaced].turn?, self.study[replaced].parent);
        let own_number = u32::from(self.study.move_number(replaced));
        let goes_on = match self.study[parent].position.side_to_move() {
            Side::White => number == Some((own_number, true)),
            Side::Black => number == Some((own_number + 1, false)),
        };
        match goes_on {
            true if self.study[replaced].children.is_empty() => {
                self.study.branch(parent, turn).ok()
            }
            true => Some(replaced),
            false => Some(parent),
        }
    }

    /// Reads on over the captures that stand apart from the turn.
    fn play(
        &mut self,
        parent: NodeId,
        turn: WrittenTurn,
        cursor: &mut Cursor,
    ) -> Result<NodeId, Cause> {
        let position = self.study[parent].position;
        let mut turn = turn.read_in(self.notation).on(position.board()).ok_or(OFF_BOARD)?;
        let goes_on = |turn: Turn| match position.play(turn) {
            Ok(after) => !turn.has_capture() && !after.must_take(),
            Err(cause) => !turn.has_capture() || cause.lacks_capture(),
        };
        while goes_on(turn)
            && let Some(name) = cursor.attempt(detached_capture)
        {
            turn = turn
                .also_capturing(name.read_in(self.notation).on(position.board()).ok_or(OFF_BOARD)?);
        }
        self.branch(parent, turn)
    }

    fn has_takes(&self) -> bool {
        self.study[NodeId::START].position.rules().has_takes()
    }

    fn take(&mut self, parent: NodeId, name: Name) -> Result<NodeId, Cause> {
        let stone =
            name.read_in(self.notation).on(self.study[parent].position.board()).ok_or(OFF_BOARD)?;
        self.branch(parent, Turn::take(stone))
    }

    fn branch(&mut self, parent: NodeId, turn: Turn) -> Result<NodeId, Cause> {
        self.study.branch(parent, turn).map_err(|illegal| Cause::Turn(illegal.into()))
    }

    fn report(&mut self, parent: NodeId, cause: Cause, line: u32, text: &str) {
        let position = self.study[parent].position;
        self.faults.push(TurnFault {
            variant: position.variant(),
            side: position.side_to_move(),
            number: u32::from(self.study.next_move_number(parent)),
            line,
            text: tags::excerpt(text.trim_end_matches(')')),
            cause,
        });
    }
}

/// The text of `{a comment}` or `; a comment`.
fn remark<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    if cursor.peek() == Some('{') {
        return cursor.attempt(|ahead| enclosed::comment(ahead).ok());
    }
    let is_comment = cursor.follows_space();
    cursor.eat(";")?;
    let start = *cursor;
    cursor.skip_while(|c| is_comment && c != '\n');
    Some(cursor.since(start))
}

fn detached_capture(cursor: &mut Cursor) -> Option<Name> {
    cursor.skip_while(shapes::is_filler);
    shapes::capture(cursor)
}

//! A study beside the game that it notes on. Its main line is what was played, and no more.
//!
//! PGN has no place for turns after a game's last, so they follow a twin of that turn.

use rules::Notation;

use super::tags::{RESULT, TERMINATION};
use super::{NodeId, Study, write};

impl Study {
    /// The twin of a turn, if that is the last of the main line and has one.
    pub fn twin(&self, id: NodeId) -> Option<NodeId> {
        if id == NodeId::START || id != self.end_of_line(NodeId::START) {
            return None;
        }
        let mut others = self[self[id].parent].children.iter().copied().skip(1);
        others.find(|&other| self[other].turn == self[id].turn)
    }

    /// Where the turns belong that are tried after a node, so that the main line grows no longer.
    pub fn beyond(&mut self, id: NodeId) -> NodeId {
        match self[id].turn.filter(|_| id == self.end_of_line(NodeId::START)) {
            Some(turn) => self.twin(id).unwrap_or_else(|| self.push(self[id].parent, turn)),
            None => id,
        }
    }

    /// Takes its main line and its result from `game`, and keeps all else as variations. A game
    /// with no turn changes nothing, as no variation can stand before the first.
    pub fn follow_game(&mut self, game: &Self) {
        let mut at = NodeId::START;
        for turn in game.turns_to(game.end_of_line(NodeId::START)) {
            if let Some(twin) = self[at].children.is_empty().then(|| self.twin(at)).flatten() {
                self.absorb(twin, at);
            }
            at = self.child(at, turn).unwrap_or_else(|| self.push(at, turn));
            self.put_first(at);
        }
        let Some(last) = self[at].turn else { return };
        if !self[at].children.is_empty() {
            let twin = self.push(self[at].parent, last);
            self.move_children(at, twin);
        }
        let end = |study: &Self| (study.tags().result(), study.tags().ending());
        if end(self) != end(game) {
            for name in [RESULT, TERMINATION] {
                self.set_tag(name, game.tags().get(name).unwrap_or_default());
            }
        }
    }

    /// The game has gone on, so its former last turn needs no twin.
    fn absorb(&mut self, twin: NodeId, into: NodeId) {
        let noted = self[twin].annotation.clone();
        self.annotate(into, |own| {
            own.comment.extend([" ", &noted.lead, " ", &noted.comment]);
            own.drawings.retain(|it| noted.drawings.iter().all(|other| other.points != it.points));
            own.drawings.extend(noted.drawings);
            own.glyphs.retain(|glyph| !noted.glyphs.contains(glyph));
            own.glyphs.extend(noted.glyphs);
        });
        self.move_children(twin, into);
        self.delete(twin);
    }

    /// For a game with no turn: that game, with all of this study as a comment before it.
    pub fn quoted_in(&self, mut game: Self) -> Self {
        let lines = write::lines(self, Notation::Letters).join(" ").replace("[%", "[");
        let mut noted = self[NodeId::START].annotation.clone();
        if !lines.is_empty() {
            noted.comment.extend([" (", &lines, ")"]);
        }
        game.annotate(NodeId::START, |start| *start = noted);
        for (name, value) in self.tags().all().filter(|(name, _)| !Self::is_of_the_result(name)) {
            game.set_tag(name, value);
        }
        game
    }
}

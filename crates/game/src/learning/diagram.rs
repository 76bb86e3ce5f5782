//! The booklet's diagrams. Each states its point as data, which is both drawn and tested.

use rules::{Game, Memory, MoveLimit, Reason, Side, Turn};
use texts::{Locale, Text, msg};

use super::Scene;
use crate::input::BoardView;
use crate::wording::names;

#[derive(Debug, PartialEq, Eq)]
pub struct Diagram {
    pub scene: Scene,
    pub shows: Shows,
    pub caption: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shows {
    /// The board has this many points and mills.
    Board { points: u32, mills: usize },
    /// These stones stand in mills, and no others do.
    Mills(&'static str),
    /// A stone can go to these points, and to no others.
    Reach { from: &'static str, to: &'static str },
    /// A placement closes a mill, which can take these stones and no others.
    Captures { after: &'static str, stones: &'static str },
    /// These turns are legal, and the game goes on.
    Play(&'static str),
    /// The last of these turns ends the game.
    Ending(&'static str, Reason),
}

/// One state of a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    pub view: BoardView,
    pub memory: Memory,
    /// The turn that leads to the next picture.
    pub next: Option<Turn>,
}

impl Diagram {
    /// The game that it plays out.
    ///
    /// # Panics
    /// If a turn is illegal. Diagrams are constants, and the tests visit them all.
    pub fn game(&self) -> Game {
        let mut game = Game::from_position(self.scene.position(), MoveLimit::default());
        if let Shows::Play(turns) | Shows::Ending(turns, _) = self.shows {
            for text in turns.split(' ') {
                let turn = Turn::parse(game.rules(), text).expect("a turn");
                game.play(turn).expect("a legal turn");
            }
        }
        game
    }

    /// One picture before each turn, and one at the end.
    pub fn pictures(&self) -> Vec<Picture> {
        let game = self.game();
        let picture = |(ply, position): (usize, _)| {
            let last_turn = ply.checked_sub(1).map(|last| game.turns()[last]);
            let view = self.marked(BoardView::still(position, last_turn));
            Picture {
                view,
                memory: *game.positions()[ply].memory(),
                next: game.turns().get(ply).copied(),
            }
        };
        game.positions().iter().enumerate().map(picture).collect()
    }

    fn marked(&self, mut view: BoardView) -> BoardView {
        let points = |names| self.scene.points(names);
        match self.shows {
            Shows::Mills(stones) => view.mills = points(stones),
            Shows::Reach { from, to } => {
                view.selected = points(from).first();
                view.targets = points(to);
            }
            Shows::Captures { after, stones } => {
                view.stones.white |= points(after);
                view.mills = view.stones.white;
                view.capturable = points(stones);
            }
            Shows::Board { .. } | Shows::Play(_) | Shows::Ending(..) => {}
        }
        view
    }
}

/// What a picture of the board shows, for those who cannot see it: "White: a7, d7. Black: b4."
pub fn describe(language: Locale, view: &BoardView) -> String {
    let board = view.variant.board();
    let sentence = |side: Side| {
        let points: Vec<&str> = view.stones[side].iter().map(|point| board.name(point)).collect();
        let text = match points.is_empty() {
            true => msg!("{0}: no stones on the board."),
            false => msg!("a colour and its points", "{0}: {1}."),
        };
        text.with(language, &[&names::side(side).get(language), &points.join(", ")])
    };
    Side::BOTH.map(sentence).join(" ")
}

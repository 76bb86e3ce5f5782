//! One opening of the guide.

use engine::coach::{Assessment, Comparison, Line};
use record::{Glyph, NodeId, Study, Tags};
use rules::{Game, Turn, Value, Variant};
use texts::{Text, msg};

use crate::mistakes::Card;

/// What shows on the board of a turn that loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    Threat,
    TwoThreats,
    AllowsTwoThreats,
}

impl Trap {
    /// It is given the turn.
    pub fn sentence(self) -> Text {
        match self {
            Self::Threat => msg!("{0} threatens a mill, and yet it loses."),
            Self::TwoThreats => msg!("{0} makes two threats at once, and yet it loses."),
            Self::AllowsTwoThreats => msg!("{0} allows two threats at once, and loses."),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Opening {
    pub name: Text,
    pub plan: Text,
    /// The first turns of its lines, which make it this opening.
    pub named_turns: usize,
    /// Each goes through the placing, and each of its turns keeps the draw.
    pub(super) lines: [&'static str; 2],
    /// After so many turns of the first line: a turn that loses, and the play that shows it.
    pub(super) trap: (Trap, usize, &'static str),
}

impl Opening {
    pub fn lines(&self) -> [Game; 2] {
        self.lines.map(|turns| played_on(Game::new(Variant::Nine), turns))
    }

    pub fn trap(&self) -> Trap {
        self.trap.0
    }

    /// The game in which the trap is sprung, and the number of turns before the error.
    pub fn sprung(&self) -> (Game, usize) {
        let ([mut game, _], (_, ply, turns)) = (self.lines(), self.trap);
        game.truncate(ply);
        (played_on(game, turns), ply)
    }

    /// The trap's error. It stands for the opening among a person's cards.
    pub fn card(&self) -> Card {
        let (game, ply) = self.sprung();
        Card { position: game.positions()[ply], played: game.turns()[ply] }
    }

    /// The trap beside the first line.
    pub fn comparison(&self) -> Comparison {
        let ((sprung, ply), [sound, _]) = (self.sprung(), self.lines());
        let line = |game: &Game, value| Line {
            turn: game.turns()[ply],
            assessment: Assessment::Exact(value),
            continuation: game.turns()[ply + 1..].to_vec(),
        };
        Comparison::new(
            &sound.positions()[ply],
            line(&sprung, Value::Loss(None)),
            line(&sound, Value::Draw),
            &[],
        )
    }

    /// The second line and the trap are its variations. `say` words a text about a turn.
    pub fn study(&self, say: impl Fn(Text, &str) -> String) -> Option<Study> {
        let tags = Tags::default().with("Event", &say(self.name, ""));
        let mut study = Study::new(&Game::new(Variant::Nine), &tags, None);
        let ([first, second], (sprung, ply)) = (self.lines(), self.sprung());
        let mut play = |turns: &[Turn]| {
            turns.iter().try_fold(NodeId::START, |at, &turn| study.play(at, turn).ok())
        };
        let named = play(&first.turns()[..self.named_turns])?;
        for game in [&first, &second, &sprung] {
            play(game.turns())?;
        }
        let error = play(&sprung.turns()[..=ply])?;
        study.annotate(named, |noted| noted.comment = say(self.plan, ""));
        study.annotate(error, |noted| {
            noted.comment =
                say(self.trap().sentence(), &sprung.turns()[ply].notation(sprung.rules().board()));
            noted.glyphs = vec![Glyph::BLUNDER];
        });
        Some(study)
    }
}

/// # Panics
/// If a turn is illegal. Openings are constants, and the tests visit them all.
fn played_on(mut game: Game, turns: &str) -> Game {
    for text in turns.split(' ') {
        let turn = Turn::parse(game.rules(), text).expect("a turn");
        game.play(turn).expect("a legal turn");
    }
    game
}

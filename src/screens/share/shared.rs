//! What is shared, a game, its study or one of its positions, in each of the forms that it can take.

use game::study::packing::{self, LONGEST_LINK};
use game::wording::{house, names};
use game::{SavedGame, link};
use record::Study;
use rules::{Game, Position, Side};
use texts::{Locale, Text, msg};

use crate::browser::history;
use crate::route::Subject;
use crate::screens::ScreenProps;
use crate::screens::game_record::GameRecord;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Game,
    Study,
    Position,
}

impl Kind {
    pub fn name(self) -> Text {
        match self {
            Self::Game => msg!("Whole game"),
            Self::Study => msg!("Study"),
            Self::Position => msg!("This position"),
        }
    }
}

pub struct Shared {
    pub kind: Kind,
    saved: SavedGame,
    /// What its PGN holds.
    study: Study,
    /// A study's own, for printing it.
    pub packed: Option<String>,
    pub url: String,
    /// Its link is the invitation to a game that is being played live.
    pub is_live: bool,
}

impl Shared {
    /// All that a screen can share. The first is what it was opened for.
    pub fn all(screen: &ScreenProps) -> Vec<Self> {
        let language = screen.language();
        let position = Self::position(&screen.game.game, screen.ply, language);
        if let Subject::PackedStudy(packed) = screen.subject() {
            let study = packing::unpack(packed).and_then(|it| Self::study(it, &screen.game));
            return study.into_iter().chain([position]).collect();
        }
        let record = GameRecord::of(screen);
        let noted = record.study(screen.studies(), 0, language).study().clone();
        let mut game = Self::game(record, language);
        if noted.game() == game.saved.game {
            game.study = noted.clone();
        }
        let study = Some(noted).filter(Study::is_annotated);
        let study = study.and_then(|study| Self::study(study, &game.saved));
        [game].into_iter().chain(study).chain([position]).collect()
    }

    fn game(record: GameRecord, language: Locale) -> Self {
        let (study, GameRecord { saved, invitation }) = (record.line(language), record);
        let is_live = invitation.is_some();
        let fragment = invitation.unwrap_or_else(|| link::game(&saved));
        let url = history::address_of(&fragment);
        Self { kind: Kind::Game, packed: None, url, is_live, saved, study }
    }

    /// Its picture is the last position of `shown`.
    fn study(study: Study, shown: &SavedGame) -> Option<Self> {
        let packed = packing::pack(&study).ok()?;
        let url = history::address_of(&packing::link(&packed));
        let saved = SavedGame { seat: None, counts: None, ..shown.clone() };
        Some(Self { kind: Kind::Study, packed: Some(packed), url, is_live: false, saved, study })
    }

    /// The position after `ply` turns, as the start of a game between two people.
    fn position(game: &Game, ply: usize, language: Locale) -> Self {
        let position = game.positions().get(ply).copied().unwrap_or(game.position());
        let start = SavedGame::new(Game::from_position(position, game.limit()), Default::default());
        Self { kind: Kind::Position, ..Self::game(GameRecord::bare(start), language) }
    }

    pub fn is_too_long_for_a_link(&self) -> bool {
        self.kind == Kind::Study && self.url.len() > LONGEST_LINK
    }

    /// The fragment for a frame. An invitation is none, as it holds the key to a seat.
    pub fn embedded(&self) -> Option<String> {
        let (_, fragment) = self.url.split_once('#').filter(|_| !self.is_live)?;
        (!self.is_too_long_for_a_link()).then(|| fragment.to_owned())
    }

    pub fn last_position(&self) -> Position {
        self.saved.game.position()
    }

    pub fn is_turn_to_send(&self) -> bool {
        self.saved.seat.is_some()
    }

    pub fn is_playable_by_link(&self) -> bool {
        self.saved.is_between_people() && self.saved.outcome().is_none()
    }

    pub fn pgn(&self) -> String {
        self.study.pgn()
    }

    /// What a picture of the stones leaves out: the rules, who is to move, and the hands.
    pub fn caption(&self, language: Locale) -> [String; 2] {
        let position = self.last_position();
        let mover = names::side(position.side_to_move()).get(language);
        let to_move = msg!("{0} to move").with(language, &[&mover]);
        let state = match (self.saved.outcome(), Side::BOTH.map(|side| position.hand(side))) {
            (Some(outcome), _) => names::result(language, outcome),
            (None, [0, 0]) => to_move,
            (None, [white, black]) => msg!("{0} · in hand: White {1}, Black {2}")
                .with(language, &[&to_move, &white, &black]),
        };
        [house::name(language, self.saved.game.rules()), state]
    }
}

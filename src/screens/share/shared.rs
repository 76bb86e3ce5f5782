//! What is shared, a game, its study or one of its positions, in each of the forms that it can take.

use game::people::People;
use game::study::packing::{self, LONGEST_LINK};
use game::wording::{house, names};
use game::{SavedGame, Seats, link};
use record::{Node, Study};
use rules::{Game, Notation, Side};
use texts::{Locale, Text, msg};

use crate::browser::history;
use crate::route::Subject;
use crate::screens::ScreenProps;
use crate::screens::game_record::{GameRecord, result_in_words};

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
    /// The fragment for a frame. An invitation is none, as it holds the key to a seat.
    pub embedded: Option<String>,
    /// Its link is the invitation to a game that is being played live.
    pub is_live: bool,
    /// Someone on this device is named in it, and so in its link only if the player wishes.
    pub has_own_names: bool,
}

impl Shared {
    /// All that a screen can share. The first is what it was opened for.
    pub fn all(screen: &ScreenProps, shows_names: bool) -> Vec<Self> {
        let language = screen.language();
        let position = Self::position(&screen.game.game, screen.ply, language);
        if let Subject::PackedStudy(packed) = screen.subject() {
            let seats = GameRecord::stored(screen, screen.game.id).map(|it| it.saved.seats);
            let study = packing::unpack(packed).map(|study| {
                Self::study(study, seats.unwrap_or_default(), &screen.people, shows_names)
            });
            // Its picture is of the turn that Analysis shows.
            let shown = |study: Self| Self { saved: (*screen.game).clone(), ..study };
            return study.flatten().map(shown).into_iter().chain([position]).collect();
        }
        let record = GameRecord::of(screen);
        let noted = record.study(screen.studies(), 0, language).study().clone();
        let (concealed, line) = (screen.people.conceal(&record.saved), record.line(language));
        let mut game = Self::game(record, (!shows_names).then_some(&concealed), language);
        game.has_own_names = concealed != game.saved && !game.is_live;
        let is_played = !game.saved.game.turns().is_empty();
        game.study = if is_played { noted.clone() } else { noted.quoted_in(line) };
        let has_notes = noted.is_annotated() || noted.game() != game.saved.game;
        let study =
            Self::study(noted, game.saved.seats, &screen.people, shows_names).filter(|_| has_notes);
        if let Some(fragment) =
            study.as_ref().and_then(|it| it.embedded.clone()).filter(|_| is_played)
        {
            game.embedded = game.embedded.and(Some(fragment));
        }
        [game].into_iter().chain(study).chain([position]).collect()
    }

    /// `linked` is what its link holds in place of the game itself.
    fn game(record: GameRecord, linked: Option<&SavedGame>, language: Locale) -> Self {
        let (study, GameRecord { saved, invitation }) = (record.line(language), record);
        let (is_live, fragment) = (invitation.is_some(), link::game(linked.unwrap_or(&saved)));
        let url = history::address_of(invitation.as_ref().unwrap_or(&fragment));
        let embedded = (!is_live).then_some(fragment);
        Self {
            kind: Kind::Game,
            packed: None,
            url,
            embedded,
            is_live,
            has_own_names: false,
            saved,
            study,
        }
    }

    /// `seats` are those of its game.
    fn study(study: Study, seats: Seats, people: &People, shows_names: bool) -> Option<Self> {
        let concealed = people.conceal_in_study(&study, seats);
        let fragment =
            packing::link(&packing::pack(if shows_names { &study } else { &concealed }).ok()?);
        let url = history::address_of(&fragment);
        Some(Self {
            kind: Kind::Study,
            saved: SavedGame::new(study.game(), Seats::default()),
            packed: packing::pack(&study).ok(),
            embedded: (url.len() <= LONGEST_LINK).then_some(fragment),
            url,
            is_live: false,
            has_own_names: concealed != study,
            study,
        })
    }

    /// The position after `ply` turns, as the start of a game between two people.
    fn position(game: &Game, ply: usize, language: Locale) -> Self {
        let position = game.positions().get(ply).copied().unwrap_or(game.position());
        let start = SavedGame::new(Game::from_position(position, game.limit()), Seats::default());
        Self { kind: Kind::Position, ..Self::game(GameRecord::bare(start), None, language) }
    }

    pub fn is_too_long_for_a_link(&self) -> bool {
        self.kind == Kind::Study && self.url.len() > LONGEST_LINK
    }

    /// What its picture shows.
    pub fn last_turn(&self) -> &Node {
        &self.study[self.study.follow(self.saved.game.turns())]
    }

    pub fn is_turn_to_send(&self) -> bool {
        self.saved.seats.own_side_facing_friend().is_some()
    }

    pub fn pgn(&self, notation: Notation) -> String {
        self.study.pgn_in(notation)
    }

    /// What a picture of the stones leaves out: the rules, who is to move, and the hands.
    pub fn caption(&self, language: Locale) -> [String; 2] {
        let (position, result) =
            (self.last_turn().position, result_in_words(&self.study, language));
        let mover = names::side(position.side_to_move()).get(language);
        let to_move = msg!("{0} to move").with(language, &[&mover]);
        let state = match (
            result.filter(|_| self.saved.game.turns() == self.study.game().turns()),
            Side::BOTH.map(|side| position.hand(side)),
        ) {
            (Some(result), _) => result,
            (None, [0, 0]) => to_move,
            (None, [white, black]) => msg!("{0} · in hand: White {1}, Black {2}")
                .with(language, &[&to_move, &white, &black]),
        };
        [house::name(language, self.saved.game.rules()), state]
    }
}

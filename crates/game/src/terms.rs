//! What is agreed before a game.

use engine::Level;
use rules::{BySide, MoveLimit, Rules, Side, Variant};

use crate::fields::Fields;
use crate::people::Person;
use crate::saved::against_computer;
use crate::storage::game_text;
use crate::{GameId, Player, Session, TimeControl};

/// The one thing that New game asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    Computer(Level),
    Here,
    /// Live, or else by link.
    Far {
        can_be_live: bool,
    },
}

/// The game, its players, and how long it may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    pub players: BySide<Player>,
    pub limit: MoveLimit,
    /// The wins that take the match, if it is one.
    pub wins: Option<u32>,
    pub clock: Option<TimeControl>,
    /// This device's side, in play by link.
    pub seat: Option<Side>,
    /// If so, there is a seat, and the game starts by its [`Self::invitation`].
    pub is_live: bool,
}

impl Terms {
    /// Whether the level `unbeatable` would begin in a position that is lost.
    pub fn dooms_unbeatable(&self) -> bool {
        self.rules.variant() == Variant::ThreeDiagonals
            && self.players.black == Player::Computer(Level::Unbeatable)
    }

    /// A person who has never set a game up gets those of the game on the board.
    pub fn remembered(person: &Person, on_board: &Session) -> Self {
        person.terms.unwrap_or_else(|| on_board.terms())
    }

    pub fn read(text: &str) -> Option<Self> {
        let terms = game_text::read(text, 0).ok()?.terms();
        Some(Self { is_live: Fields::new(text).has("live"), ..terms })
    }

    /// The stored form of its blank game.
    pub fn text(&self) -> String {
        self.written(GameId(1))
    }

    /// The fragment that starts it live.
    pub fn invitation(&self) -> String {
        self.written(GameId::default())
    }

    fn written(&self, id: GameId) -> String {
        let live = if self.is_live { "&live=new" } else { "" };
        game_text::write(&Session::new(*self, id, 0)) + live
    }

    /// The person's side and the level, if it is a game between the two.
    pub fn against_computer(&self) -> Option<(Side, Level)> {
        against_computer(self.players)
    }

    /// The level that the person would meet now.
    pub fn level_for(&self, person: &Person, on_board: &Session) -> Level {
        let is_own = on_board.person == person.id && !on_board.is_guest && !on_board.is_blank();
        let level = |game: Option<(Side, Level)>| game.map(|(_, level)| level);
        let last = level(on_board.saved.against_computer()).filter(|_| is_own).or(person.level);
        self.offered(last.or(level(self.against_computer())).unwrap_or(Level::One))
    }

    /// The same game in other company.
    pub fn with(mut self, company: Company) -> Self {
        let own = self.against_computer().map_or(Side::White, |(side, _)| side);
        let seat = self.seat.take();
        self.players = BySide::default();
        match company {
            Company::Computer(level) => self.players[own.opponent()] = Player::Computer(level),
            Company::Here => {}
            Company::Far { can_be_live } => {
                self.seat = seat.or(Some(Side::White));
                self.is_live = can_be_live && (self.is_live || seat.is_none());
            }
        }
        self.playable()
    }

    /// Without the choices that do not go together.
    pub fn playable(mut self) -> Self {
        for side in Side::BOTH {
            if let Some(level) = self.players[side].level() {
                self.players[side] = Player::Computer(self.offered(level));
                self.seat = None;
            }
        }
        self.is_live &= self.seat.is_some();
        if self.seat.is_some() && !self.is_live {
            self = Self { wins: None, clock: None, seat: Some(Side::White), ..self };
        }
        self
    }

    fn offered(&self, level: Level) -> Level {
        if level.is_offered_in(self.rules) { level } else { Level::Max }
    }
}

impl Default for Terms {
    /// A first game: White against the gentlest level.
    fn default() -> Self {
        let players = BySide { white: Player::Human, black: Player::Computer(Level::One) };
        Self {
            rules: Rules::default(),
            players,
            limit: MoveLimit::default(),
            wins: None,
            clock: None,
            seat: None,
            is_live: false,
        }
    }
}

//! What is agreed before a game.

use engine::{Level, is_won_by_white};
use rules::{MoveLimit, Rules, Side};

use crate::fields::{FieldWriter, Fields};
use crate::people::{Person, PersonId};
use crate::storage::game_text;
use crate::{GameId, Player, Seats, Session, TimeControl, link, site};

/// The one thing that New game asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    Computer(Level),
    /// The two who sit at this device.
    Here(Seats),
    /// Live, or else by link.
    Far {
        can_be_live: bool,
    },
}

/// The game, its players, and how long it may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    /// Whoever starts the game takes a free side.
    pub seats: Seats,
    pub limit: MoveLimit,
    /// The wins that take the match, if it is one.
    pub wins: Option<u32>,
    pub clock: Option<TimeControl>,
    /// If so, a friend has one seat, and the game starts by its [`Self::invitation`].
    pub is_live: bool,
}

impl Terms {
    /// Whether the level `unbeatable` would begin in a position that is lost.
    pub fn dooms_unbeatable(&self) -> bool {
        is_won_by_white(self.rules)
            && self.seats[Side::Black] == Player::Computer(Level::Unbeatable)
    }

    /// A person who has never started a game gets those of the one on the board.
    pub fn remembered(person: &Person, on_board: &Session) -> Self {
        person.terms.unwrap_or_else(|| on_board.terms())
    }

    pub fn read(text: &str) -> Option<Self> {
        let terms = game_text::read(text, 0).ok()?.terms();
        Some(Self { is_live: Fields::new(text).has("live"), ..terms })
    }

    /// The stored form of its blank game.
    pub fn text(&self) -> String {
        let mut out = FieldWriter(game_text::write(&Session::new(*self, GameId(1), 0)));
        out.put_if(self.is_live, "live", "new");
        out.0
    }

    /// The fragment that starts it live.
    pub fn invitation(&self) -> String {
        let mut out = FieldWriter(self.text());
        out.put("seat", self.seats.facing_friend().map_or("", link::side_id));
        out.0
    }

    /// The level that the person would meet now.
    pub fn level_for(&self, person: &Person, on_board: &Session) -> Level {
        let level = |seats: Seats| seats.against_computer().map(|(_, level)| level);
        let is_own = on_board.seats().side_of(person.id).is_some() && !on_board.is_blank();
        let last = level(on_board.seats()).filter(|_| is_own).or(person.level);
        self.offered(last.or(level(self.seats)).unwrap_or(Level::One))
    }

    /// The same game in other company.
    pub fn with(mut self, company: Company) -> Self {
        let seats = |own: Option<Side>, opponent| {
            Seats::new(own.unwrap_or(Side::White), Player::Stranger, opponent)
        };
        self.seats = match company {
            Company::Computer(level) => {
                seats(self.seats.against_computer().map(|(side, _)| side), Player::Computer(level))
            }
            Company::Here(seats) => seats,
            Company::Far { can_be_live } => {
                self.is_live = can_be_live;
                seats(self.seats.facing_friend(), Player::Friend)
            }
        };
        self.playable()
    }

    /// Without the choices that do not go together.
    pub fn playable(mut self) -> Self {
        for side in Side::BOTH {
            if let Some(level) = self.seats[side].level() {
                self.seats[side] = Player::Computer(self.offered(level));
            }
        }
        let is_far = self.seats.facing_friend().is_some();
        self.is_live &= is_far;
        if is_far && !self.is_live {
            let seats = Seats::new(Side::White, Player::Stranger, Player::Friend);
            self = Self { seats, wins: None, clock: None, ..self };
        }
        self
    }

    /// With a lone side given to a person.
    #[must_use]
    pub fn taken_by(self, person: PersonId) -> Self {
        Self { seats: self.seats.taken_by(person), ..self }
    }

    fn offered(&self, level: Level) -> Level {
        if site::offers(level, self.rules) { level } else { Level::Max }
    }
}

impl Default for Terms {
    /// A first game: White against the gentlest level.
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            seats: Seats::new(Side::White, Player::Stranger, Player::Computer(Level::One)),
            limit: MoveLimit::default(),
            wins: None,
            clock: None,
            is_live: false,
        }
    }
}

//! The next game, as a person last set it up.

use engine::Level;
use rules::{BySide, Rules, Side};

use super::fields::Fields;
use super::people::Person;
use super::{GameId, Player, Session, Terms, entry};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub rules: Rules,
    pub terms: Terms,
    /// If so, the terms have a seat.
    pub is_live: bool,
}

impl Plan {
    pub fn of(session: &Session) -> Self {
        let (rules, terms) = (session.game().rules(), session.terms());
        Self { rules, terms, is_live: session.is_live() && terms.seat.is_some() }
    }

    /// A person who has never set a game up gets that of the game on the board.
    pub fn remembered(person: &Person, on_board: &Session) -> Self {
        Self::read(&person.plan).unwrap_or_else(|| Self::of(on_board))
    }

    pub fn read(text: &str) -> Option<Self> {
        let plan = Self::of(&entry::read(text, 0).ok()?);
        Some(Self { is_live: Fields::new(text).has("live"), ..plan })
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
        entry::write(&Session::under(self.rules, self.terms, id, 0)) + live
    }

    /// The person's side and the level, if it is a game between the two.
    pub fn against_computer(&self) -> Option<(Side, Level)> {
        super::saved::against_computer(self.terms.players)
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
        let seat = self.terms.seat.take();
        self.terms.players = BySide::default();
        match company {
            Company::Computer(level) => {
                self.terms.players[own.opponent()] = Player::Computer(level)
            }
            Company::Here => {}
            Company::Far { can_be_live } => {
                self.terms.seat = seat.or(Some(Side::White));
                self.is_live = can_be_live && (self.is_live || seat.is_none());
            }
        }
        self.playable()
    }

    /// Without the choices that do not go together.
    pub fn playable(mut self) -> Self {
        self.terms.variant = self.rules.variant();
        for side in Side::BOTH {
            if let Some(level) = self.terms.players[side].level() {
                self.terms.players[side] = Player::Computer(self.offered(level));
                self.terms.seat = None;
            }
        }
        self.is_live &= self.terms.seat.is_some();
        if self.terms.seat.is_some() && !self.is_live {
            self.terms = Terms { wins: None, clock: None, seat: Some(Side::White), ..self.terms };
        }
        self
    }

    fn offered(&self, level: Level) -> Level {
        if level.is_offered_under(self.rules) { level } else { Level::Max }
    }
}

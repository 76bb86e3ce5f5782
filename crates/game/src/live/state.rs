//! All that a seat says of its room, and the form in which that is sent and stored.

use std::rc::Rc;

use engine::protocol::encode;
use rules::{BySide, Game, Outcome, Point, Position, Side, Switch, Turn};
use serde::{Deserialize, Serialize};

use super::charter::{Charter, Deed};
use super::keys::Key;
use super::reading::Moment;
use super::seating::Seating;
use crate::replica::{Counts, Replica, is_odd};
use crate::{Match, link};

/// More turns and seating do not fit the 4,096 characters that many relays allow an event.
pub const MOST_GAME_BYTES: usize = 1950;
/// In characters.
pub const LONGEST_NAME: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Greeting {
    #[default]
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    Thanks,
    GoodGame,
    MustGo,
    Later,
}

impl Greeting {
    pub const ALL: [Self; 8] = [
        Self::Hello,
        Self::GoodLuck,
        Self::NiceMove,
        Self::Oops,
        Self::Thanks,
        Self::GoodGame,
        Self::MustGo,
        Self::Later,
    ];
}

/// All that one seat knows. The latest makes every earlier one needless.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) charter: Rc<Charter>,
    /// The game with all that the seat has heard of it.
    pub(super) replica: Replica,
    pub(super) claims: Claims,
    pub(super) seating: Seating,
    /// It came in the first version of the protocol, and so more may.
    pub(super) is_version_1: bool,
}

/// What is a seat's own to say.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claims {
    /// It rises with everything that the other seat has to hear.
    pub counter: u32,
    pub name: String,
    /// How many greetings it has sent, and the last.
    pub greetings: (u32, Greeting),
    /// The games of the room before this one.
    pub round: u32,
    /// This game's number in its match, and White's and Black's wins before it.
    pub score: [u32; 3],
    /// The ending that this seat has brought about, and the turns that the game had then.
    pub declared: Option<(Outcome, u16)>,
    /// How many takebacks it has asked for, and the ply that the last would go back to.
    pub asks: (u32, u16),
    /// It no longer wants the last of them.
    pub is_ask_cancelled: bool,
    /// How many of the other seat's it has granted or refused.
    pub answers: u32,
    /// Its wishes for the next game, and their cancellations. It is odd while one stands.
    pub nexts: u32,
    /// The latest requests for the other seat that it has refused.
    pub refusals: Vec<u32>,
    /// The host has taken its invitation back.
    pub is_withdrawn: bool,
}

impl Claims {
    pub fn wants_next(&self) -> bool {
        is_odd(self.nexts)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct WrittenState {
    pub deed: Deed,
    pub seating: Seating,
    pub claims: Claims,
    pub ending: Option<Outcome>,
    pub rewinds: u32,
    pub offers: BySide<u32>,
    /// Those after the opening, each as its place among the legal turns in order.
    pub turns: Vec<u8>,
}

/// The part of a turn that its first byte gives. Where it may take several stones, there can be
/// more turns than a byte counts, and so each capture has a byte of its own.
fn head(position: &Position, turn: Turn) -> Turn {
    if position.has(Switch::DoubleCapture) && !turn.is_take() { turn.step() } else { turn }
}

fn ordered_heads(position: &Position) -> Vec<Turn> {
    let mut heads = Vec::from_iter(position.turns().iter().map(|&turn| head(position, turn)));
    heads.sort_unstable();
    heads.dedup();
    heads
}

fn turn_bytes((position, &turn): (&Position, &Turn)) -> impl Iterator<Item = u8> + use<> {
    let head = head(position, turn);
    let place = ordered_heads(position).partition_point(|&other| other < head) as u8;
    [place].into_iter().chain(turn.captures().filter(move |_| head != turn).map(u8::from))
}

/// A name as it may be sent: one short line.
pub(super) fn tidy_name(name: &str) -> String {
    let short: String =
        name.trim().chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    short.trim().to_owned()
}

impl State {
    /// That of a seat that has said nothing yet.
    pub(super) fn blank(charter: &Rc<Charter>) -> Self {
        let replica =
            Replica { game: charter.opening.clone(), ending: None, counts: Counts::default() };
        Self {
            charter: charter.clone(),
            replica,
            claims: Claims { score: [1, 0, 0], ..Claims::default() },
            seating: Seating::new(charter.deed.host, None),
            is_version_1: false,
        }
    }

    /// The same seat at the start of another game.
    pub(super) fn in_round(&self, round: u32, score: [u32; 3]) -> Self {
        let Claims { counter, name, greetings, refusals, .. } = self.claims.clone();
        let claims =
            Claims { counter, name, greetings, refusals, round, score, ..Claims::default() };
        Self { claims, replica: Self::blank(&self.charter).replica, ..self.clone() }
    }

    /// That of a key that has just come to the other seat, and agrees with this one in everything.
    pub(super) fn opposite(&self, name: String) -> Self {
        let Claims { round, score, asks, answers, declared, .. } = self.claims;
        let ending = self.replica.ending.filter(|&it| declared.is_none_or(|(own, _)| own != it));
        let claims = Claims {
            name,
            round,
            score,
            declared: ending.map(|ending| (ending, self.game().turns().len() as u16)),
            asks: (answers, 0),
            answers: asks.0,
            ..Claims::default()
        };
        Self { claims, is_version_1: false, ..self.clone() }
    }

    pub(super) fn side_of(&self, key: Key) -> Side {
        let hosts = self.charter.hosts_side(self.claims.round);
        if key == self.seating.host() { hosts } else { hosts.opponent() }
    }

    pub(super) fn moment(&self) -> Moment {
        let (round, rewinds) = (self.claims.round, self.replica.counts.rewinds);
        Moment { round, rewinds, turns: self.game().turns().len() as u32 }
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.game().turns().len() + encode(&self.seating).len() > MOST_GAME_BYTES
    }

    pub(super) fn game(&self) -> &Game {
        &self.replica.game
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.replica.ending.or_else(|| self.game().outcome())
    }

    pub(super) fn series(&self) -> Option<Match> {
        let [number, white, black] = self.claims.score;
        self.charter.series.map(|series| Match {
            number,
            earlier_wins: BySide { white, black },
            ..series
        })
    }

    /// The game as the other seat takes it: with no ending but this seat's own.
    pub(super) fn testimony(&self) -> Replica {
        Replica { ending: self.claims.declared.map(|(ending, _)| ending), ..self.replica.clone() }
    }

    pub(super) fn written(&self) -> WrittenState {
        let (game, counts) = (self.game(), self.replica.counts);
        let played =
            game.positions().iter().zip(game.turns()).skip(self.charter.opening.turns().len());
        WrittenState {
            deed: self.charter.deed.clone(),
            seating: self.seating.clone(),
            claims: self.claims.clone(),
            ending: self.replica.ending,
            rewinds: counts.rewinds,
            offers: counts.offers,
            turns: played.flat_map(turn_bytes).collect(),
        }
    }

    /// Plays every turn by the rules.
    pub(super) fn read(written: WrittenState) -> Option<Self> {
        let WrittenState { deed, seating, claims, ending, rewinds, offers, turns } = written;
        let mut endings = ending.into_iter().chain(claims.declared.map(|(ending, _)| ending));
        if claims.name != tidy_name(&claims.name)
            || seating.first_host != deed.host
            || endings.any(|ending| link::ending_id(ending).is_empty())
        {
            return None;
        }
        let charter = Rc::new(Charter::read(deed).ok()?);
        let mut game = charter.opening.clone();
        let mut bytes = turns.into_iter();
        while let Some(place) = bytes.next() {
            let position = game.position();
            let mut turn = *ordered_heads(&position).get(usize::from(place))?;
            while !turn.is_full() && !position.next_captures(turn).is_empty() {
                turn = turn.also_capturing(Point::try_from(bytes.next()?).ok()?);
            }
            game.play(turn).ok()?;
        }
        let counts = Counts { rewinds, retakes: 0, offers };
        Some(Self {
            charter,
            replica: Replica { game, ending, counts },
            claims,
            seating,
            is_version_1: false,
        })
    }
}

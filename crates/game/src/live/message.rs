//! What a seat says, and its bytes before they are encrypted.

use std::rc::Rc;

use rules::{BySide, Game, Outcome, Point, Position, Switch, Turn};
use serde::{Deserialize, Serialize};

use super::charter::{Charter, Deed};
use super::keys::Key;
use crate::replica::{Counts, Replica};
use crate::{Match, link};

/// The first byte of every message.
pub const VERSION: u8 = 1;
/// A longer game does not fit the 4,096 characters that many relays allow an event.
pub const MOST_TURNS: usize = 2000;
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
}

/// What is a seat's own to say.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Claims {
    /// It rises with everything that the other seat has to hear.
    pub counter: u32,
    /// The host names the guest. Whoever names the host asks for the free seat.
    pub opponent: Option<Key>,
    pub name: String,
    /// How many greetings it has sent, and the last.
    pub greetings: (u32, Greeting),
    /// The games of the room before this one.
    pub round: u32,
    /// This game's number in its match, and White's and Black's wins before it.
    pub score: [u32; 3],
    /// The ending that this seat has brought about, and the turns that the game had then.
    pub declared: Option<(Outcome, u16)>,
    /// Its own clock, when it last stopped.
    pub left_ms: u32,
    /// How many takebacks it has asked for, and the ply that the last would go back to.
    pub asks: (u32, u16),
    /// How many of the other seat's it has granted or refused.
    pub answers: u32,
    /// The game is over, and it would play the next.
    pub wants_next: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct WrittenState {
    deed: Deed,
    claims: Claims,
    ending: Option<Outcome>,
    rewinds: u32,
    offers: [u32; 2],
    /// Those after the opening, each as its place among the legal turns in order.
    turns: Vec<u8>,
}

/// A sign of life, which relays do not keep.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    /// Tells one page from another, and from its own earlier visits.
    pub(super) visit: u32,
    pub(super) beat: u32,
    /// The other seat's visits that it has heard, so that an old sign cannot pass for a new one.
    pub(super) hears: Vec<u32>,
    pub(super) is_here: bool,
    /// The counter of the other seat's latest state that it has.
    pub(super) has: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    State(Box<State>),
    Presence(Presence),
    /// Of a later version of the protocol.
    Newer,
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
        let left_ms = charter.clock.map_or(0, |clock| clock.seconds * 1000);
        Self {
            charter: charter.clone(),
            replica,
            claims: Claims { left_ms, score: [1, 0, 0], ..Claims::default() },
        }
    }

    /// The same seat at the start of another game.
    pub(super) fn in_round(&self, round: u32, score: [u32; 3]) -> Self {
        let Claims { counter, opponent, name, greetings, .. } = self.claims.clone();
        let blank = Self::blank(&self.charter);
        Self {
            claims: Claims { counter, opponent, name, greetings, round, score, ..blank.claims },
            ..blank
        }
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
            claims: self.claims.clone(),
            ending: self.replica.ending,
            rewinds: counts.rewinds,
            offers: [counts.offers.white, counts.offers.black],
            turns: played.flat_map(turn_bytes).collect(),
        }
    }

    /// Plays every turn by the rules.
    pub(super) fn read(written: WrittenState) -> Option<Self> {
        let WrittenState { deed, claims, ending, rewinds, offers: [white, black], turns } = written;
        let mut endings = ending.into_iter().chain(claims.declared.map(|(ending, _)| ending));
        if claims.name != tidy_name(&claims.name)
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
        let counts = Counts { rewinds, retakes: 0, offers: BySide { white, black } };
        Some(Self { charter, replica: Replica { game, ending, counts }, claims })
    }
}

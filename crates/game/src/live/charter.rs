//! What the host settles when making a room: who hosts, and the terms of its games.

use rules::{BySide, Game, Side};
use serde::{Deserialize, Serialize};

use super::keys::{Invitation, Key};
use crate::fields::{FieldWriter, Fields};
use crate::link::values::read_value;
use crate::link::{self, LinkError};
use crate::{Match, SavedGame, Seats, TimeControl};

/// The most bytes of terms. An opening that does not fit is given as its last position.
const LONGEST_TERMS: usize = 512;
const LONGEST_CLOCK_SECONDS: u32 = 24 * 60 * 60;

/// The clocks do not start before each side has made a turn.
pub const UNTIMED_TURNS: usize = 2;

/// A charter as it is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    /// A relay knows the host's key, and could guess the terms.
    pub nonce: [u8; 16],
    pub host: Key,
    /// A link, with the keys `match`, `clock` and `seat` of `live=new`.
    pub terms: String,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Charter {
    pub deed: Deed,
    pub invitation: Invitation,
    /// Where each game of the room begins.
    pub opening: Game,
    pub series: Option<Match>,
    pub clock: Option<TimeControl>,
    /// In the first game.
    host_side: Side,
}

impl Charter {
    /// Takes the terms from the keys of a link or of a stored game.
    pub fn draw_up(nonce: [u8; 16], host: Key, wish: &str) -> Result<Self, LinkError> {
        let wished = Self::read(Deed { nonce, host, terms: wish.to_owned() })?;
        let written = |opening: Game| {
            let mut out = FieldWriter(link::game(&SavedGame::new(opening, Seats::default())));
            if let Some(series) = wished.series {
                out.put("match", series.target);
            }
            if let Some(clock) = wished.clock {
                out.put("clock", format_args!("{},{}", clock.seconds, clock.increment));
            }
            out.put("seat", link::side_id(wished.host_side));
            out.0
        };
        let mut terms = written(wished.opening.clone());
        if terms.len() > LONGEST_TERMS {
            terms = written(Game::from_position(wished.opening.position(), wished.opening.limit()));
        }
        Self::read(Deed { nonce, host, terms })
    }

    pub fn read(deed: Deed) -> Result<Self, LinkError> {
        let fields = Fields::new(&deed.terms);
        let series = read_value(&fields, "match", |text| {
            Some(Match::first_to(text.split(',').next()?.parse().ok().filter(|&wins| wins > 0)?))
        })?;
        let clock = read_value(&fields, "clock", |text| {
            let mut numbers =
                text.split(',').map(|n| n.parse().ok().filter(|&n| n <= LONGEST_CLOCK_SECONDS));
            let seconds = numbers.next()?.filter(|&seconds| seconds > 0)?;
            Some(TimeControl { seconds, increment: numbers.next().unwrap_or(Some(0))? })
        })?;
        let host_side = read_value(&fields, "seat", link::side_from_id)?.unwrap_or(Side::White);
        let opening = link::read_game(&fields)?.game;
        let invitation = Invitation::of_charter(
            &[&deed.nonce[..], &deed.host.0, deed.terms.as_bytes()].concat(),
        );
        Ok(Self { deed, invitation, opening, series, clock, host_side })
    }

    /// The colours change after each game.
    pub fn hosts_side(&self, round: u32) -> Side {
        if round.is_multiple_of(2) { self.host_side } else { self.host_side.opponent() }
    }

    /// In milliseconds.
    pub fn full_time(&self) -> BySide<u32> {
        BySide::from_fn(|_| self.clock.map_or(0, |clock| clock.seconds * 1000))
    }
}

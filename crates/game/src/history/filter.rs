//! Finding games and studies in the history.

use record::search_key;
use rules::{Rules, Side};

use crate::StatedResult;

/// A year, a month and a day. A part that is not known is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day([u16; 3]);

impl Day {
    /// Reads `2026-03-11`, PGN's `2026.03.??`, and `11.03.2026`.
    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.split(['.', '-', '/']).map(|part| part.trim().parse().unwrap_or(0));
        let [first, month, last] = std::array::from_fn(|_| parts.next().unwrap_or(0));
        match (first, last) {
            (1000.., _) => Some(Self([first, month, last])),
            (_, 1000..) => Some(Self([last, month, first])),
            _ => None,
        }
    }

    /// The last day that it may be.
    fn latest(self) -> Self {
        Self(self.0.map(|part| if part == 0 { u16::MAX } else { part }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By the person whose history it is.
    Won,
    Lost,
    Drawn,
    WonBy(Side),
    Unfinished,
}

impl Ending {
    pub const ALL: [Self; 6] = [
        Self::Won,
        Self::Lost,
        Self::Drawn,
        Self::WonBy(Side::White),
        Self::WonBy(Side::Black),
        Self::Unfinished,
    ];
}

/// What a game or a study is found by.
pub struct Traits {
    /// Its players and its event.
    pub words: String,
    pub rules: Rules,
    pub result: Option<StatedResult>,
    pub own_side: Option<Side>,
    pub day: Option<Day>,
}

/// The default lets everything through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Each of its words must occur, in any case.
    pub name: String,
    /// A variant also stands for itself with any switches but a preset's.
    pub rules: Option<Rules>,
    pub ending: Option<Ending>,
    /// The first day and the last.
    pub days: [Option<Day>; 2],
}

impl Filter {
    pub fn admits(&self, it: &Traits) -> bool {
        let winner = it.result.map(|result| result.winner);
        let won_by = |side: Option<Side>| side.is_some() && winner == Some(side);
        let has_ending = |ending| match ending {
            Ending::Won => won_by(it.own_side),
            Ending::Lost => won_by(it.own_side.map(Side::opponent)),
            Ending::Drawn => winner == Some(None),
            Ending::WonBy(side) => won_by(Some(side)),
            Ending::Unfinished => winner.is_none(),
        };
        let named = it.rules.preset().map_or(it.rules.variant().into(), |_| it.rules);
        let ([first, last], words) = (self.days, search_key(&it.words));
        self.name.split_whitespace().all(|word| words.contains(&search_key(word)))
            && self.rules.is_none_or(|rules| rules == named)
            && self.ending.is_none_or(has_ending)
            && first.is_none_or(|first| it.day.is_some_and(|day| day.latest() >= first))
            && last.is_none_or(|last| it.day.is_some_and(|day| day <= last))
    }
}

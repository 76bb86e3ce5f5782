//! What links and stored games hold besides a [`SavedGame`](super::SavedGame).

use rules::{BySide, Outcome, Reason, Side};

use super::fields::{self, FieldWriter, Fields};
use super::remote::Counts;
use super::values::{LinkError, read_text, read_value, write_text};

/// The tags that are kept of a record: the key of each in a link, and its name in PGN.
const TAGS: [(&str, &str); 3] = [("date", "Date"), ("event", "Event"), ("round", "Round")];

/// A result that a record states without saying how it came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatedResult {
    /// `None` is a draw.
    pub winner: Option<Side>,
}

impl StatedResult {
    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn score(self) -> &'static str {
        Outcome { winner: self.winner, reason: Reason::Agreement }.score()
    }

    pub fn from_score(score: &str) -> Option<Self> {
        let all = [Some(Side::White), Some(Side::Black), None].map(|winner| Self { winner });
        all.into_iter().find(|result| result.score() == score)
    }
}

/// The state of a game that two devices share, and what an imported game's record says of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub(super) counts: Option<Counts>,
    pub result: Option<StatedResult>,
    /// Users' text, in the order of [`TAGS`].
    tags: [String; 3],
}

impl Notes {
    /// Those of a new game.
    pub(super) fn of_seat(seat: Option<Side>) -> Self {
        Self { counts: seat.map(|_| Counts::default()), ..Self::default() }
    }

    /// `tag` gives the value of a record's tag.
    pub fn of_record<'a>(
        tag: impl Fn(&str) -> Option<&'a str>,
        result: Option<StatedResult>,
    ) -> Self {
        let tags = TAGS.map(|(_, name)| tag(name).unwrap_or_default().to_owned());
        Self { counts: None, result, tags }
    }

    /// The name and value of each tag that the record gave.
    pub fn tags(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let tags = TAGS.iter().zip(&self.tags).map(|((_, name), value)| (*name, value.as_str()));
        tags.filter(|(_, value)| !value.is_empty())
    }

    /// Takes the record's part from `other`, if it has none of its own.
    pub(super) fn complete_from(&mut self, other: &Self) {
        if self.tags().next().is_none() {
            self.tags.clone_from(&other.tags);
        }
    }

    pub(super) fn read(fields: &Fields) -> Result<Self, LinkError> {
        let rewinds = read_value(fields, "rewinds", fields::numbers)?.map_or(0, |[count]| count);
        let counts = |[retakes, white, black]: [u32; 3]| Counts {
            rewinds,
            retakes,
            offers: BySide { white, black },
        };
        Ok(Self {
            counts: read_value(fields, "sync", fields::numbers)?.map(counts),
            result: read_value(fields, "result", StatedResult::from_score)?,
            tags: TAGS.map(|(key, _)| read_text(fields, key)),
        })
    }

    pub(super) fn write(&self, out: &mut FieldWriter) {
        for ((key, _), value) in TAGS.iter().zip(&self.tags) {
            write_text(out, key, value);
        }
        out.put("result", &self.result.map_or("", StatedResult::score));
        if let Some(Counts { rewinds, retakes, offers: BySide { white, black } }) = self.counts {
            out.put("sync", &format_args!("{retakes},{white},{black}"));
            out.put_if(rewinds > 0, "rewinds", &rewinds);
        }
    }
}

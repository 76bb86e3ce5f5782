//! Telling a game in ring notation from a lettered one, as `A1` and `E3` are points in both.

use rules::{Notation, Rules, Variant};

use super::draft::Draft;
use super::tags::{NOTATION, RINGS, key};
use super::token::Name;

/// A game is in ring notation if all its points are, and one cannot be lettered or a tag says so.
/// Only Twelve and its relatives may be without an `R`, or `a2` would be no slip of the pen.
pub fn notation(draft: &Draft, named: &[Rules]) -> Notation {
    let names = || draft.steps.iter().flat_map(|step| step.names());
    let is_tagged = draft.tags.get(NOTATION).is_some_and(|value| key(value) == RINGS);
    let is_twelve = named.first().is_some_and(|rules| rules.board() == Variant::Twelve.board());
    let is_telling = |name: Name| {
        matches!(name, Name::Lettered([b'r', _]))
            || is_twelve && name.on(Variant::Twelve.board()).is_none()
    };
    let is_ring = |name: Name| name.of_ring().is_some();
    // One slip must not turn a game into the other notation.
    let is_mostly_rings = names().filter(|&name| is_ring(name)).count() * 2 > names().count();
    let is_sure = is_tagged && is_mostly_rings || names().all(is_ring) && names().any(is_telling);
    if is_sure { Notation::Rings } else { Notation::Letters }
}

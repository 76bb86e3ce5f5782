//! What this site was built with. It is the same for every game and every tab.

use std::cell::Cell;

use engine::{Level, Solved};
use rules::Rules;

thread_local!(static PACKS: Cell<&'static str> = const { Cell::new("") });

/// A pack that the site has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack {
    pub game: Solved,
    pub blocks: u32,
    pub bytes: u32,
}

/// Takes the list that `scripts/assemble` writes: for each pack its folder, its number of blocks
/// and their size, and a comma.
pub fn declare_packs(list: &'static str) {
    PACKS.set(list);
}

/// What the list says after a game's folder.
fn listed(game: Solved) -> Option<&'static str> {
    PACKS.get().split(',').find_map(|entry| entry.strip_prefix(game.pack_folder)?.strip_prefix(" "))
}

pub fn pack(rules: Rules) -> Option<Pack> {
    let game = Solved::of(rules)?;
    let (blocks, bytes) = listed(game)?.split_once(' ')?;
    Some(Pack { game, blocks: blocks.parse().ok()?, bytes: bytes.parse().ok()? })
}

/// Whether the site has the data that a level needs under these rules.
pub fn offers(level: Level, rules: Rules) -> bool {
    level.is_offered_in(rules) || Solved::of(rules).and_then(listed).is_some()
}

/// The levels with a name that it offers, the weakest first.
pub fn levels(rules: Rules) -> impl Iterator<Item = Level> {
    Level::ALL.into_iter().filter(move |&level| offers(level, rules))
}

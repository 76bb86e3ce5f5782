//! What this site was built with. It is the same for every game and every tab.

use std::cell::OnceCell;

use engine::{Level, Solved};
use rules::Rules;

thread_local!(static PACKS: OnceCell<Vec<Pack>> = const { OnceCell::new() });

/// A pack that the site has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack {
    pub game: Solved,
    pub blocks: u32,
    pub bytes: u32,
}

/// Takes the list that `scripts/assemble` writes: for each pack its folder, its number of blocks
/// and their size, and a comma.
pub fn declare_packs(list: &str) {
    let read = |entry: &str| {
        let mut words = entry.split(' ');
        let game = Solved::in_folder(words.next()?)?;
        Some(Pack { game, blocks: words.next()?.parse().ok()?, bytes: words.next()?.parse().ok()? })
    };
    PACKS.with(|packs| _ = packs.set(list.split(',').filter_map(read).collect()));
}

pub fn pack(rules: Rules) -> Option<Pack> {
    PACKS.with(|packs| packs.get()?.iter().find(|pack| rules == pack.game.variant.into()).copied())
}

/// Whether the site has the data that a level needs under these rules.
pub fn offers(level: Level, rules: Rules) -> bool {
    level.is_offered_in(rules) || pack(rules).is_some()
}

/// The levels with a name that it offers, the weakest first.
pub fn levels(rules: Rules) -> impl Iterator<Item = Level> {
    Level::ALL.into_iter().filter(move |&level| offers(level, rules))
}

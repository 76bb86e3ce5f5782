//! The games on the large board that are solved, and how their values reach the page.

use rules::{Rules, Side, Variant, Verdict};

/// All that the tables, the pack and the proof need to know of a solved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    /// The game.
    pub variant: Variant,
    /// What best play gives White.
    pub empty_board: Verdict,
    /// The shipped book holds the losses among the positions after up to this many turns.
    pub book_turns: u8,
    /// The shipped endings go up to this many stones a side.
    pub ending_stones: u8,
    /// Against this many stones or more, so many endings are lost that they need files of their own.
    pub large_endings: u8,
    /// Whether the pack also holds the placing of games in which a stone was taken out of a mill.
    pub packs_broken_mills: bool,
    /// Where the site has its pack, below `data/`. Each file's checksum covers this name.
    pub pack_folder: &'static str,
    /// A block of the pack ends with the row that brings it to this size.
    pub block_bytes: usize,
    /// Whether a policy that never loses is shipped. If not, `unbeatable` needs the pack.
    pub ships_policy: bool,
}

impl Solved {
    /// Every one.
    pub const ALL: [Self; 3] = [
        Self {
            variant: Variant::Nine,
            empty_board: Verdict::Draw,
            book_turns: 10,
            ending_stones: 6,
            large_endings: 6,
            packs_broken_mills: true,
            pack_folder: "pack",
            block_bytes: 22_000,
            ships_policy: true,
        },
        Self {
            variant: Variant::NineNoFlying,
            empty_board: Verdict::Draw,
            book_turns: 9,
            ending_stones: 4,
            large_endings: 4,
            packs_broken_mills: true,
            pack_folder: "pack/nine-noflying",
            block_bytes: 44_000,
            ships_policy: false,
        },
        Self {
            variant: Variant::Twelve,
            empty_board: Verdict::Win,
            book_turns: 9,
            ending_stones: 5,
            large_endings: 5,
            packs_broken_mills: false,
            pack_folder: "pack/twelve",
            block_bytes: 90_000,
            ships_policy: false,
        },
    ];

    /// `None` on the small boards, which the tables cover whole, and under any house rule.
    pub fn of(rules: impl Into<Rules>) -> Option<Self> {
        let rules = rules.into();
        Self::ALL.iter().find(|game| rules.is_plain() && rules.variant() == game.variant).copied()
    }

    /// The game with this [`Self::pack_folder`].
    pub fn in_folder(folder: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.pack_folder == folder)
    }

    /// Whether its pack comes with a policy by which White wins.
    pub fn has_winning_policy(self) -> bool {
        self.empty_board == Verdict::Win
    }

    /// Whether `unbeatable` follows a policy with this colour, and not the pack.
    pub fn has_policy_for(self, side: Side) -> bool {
        self.ships_policy || self.has_winning_policy() && side == Side::White
    }
}

/// Whether White is known to win from the empty board, whatever Black does.
pub fn is_won_by_white(rules: impl Into<Rules>) -> bool {
    let rules = rules.into();
    rules == Variant::ThreeDiagonals.into()
        || Solved::of(rules).is_some_and(Solved::has_winning_policy)
}

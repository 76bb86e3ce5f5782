//! A game that two devices share. See `docs/internals/formats.md`.
//!
//! Each device sends all that it knows, and [`join`]s what it receives with its own copy. Joining
//! is commutative and idempotent, so what is late, doubled or crossed does no harm, whatever
//! carries it.

use rules::{BySide, Game, Outcome, Reason, Side};

use crate::{SavedGame, Seats};

/// What the turns cannot tell: counts that only grow, so that the greater is the later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Takebacks that the other side has granted, in live play.
    pub(crate) rewinds: u32,
    /// Turns taken back and turns played in their place. It is odd between the two.
    pub(crate) retakes: u32,
    /// Each side's offers of a draw and the answers to them. It is odd while an offer stands.
    pub(crate) offers: BySide<u32>,
}

/// One device's knowledge of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Replica {
    pub game: Game,
    pub ending: Option<Outcome>,
    pub counts: Counts,
}

pub(crate) fn is_odd(count: u32) -> bool {
    count % 2 == 1
}

/// The least count from `count` on that is odd, or that is even.
pub(crate) fn step_to(count: u32, odd: bool) -> u32 {
    count.saturating_add((is_odd(count) != odd).into())
}

impl Counts {
    pub(crate) fn is_taken_back(self) -> bool {
        is_odd(self.retakes)
    }

    pub(crate) fn standing_offer(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| is_odd(self.offers[side]))
    }

    /// Counts what this device has done to a game that had `turns_before` turns.
    pub(crate) fn count(&mut self, saved: &SavedGame, turns_before: usize) {
        let turns = saved.game.turns().len();
        if turns != turns_before {
            self.retakes = step_to(self.retakes, turns < turns_before);
        }
        for side in Side::BOTH {
            self.offers[side] = step_to(self.offers[side], saved.draw_offer == Some(side));
        }
    }

    /// The counts of a link that has none. It knows of offers only if it brings a turn, or the
    /// first offer.
    pub(crate) fn presumed(self, link: &SavedGame, turns_here: usize) -> Self {
        let mut counts = Self::default();
        if link.game.turns().len() > turns_here {
            counts.offers = self.offers;
            counts.count(link, link.game.turns().len());
        } else if let Some(side) = link.draw_offer
            && link.game.turns().len() == turns_here
        {
            counts.offers[side] = 1;
        }
        counts
    }
}

impl Replica {
    /// As a game between two strangers.
    pub(crate) fn into_saved(self) -> SavedGame {
        let Self { game, ending, counts } = self;
        let draw_offer = counts.standing_offer().filter(|_| ending.or(game.outcome()).is_none());
        SavedGame {
            ending,
            draw_offer,
            counts: Some(counts),
            ..SavedGame::new(game, Seats::default())
        }
    }

    /// The turns that have been played, with one that is taken back.
    fn reach(&self) -> usize {
        self.game.turns().len() + usize::from(self.counts.is_taken_back())
    }

    /// The greater is the later.
    pub(crate) fn rank(&self) -> (u32, usize, u32) {
        (self.counts.rewinds, self.reach(), self.counts.retakes)
    }
}

/// The game that both copies come to, unless they are different games.
///
/// - A turn can be taken back until it is answered. An answer beats a takeback that crosses it.
/// - A granted takeback beats any turn that crosses it.
/// - An ending holds whatever crosses it, but for a turn that ends the game on the board.
/// - Offers that cross are an agreement, and so are endings with different results.
pub(crate) fn join(one: &Replica, other: &Replica) -> Option<Replica> {
    let (earlier, later) = if one.rank() <= other.rank() { (one, other) } else { (other, one) };
    // Only a takeback makes two copies differ, and then only in the earlier one's last turn.
    let may_differ =
        earlier.rank() != later.rank() && one.counts.retakes | other.counts.retakes != 0;
    let shared = match may_differ {
        _ if one.counts.rewinds != other.counts.rewinds => 0,
        true => earlier.reach().saturating_sub(1),
        false => usize::MAX,
    };
    let (game, before) = (&later.game, &earlier.game);
    let is_one_game = game.begins_like(before)
        && game.turns().starts_with(&before.turns()[..shared.min(before.turns().len())]);
    if !is_one_game {
        return None;
    }

    let agreed = Outcome::draw(Reason::Agreement);
    let mut offers = BySide::from_fn(|side| one.counts.offers[side].max(other.counts.offers[side]));
    let both_offer = is_odd(offers.white) && is_odd(offers.black) && game.outcome().is_none();
    let endings = [one.ending, other.ending, both_offer.then_some(agreed)].into_iter().flatten();
    let ending = endings.reduce(|a, b| match a.winner == b.winner {
        true if a.reason == Reason::Time => b,
        true => a,
        false => agreed,
    });
    let ending = ending.filter(|_| game.position().outcome().is_none());
    if ending.or(game.outcome()).is_some() {
        offers = BySide::from_fn(|side| step_to(offers[side], false));
    }
    Some(Replica { game: game.clone(), ending, counts: Counts { offers, ..later.counts } })
}

//! Which positions a pack holds: those with empty hands, and those that placing can lead to.

use std::ops::RangeInclusive;

use rules::{FEWEST_STONES, PointSet, Variant};

use crate::tables::plan::{BOOK_TURNS, ENDING_STONES, Subspace};

pub const VARIANT: Variant = Variant::Nine;

/// The subspaces with empty hands and up to this many stones a side.
pub fn endings(most: u8) -> impl Iterator<Item = Subspace> {
    let counts = move || FEWEST_STONES as u8..=most;
    let pairs = counts().flat_map(move |mover| counts().map(move |other| [mover, other]));
    pairs.map(|stones| Subspace { variant: VARIANT, hands: [0, 0], stones })
}

/// The subspaces of a whole game that the shipped tables lack.
pub fn beyond_tables() -> Vec<Subspace> {
    let (all, mut found) = (VARIANT.rules().stones, Vec::new());
    for turns in BOOK_TURNS + 1..2 * all {
        let placed = [turns / 2, turns.div_ceil(2)];
        // From its third stone on, a side can take one in every turn.
        let fewest = |side: usize| placed[side] + 2 - placed[1 - side];
        let in_play = |side: usize| (FEWEST_STONES as u8).saturating_sub(all - placed[side]);
        let [movers, others] = [0, 1].map(|side| fewest(side).max(in_play(side))..=placed[side]);
        for stones in movers.flat_map(|mover| others.clone().map(move |other| [mover, other])) {
            found.push(Subspace { variant: VARIANT, hands: placed.map(|n| all - n), stones });
        }
    }
    found.extend(endings(all).filter(|it| it.stones.iter().any(|&n| n > ENDING_STONES)));
    found
}

/// Which opposing sets can stand beside some stones of the mover.
///
/// While stones are placed, every mill on the board has taken one, so most arrangements cannot
/// arise. This admits all that can, and some more.
pub struct Admission {
    /// `None` admits any number of opposing mills.
    mills: Option<RangeInclusive<u32>>,
}

impl Admission {
    /// `None` if no game has these stones for the mover.
    pub fn new(subspace: Subspace, mover: PointSet) -> Option<Self> {
        let Subspace { hands, stones, .. } = subspace;
        if hands == [0, 0] {
            return Some(Self { mills: None });
        }
        let lost = |side: usize| VARIANT.rules().stones.checked_sub(hands[side] + stones[side]);
        let lost = [lost(0)?, lost(1)?].map(u32::from);
        // A capture comes with one or two new mills, and breaks at most two.
        let [own, other] =
            [0, 1].map(|side| lost[1 - side].saturating_sub(2 * lost[side])..=2 * lost[1 - side]);
        // Nothing has broken the mill that took the last stone.
        let fewest = u32::from(lost != [0, 0] && mills(mover) == 0).max(*other.start());
        own.contains(&mills(mover)).then_some(Self { mills: Some(fewest..=*other.end()) })
    }

    #[inline(always)]
    pub fn admits(&self, other: PointSet) -> bool {
        self.mills.as_ref().is_none_or(|admitted| admitted.contains(&mills(other)))
    }
}

#[inline(always)]
fn mills(stones: PointSet) -> u32 {
    VARIANT.board().lines_within(stones).count_ones()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::Position;

    fn assert_held(position: &Position, subspaces: &[Subspace]) {
        let subspace = Subspace::of(position);
        let admission = Admission::new(subspace, position.own());
        assert!(admission.is_some_and(|it| it.admits(position.other())), "{position}");
        let placed = 18 - position.own_hand() - position.other_hand();
        assert_eq!(subspaces.contains(&subspace), placed > BOOK_TURNS, "{position}");
    }

    #[test]
    fn every_position_of_a_game_is_held_however_keen_its_players_are_on_mills() {
        let (subspaces, mut random) = (beyond_tables(), fastrand::Rng::with_seed(1));
        let mut most_captures = 0;
        for game in 0..20_000 {
            let mut position = Position::start(VARIANT);
            while position.own_hand() > 0 && position.outcome().is_none() {
                assert_held(&position, &subspaces);
                most_captures = most_captures.max(9 - position.own_total());
                let turns = position.turns();
                let appeal = |turn: &_| {
                    let stones = position.after(*turn).other();
                    (4 * mills(stones) + VARIANT.board().mill_gaps(stones).len()) * (game % 4)
                };
                let tried = (0..12).map(|_| turns[random.usize(..turns.len())]);
                position = position.after(tried.max_by_key(appeal).unwrap());
            }
        }
        assert!(most_captures >= 4);
    }

    #[test]
    fn so_are_those_in_which_two_mills_break_each_other_in_every_turn() {
        let (subspaces, mut position) = (beyond_tables(), Position::start(VARIANT));
        let turns = "a7 a1 d7 d1 b4 g1xb4".to_owned() + &" g7xg1 g1xg7".repeat(5);
        for turn in turns.split(' ') {
            position = position.after(position.parse_turn(turn).unwrap());
            assert_held(&position, &subspaces);
        }
        assert_eq!(position.own_total(), 3);
    }

    #[test]
    fn a_mill_that_took_no_stone_is_not_admitted() {
        let text = "WWW/B.B/W.W/B.B..B/W../B../... w 3 3";
        let position = Position::parse(VARIANT, text).unwrap();
        assert!(Admission::new(Subspace::of(&position), position.own()).is_none());
        let admission = Admission::new(Subspace::of(&position), position.other()).unwrap();
        assert!(!admission.admits(position.own()));
    }
}

//! Which positions a pack holds: those with empty hands, and those that placing can lead to.

use std::ops::RangeInclusive;

use rules::{Board, FEWEST_STONES, PointSet, Position, Variant};

use crate::Solved;
use crate::tables::plan::Subspace;

/// The subspaces with empty hands and up to this many stones a side. A full board needs none.
pub fn endings(variant: Variant, most: u8) -> impl Iterator<Item = Subspace> {
    let counts = move || FEWEST_STONES as u8..=most;
    let pairs = counts().flat_map(move |mover| counts().map(move |other| [mover, other]));
    let pairs = pairs.filter(move |[a, b]| u32::from(a + b) < variant.board().points().len());
    pairs.map(move |stones| Subspace { variant, hands: [0, 0], stones })
}

/// The subspaces that a game can be in after some turns, while stones are still placed.
fn placing(variant: Variant, turns: u8) -> impl Iterator<Item = Subspace> {
    let (all, placed) = (variant.rules().stones, [turns / 2, turns.div_ceil(2)]);
    // From its third stone on, a side can take one in every turn.
    let fewest = |side: usize| placed[side] - placed[1 - side].saturating_sub(2);
    let in_play = |side: usize| (FEWEST_STONES as u8).saturating_sub(all - placed[side]);
    let [movers, others] = [0, 1].map(|side| fewest(side).max(in_play(side))..=placed[side]);
    let pairs = movers.flat_map(move |mover| others.clone().map(move |other| [mover, other]));
    pairs.map(move |stones| Subspace { variant, hands: placed.map(|n| all - n), stones })
}

/// The subspaces of a whole game, those with the fewest stones in hand first.
pub fn whole(variant: Variant) -> impl Iterator<Item = Subspace> {
    let all = variant.rules().stones;
    endings(variant, all).chain((0..2 * all).rev().flat_map(move |turns| placing(variant, turns)))
}

/// Those of them that the shipped tables lack.
pub fn beyond_tables(Solved { variant, book_turns, ending_stones, .. }: Solved) -> Vec<Subspace> {
    let is_shipped = |Subspace { hands, stones, .. }: &Subspace| match hands[0] + hands[1] {
        0 => stones.iter().all(|&count| count <= ending_stones),
        in_hand => 2 * variant.rules().stones - in_hand <= book_turns,
    };
    whole(variant).filter(|subspace| !is_shipped(subspace)).collect()
}

/// Which opposing sets can stand beside some stones of the mover.
///
/// While stones are placed, every mill on the board has taken one, so most arrangements cannot
/// arise. This admits all that can, and some more. Where the pack leaves broken mills out, each
/// side must still have a mill for every stone that it took.
pub struct Admission {
    board: &'static Board,
    /// `None` admits any number of opposing mills.
    mills: Option<RangeInclusive<u32>>,
}

impl Admission {
    /// `None` if no game has these stones for the mover.
    pub fn new(Subspace { variant, hands, stones }: Subspace, mover: PointSet) -> Option<Self> {
        let board = variant.board();
        if hands == [0, 0] {
            return Some(Self { board, mills: None });
        }
        let lost = |side: usize| variant.rules().stones.checked_sub(hands[side] + stones[side]);
        let lost = [lost(0)?, lost(1)?].map(u32::from);
        // A capture comes with at least one new mill, and neither makes nor breaks more than cross.
        let most = most_mills_through_a_point(board);
        let breaks = if Solved::of(variant)?.packs_broken_mills { most } else { 0 };
        let [own, other] = [0, 1]
            .map(|side| lost[1 - side].saturating_sub(breaks * lost[side])..=most * lost[1 - side]);
        // Nothing has broken the mill that took the last stone.
        let fewest = u32::from(lost != [0, 0] && mills(board, mover) == 0).max(*other.start());
        let admission = Self { board, mills: Some(fewest..=*other.end()) };
        own.contains(&mills(board, mover)).then_some(admission)
    }

    #[inline(always)]
    pub fn admits(&self, other: PointSet) -> bool {
        self.mills.as_ref().is_none_or(|admitted| admitted.contains(&mills(self.board, other)))
    }
}

/// Whether a pack that has the position's subspace holds it.
pub fn is_admitted(position: &Position) -> bool {
    let admission = Admission::new(Subspace::of(position), position.own());
    admission.is_some_and(|admission| admission.admits(position.other()))
}

#[inline(always)]
fn mills(board: &Board, stones: PointSet) -> u32 {
    board.lines_within(stones).count_ones()
}

/// The first point is a corner, and no other has more.
fn most_mills_through_a_point(board: &Board) -> u32 {
    board.mills().iter().filter(|mill| mill.bits() & 1 == 1).count() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_held(position: &Position, subspaces: &[Subspace]) {
        let (subspace, solved) = (Subspace::of(position), Solved::of(position.rules()).unwrap());
        assert!(is_admitted(position), "{position}");
        let placed = 2 * position.rules().stones() - position.own_hand() - position.other_hand();
        assert_eq!(subspaces.contains(&subspace), placed > solved.book_turns, "{position}");
    }

    #[test]
    fn every_position_of_a_game_is_held_however_keen_its_players_are_on_mills() {
        for solved in Solved::ALL {
            let (subspaces, mut random) = (beyond_tables(solved), fastrand::Rng::with_seed(1));
            let (board, mut fewest_stones) = (solved.variant.board(), u32::MAX);
            for game in 0..8000 {
                let mut position = Position::start(solved.variant);
                while position.own_hand() > 0 && position.outcome().is_none() {
                    assert_held(&position, &subspaces);
                    fewest_stones = fewest_stones.min(position.own_total());
                    let turns = position.turns();
                    let appeal = |turn: &_| {
                        let stones = position.after(*turn).other();
                        (4 * mills(board, stones) + board.mill_gaps(stones).len()) * (game % 4)
                    };
                    let tried = (0..12).map(|_| turns[random.usize(..turns.len())]);
                    let (before, after) =
                        (position, position.after(tried.max_by_key(appeal).unwrap()));
                    let breaks = mills(board, after.own()) < mills(board, before.other());
                    if breaks && !solved.packs_broken_mills {
                        break;
                    }
                    position = after;
                }
            }
            assert!(fewest_stones + 4 <= solved.variant.rules().stones.into());
        }
    }

    #[test]
    fn no_point_is_in_more_mills_than_the_first() {
        for board in Solved::ALL.map(|solved| solved.variant.board()) {
            let through = |point| board.mills().iter().filter(|mill| mill.contains(point)).count();
            let most = board.points().iter().map(through).max().unwrap();
            assert_eq!(most_mills_through_a_point(board), most as u32);
        }
    }

    #[test]
    fn so_are_those_in_which_two_mills_break_each_other_in_every_turn() {
        let (subspaces, mut position) =
            (beyond_tables(Solved::ALL[0]), Position::start(Variant::Nine));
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
        let position = Position::parse(Variant::Nine, text).unwrap();
        assert!(Admission::new(Subspace::of(&position), position.own()).is_none());
        let admission = Admission::new(Subspace::of(&position), position.other()).unwrap();
        assert!(!admission.admits(position.own()));
    }
}

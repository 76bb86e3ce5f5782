//! One turn backwards, for all the positions of a row at once.
//!
//! This restates the rules over truth tables. `tests/cli/restated.rs` ties it to `rules`.

use arrayvec::ArrayVec;
use engine::tables::index::{least_image, subsets};
use rules::{
    FEWEST_STONES, MAX_POINTS, MillEffect, Point, PointSet, Symmetries, Symmetry, VariantRules,
};

use super::scope::{Kind, Scope, Stage};
use super::table::{Frame, Table, Tables};
use super::truth::{self, Holds};

/// What the rows of one layer share.
pub struct Step<'a> {
    stage: Stage,
    rules: &'static VariantRules,
    symmetries: &'static Symmetries,
    /// The tables one turn later, each with whether a placement leads there.
    successors: ArrayVec<(bool, &'a Table), 2>,
    /// Where the other side has enough stones and not too many.
    in_play: Vec<u64>,
    /// Where it has just lost its last but two.
    beaten: Vec<u64>,
}

/// Working space, as long as the longest row that it has met.
#[derive(Default)]
pub struct Scratch([Vec<u64>; 5]);

impl Scratch {
    /// Four tables of the row's length, and one of twice that.
    fn tables(&mut self, words: usize) -> ([&mut [u64]; 4], &mut [u64]) {
        self.0.iter_mut().filter(|t| t.len() < 2 * words).for_each(|t| t.resize(2 * words, 0));
        let [a, b, c, d, long] = &mut self.0;
        ([a, b, c, d].map(|table| &mut table[..words]), &mut long[..2 * words])
    }
}

impl<'a> Step<'a> {
    pub fn new(scope: Scope, stage: Stage, variables: u32, tables: &'a Tables) -> Self {
        let (rules, hand) = (scope.variant.rules(), stage.mover_hand());
        let ways = [(true, hand > 0), (false, rules.moves_with(hand))];
        let ways = ways.into_iter().filter(|&(_, allowed)| allowed);
        let successors = ways.map(|(places, _)| (places, &tables[&stage.after(places)])).collect();
        let counts = scope.counts(stage.hands.other);
        let beaten = counts.start().checked_sub(1).unwrap_or(u32::MAX);
        Self {
            stage,
            rules,
            symmetries: Symmetries::of(scope.variant),
            successors,
            in_play: truth::of_sizes(variables, counts),
            beaten: truth::of_sizes(variables, beaten..=beaten),
        }
    }

    /// The positions of a row that its successors prove, or `None` if none of those changed.
    pub fn row<'s>(&self, set: PointSet, scratch: &'s mut Scratch) -> Option<&'s mut [u64]> {
        let frame = Frame::new(self.rules.board, set);
        let ([found, a, b, c], long) = scratch.tables(frame.words());
        let has_won = !self.captures() && !self.rules.board.stones_in_mills(set).is_empty();
        match self.stage.kind {
            Kind::Wins if has_won => return None,
            Kind::Wins => {
                self.find_wins(set, found, [a, b, c], long)?;
                found.iter_mut().zip(&self.in_play).for_each(|(word, in_play)| *word &= in_play);
            }
            Kind::Losses => {
                self.successors_changed(set).then_some(())?;
                found.fill(0);
                if !has_won {
                    self.find_escapes(set, found, [a, b], long);
                }
                // A full board is a draw, though nothing can move.
                truth::set(found, frame.subset(frame.free));
                for ((word, in_play), beaten) in
                    found.iter_mut().zip(&self.in_play).zip(&self.beaten)
                {
                    *word = !*word & in_play | beaten;
                }
            }
        }
        if !self.captures() {
            for mill in frame.mills(PointSet::EMPTY) {
                found.iter_mut().enumerate().for_each(|(index, word)| *word &= !mill.word(index));
            }
        }
        Some(found)
    }

    fn captures(&self) -> bool {
        self.rules.mill == MillEffect::Captures
    }

    /// Where the owner has a turn into a lost position. Rows that did not change add nothing.
    fn find_wins(
        &self,
        set: PointSet,
        found: &mut [u64],
        [renamed, a, b]: [&mut [u64]; 3],
        long: &mut [u64],
    ) -> Option<()> {
        let (board, mut any) = (self.rules.board, None);
        let frame = Frame::new(board, set);
        found.fill(0);
        self.for_each_move(set, |from, to, losses| {
            let (image, symmetry) = least_image(self.symmetries, (set - from.into()) | to.set());
            let (lost, true) = losses.row(image) else { return };
            let (source, words) = (Frame::new(board, image), lost.len());
            if self.captures() && board.closes_mill(set - from.into(), to) {
                let work = [&mut renamed[..words], &mut a[..words], &mut b[..words]];
                before_capture(source, lost, &mut long[..words], work);
            } else {
                long[..words].copy_from_slice(lost);
            }
            // The point of arrival borrows the variable of the point left, or else a new one.
            let spare =
                from.map_or(source.free.len(), |from| self.variable(source, symmetry, from));
            let variable = |p| if p == to { spare } else { self.variable(source, symmetry, p) };
            let mut sources: ArrayVec<u32, MAX_POINTS> = frame.free.iter().map(variable).collect();
            truth::rename(renamed, &mut long[..frame.words()], &mut sources);
            let occupied = Holds::all(frame.subset(to.set()));
            for (index, (word, lost)) in found.iter_mut().zip(&*renamed).enumerate() {
                *word |= lost & !occupied.word(index);
            }
            any = Some(());
        });
        any
    }

    fn for_each_move(&self, set: PointSet, mut visit: impl FnMut(Option<Point>, Point, &Table)) {
        let free = self.rules.board.points() - set;
        let flies = self.rules.flies_with(set.len() + u32::from(self.stage.hands.owner));
        for &(places, table) in &self.successors {
            if places {
                free.iter().for_each(|to| visit(None, to, table));
                continue;
            }
            for from in set {
                let targets = if flies { free } else { self.rules.board.neighbours(from) & free };
                targets.iter().for_each(|to| visit(Some(from), to, table));
            }
        }
    }

    fn variable(&self, frame: Frame, symmetry: Symmetry, point: Point) -> u32 {
        frame.variable(self.symmetries.point(symmetry, point))
    }

    /// The owner's stones that can be taken without ending the game.
    fn survivable_captures(&self, set: PointSet) -> PointSet {
        let survives = set.len() + u32::from(self.stage.hands.owner) > FEWEST_STONES;
        if self.captures() && survives { self.rules.board.capturable(set) } else { PointSet::EMPTY }
    }

    fn successors_changed(&self, set: PointSet) -> bool {
        let changed = |table: &Table, set| table.row(least_image(self.symmetries, set).0).1;
        self.successors.iter().any(|&(_, wins)| {
            let mut captures = self.survivable_captures(set).iter();
            changed(wins, set) || captures.any(|stone| changed(wins, set - stone.set()))
        })
    }

    /// Where the other side has a turn into a position that the owner is not known to win.
    fn find_escapes(
        &self,
        set: PointSet,
        escapes: &mut [u64],
        [after_mill, arrival]: [&mut [u64]; 2],
        long: &mut [u64],
    ) {
        let frame = Frame::new(self.rules.board, set);
        for &(places, wins) in &self.successors {
            let won = wins.row(set).0;
            self.wins_after_mill(set, wins, after_mill, arrival, long);
            let mut flights = Flights::new(frame, self.flying_stones().filter(|_| !places));
            for to in frame.free {
                let in_mill = frame.in_mill(to);
                let words = arrival.iter_mut().zip(won).zip(&*after_mill).enumerate();
                words.for_each(|(index, ((word, won), after_mill))| {
                    *word = !(in_mill(index) & after_mill | !in_mill(index) & won);
                });
                truth::remove(arrival, frame.variable(to));
                if places {
                    escapes.iter_mut().zip(&*arrival).for_each(|(word, escape)| *word |= escape);
                    continue;
                }
                for from in self.rules.board.neighbours(to) & frame.free {
                    truth::or_added(escapes, arrival, frame.variable(from));
                }
                flights.note(arrival, frame.variable(to));
            }
            flights.add_to(escapes);
        }
    }

    /// How many stones the other side has on the board when it flies.
    fn flying_stones(&self) -> Option<u32> {
        let hand = u32::from(self.stage.hands.other);
        (1..=FEWEST_STONES).find(|stones| self.rules.flies_with(stones + hand))
    }

    /// Where the owner wins whichever stone the other side's new mill takes.
    fn wins_after_mill(
        &self,
        set: PointSet,
        wins: &Table,
        won: &mut [u64],
        renamed: &mut [u64],
        long: &mut [u64],
    ) {
        if !self.captures() || set.is_empty() {
            return won.copy_from_slice(wins.row(set).0);
        }
        let (captures, frame) = (self.survivable_captures(set), Frame::new(self.rules.board, set));
        won.fill(if captures.is_empty() { 0 } else { u64::MAX });
        for stone in captures {
            let (image, symmetry) = least_image(self.symmetries, set - stone.set());
            let source = Frame::new(self.rules.board, image);
            let mut sources: ArrayVec<u32, MAX_POINTS> =
                frame.free.iter().map(|point| self.variable(source, symmetry, point)).collect();
            long.copy_from_slice(wins.row(image).0);
            truth::rename(renamed, long, &mut sources);
            won.iter_mut().zip(&*renamed).for_each(|(word, won)| *word &= won);
        }
    }
}

/// Where some stone that a mill may take leaves a position of `lost`.
fn before_capture(frame: Frame, lost: &[u64], found: &mut [u64], work: [&mut [u64]; 3]) {
    let [taken, any_taken, has_loose] = work;
    for table in [&mut *found, any_taken, has_loose] {
        table.fill(0);
    }
    for stone in frame.free {
        let (in_mill, holds) = (frame.in_mill(stone), Holds::all(frame.subset(stone.set())));
        taken.fill(0);
        truth::or_added(taken, lost, frame.variable(stone));
        let words = found.iter_mut().zip(&*taken).zip(any_taken.iter_mut().zip(&mut *has_loose));
        for (index, ((found, taken), (any_taken, has_loose))) in words.enumerate() {
            let loose = holds.word(index) & !in_mill(index);
            *found |= taken & loose;
            *any_taken |= taken;
            *has_loose |= loose;
        }
    }
    for ((found, any_taken), has_loose) in found.iter_mut().zip(&*any_taken).zip(&*has_loose) {
        *found |= any_taken & !has_loose;
    }
    // With no stone on the board, nothing is taken.
    found[0] |= lost[0] & 1;
}

/// The few positions in which the other side flies, handled one by one.
struct Flights {
    all: u32,
    /// The stones that stay, and the variables to which the remaining one escapes.
    landings: ArrayVec<(u32, u32), { MAX_POINTS * MAX_POINTS / 2 }>,
}

impl Flights {
    fn new(frame: Frame, stones: Option<u32>) -> Self {
        let all = frame.subset(frame.free);
        let staying = stones.into_iter().flat_map(|n| subsets(PointSet::from_bits(all), n - 1));
        Self { all, landings: staying.map(|set| (set.bits(), 0)).collect() }
    }

    fn note(&mut self, arrival: &[u64], to: u32) {
        for (staying, landings) in &mut self.landings {
            *landings |= u32::from(truth::get(arrival, *staying)) << to;
        }
    }

    fn add_to(&self, escapes: &mut [u64]) {
        for &(staying, landings) in self.landings.iter().filter(|(_, landings)| *landings != 0) {
            // A stone cannot land where it stands.
            let origins =
                self.all & !staying & !(if landings.is_power_of_two() { landings } else { 0 });
            for from in PointSet::from_bits(origins) {
                truth::set(escapes, staying | from.set().bits());
            }
        }
    }
}

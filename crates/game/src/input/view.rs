//! All that a drawn board shows. The board component is handed this, and knows no rule.

use rules::{BySide, Point, PointSet, Position, Setup, Side, Turn, Variant};

use super::TurnInput;

/// Start from a constructor, then set any field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardView {
    pub variant: Variant,
    pub stones: BySide<PointSet>,
    /// Whose stone is previewed on a target.
    pub mover: Option<Side>,
    /// Stones that can be picked up or dragged.
    pub movable: PointSet,
    pub selected: Option<Point>,
    /// Empty points where the selected stone, or one from the hand, may go.
    pub targets: PointSet,
    pub capturable: PointSet,
    pub last_turn: Option<Turn>,
    /// Each mill that lies wholly in these points, and is of one colour, is lit.
    pub mills: PointSet,
    /// Points that are ringed, to draw the eye.
    pub highlights: PointSet,
    /// The points on which each side is shown to threaten a mill.
    pub threats: BySide<PointSet>,
}

impl BoardView {
    /// The stones alone, of any arrangement.
    pub fn of_setup(setup: &Setup) -> Self {
        Self { variant: setup.rules.variant(), stones: setup.stones, ..Self::default() }
    }

    /// The stones, the turn that led to them, and the mill that it closed.
    pub fn still(position: &Position, last_turn: Option<Turn>) -> Self {
        let mut view = Self { last_turn, ..Self::of_setup(&position.setup()) };
        if let Some((turn, side)) = last_turn.and_then(|it| Some((it, position.owner(it.to)?))) {
            view.mills = mills_through(position, position.stones(side), turn.to);
        }
        view
    }

    /// A position in which the person at the board is to move.
    pub fn playing(position: &Position, last_turn: Option<Turn>, input: TurnInput) -> Self {
        let mover = position.side_to_move();
        let mut view = Self { mover: Some(mover), ..Self::still(position, last_turn) };
        if position.outcome().is_some() {
            return view;
        }
        match input {
            TurnInput::Idle if position.must_take() => view.capturable = position.capturable(),
            TurnInput::Idle => {
                view.movable = position.movable();
                view.targets = position.placements();
            }
            TurnInput::Selected(from) => {
                view.selected = Some(from);
                view.movable = position.movable();
                view.targets = position.destinations(from);
            }
            TurnInput::Capturing(step) => {
                view = Self::still(&position.after(step), Some(step));
                view.capturable = position.next_captures(step);
            }
        }
        view
    }

    pub fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.stones[side].contains(point))
    }

    /// With the mills that the side which has just moved could close next.
    #[must_use]
    pub fn with_threats(mut self, position: &Position) -> Self {
        let side = position.side_to_move().opponent();
        if position.outcome().is_none() {
            self.threats[side] = position.threats(side);
        }
        self
    }

    /// The lines on which those mills would stand.
    pub fn threatened_mills(&self) -> impl Iterator<Item = PointSet> {
        let is_threatened = |mill: &PointSet| {
            Side::BOTH.into_iter().any(|side| {
                let lacking = *mill - self.stones[side];
                lacking.len() == 1 && self.threats[side].contains_all(lacking)
            })
        };
        self.variant.board().mills().iter().copied().filter(is_threatened)
    }

    /// The mills to light.
    pub fn lit_mills(&self) -> impl Iterator<Item = PointSet> {
        let lit = Side::BOTH.map(|side| self.mills & self.stones[side]);
        let mills = self.variant.board().mills().iter().copied();
        mills.filter(move |&mill| lit.iter().any(|stones| stones.contains_all(mill)))
    }
}

fn mills_through(position: &Position, stones: PointSet, point: Point) -> PointSet {
    let mills = position.board().mills().iter();
    let closed = mills.filter(|mill| mill.contains(point) && stones.contains_all(**mill));
    closed.fold(PointSet::EMPTY, |points, &mill| points | mill)
}

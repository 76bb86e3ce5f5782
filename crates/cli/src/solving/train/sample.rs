//! A position with what the net should say of it.

use engine::evaluator::{EVEN_ODDS, ONE};
use rules::{Position, Symmetries, Value};

/// One position in this many is held out of training, with all its images.
const HELD_OUT: u64 = 64;
/// How much the length of a win counts beside its being one.
const LENGTH_WEIGHT: f32 = 0.1;

/// The mover's chances.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances {
    pub win: f32,
    pub loss: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub position: Position,
    pub chances: Chances,
    /// The output that stands for the known length of a win or loss, so that play makes progress.
    pub aim: Option<f32>,
}

/// The net's output as a number of its units.
pub fn in_units(output: i32) -> f32 {
    output as f32 / (ONE * ONE) as f32
}

impl Chances {
    /// The one output is read twice: against even odds of a win, and of a loss.
    #[inline]
    pub fn of_output(output: f32) -> Self {
        let (odds, even) = (output.clamp(-30.0, 30.0).exp(), (EVEN_ODDS as f32).exp());
        Self { win: odds / (odds + even), loss: 1.0 / (1.0 + odds * even) }
    }

    pub fn of_value(value: Value) -> Self {
        let [win, loss] = [matches!(value, Value::Win(_)), matches!(value, Value::Loss(_))];
        Self { win: win.into(), loss: loss.into() }
    }

    pub fn reversed(self) -> Self {
        Self { win: self.loss, loss: self.win }
    }

    /// `share` of the way from these to the others.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + share * (to - from);
        Self { win: mix(self.win, other.win), loss: mix(self.loss, other.loss) }
    }

    pub fn lead(self) -> f32 {
        self.win - self.loss
    }
}

impl Sample {
    pub fn exact(position: Position, value: Value) -> Self {
        let chances = Chances::of_value(value);
        let size = |turns: u16| EVEN_ODDS as f32 + 12.0 * (6.0 / (6.0 + f32::from(turns))).sqrt();
        Self { position, chances, aim: value.distance().map(|turns| chances.lead() * size(turns)) }
    }

    /// How fast the loss rises with the output: two cross-entropies, and the distance to the aim.
    #[inline]
    pub fn slope(&self, output: f32) -> f32 {
        let length = self.aim.map_or(0.0, |aim| (output - aim).clamp(-1.0, 1.0));
        Chances::of_output(output).lead() - self.chances.lead() + LENGTH_WEIGHT * length
    }

    pub fn is_held_out(&self) -> bool {
        let position = &self.position;
        let symmetries = Symmetries::of(position.variant());
        let ([own, other], _) = symmetries.canonical_pair(position.own(), position.other());
        let key = u64::from(own.bits()) << 24 | u64::from(other.bits());
        fastrand::Rng::with_seed(key).u64(..).is_multiple_of(HELD_OUT)
    }
}

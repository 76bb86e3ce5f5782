//! A small net in integers that turns the evidence on a slot into the odds that it is lost.
//!
//! All arithmetic wraps around, so every build gives the same result with any weights.

use std::sync::LazyLock;

use crate::evaluator::{BLOCK as UNITS, Block, Lanes, Net};

/// How many inputs there are. A slot has a few of them.
pub const INPUTS: usize = 1024;
/// Odds are logarithms, in this many parts of a factor of e.
const NAT: i32 = 256;
/// The odds beyond which a chance does not change, and those between two entries of the table.
const SUREST: i32 = 11 * NAT;
const STEP: i32 = 4;

pub struct Mixer {
    rows: Box<[Block; INPUTS]>,
}

impl Mixer {
    pub const WEIGHTS: usize = INPUTS * UNITS;

    /// From what [`Trainer::weights`] gives.
    pub fn read(contents: &[u8]) -> Option<Self> {
        let weights = Net::weights(contents).ok()?;
        let rows: Box<[Block]> = weights.as_chunks().0.iter().copied().map(Block).collect();
        Some(Self { rows: rows.try_into().ok()? })
    }
}

/// Who gives the weights as a row is walked, and is told how they did.
pub trait Listener {
    fn weights_of(&mut self, input: usize) -> Block;

    /// `error` is what the chance lacked of the truth.
    #[inline(always)]
    fn hear_outcome(&mut self, _units: Block, _error: i32) {}
}

impl Listener for &Mixer {
    #[inline(always)]
    fn weights_of(&mut self, input: usize) -> Block {
        self.rows[input]
    }
}

/// The sum of the weights of a slot's inputs.
pub struct Units<L>(L);

impl<L: Lanes> Units<L> {
    #[inline(always)]
    pub fn new() -> Self {
        Self(L::zeroed())
    }

    #[inline(always)]
    pub fn add(&mut self, listener: &mut impl Listener, input: usize) {
        self.0 = self.0.add(bytemuck::cast(listener.weights_of(input % INPUTS)));
    }

    #[inline(always)]
    pub fn values(&self) -> Block {
        bytemuck::cast(self.0)
    }

    /// The first half of the units speak for a loss, and the rest against it.
    #[inline(always)]
    pub fn odds(&self) -> i32 {
        let pairs = L::zeroed().add_products([1, 1], self.0.positive_part());
        let [speaking_for, against]: [[i32; UNITS / 4]; 2] = bytemuck::cast(pairs);
        (speaking_for.iter().sum::<i32>() - against.iter().sum::<i32>()) >> 1
    }
}

/// Turns odds into a chance in 65,536ths.
pub struct Chances([u16; 2 * (SUREST / STEP) as usize + 1]);

impl Chances {
    pub fn table() -> &'static Self {
        static TABLE: LazyLock<Chances> = LazyLock::new(|| {
            const ONE: u64 = 1 << 31;
            /// e to the power of `-STEP / NAT`.
            const FACTOR: u64 = 2_114_190_000;
            let (mut table, mut against) = (Chances([0; _]), ONE);
            let middle = table.0.len() / 2;
            for step in 0..=middle {
                let small = ((against << 16) / (ONE + against)).max(1) as u16;
                (table.0[middle - step], table.0[middle + step]) = (small, small.wrapping_neg());
                against = against * FACTOR / ONE;
            }
            table
        });
        &TABLE
    }

    #[inline(always)]
    pub fn of(&self, odds: i32) -> u16 {
        self.0[(odds.clamp(-SUREST, SUREST) + SUREST) as usize / STEP as usize]
    }
}

/// Fits a mixer by gradient descent.
pub struct Trainer {
    mixer: Mixer,
    /// The weights with more digits.
    fine: Vec<[i32; UNITS]>,
    inputs: Vec<usize>,
    rate: i32,
}

impl Trainer {
    const FINE_BITS: u32 = 16;
    /// What a weight changes by for an error of one, in 256ths of its last stored digit.
    const FIRST_RATE: usize = 330;

    pub fn new(random: &mut fastrand::Rng) -> Self {
        let mut row = |_| Block([(); UNITS].map(|()| random.i16(-12..=12)));
        let rows: Box<[Block; INPUTS]> = Box::new(std::array::from_fn(&mut row));
        let fine =
            rows.iter().map(|row| row.0.map(|it| i32::from(it) << Self::FINE_BITS)).collect();
        Self { mixer: Mixer { rows }, fine, inputs: Vec::new(), rate: 0 }
    }

    pub fn slow_down(&mut self, done: usize, all: usize) {
        self.rate = (1 + Self::FIRST_RATE * (all - done) / all) as i32;
    }

    pub fn weights(&self) -> Vec<u8> {
        Net::contents(bytemuck::cast_slice(&self.mixer.rows[..]))
    }
}

impl Listener for &mut Trainer {
    #[inline(always)]
    fn weights_of(&mut self, input: usize) -> Block {
        self.inputs.push(input);
        self.mixer.rows[input]
    }

    #[inline(always)]
    fn hear_outcome(&mut self, Block(units): Block, error: i32) {
        let Trainer { mixer, fine, inputs, rate } = self;
        // Nearly all slots are guessed too well to teach anything.
        let step = if error.abs() > 32 { error * *rate / 256 } else { 0 };
        let change = |unit: usize| match units[unit] > 0 {
            true if unit < UNITS / 2 => step,
            true => -step,
            false => 0,
        };
        let changes: [i32; UNITS] = std::array::from_fn(change);
        for input in inputs.drain(..).filter(|_| step != 0) {
            fine[input] = std::array::from_fn(|unit| fine[input][unit].wrapping_add(changes[unit]));
            mixer.rows[input] = Block(fine[input].map(|it| (it >> Trainer::FINE_BITS) as i16));
        }
    }
}

//! Arithmetic coding of bits. A chance is that of a set bit, in 65,536ths, and is never 0.

/// The numbers that the bits so far leave open, after the bytes that are settled.
#[derive(Clone, Copy)]
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that stands for a set bit.
    #[inline(always)]
    fn split(self, chance: u16) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32
    }

    #[inline(always)]
    fn narrow(&mut self, split: u32, bit: bool, mut settle: impl FnMut(u8)) {
        *self = if bit { Self { high: split, ..*self } } else { Self { low: split + 1, ..*self } };
        while (self.low ^ self.high) >> 24 == 0 {
            settle((self.low >> 24) as u8);
            *self = Self { low: self.low << 8, high: self.high << 8 | 0xff };
        }
    }
}

pub struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Encoder {
    pub fn new() -> Self {
        Self { interval: Interval::WHOLE, bytes: Vec::new() }
    }

    #[inline(always)]
    pub fn put(&mut self, bit: bool, chance: u16) {
        self.interval.narrow(self.interval.split(chance), bit, |byte| self.bytes.push(byte));
    }

    /// The decoder reads zeros past the end, so one more byte is enough.
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.push((self.interval.high >> 24) as u8);
        self.bytes
    }
}

pub struct Decoder<'a> {
    interval: Interval,
    number: u32,
    rest: std::slice::Iter<'a, u8>,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut rest = bytes.iter();
        let number = u32::from_be_bytes([(); 4].map(|()| *rest.next().unwrap_or(&0)));
        Self { interval: Interval::WHOLE, number, rest }
    }

    #[inline(always)]
    pub fn take(&mut self, chance: u16) -> bool {
        let split = self.interval.split(chance);
        let bit = self.number <= split;
        self.interval.narrow(split, bit, |_| {
            self.number = self.number << 8 | u32::from(*self.rest.next().unwrap_or(&0));
        });
        bit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bits_come_back_whatever_their_chances_and_cost_what_those_say() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in (0..400).map(|n| n * 7) {
            let is_honest = length % 2 == 0;
            let bit = |_| {
                let chance = random.choice([1, 300, 32_768, 60_000, u16::MAX]).unwrap();
                (if is_honest { random.u16(..) < chance } else { random.bool() }, chance)
            };
            let (bits, mut encoder): (Vec<_>, _) = ((0..length).map(bit).collect(), Encoder::new());
            bits.iter().for_each(|&(bit, chance)| encoder.put(bit, chance));
            let bytes = encoder.finish();
            let mut decoder = Decoder::new(&bytes);
            assert!(bits.iter().all(|&(bit, chance)| decoder.take(chance) == bit));
            let cost = |&(bit, chance): &(bool, u16)| {
                -(f64::from(if bit { chance } else { chance.wrapping_neg() }) / 65_536.0).log2()
            };
            assert!(bytes.len() as f64 <= bits.iter().map(cost).sum::<f64>() / 8.0 * 1.02 + 2.0);
        }
    }
}

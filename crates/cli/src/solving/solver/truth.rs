//! Truth tables: one bit for every subset of some variables, so that one operation on a word
//! plays the same move in 64 positions. Variable `v` is bit `v` of a subset's number.

/// The variables that choose a bit within a word.
pub const WORD_VARIABLES: u32 = 6;

/// The bits of a word whose subsets hold each of those variables.
const HOLDS: [u64; WORD_VARIABLES as usize] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

/// The bits of a word whose subsets hold 0 to 6 of those variables.
pub const OF_SIZE: [u64; WORD_VARIABLES as usize + 1] = {
    let (mut masks, mut bit) = ([0; WORD_VARIABLES as usize + 1], 0_u32);
    while bit < 64 {
        masks[bit.count_ones() as usize] |= 1 << bit;
        bit += 1;
    }
    masks
};

pub fn words(variables: u32) -> usize {
    1 << (variables - WORD_VARIABLES)
}

/// The truth table of "holds all of these variables", computed word by word.
#[derive(Clone, Copy)]
pub struct Holds {
    high: u64,
    low: u64,
}

impl Holds {
    pub const NEVER: Self = Self { high: 0, low: 0 };

    pub fn all(variables: u32) -> Self {
        let in_word = (0..WORD_VARIABLES).filter(|variable| variables >> variable & 1 == 1);
        let low = in_word.fold(u64::MAX, |mask, variable| mask & HOLDS[variable as usize]);
        Self { high: u64::from(variables >> WORD_VARIABLES), low }
    }

    #[inline]
    pub fn word(self, index: usize) -> u64 {
        if index as u64 & self.high == self.high { self.low } else { 0 }
    }
}

/// The truth table of "has one of these sizes".
pub fn of_sizes(variables: u32, sizes: std::ops::RangeInclusive<u32>) -> Vec<u64> {
    let word = |index: usize| {
        let fitting = OF_SIZE.iter().zip(index.count_ones()..).filter(|(_, n)| sizes.contains(n));
        fitting.fold(0, |word, (mask, _)| word | mask)
    };
    (0..words(variables)).map(word).collect()
}

#[inline]
pub fn get(table: &[u64], subset: u32) -> bool {
    table[subset as usize / 64] >> (subset % 64) & 1 == 1
}

#[inline]
pub fn set(table: &mut [u64], subset: u32) {
    table[subset as usize / 64] |= 1 << (subset % 64);
}

/// Visits the subsets for which a table is true, in order.
#[inline]
pub fn for_each_true(table: &[u64], mut visit: impl FnMut(u32)) {
    for (index, &word) in table.iter().enumerate() {
        let mut rest = word;
        while rest != 0 {
            visit(index as u32 * 64 + rest.trailing_zeros());
            rest &= rest - 1;
        }
    }
}

/// Runs `$body` with `$stride` as a constant where it is shorter than a vector, since only then
/// does the compiler vectorise the loop.
macro_rules! with_stride {
    ($variable:expr, |$stride:ident| $body:block) => {
        with_stride!(@ words($variable), $stride, $body, 1, 2, 4, 8, 16)
    };
    (@ $value:expr, $stride:ident, $body:block, $($short:literal),*) => {
        match $value {
            $($short => { let $stride = $short; $body })*
            $stride => $body,
        }
    };
}

/// `target(S + variable) |= source(S)`
pub fn or_added(target: &mut [u64], source: &[u64], variable: u32) {
    if let Some(&holds) = HOLDS.get(variable as usize) {
        let words = target.iter_mut().zip(source);
        return words.for_each(|(to, from)| *to |= from << (1 << variable) & holds);
    }
    with_stride!(variable, |stride| {
        for (to, from) in target.chunks_exact_mut(2 * stride).zip(source.chunks_exact(2 * stride)) {
            to[stride..].iter_mut().zip(&from[..stride]).for_each(|(to, from)| *to |= from);
        }
    });
}

/// `target(S) = source(S + variable)` where `S` lacks the variable, and false elsewhere.
pub fn remove(table: &mut [u64], variable: u32) {
    if let Some(&holds) = HOLDS.get(variable as usize) {
        return table.iter_mut().for_each(|word| *word = (*word & holds) >> (1 << variable));
    }
    with_stride!(variable, |stride| {
        for chunk in table.chunks_exact_mut(2 * stride) {
            let (without, with) = chunk.split_at_mut(stride);
            without.iter_mut().zip(with).for_each(|(to, from)| *to = std::mem::take(from));
        }
    });
}

/// Exchanges a variable within the word with any higher one.
fn exchange(table: &mut [u64], low: u32, high: u32) {
    let (holds_low, shift) = (HOLDS[low as usize], 1 << low);
    if let Some(&holds_high) = HOLDS.get(high as usize) {
        let (moving, distance) = (holds_low & !holds_high, (1 << high) - shift);
        return table.iter_mut().for_each(|word| {
            let difference = (*word >> distance ^ *word) & moving;
            *word ^= difference | difference << distance;
        });
    }
    with_stride!(high, |stride| {
        for chunk in table.chunks_exact_mut(2 * stride) {
            let (without, with) = chunk.split_at_mut(stride);
            for (without, with) in without.iter_mut().zip(with) {
                let difference = (*without >> shift ^ *with) & !holds_low;
                *with ^= difference;
                *without ^= difference << shift;
            }
        }
    });
}

/// Fills `target` so that its variable `v` is variable `sources[v]` of `source`, whose other
/// variables are false. `source` is left scrambled, and `sources` with it.
pub fn rename(target: &mut [u64], source: &mut [u64], sources: &mut [u32]) {
    for low in 0..WORD_VARIABLES {
        let wanted = sources[low as usize];
        if wanted != low {
            exchange(source, low, wanted);
            sources[low as usize..].iter_mut().filter(|v| **v == low).for_each(|v| *v = wanted);
        }
    }
    // What is left moves whole words. A table gives the low part of each word's address.
    const NEAR: usize = 5;
    let high = &sources[WORD_VARIABLES as usize..];
    let (near, far) = high.split_at(high.len().min(NEAR));
    let mut offsets = [0; 1 << NEAR];
    for index in 1..1_usize << near.len() {
        offsets[index] =
            offsets[index & (index - 1)] | words(near[index.trailing_zeros() as usize]);
    }
    let mut base = 0;
    for (index, chunk) in target.chunks_exact_mut(1 << near.len()).enumerate() {
        if index > 0 {
            base = far[..=index.trailing_zeros() as usize].iter().fold(base, |b, &v| b ^ words(v));
        }
        chunk.iter_mut().zip(&offsets).for_each(|(word, offset)| *word = source[base | offset]);
    }
}

/// The bits of `word` under `mask`, moved together.
#[inline]
pub fn squeeze(word: u64, mask: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2") {
        // SAFETY: the processor has this instruction.
        return unsafe { std::arch::x86_64::_pext_u64(word, mask) };
    }
    single_bits(mask).enumerate().fold(0, |all, (i, bit)| all | u64::from(word & bit != 0) << i)
}

/// The low bits of `word`, moved apart to lie under `mask`.
#[inline]
pub fn spread(word: u64, mask: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2") {
        // SAFETY: the processor has this instruction.
        return unsafe { std::arch::x86_64::_pdep_u64(word, mask) };
    }
    single_bits(mask).enumerate().fold(0, |all, (i, bit)| all | (bit * (word >> i & 1)))
}

fn single_bits(mask: u64) -> impl Iterator<Item = u64> {
    let rests = std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest & rest.wrapping_neg())
}

#[cfg(test)]
mod tests {
    use super::*;

    const VARIABLES: u32 = 13;

    fn random_table(rng: &mut fastrand::Rng) -> Vec<u64> {
        (0..words(VARIABLES)).map(|_| rng.u64(..)).collect()
    }

    #[test]
    fn adding_and_removing_a_variable_match_their_definitions() {
        let source = random_table(&mut fastrand::Rng::with_seed(1));
        for variable in 0..VARIABLES {
            let (mut added, mut removed) = (vec![0; source.len()], source.clone());
            or_added(&mut added, &source, variable);
            remove(&mut removed, variable);
            for subset in 0..1 << VARIABLES {
                let holds = subset >> variable & 1 == 1;
                let flipped = get(&source, subset ^ 1 << variable);
                assert_eq!(get(&added, subset), holds && flipped);
                assert_eq!(get(&removed, subset), !holds && flipped);
            }
        }
    }

    #[test]
    fn renaming_matches_its_definition() {
        let mut rng = fastrand::Rng::with_seed(2);
        for kept in (WORD_VARIABLES..=VARIABLES).cycle().take(40) {
            let source = random_table(&mut rng);
            let mut sources: Vec<u32> = (0..VARIABLES).collect();
            rng.shuffle(&mut sources);
            sources.truncate(kept as usize);
            let mut target = vec![0; words(kept)];
            rename(&mut target, &mut source.clone(), &mut sources.clone());
            for subset in 0..1 << kept {
                let old =
                    sources.iter().zip(0..).fold(0, |old, (s, v)| old | (subset >> v & 1) << s);
                assert_eq!(get(&target, subset), get(&source, old));
            }
        }
    }
}

//! The transposition table. It stores whole keys, so an entry is never another position's.

use crate::rules::Turn;

const KEY: u64 = (1 << 57) - 1;
const BOUND_SHIFT: u32 = 57;
const AGE_SHIFT: u32 = 59;
const AGES: u64 = 32;

/// Spreads a position's key over all 64 bits; the high ones are the best mixed.
#[inline]
pub fn scrambled(key: u64) -> u64 {
    (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exactly = 3,
}

/// What one search of a position found.
#[derive(Clone, Copy, Default)]
pub struct Finding {
    pub score: i16,
    pub estimate: i16,
    pub turn: Option<Turn>,
    pub depth: u8,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// The key, the bound and the age. No position's key is 0.
    tag: u64,
    pub finding: Finding,
}

impl Entry {
    #[inline]
    pub fn allows(&self, bound: Bound) -> bool {
        self.tag >> BOUND_SHIFT & bound as u64 != 0
    }
}

/// The first entry keeps the deepest search, and the second the latest.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Entry; 2]);

pub struct HashTable {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    age: u64,
}

impl HashTable {
    /// It takes no memory until [`Self::reset`].
    pub fn new(megabytes: usize) -> Self {
        let most_buckets = (megabytes.max(1) << 20) / size_of::<Bucket>();
        Self { buckets: Vec::new(), most_buckets, age: 0 }
    }

    /// Forgets everything. A short search gets a small table, which is quick to clear and cached.
    pub fn reset(&mut self, nodes: u64) {
        self.buckets.clear();
        self.buckets.reserve_exact(self.size_for(nodes));
        self.buckets.resize(self.size_for(nodes), Bucket::default());
        self.age = 0;
    }

    /// Keeps what is stored, as older than what follows, unless the table has to grow.
    pub fn prepare(&mut self, nodes: u64) {
        if self.buckets.len() < self.size_for(nodes) {
            self.reset(nodes);
        }
        self.age = (self.age + 1) % AGES;
    }

    fn size_for(&self, nodes: u64) -> usize {
        (nodes / 4).clamp(256, self.most_buckets as u64) as usize
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (((scrambled(key) >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.buckets[self.index(key)].0.iter().find(|entry| entry.tag & KEY == key).copied()
    }

    #[inline]
    pub fn put(&mut self, key: u64, bound: Bound, finding: Finding) {
        let tag = key | (bound as u64) << BOUND_SHIFT | self.age << AGE_SHIFT;
        let index = self.index(key);
        let [deepest, latest] = &mut self.buckets[index].0;
        if deepest.tag & KEY == key {
            *deepest = Entry { tag, finding };
        } else if finding.depth >= deepest.finding.depth || deepest.tag >> AGE_SHIFT != self.age {
            *latest = std::mem::replace(deepest, Entry { tag, finding });
        } else {
            *latest = Entry { tag, finding };
        }
    }
}

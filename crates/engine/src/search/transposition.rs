//! The transposition table. It stores whole keys, so under the usual rules an entry is never
//! another position's.

use rules::PackedTurn;

const KEY: u64 = (1 << 57) - 1;
const BOUND_SHIFT: u32 = 57;
const AGE_SHIFT: u32 = 59;
const AGES: u64 = 32;
const FEWEST_BUCKETS: u64 = 64;
/// A quarter of a megabyte.
const NEAR_BUCKETS: u64 = 1 << 13;
/// Searches of this depth or more go to the large tier.
const FAR_DEPTH: u8 = 4;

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
    pub depth: u8,
    pub turn: Option<PackedTurn>,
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

#[derive(Default)]
struct Tier(Vec<Bucket>);

impl Tier {
    fn reset(&mut self, buckets: usize) {
        self.0.clear();
        self.0.reserve_exact(buckets);
        #[cfg(target_os = "linux")]
        ask_for_large_pages(self.0.spare_capacity_mut());
        self.0.resize(buckets, Bucket::default());
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (((scrambled(key) >> 32) * self.0.len() as u64) >> 32) as usize
    }

    #[inline]
    fn prefetch(&self, key: u64) {
        let bucket = &self.0[self.index(key)];
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every processor of this kind has the instruction, and it changes nothing.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(bucket).cast());
        }
        // Elsewhere a load that nothing waits for does much the same.
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(bucket.0[0].tag);
    }

    #[inline]
    fn get(&self, key: u64) -> Option<&Entry> {
        self.0[self.index(key)].0.iter().find(|entry| entry.tag & KEY == key)
    }

    #[inline]
    fn put(&mut self, entry: Entry) {
        let index = self.index(entry.tag & KEY);
        let [deepest, latest] = &mut self.0[index].0;
        let difference = deepest.tag ^ entry.tag;
        if difference & KEY == 0 {
            *deepest = entry;
        } else if entry.finding.depth >= deepest.finding.depth || difference >> AGE_SHIFT != 0 {
            *latest = std::mem::replace(deepest, entry);
        } else {
            *latest = entry;
        }
    }
}

/// With small pages, nearly every probe of a large tier also misses the cache of addresses.
#[cfg(target_os = "linux")]
fn ask_for_large_pages<T>(memory: &mut [T]) {
    const PAGE: usize = 1 << 21;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(PAGE);
    let length = size_of_val(memory).saturating_sub(skipped) / PAGE * PAGE;
    if length > 0 {
        // SAFETY: the range lies within `memory`, and the advice changes no contents.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

/// A miss of the processor's cache costs more than a shallow search. So shallow searches use only a
/// small tier that stays cached, and deep ones a large tier as well.
pub struct HashTable {
    near: Tier,
    far: Tier,
    most_buckets: usize,
    age: u64,
}

impl HashTable {
    /// It takes no memory until [`Self::reset`].
    pub fn new(megabytes: usize) -> Self {
        let most_buckets = megabytes.max(1).saturating_mul((1 << 20) / size_of::<Bucket>());
        Self { near: Tier::default(), far: Tier::default(), most_buckets, age: 0 }
    }

    /// Forgets everything. A search of few nodes gets a small table, which is quick to clear.
    pub fn reset(&mut self, nodes: u64) {
        self.near.reset((nodes / 4).clamp(FEWEST_BUCKETS, NEAR_BUCKETS) as usize);
        self.far.reset(self.far_buckets(nodes));
        self.age = 0;
    }

    /// Keeps what is stored, as older than what follows, unless the table has to grow.
    pub fn prepare(&mut self, nodes: u64) {
        if self.far.0.len() < self.far_buckets(nodes) {
            self.reset(nodes);
        }
        self.age = (self.age + 1) % AGES;
    }

    fn far_buckets(&self, nodes: u64) -> usize {
        (nodes / 16).clamp(FEWEST_BUCKETS, self.most_buckets as u64) as usize
    }

    /// Starts to fetch what [`Self::get`] will read, so that other work hides the wait.
    #[inline]
    pub fn prefetch(&self, key: u64, depth: u8) {
        self.near.prefetch(key);
        if depth >= FAR_DEPTH {
            self.far.prefetch(key);
        }
    }

    /// What is known of a position that is about to be searched to `depth`.
    #[inline]
    pub fn get(&self, key: u64, depth: u8) -> Option<Entry> {
        let near = self.near.get(key);
        if depth < FAR_DEPTH || near.is_some_and(|entry| entry.finding.depth >= FAR_DEPTH) {
            return near.copied();
        }
        self.far.get(key).or(near).copied()
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, bound: Bound, finding: Finding) {
        let tag = key | (bound as u64) << BOUND_SHIFT | self.age << AGE_SHIFT;
        self.near.put(Entry { tag, finding });
        if finding.depth >= FAR_DEPTH {
            self.far.put(Entry { tag, finding });
        }
    }
}

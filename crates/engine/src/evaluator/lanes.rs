//! The few vector operations of the net. All three versions wrap around, and so agree exactly.

#[cfg(not(all(target_arch = "wasm32", feature = "simd")))]
pub use Plain as Baseline;
#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
#[cfg(all(target_arch = "wasm32", feature = "simd"))]
pub use simd128::Simd128 as Baseline;

/// Sixteen 16-bit numbers, or eight 32-bit ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(32))]
pub struct Block(pub [i16; BLOCK]);

pub const BLOCK: usize = 16;

pub trait Lanes: bytemuck::Pod {
    fn add(self, other: Self) -> Self;
    fn subtract(self, other: Self) -> Self;
    fn positive_part(self) -> Self;
    /// Adds to each 32-bit lane the dot product of `pair` and that lane's two `weights`.
    fn add_products(self, pair: [i16; 2], weights: Self) -> Self;
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Plain([i16; BLOCK]);

impl Lanes for Plain {
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    #[inline(always)]
    fn subtract(self, other: Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }

    #[inline(always)]
    fn positive_part(self) -> Self {
        Self(self.0.map(|lane| lane.max(0)))
    }

    #[inline(always)]
    fn add_products(self, pair: [i16; 2], weights: Self) -> Self {
        let mut sums: [i32; BLOCK / 2] = bytemuck::cast(self);
        for (sum, weights) in sums.iter_mut().zip(weights.0.as_chunks::<2>().0) {
            let [first, second] = [0, 1].map(|i| i32::from(pair[i]) * i32::from(weights[i]));
            *sum = sum.wrapping_add(first).wrapping_add(second);
        }
        bytemuck::cast(sums)
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    /// Only for where `processor::is_modern` holds.
    #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(transparent)]
    pub struct Avx2(__m256i);

    // SAFETY, throughout: the net uses this type only once it has found these instructions.
    impl super::Lanes for Avx2 {
        #[inline(always)]
        fn add(self, other: Self) -> Self {
            Self(unsafe { _mm256_add_epi16(self.0, other.0) })
        }

        #[inline(always)]
        fn subtract(self, other: Self) -> Self {
            Self(unsafe { _mm256_sub_epi16(self.0, other.0) })
        }

        #[inline(always)]
        fn positive_part(self) -> Self {
            Self(unsafe { _mm256_max_epi16(self.0, _mm256_setzero_si256()) })
        }

        #[inline(always)]
        fn add_products(self, pair: [i16; 2], weights: Self) -> Self {
            let pair = unsafe { _mm256_set1_epi32(bytemuck::cast(pair)) };
            Self(unsafe { _mm256_add_epi32(self.0, _mm256_madd_epi16(pair, weights.0)) })
        }
    }
}

#[cfg(all(target_arch = "wasm32", feature = "simd"))]
mod simd128 {
    use std::arch::wasm32::*;

    #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(transparent)]
    pub struct Simd128([v128; 2]);

    impl super::Lanes for Simd128 {
        #[inline(always)]
        fn add(self, other: Self) -> Self {
            Self([i16x8_add(self.0[0], other.0[0]), i16x8_add(self.0[1], other.0[1])])
        }

        #[inline(always)]
        fn subtract(self, other: Self) -> Self {
            Self([i16x8_sub(self.0[0], other.0[0]), i16x8_sub(self.0[1], other.0[1])])
        }

        #[inline(always)]
        fn positive_part(self) -> Self {
            Self([i16x8_max(self.0[0], i16x8_splat(0)), i16x8_max(self.0[1], i16x8_splat(0))])
        }

        #[inline(always)]
        fn add_products(self, pair: [i16; 2], weights: Self) -> Self {
            let pair = i32x4_splat(bytemuck::cast(pair));
            Self([
                i32x4_add(self.0[0], i32x4_dot_i16x8(pair, weights.0[0])),
                i32x4_add(self.0[1], i32x4_dot_i16x8(pair, weights.0[1])),
            ])
        }
    }
}

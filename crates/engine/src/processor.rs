//! Using the instructions of the processor at hand, in a build that may not assume them.

#[cfg(target_arch = "x86_64")]
pub use x86::{is_modern, tuned};

/// Other processors, and browsers, have one set of instructions to a build.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub fn tuned<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::sync::LazyLock;

    /// Whether it has AVX2, BMI2 and the bit counts, as most have since 2013.
    #[inline(always)]
    pub fn is_modern() -> bool {
        static IS_MODERN: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt")
        });
        cfg!(all(
            target_feature = "avx2",
            target_feature = "bmi1",
            target_feature = "bmi2",
            target_feature = "lzcnt",
            target_feature = "popcnt"
        )) || *IS_MODERN
    }

    /// Compiles `work` twice, and runs the version that suits the processor. Only inlined code
    /// gains, so mark the closure and what it calls `#[inline(always)]`.
    #[inline(always)]
    pub fn tuned<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn modern<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        #[inline(never)]
        fn plain<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        // SAFETY: the processor has these instructions.
        if is_modern() { unsafe { modern(work) } } else { plain(work) }
    }
}

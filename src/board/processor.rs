//! Choosing special instructions at run time, so that a build for any processor is still fast on a
//! modern one.

#[cfg(target_arch = "x86_64")]
static IS_MODERN: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
    is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("avx2")
});

/// Runs `work`, compiled to count, shift and mask bits in one instruction where the processor can.
/// That reaches only what is inlined into it, so `work` and the hot functions under it are marked
/// `#[inline(always)]`.
#[inline(always)]
pub fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if *IS_MODERN {
        #[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
        fn modern<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has every feature that `modern` is compiled for.
        #[allow(unsafe_code)]
        return unsafe { modern(work) };
    }
    work()
}

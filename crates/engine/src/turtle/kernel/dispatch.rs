//! Picks a kernel for this processor, at run time.

use super::{Kernel, portable};

/// The kernel that every processor runs.
pub const PORTABLE: Kernel =
    Kernel { count_letters: portable::count_letters, advance: portable::advance };

/// The fastest kernel that this processor runs.
pub fn fastest() -> Kernel {
    vector_kernels().next().unwrap_or(PORTABLE)
}

/// Those that this processor runs, the fastest first.
pub(super) fn vector_kernels() -> impl Iterator<Item = Kernel> {
    #[cfg(target_arch = "x86_64")]
    return [super::avx512::detect(), super::avx2::detect()].into_iter().flatten();
    #[cfg(not(target_arch = "x86_64"))]
    return std::iter::empty();
}

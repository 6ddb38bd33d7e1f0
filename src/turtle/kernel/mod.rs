//! The turtle's inner loops, and the choice among them. Each does what [`Walk::step`] does.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512;
mod portable;

use super::Walk;

/// One way to run letters. The letters are `F`, `B`, `L` and `R`, in either case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kernel {
    /// How many bytes at the start are letters.
    pub count_letters: fn(&[u8]) -> usize,
    /// Carries out bytes that are all letters.
    pub advance: fn(&mut Walk, &[u8]),
}

pub(crate) const PORTABLE: Kernel =
    Kernel { count_letters: portable::count_letters, advance: portable::advance };

/// The fastest kernel that this processor runs.
pub(crate) fn fastest() -> Kernel {
    vector_kernels().next().unwrap_or(PORTABLE)
}

/// Those that this processor runs, the fastest first.
fn vector_kernels() -> impl Iterator<Item = Kernel> {
    #[cfg(target_arch = "x86_64")]
    return [avx512::detect(), avx2::detect()].into_iter().flatten();
    #[cfg(not(target_arch = "x86_64"))]
    return std::iter::empty();
}

impl Kernel {
    /// Carries out the letters that `bytes` starts with, and returns how many there are.
    pub fn take_letters(self, walk: &mut Walk, bytes: &[u8]) -> usize {
        // Small enough to stay in the first-level cache between being checked and being run.
        const BATCH: usize = 1 << 13;
        let mut taken = 0;
        for batch in bytes.chunks(BATCH) {
            let count = (self.count_letters)(batch);
            (self.advance)(walk, &batch[..count]);
            taken += count;
            if count < batch.len() {
                break;
            }
        }
        taken
    }
}

#[cfg(test)]
mod tests;

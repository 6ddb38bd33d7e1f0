//! What every kernel offers.

use crate::turtle::Walk;

/// One way to run letters. The letters are `F`, `B`, `L` and `R`, in either case.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    /// How many bytes at the start are letters.
    pub count_letters: fn(&[u8]) -> usize,
    /// Carries out bytes that are all letters.
    pub advance: fn(&mut Walk, &[u8]),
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

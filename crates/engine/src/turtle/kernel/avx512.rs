//! The kernel for AVX-512: the trick of [`avx2`] with 64 turtles, which take 64 letters each.
//!
//! Twice the turtles halve the work for a letter, and four times the steps leave a quarter of the
//! joining. So many letters do not fit the registers, and cannot be summed for the first headings
//! beforehand: every turtle sets out north, and its walk is rotated afterwards. What does not fill
//! a block goes to the other kernel.

use std::arch::x86_64::*;
use std::mem;

use super::Kernel;
use super::avx2::{self, CODES, EASTWARDS, LETTERS, NORTHWARDS};
use crate::turtle::Walk;

/// By stretch, then by quarter.
type Block = [[[u8; 16]; 4]; 64];

/// This kernel, if the processor has AVX-512. VBMI is asked for but not used: the first processors,
/// which lack it, slow their clocks for wide vectors.
pub(super) fn detect() -> Option<Kernel> {
    let is_present = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vbmi");
    is_present.then_some(Kernel {
        // SAFETY: these closures are returned only if AVX-512BW has just been detected.
        count_letters: |bytes| unsafe { count_letters(bytes) },
        // SAFETY: as above.
        advance: |walk, letters| unsafe { advance(walk, letters) },
    })
}

#[target_feature(enable = "avx512bw")]
fn count_letters(bytes: &[u8]) -> usize {
    let (chunks, rest) = bytes.as_chunks::<64>();
    for (index, chunk) in chunks.iter().enumerate() {
        // SAFETY: any 64 bytes are a vector.
        let bytes = unsafe { mem::transmute::<[u8; 64], __m512i>(*chunk) };
        let capitals = _mm512_and_si512(bytes, _mm512_set1_epi8(!0x20));
        let invalid = _mm512_cmpneq_epi8_mask(capitals, look_up(LETTERS, hash(bytes)));
        if invalid != 0 {
            return 64 * index + invalid.trailing_zeros() as usize;
        }
    }
    64 * chunks.len() + avx2::count_letters(rest)
}

#[target_feature(enable = "avx512bw")]
fn advance(walk: &mut Walk, letters: &[u8]) {
    let blocks: &[Block] = letters.as_chunks().0.as_chunks().0.as_chunks().0;
    for block in blocks {
        advance_block(walk, block);
    }
    avx2::advance(walk, &letters[size_of_val(blocks)..]);
}

#[target_feature(enable = "avx512bw")]
fn advance_block(walk: &mut Walk, block: &Block) {
    let mut turns = _mm512_setzero_si512();
    let mut axes = [[_mm512_setzero_si512(); 3]; 2];
    for quarter in 0..4 {
        for code in transposed(block, quarter) {
            turns = _mm512_add_epi8(_mm512_and_si512(turns, _mm512_set1_epi8(3)), code);
            for ([low, position, high], steps) in axes.iter_mut().zip([EASTWARDS, NORTHWARDS]) {
                *position = _mm512_add_epi8(*position, look_up(steps, turns));
                *low = _mm512_min_epi8(*low, *position);
                *high = _mm512_max_epi8(*high, *position);
            }
        }
    }

    // The other kernel places 32 turtles at a time.
    let [early, late] = halves(turns);
    let early = avx2::last_headings(early, walk.heading());
    let late = avx2::last_headings(late, avx2::final_heading(early));
    let last = _mm512_inserti64x4::<1>(_mm512_castsi256_si512(early), late);
    let axes = rotated(axes, _mm512_sub_epi8(last, turns));
    for (half, last) in [early, late].into_iter().enumerate() {
        avx2::leap(walk, axes.map(|axis| axis.map(|bytes| halves(bytes)[half])), last);
    }
}

/// Turns each turtle's walk from north to its heading: a quarter for the low bit, a half for the next.
/// An axis is its lowest, last and highest position.
#[inline]
#[target_feature(enable = "avx512bw")]
fn rotated([x, y]: [[__m512i; 3]; 2], headings: __m512i) -> [[__m512i; 3]; 2] {
    let negated =
        |axis: [__m512i; 3]| [2, 1, 0].map(|it| _mm512_sub_epi8(_mm512_setzero_si512(), axis[it]));
    let by_bit = |bit, clear: [__m512i; 3], set: [__m512i; 3]| {
        let is_set = _mm512_test_epi8_mask(headings, _mm512_set1_epi8(bit));
        [0, 1, 2].map(|it| _mm512_mask_blend_epi8(is_set, clear[it], set[it]))
    };
    let (x, y) = (by_bit(1, x, y), by_bit(1, y, negated(x)));
    [by_bit(2, x, negated(x)), by_bit(2, y, negated(y))]
}

/// Vector `k` holds the code of the `k`-th letter in that quarter of every stretch.
#[inline]
#[target_feature(enable = "avx512bw")]
fn transposed(block: &Block, quarter: usize) -> [__m512i; 16] {
    let mut rows = [_mm512_setzero_si512(); 16];
    for (index, row) in rows.iter_mut().enumerate() {
        let lane = |lane: usize| block[16 * lane + index][quarter];
        let lanes = [lane(0), lane(1), lane(2), lane(3)];
        // SAFETY: any 64 bytes are a vector.
        *row = look_up(CODES, hash(unsafe { mem::transmute::<[[u8; 16]; 4], __m512i>(lanes) }));
    }
    shuffle(shuffle(shuffle(shuffle(rows))))
}

/// Interleaves the first eight rows with the last eight. As a loop, it is not kept in registers.
#[inline]
#[target_feature(enable = "avx512bw")]
#[rustfmt::skip]
fn shuffle(rows: [__m512i; 16]) -> [__m512i; 16] {
    let low = |row: usize| _mm512_unpacklo_epi8(rows[row], rows[row + 8]);
    let high = |row: usize| _mm512_unpackhi_epi8(rows[row], rows[row + 8]);
    [
        low(0), high(0), low(1), high(1), low(2), high(2), low(3), high(3),
        low(4), high(4), low(5), high(5), low(6), high(6), low(7), high(7),
    ]
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn halves(bytes: __m512i) -> [__m256i; 2] {
    [_mm512_castsi512_si256(bytes), _mm512_extracti64x4_epi64::<1>(bytes)]
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn hash(bytes: __m512i) -> __m512i {
    _mm512_avg_epu8(bytes, _mm512_setzero_si512())
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn look_up(table: [i8; 16], indices: __m512i) -> __m512i {
    // SAFETY: any 64 bytes are a vector.
    _mm512_shuffle_epi8(unsafe { mem::transmute::<[[i8; 16]; 4], __m512i>([table; 4]) }, indices)
}

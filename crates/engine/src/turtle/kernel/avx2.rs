//! The kernel for AVX2: 32 turtles side by side, one in each byte of a vector.
//!
//! A block of 512 letters is cut into 32 stretches of 16, and transposed so that vector `k` holds
//! the `k`-th letter of every stretch:
//!
//! ```text
//!   stretch 0   F F L B …          vector 0   F R B …
//!   stretch 1   R F F L …    →     vector 1   F F B …
//!   stretch 2   B B R F …          vector 2   L F R …
//! ```
//!
//! A running sum of each stretch's turns gives every turtle its first heading. All then take their
//! 16 steps together, and a running sum of their moves places their boxes. Nothing branches on a
//! letter, so every path is equally fast, and there is no `pext`, which is slow before Zen 3.

use std::arch::x86_64::*;
use std::{array, mem};

use super::{Kernel, portable};
use crate::grid::{Heading, Point};
use crate::turtle::Walk;

const BLOCK: usize = 512;

/// Fewer letters than this do not repay a whole block.
const SHORT: usize = 48;

// By `hash`: B is 1, F is 3, L is 6 and R is 9. Padding is 0.
pub(super) const LETTERS: [i8; 16] =
    [-1, 0x42, -1, 0x46, -1, -1, 0x4C, -1, -1, 0x52, -1, -1, -1, -1, -1, -1];
/// Added to a heading, a code turns it modulo 4; from 8 up the sum also selects a step.
pub(super) const CODES: [i8; 16] = [0, 12, 0, 8, 0, 0, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0];
// By heading plus code: eight turns, four steps forwards, four steps back.
pub(super) const EASTWARDS: [i8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0, -1, 0, 1];
pub(super) const NORTHWARDS: [i8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0, -1, 0, 1, 0];

/// This kernel, if the processor has AVX2.
pub(super) fn detect() -> Option<Kernel> {
    is_x86_feature_detected!("avx2").then_some(Kernel {
        // SAFETY: these closures are returned only if AVX2 has just been detected.
        count_letters: |bytes| unsafe { count_letters(bytes) },
        // SAFETY: as above.
        advance: |walk, letters| unsafe { advance(walk, letters) },
    })
}

#[target_feature(enable = "avx2")]
pub(super) fn count_letters(bytes: &[u8]) -> usize {
    let (chunks, rest) = bytes.as_chunks::<32>();
    for (index, chunk) in chunks.iter().enumerate() {
        // SAFETY: any 32 bytes are a vector.
        let bytes = unsafe { mem::transmute::<[u8; 32], __m256i>(*chunk) };
        let capitals = _mm256_and_si256(bytes, _mm256_set1_epi8(!0x20));
        let valid =
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(capitals, look_up(LETTERS, hash(bytes))));
        if valid != -1 {
            return 32 * index + valid.trailing_ones() as usize;
        }
    }
    32 * chunks.len() + portable::count_letters(rest)
}

#[target_feature(enable = "avx2")]
pub(super) fn advance(walk: &mut Walk, letters: &[u8]) {
    let (blocks, rest) = letters.as_chunks();
    for block in blocks {
        advance_block(walk, block);
    }
    if rest.len() < SHORT {
        portable::advance(walk, rest);
    } else {
        let mut padded = [0; BLOCK];
        padded[..rest.len()].copy_from_slice(rest);
        advance_block(walk, &padded);
    }
}

#[target_feature(enable = "avx2")]
fn advance_block(walk: &mut Walk, block: &[u8; BLOCK]) {
    let stretches = block.as_chunks::<16>().0;
    let mut codes = [_mm256_setzero_si256(); 16];
    for (index, codes) in codes.iter_mut().enumerate() {
        let halves = [stretches[index], stretches[index + 16]];
        // SAFETY: any 32 bytes are a vector.
        *codes = look_up(CODES, hash(unsafe { mem::transmute::<[[u8; 16]; 2], __m256i>(halves) }));
    }
    // Four perfect shuffles transpose the 16×16 bytes in each half of the vectors.
    codes = shuffle(shuffle(shuffle(shuffle(codes))));

    let mut turns = _mm256_setzero_si256();
    for code in codes {
        turns = _mm256_add_epi8(turns, code);
    }
    let last = last_headings(turns, walk.heading());
    let mut headings = _mm256_sub_epi8(last, turns);
    let mut axes = [[_mm256_setzero_si256(); 3]; 2];
    for code in codes {
        headings = _mm256_add_epi8(_mm256_and_si256(headings, _mm256_set1_epi8(3)), code);
        for ([low, position, high], steps) in axes.iter_mut().zip([EASTWARDS, NORTHWARDS]) {
            *position = _mm256_add_epi8(*position, look_up(steps, headings));
            *low = _mm256_min_epi8(*low, *position);
            *high = _mm256_max_epi8(*high, *position);
        }
    }
    leap(walk, axes, last);
}

/// Each turtle's heading, modulo 4, after the turns of all before it and its own.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn last_headings(turns: __m256i, first: Heading) -> __m256i {
    _mm256_add_epi8(running_sum(turns), _mm256_set1_epi8(first as i8))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn final_heading(last: __m256i) -> Heading {
    Heading::ALL[_mm256_extract_epi8::<31>(last) as usize % 4]
}

/// Appends the 32 turtles' walks to `walk`, one after another.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn leap(walk: &mut Walk, axes: [[__m256i; 3]; 2], last: __m256i) {
    let ([west, x, east], [south, y, north]) = (join(axes[0]), join(axes[1]));
    let corners = [Point::new(west, south), Point::new(east, north)];
    walk.leap(corners, Point::new(x, y), final_heading(last));
}

/// Joins the 32 turtles' lowest, last and highest positions on one axis into those of one walk.
#[inline]
#[target_feature(enable = "avx2")]
fn join([low, last, high]: [__m256i; 3]) -> [i64; 3] {
    // Sums outgrow a byte, so each 16-bit lane takes a pair of turtles.
    let first = |bytes| _mm256_maddubs_epi16(_mm256_set1_epi16(0x0001), bytes);
    let second = |bytes| _mm256_maddubs_epi16(_mm256_set1_epi16(0x0100), bytes);
    let moves = _mm256_add_epi16(first(last), second(last));
    let mut ends = _mm256_add_epi16(moves, _mm256_slli_si256::<2>(moves));
    ends = _mm256_add_epi16(ends, _mm256_slli_si256::<4>(ends));
    ends = _mm256_add_epi16(ends, _mm256_slli_si256::<8>(ends));
    ends = _mm256_add_epi16(ends, carry(ends, _mm256_set1_epi16(0x0F0E)));
    let starts = _mm256_sub_epi16(ends, moves);
    let middles = _mm256_add_epi16(starts, first(last));
    let placed =
        |edge| (_mm256_add_epi16(starts, first(edge)), _mm256_add_epi16(middles, second(edge)));

    // `minpos` finds an unsigned minimum; flipping bits makes that a signed minimum or maximum.
    let extreme = |(one, other), flip: i16| {
        let flipped = |lanes| _mm256_xor_si256(lanes, _mm256_set1_epi16(flip));
        let least = _mm256_min_epu16(flipped(one), flipped(other));
        let least =
            _mm_min_epu16(_mm256_castsi256_si128(least), _mm256_extracti128_si256::<1>(least));
        i64::from(_mm_cvtsi128_si32(_mm_minpos_epu16(least)) as i16 ^ flip)
    };
    let end = i64::from(_mm256_extract_epi16::<15>(ends) as i16);
    [extreme(placed(low), i16::MIN), end, extreme(placed(high), i16::MAX)]
}

/// Each byte plus all before it.
#[inline]
#[target_feature(enable = "avx2")]
fn running_sum(mut bytes: __m256i) -> __m256i {
    bytes = _mm256_add_epi8(bytes, _mm256_slli_si256::<1>(bytes));
    bytes = _mm256_add_epi8(bytes, _mm256_slli_si256::<2>(bytes));
    bytes = _mm256_add_epi8(bytes, _mm256_slli_si256::<4>(bytes));
    bytes = _mm256_add_epi8(bytes, _mm256_slli_si256::<8>(bytes));
    _mm256_add_epi8(bytes, carry(bytes, _mm256_set1_epi8(15)))
}

/// Zeros in the lower half; in the upper, the bytes of the lower half that `last` picks.
#[inline]
#[target_feature(enable = "avx2")]
fn carry(sums: __m256i, last: __m256i) -> __m256i {
    _mm256_shuffle_epi8(_mm256_permute2x128_si256::<0x08>(sums, sums), last)
}

/// Interleaves the first eight rows with the last eight, byte by byte.
#[inline]
#[target_feature(enable = "avx2")]
fn shuffle(rows: [__m256i; 16]) -> [__m256i; 16] {
    array::from_fn(|row| match (rows[row / 2], rows[row / 2 + 8]) {
        (one, other) if row % 2 == 0 => _mm256_unpacklo_epi8(one, other),
        (one, other) => _mm256_unpackhi_epi8(one, other),
    })
}

/// Half of each byte, rounded up: its low four bits tell the letters apart, whatever their case.
#[inline]
#[target_feature(enable = "avx2")]
fn hash(bytes: __m256i) -> __m256i {
    _mm256_avg_epu8(bytes, _mm256_setzero_si256())
}

#[inline]
#[target_feature(enable = "avx2")]
fn look_up(table: [i8; 16], indices: __m256i) -> __m256i {
    // SAFETY: any 32 bytes are a vector.
    _mm256_shuffle_epi8(unsafe { mem::transmute::<[[i8; 16]; 2], __m256i>([table; 2]) }, indices)
}

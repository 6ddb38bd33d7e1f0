//! The kernel for every processor: four letters at a time, by table.
//!
//! Two bits tell the letters apart, so four letters make one byte. For each such byte and each
//! heading, a table holds how far the turtle gets to the east, north, west and south, and where it
//! ends. Keeping west and south as distances makes all four edges one `max`, which compilers turn
//! into one vector instruction.

use std::array;

use crate::grid::{Heading, Point};
use crate::turtle::{Command, Walk};

/// A 1 in each byte of a word.
const EACH: u64 = u64::from_ne_bytes([1; 8]);

/// Distances east, north, west and south.
type Compass = [i16; 4];

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Stride {
    reach: Compass,
    shift: Compass,
}

/// The letters in the order of their codes: see [`codes`].
const COMMANDS: [Command; 4] = [Command::Back, Command::Forward, Command::Right, Command::Left];

/// By the codes of four letters: the quarter turns they make, and their stride for each heading.
static TABLE: ([u8; 256], [[Stride; 4]; 256]) = {
    let mut turns = [0; 256];
    let mut strides = [[Stride { reach: [0; 4], shift: [0; 4] }; 4]; 256];
    let mut index = 0;
    while index < 1024 {
        let (codes, start) = (index / 4, index % 4);
        let (stride, heading) = stride(codes, Heading::ALL[start]);
        strides[codes][start] = stride;
        turns[codes] = ((heading as usize + 4 - start) % 4) as u8;
        index += 1;
    }
    (turns, strides)
};

/// A table, because a branch on the letter would be unpredictable.
static IS_LETTER: [bool; 256] = {
    let (mut is_letter, mut byte) = ([false; 256], 0);
    while byte < 256 {
        is_letter[byte] = Command::from_byte(byte as u8).is_some();
        byte += 1;
    }
    is_letter
};

const fn stride(codes: usize, mut heading: Heading) -> (Stride, Heading) {
    let mut stride = Stride { reach: [0; 4], shift: [0; 4] };
    let (mut position, mut letter) = (Point::ORIGIN, 0);
    while letter < 4 {
        let pace;
        (heading, pace) = COMMANDS[codes >> (2 * letter) & 3].effect(heading);
        position = position.moved(heading, pace);
        let (x, y) = (position.x as i16, position.y as i16);
        stride.shift = [x, y, -x, -y];
        let mut edge = 0;
        while edge < 4 {
            if stride.shift[edge] > stride.reach[edge] {
                stride.reach[edge] = stride.shift[edge];
            }
            edge += 1;
        }
        letter += 1;
    }
    (stride, heading)
}

/// The 2-bit codes of eight letters, as two bytes. Bit 2 is set in `F` and `L`; bit 3 or 4 in `L`
/// and `R`. One multiplication gathers each four codes in a byte.
fn codes(word: u64) -> [usize; 2] {
    let spread = (word >> 2) & (3 * EACH) | (word >> 3) & (2 * EACH);
    let gathered = spread.wrapping_mul(1 << 24 | 1 << 18 | 1 << 12 | 1 << 6);
    [(gathered >> 24) as u8 as usize, (gathered >> 56) as usize]
}

pub(super) fn count_letters(bytes: &[u8]) -> usize {
    // No early exit within a block, so that it compiles to vector comparisons.
    let is_letter = |byte: u8| b"fblr".iter().fold(false, |any, &one| any | (byte | 0x20 == one));
    let is_whole = |block: &&[u8; 32]| block.iter().fold(true, |all, &byte| all & is_letter(byte));
    let whole = 32 * bytes.as_chunks().0.iter().take_while(is_whole).count();
    whole + bytes[whole..].iter().take_while(|&&byte| IS_LETTER[usize::from(byte)]).count()
}

pub(super) fn advance(walk: &mut Walk, letters: &[u8]) {
    let (turns, strides) = &TABLE;
    // No batch can take the turtle further than an `i16` counts.
    for batch in letters.chunks(i16::MAX as usize / 8 * 8) {
        let (mut reach, mut shift): (Compass, Compass) = ([0; 4], [0; 4]);
        let mut heading = walk.heading() as usize;
        let mut run = |word: u64| {
            for four in codes(word) {
                let stride = strides[four][heading % 4];
                reach = array::from_fn(|edge| reach[edge].max(shift[edge] + stride.reach[edge]));
                shift = array::from_fn(|edge| shift[edge] + stride.shift[edge]);
                heading += usize::from(turns[four]);
            }
        };
        let (words, rest) = batch.as_chunks();
        words.iter().for_each(|&word| run(u64::from_le_bytes(word)));
        // Left turns, which move nothing, fill the last word, and as many right turns undo them.
        run(rest.iter().rfold(EACH * u64::from(b'L'), |word, &next| word << 8 | u64::from(next)));
        heading += 8 - rest.len();

        let ([east, north, west, south], [x, y, ..]) = (reach.map(i64::from), shift.map(i64::from));
        let reach = [Point::new(-west, -south), Point::new(east, north)];
        walk.leap(reach, Point::new(x, y), Heading::ALL[heading % 4]);
    }
}

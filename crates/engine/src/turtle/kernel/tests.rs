//! Each kernel against its plain twin, [`Walk::step`], and so against every other.

use std::io::BufReader;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::dispatch::vector_kernels;
use super::{Kernel, PORTABLE};
use crate::read::Reader;
use crate::turtle::{Command, Walk};

fn kernels() -> impl Iterator<Item = Kernel> {
    vector_kernels().chain([PORTABLE])
}

fn plain(letters: &[u8]) -> Walk {
    let mut walk = Walk::default();
    letters.iter().for_each(|&letter| walk.step(Command::from_byte(letter).unwrap()));
    walk
}

/// Runs of letters, so that walks both wander and go far.
fn letters(least: usize) -> impl Strategy<Value = Vec<u8>> {
    let letter = prop::sample::select(&b"FBLRfblr"[..]);
    let run = (letter, prop_oneof![20 => Just(1usize), 1 => 2..200usize]);
    prop::collection::vec(run, least).prop_map(move |runs| {
        runs.into_iter().flat_map(|(letter, count)| vec![letter; count]).take(least).collect()
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 12,
        rng_seed: RngSeed::Fixed(8911),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn kernels_agree_at_every_length_and_split(letters in letters(1100)) {
        for kernel in kernels() {
            for split in 0..=letters.len() {
                let mut walk = Walk::default();
                prop_assert_eq!(kernel.take_letters(&mut walk, &letters[..split]), split);
                prop_assert_eq!(walk, plain(&letters[..split]));
                kernel.take_letters(&mut walk, &letters[split..]);
                prop_assert_eq!(walk, plain(&letters));
            }
        }
    }

    #[test]
    fn kernels_agree_around_the_largest_blocks(letters in letters(13_000)) {
        let whole = plain(&letters);
        for kernel in kernels() {
            for split in (0..=3).flat_map(|blocks| (4096 * blocks).max(70) - 70..4096 * blocks + 70) {
                let mut walk = Walk::default();
                prop_assert_eq!(kernel.take_letters(&mut walk, &letters[..split]), split);
                kernel.take_letters(&mut walk, &letters[split..]);
                prop_assert_eq!(walk, whole);
            }
        }
    }

    #[test]
    fn kernels_agree_at_every_read_boundary(letters in letters(1100), cut in 1..1099usize) {
        let (first, second) = letters.split_at(cut);
        let input = [b"2\r\n", first, b"\r\n", second, b"\n"].concat();
        for kernel in kernels() {
            for capacity in 1..=input.len() {
                let buffered = BufReader::with_capacity(capacity, &input[..]);
                let walks: Result<Vec<_>, _> = Reader::with_kernel(buffered, kernel).collect();
                prop_assert_eq!(walks.unwrap(), [plain(first), plain(second)]);
            }
        }
    }
}

#[test]
fn every_other_byte_stops_a_kernel_wherever_it_stands() {
    for kernel in kernels() {
        for byte in (0..=u8::MAX).filter(|&byte| Command::from_byte(byte).is_none()) {
            for place in 0..180 {
                let mut bytes = b"FbLr".repeat(45);
                bytes[place] = byte;
                assert_eq!((kernel.count_letters)(&bytes), place, "byte {byte}");
            }
        }
    }
}

#[test]
fn long_straight_walks_overflow_no_lane() {
    for kernel in kernels() {
        for turns in 0..4 {
            for letter in *b"FB" {
                let letters = [vec![b'R'; turns], vec![letter; 70_000]].concat();
                let mut walk = Walk::default();
                (kernel.advance)(&mut walk, &letters);
                assert_eq!(walk, plain(&letters));
            }
        }
    }
}

//! The turtle's cases. One input holds many programs, so a few inputs go a long way.

use std::iter::repeat_n;

use super::simplify::{chunks, without};
use super::{Case, Dice};
use crate::tool::contest;
use crate::turtle::Command::{self, Back, Forward, Left, Right};
use crate::turtle::Program;

pub const LONGEST: u64 = *contest::PROGRAM_LETTERS.end();
pub const MOST_PROGRAMS: u64 = *contest::JUDGED_PROGRAMS.end();

/// Every program of this length.
pub fn all_of_length(length: u32) -> impl Iterator<Item = Program> {
    (0..4_usize.pow(length))
        .map(move |code| (0..length).map(|place| Command::ALL[code >> (2 * place) & 3]).collect())
}

/// Each has its own liking for some letters, so that it drifts, spins or dithers.
pub fn random(length: u64, dice: &mut Dice) -> Program {
    let mut letters = Command::ALL.to_vec();
    letters.extend((0..dice.roll(0..=6)).map(|_| dice.pick(&Command::ALL)));
    (0..length).map(|_| dice.pick(&letters)).collect()
}

pub fn many(count: u64, longest: u64, dice: &mut Dice) -> Case {
    Case::Turtle((0..count).map(|_| random(dice.roll(1..=longest), dice)).collect())
}

/// A program of full length: a run of `first` steps, a turn, and steps to the end. `way` chooses
/// among the 32 combinations of first heading, side, and going forwards or backwards on each leg.
pub fn elbow(way: u64, first: u64) -> Program {
    let opening: &[Command] = [&[][..], &[Left], &[Right], &[Right, Right]][way as usize % 4];
    let [one, other] = [4, 8].map(|bit| if way & bit == 0 { Forward } else { Back });
    let start = opening.iter().copied().chain(repeat_n(one, first as usize - opening.len()));
    start
        .chain([if way & 16 == 0 { Right } else { Left }])
        .chain(std::iter::repeat(other))
        .take(LONGEST as usize)
        .collect()
}

/// The programs that turn to one side hundreds of times.
pub const SPINNERS: [fn(Command, &mut Dice) -> Program; 2] = [spinning, wound_up];

/// Turns one way for hundreds of letters between its few steps.
fn spinning(side: Command, dice: &mut Dice) -> Program {
    let mut letters = vec![side; LONGEST as usize];
    for place in [0, dice.roll(1..=300), dice.roll(301..=490), LONGEST - 3, LONGEST - 1] {
        letters[place as usize] = dice.pick(&[Forward, Back]);
    }
    letters.into_iter().collect()
}

/// Turns one way for hundreds of letters and then walks far, so that any error which builds up in
/// the heading is multiplied.
fn wound_up(side: Command, dice: &mut Dice) -> Program {
    let turns = repeat_n(side, dice.roll(100..=300) as usize);
    let walk = elbow(dice.roll(0..=31), dice.roll(100..=LONGEST / 2));
    turns.chain(walk.commands()).take(LONGEST as usize).collect()
}

/// Smaller inputs that may fail as `programs` does, the boldest first.
pub fn simpler(programs: &[Program]) -> impl Iterator<Item = Vec<Program>> + '_ {
    let kept = chunks(programs.len()).map(|range| programs[range].to_vec());
    let dropped = chunks(programs.len()).map(|range| without(programs, range));
    let shortened =
        programs.iter().enumerate().flat_map(move |(index, program)| {
            let letters: Vec<Command> = program.commands().collect();
            let count = letters.len();
            let pairs =
                (0..count.min(24)).flat_map(move |last| (0..last).map(move |first| (first, last)));
            let mut edits: Vec<_> = chunks(count)
                .flat_map(|range| [letters[range.clone()].to_vec(), without(&letters, range)])
                .collect();
            edits.extend(pairs.map(|(first, last)| {
                without(&without(&letters, last..last + 1), first..first + 1)
            }));
            // Three turns one way are one turn the other way, and two letters may do the work of one.
            for (width, start) in [3, 2].into_iter().flat_map(|width| {
                (0..count.min(24).saturating_sub(width - 1)).map(move |start| (width, start))
            }) {
                edits.extend(Command::ALL.map(|letter| {
                    [&letters[..start], &[letter], &letters[start + width..]].concat()
                }));
            }
            edits.into_iter().map(move |edit| {
                [&programs[..index], &[edit.into_iter().collect()], &programs[index + 1..]].concat()
            })
        });
    kept.chain(dropped).chain(shortened)
}

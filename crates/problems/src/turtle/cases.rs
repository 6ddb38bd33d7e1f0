//! The turtle's cases. One input holds many programs, so a few inputs go a long way.

use std::iter::repeat_n;

use gridwalk_engine::turtle::Command::{self, Back, Forward, Left, Right};
use gridwalk_engine::turtle::Program;
use gridwalk_judge::Rng;

use super::case::TurtleCase;
use super::range::{MOST_LETTERS, MOST_PROGRAMS};

const TINY: &str = "tiny";
const RANDOM: &str = "random";
const LONGEST_LEG: &str = "longest-leg";
const LARGEST_AREA: &str = "largest-area";
const SPINNING: &str = "spinning";
const MANY_PROGRAMS: &str = "many-programs";

type Generator = fn(&mut Rng) -> TurtleCase;

pub const KINDS: &[(&str, Generator)] = &[
    (TINY, tiny),
    (RANDOM, several),
    (LONGEST_LEG, |rng| elbow(rng.range(0..=31), MOST_LETTERS - 2).into()),
    (LARGEST_AREA, |rng| elbow(rng.range(0..=31), MOST_LETTERS / 2).into()),
    (SPINNING, |rng| rng.pick(&SPINNERS)(rng.pick(&[Left, Right]), rng).into()),
    (MANY_PROGRAMS, |rng| many(MOST_PROGRAMS, MOST_LETTERS, rng)),
];

/// Each input is its programs, set apart by spaces.
const TINIEST: &[&str] = &["F", "B", "L", "R", "FLF", "FRF", "BLB", "BRB", "FRF F", "R FRF"];

pub fn suite(rng: &mut Rng) -> Vec<(&'static str, TurtleCase)> {
    let parse = |text: &str| TurtleCase(text.split(' ').flat_map(str::parse).collect());
    let mut cases: Vec<_> = TINIEST.iter().map(|text| (TINY, parse(text))).collect();
    cases.extend((0..16).map(|_| (TINY, tiny(rng))));
    cases.extend((0..30).map(|_| (RANDOM, several(rng))));
    cases.extend((0..20).map(|_| (RANDOM, many(1, 30, rng))));
    cases.extend([3, 4].map(|length| (TINY, TurtleCase(all_of_length(length).collect()))));
    for (kind, first) in [
        (LONGEST_LEG, MOST_LETTERS - 2),
        (LONGEST_LEG, MOST_LETTERS),
        (LARGEST_AREA, MOST_LETTERS / 2),
    ] {
        cases.extend((0..4).map(|shape| (kind, elbow(shape, first).into())));
        cases.push((kind, TurtleCase((0..32).map(|shape| elbow(shape, first)).collect())));
    }
    for side in [Left, Right] {
        let programs = SPINNERS.repeat(8).into_iter().map(|make| make(side, rng));
        cases.push((SPINNING, TurtleCase(programs.collect())));
    }
    cases.extend([8, 20].map(|longest| (MANY_PROGRAMS, many(MOST_PROGRAMS, longest, rng))));
    let full = (0..MOST_PROGRAMS).map(|_| random(MOST_LETTERS, rng));
    cases.push((MANY_PROGRAMS, TurtleCase(full.collect())));
    cases
}

/// Mostly one or two short programs, which lack many properties and so tell the most.
pub fn fresh(rng: &mut Rng) -> TurtleCase {
    match rng.range(1..=12) {
        1 => several(rng),
        2 => rng.pick(&KINDS[2..5]).1(rng),
        3..=5 => many(rng.range(2..=3), rng.magnitude(16), rng),
        _ => many(1, 2 + rng.magnitude(64), rng),
    }
}

/// Changes a few letters of one program, or adds or drops a program.
pub fn mutate(case: &TurtleCase, rng: &mut Rng) -> TurtleCase {
    let mut programs = case.0.clone();
    let index = rng.index(programs.len());
    let mut letters: Vec<Command> = programs[index].commands().collect();
    let (place, letter) = (rng.index(letters.len()), rng.pick(&Command::ALL));
    match rng.range(1..=10) {
        1 => programs.push(random(rng.range(1..=4), rng)),
        2 if programs.len() > 1 => {
            programs.remove(index);
            return TurtleCase(programs);
        }
        // A turn at the start rotates the whole path.
        3 => letters.insert(0, rng.pick(&[Left, Right])),
        // Three turns one way make the same path as one turn the other way.
        4 => match letters[place] {
            Left => drop(letters.splice(place..=place, [Right; 3])),
            Right => drop(letters.splice(place..=place, [Left; 3])),
            step => drop(letters.splice(place..=place, [Left, Left, reversed(step), Left, Left])),
        },
        5 | 6 => letters[place] = letter,
        7 | 8 => letters.insert(place + rng.index(2), letter),
        _ => drop(letters.drain(place..letters.len().min(place + rng.magnitude(32) as usize))),
    }
    programs[index] = letters.into_iter().collect();
    TurtleCase(programs)
}

fn reversed(step: Command) -> Command {
    if step == Forward { Back } else { Forward }
}

fn tiny(rng: &mut Rng) -> TurtleCase {
    random(rng.range(1..=6), rng).into()
}

fn several(rng: &mut Rng) -> TurtleCase {
    many(rng.range(1..=8), 20 + rng.magnitude(MOST_LETTERS - 20), rng)
}

/// Every program of this length.
fn all_of_length(length: u32) -> impl Iterator<Item = Program> {
    (0..4_usize.pow(length))
        .map(move |code| (0..length).map(|place| Command::ALL[code >> (2 * place) & 3]).collect())
}

/// Each program favours some letters, so that it drifts, spins or stays near the start.
fn random(length: u64, rng: &mut Rng) -> Program {
    let mut letters = Command::ALL.to_vec();
    letters.extend((0..rng.range(0..=6)).map(|_| rng.pick(&Command::ALL)));
    (0..length).map(|_| rng.pick(&letters)).collect()
}

fn many(count: u64, longest: u64, rng: &mut Rng) -> TurtleCase {
    TurtleCase((0..count).map(|_| random(rng.range(1..=longest), rng)).collect())
}

/// A program of full length: a run of `first` steps, a turn, and steps to the end. `shape` chooses
/// among the 32 combinations of first heading, side, and going forwards or backwards on each leg.
fn elbow(shape: u64, first: u64) -> Program {
    let opening: &[Command] = [&[][..], &[Left], &[Right], &[Right, Right]][shape as usize % 4];
    let [one, other] = [4, 8].map(|bit| if shape & bit == 0 { Forward } else { Back });
    let start = opening.iter().copied().chain(repeat_n(one, first as usize - opening.len()));
    start
        .chain([if shape & 16 == 0 { Right } else { Left }])
        .chain(std::iter::repeat(other))
        .take(MOST_LETTERS as usize)
        .collect()
}

/// The programs that turn to one side hundreds of times.
const SPINNERS: [fn(Command, &mut Rng) -> Program; 2] = [spinning, wound_up];

/// Turns one way for hundreds of letters between its few steps.
fn spinning(side: Command, rng: &mut Rng) -> Program {
    let mut letters = vec![side; MOST_LETTERS as usize];
    for place in [0, rng.range(1..=300), rng.range(301..=490), MOST_LETTERS - 3, MOST_LETTERS - 1] {
        letters[place as usize] = rng.pick(&[Forward, Back]);
    }
    letters.into_iter().collect()
}

/// Turns one way for hundreds of letters and then walks far, so that any error which builds up in
/// the heading is multiplied.
fn wound_up(side: Command, rng: &mut Rng) -> Program {
    let turns = repeat_n(side, rng.range(100..=300) as usize);
    let walk = elbow(rng.range(0..=31), rng.range(100..=MOST_LETTERS / 2));
    turns.chain(walk.commands()).take(MOST_LETTERS as usize).collect()
}

//! Smaller inputs that may fail in the same way, the boldest change first.

use gridwalk_engine::turtle::{Command, Program};

use crate::chunks::{chunks, without};

/// Edits of two places cost O(n²), so they are tried only among this many first letters.
const NEAR_START: usize = 24;

pub fn simpler(programs: &[Program]) -> impl Iterator<Item = Vec<Program>> + '_ {
    let kept = chunks(programs.len()).map(|range| programs[range].to_vec());
    let dropped = chunks(programs.len()).map(|range| without(programs, range));
    let shortened = programs.iter().enumerate().flat_map(move |(index, program)| {
        shorter(&program.commands().collect::<Vec<_>>()).into_iter().map(move |letters| {
            let mut edited = programs.to_vec();
            edited[index] = letters.into_iter().collect();
            edited
        })
    });
    kept.chain(dropped).chain(shortened)
}

fn shorter(letters: &[Command]) -> Vec<Vec<Command>> {
    let mut edits = Vec::new();
    for range in chunks(letters.len()) {
        edits.extend([letters[range.clone()].to_vec(), without(letters, range)]);
    }
    let count = letters.len().min(NEAR_START);
    for last in 0..count {
        let without_last = without(letters, last..last + 1);
        edits.extend((0..last).map(|first| without(&without_last, first..first + 1)));
    }
    // Three turns one way are one turn the other way, and two letters may do the work of one.
    for width in [3, 2] {
        for start in 0..count.saturating_sub(width - 1) {
            let (before, after) = (&letters[..start], &letters[start + width..]);
            edits.extend(Command::ALL.map(|letter| [before, &[letter], after].concat()));
        }
    }
    edits
}

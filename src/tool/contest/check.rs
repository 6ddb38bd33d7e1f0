//! Whether an input is legal in the contest: its exact layout, and every range.
//!
//! Lines are told apart by their shape and not by the counts, so that one wrong count is one
//! violation and the lines after it are still checked as what they are.

use std::collections::HashSet;
use std::io::{self, BufRead};

use super::lines::{self, Ending, Line};
use super::{
    APPLE_TURNS, APPLES, BOARD_SIZE, GROWING_TURNS, PROGRAM_LETTERS, REACH, Range, TURN_GAP,
    TURN_SECOND,
};
use crate::Problem;
use crate::input::Field;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Violation {
    BlankLine,
    NoLineEnd,
    LineTooLong,
    Utf16,
    /// The line is not exactly these fields with one space between them.
    Layout {
        fields: &'static [Field],
        found: String,
    },
    Missing(Field),
    OutOfRange {
        field: Field,
        value: String,
        range: Range,
    },
    ProgramLength(usize),
    CountMismatch {
        field: Field,
        declared: u64,
        found: u64,
    },
    TimeNotIncreasing {
        previous: u64,
        second: u64,
    },
    AppleAtStart,
    RepeatedApple,
}

/// Calls `report` with each violation and its line.
pub fn check(
    problem: Problem,
    input: impl BufRead,
    report: &mut dyn FnMut(u64, Violation),
) -> io::Result<()> {
    let mut checker = Checker {
        report,
        problem,
        line: 0,
        size: None,
        count: None,
        stage: 0,
        second: 0,
        apples: HashSet::new(),
    };
    for line in lines::read(input) {
        let line = line?;
        checker.line = line.number;
        if line.ending == Ending::OutOfSight {
            checker.flag(Violation::LineTooLong);
            return Ok(());
        }
        if line.number == 1 && line.text.starts_with("\u{FFFD}\u{FFFD}") && line.text.contains('\0')
        {
            checker.flag(Violation::Utf16);
            return Ok(());
        }
        checker.take(&line);
        if line.ending == Ending::Missing {
            checker.flag(Violation::NoLineEnd);
        }
    }
    checker.close_list();
    if let Some(&[field]) = headers(problem).get(checker.stage).map(|header| header.0) {
        checker.line += 1;
        checker.flag(Violation::Missing(field));
    }
    Ok(())
}

pub fn is_legal(problem: Problem, text: &[u8]) -> bool {
    let mut is_legal = true;
    check(problem, text, &mut |_, _| is_legal = false).is_ok() && is_legal
}

/// The lines that hold one number: what it is, its range, and the fields of the records it counts.
type Header = (&'static [Field], Range, &'static [Field]);

const fn headers(problem: Problem) -> &'static [Header] {
    use Field::*;
    match problem {
        Problem::Turtle => &[(&[ProgramCount], 1..=u64::MAX, &[Command])],
        Problem::GrowingSnake => {
            &[(&[Reach], REACH, &[]), (&[TurnCount], GROWING_TURNS, &[TurnGap, GrowingSide])]
        }
        _ => &[
            (&[BoardSize], BOARD_SIZE, &[]),
            (&[AppleCount], APPLES, &[AppleRow, AppleColumn]),
            (&[TurnCount], APPLE_TURNS, &[TurnSecond, AppleSide]),
        ],
    }
}

struct Checker<'a> {
    report: &'a mut dyn FnMut(u64, Violation),
    problem: Problem,
    line: u64,
    /// How many headers have been read.
    stage: usize,
    size: Option<u64>,
    count: Option<Count>,
    second: u64,
    apples: HashSet<(u64, u64)>,
}

struct Count {
    field: Field,
    line: u64,
    declared: Option<u64>,
    found: u64,
    record: &'static [Field],
}

impl Checker<'_> {
    fn flag(&mut self, violation: Violation) {
        (self.report)(self.line, violation);
    }

    fn take(&mut self, line: &Line) {
        let words = line.words();
        if words.is_empty() {
            return self.flag(Violation::BlankLine);
        }
        let next_header = headers(self.problem).get(self.stage);
        match (&mut self.count, next_header) {
            (Some(count), next) if next.is_none() || words.len() > 1 => {
                count.found += 1;
                let record = count.record;
                self.check_layout(line, record);
                self.check_record(record, &words);
            }
            (_, Some((fields, range, record))) => {
                self.close_list();
                self.check_layout(line, fields);
                // A heading is one violation, and does not put the lines after it out of step.
                if self.stage == 0
                    && words[0].starts_with(|first: char| !first.is_ascii_digit() && first != '-')
                {
                    return;
                }
                let value = self.number(fields[0], words[0], range.clone());
                self.stage += 1;
                if record.is_empty() {
                    self.size = value;
                } else {
                    self.count = Some(Count {
                        field: fields[0],
                        line: self.line,
                        declared: value,
                        found: 0,
                        record,
                    });
                }
            }
            (_, None) => {}
        }
    }

    fn close_list(&mut self) {
        if let Some(Count { field, line, declared: Some(declared), found, .. }) = self.count.take()
            && declared != found
        {
            (self.report)(line, Violation::CountMismatch { field, declared, found });
        }
    }

    fn check_layout(&mut self, line: &Line, fields: &'static [Field]) {
        let is_exact = |(word, field): (&str, &Field)| match field {
            Field::Command => word.bytes().all(|letter| b"FBLR".contains(&letter)),
            Field::GrowingSide => matches!(word, "L" | "R"),
            Field::AppleSide => matches!(word, "L" | "D"),
            _ => is_digits(word) && (word == "0" || !word.starts_with('0')),
        };
        let words = line.text.split(' ');
        if words.clone().count() != fields.len() || !words.zip(fields).all(is_exact) {
            self.flag(Violation::Layout { fields, found: line.text.clone() });
        }
    }

    fn check_record(&mut self, record: &[Field], words: &[&str]) {
        match record[0] {
            Field::Command => {
                let letters = words.iter().map(|word| word.chars().count()).sum();
                if !PROGRAM_LETTERS.contains(&(letters as u64)) {
                    self.flag(Violation::ProgramLength(letters));
                }
            }
            Field::TurnGap => _ = self.number(Field::TurnGap, words[0], TURN_GAP),
            Field::TurnSecond => {
                let Some(second) = self.number(Field::TurnSecond, words[0], TURN_SECOND) else {
                    return;
                };
                let previous = std::mem::replace(&mut self.second, second);
                if second <= previous && previous > 0 {
                    self.flag(Violation::TimeNotIncreasing { previous, second });
                }
            }
            _ => {
                let on_board = 1..=self.size.unwrap_or(*BOARD_SIZE.end());
                let row = self.number(Field::AppleRow, words[0], on_board.clone());
                match row.zip(self.number(Field::AppleColumn, words[1], on_board)) {
                    Some((1, 1)) => self.flag(Violation::AppleAtStart),
                    Some(cell) if !self.apples.insert(cell) => self.flag(Violation::RepeatedApple),
                    _ => {}
                }
            }
        }
    }

    /// The number that `word` is, after flagging it if it is out of `range`.
    fn number(&mut self, field: Field, word: &str, range: Range) -> Option<u64> {
        let value = word.parse().ok();
        if is_digits(word.strip_prefix('-').unwrap_or(word))
            && !value.is_some_and(|it| range.contains(&it))
        {
            self.flag(Violation::OutOfRange { field, value: word.to_owned(), range });
        }
        value
    }
}

fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

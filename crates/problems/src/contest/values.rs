//! Checks an input's values against the contest's ranges, whatever their layout.
//!
//! Records are told by their shape and not by the counts, so that one wrong count is one violation
//! and the records after it are still checked as what they are.

use std::collections::{HashSet, VecDeque};

use gridwalk_engine::input::{self, Field};

use super::lines::{is_number, tokens};
use super::terms::{Contest, Header, Range, Record};

#[derive(Debug)]
pub enum Violation {
    /// `solve` cannot read it either.
    Unreadable(input::Error),
    LineTooLong,
    Missing(Field),
    OutOfRange {
        field: Field,
        value: String,
        range: Range,
    },
    UnknownLetter {
        field: Field,
        found: String,
    },
    ProgramLength {
        letters: usize,
        most: u64,
    },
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

/// What was found in an input. Lines are indexes here, except in `violations`.
#[derive(Default)]
pub struct Reading {
    pub violations: Vec<(usize, Violation)>,
    /// The first and the last line of each header and record.
    pub records: Vec<(usize, usize)>,
    /// The lines that have another problem's letter for a right turn, with the proper letter.
    pub other_letters: Vec<(usize, char)>,
    /// Where text that is no record follows the input.
    pub text_after: Option<usize>,
    /// Whether a record is a run of letters, in which no space is allowed.
    pub has_commands: bool,
}

/// A token, after the index of its line.
type Token<'a> = (usize, &'a str);

struct Reader<'a> {
    tokens: VecDeque<Token<'a>>,
    reading: Reading,
    /// The input's first number.
    size: Option<u64>,
}

pub fn read(contest: &Contest, folded: &[String], first_line: usize) -> Reading {
    let lines = folded.iter().enumerate().skip(first_line);
    let tokens =
        lines.flat_map(|(index, line)| tokens(line).into_iter().map(move |it| (index, it)));
    let mut reader = Reader { tokens: tokens.collect(), reading: Reading::default(), size: None };
    for header in contest.layout {
        let Some(token) = reader.tokens.pop_front_if(|token| is_number(token.1)) else {
            let line = reader.tokens.front().map_or(folded.len(), |token| token.0);
            reader.flag(line, Violation::Missing(header.field));
            break;
        };
        reader.section(header, token);
    }
    reader.reading.text_after = reader.tokens.front().map(|token| token.0);
    reader.reading
}

impl<'a> Reader<'a> {
    fn section(&mut self, header: &Header, token: Token) {
        self.reading.records.push((token.0, token.0));
        let declared = self.number(header.field, token, &header.range);
        let found = match &header.record {
            None => return self.size = declared,
            Some(Record::Commands(lengths)) => self.programs(lengths, declared.unwrap_or(0)),
            Some(Record::Apple) => self.apples(declared.unwrap_or(0)),
            Some(turn @ Record::Turn { .. }) => self.turns(turn),
        };
        if let Some(declared) = declared.filter(|&declared| declared != found) {
            self.flag(token.0, Violation::CountMismatch { field: header.field, declared, found });
        }
    }

    fn programs(&mut self, lengths: &Range, declared: u64) -> u64 {
        self.reading.has_commands = true;
        let mut found = 0;
        while let Some(&(line, first)) = self.tokens.front() {
            let count = self.tokens.iter().take_while(|token| token.0 == line).count();
            let letters: String = self.tokens.range(..count).map(|token| token.1).collect();
            match letters.chars().find(|letter| !"FBLR".contains(*letter)) {
                Some(_)
                    if found >= declared
                        || !first.starts_with(|it: char| it.is_ascii_alphabetic()) =>
                {
                    break;
                }
                Some(letter) => {
                    self.flag(
                        line,
                        Violation::UnknownLetter { field: Field::Command, found: letter.into() },
                    );
                }
                None if lengths.contains(&(letters.len() as u64)) => {}
                None => {
                    self.flag(
                        line,
                        Violation::ProgramLength { letters: letters.len(), most: *lengths.end() },
                    );
                }
            }
            self.tokens.drain(..count);
            self.reading.records.push((line, line));
            found += 1;
        }
        found
    }

    fn apples(&mut self, declared: u64) -> u64 {
        // Before the first letter there are two numbers for each apple, the count of turns, and a
        // time. With no turn, the count of apples has to be believed as far as it can be.
        let numbers = self.tokens.iter().take_while(|token| is_number(token.1)).count() as u64;
        let has_turn = self.tokens.get(numbers as usize).is_some_and(|token| is_side(token.1));
        let found =
            if has_turn { (numbers / 2).saturating_sub(1) } else { declared.min(numbers / 2) };
        let (on_board, mut seen) = (1..=self.size.unwrap_or(u64::MAX), HashSet::new());
        for _ in 0..found {
            let Some((row, column)) = self.pair() else { break };
            let cell = self.number(Field::AppleRow, row, &on_board).zip(self.number(
                Field::AppleColumn,
                column,
                &on_board,
            ));
            match cell {
                Some((1, 1)) => self.flag(row.0, Violation::AppleAtStart),
                Some(cell) if !seen.insert(cell) => self.flag(row.0, Violation::RepeatedApple),
                _ => {}
            }
        }
        found
    }

    fn turns(&mut self, record: &Record) -> u64 {
        let &Record::Turn { time, ref range, must_increase, side, right } = record else {
            return 0;
        };
        let (mut found, mut previous) = (0, 0);
        while self.tokens.front().is_some_and(|token| is_number(token.1))
            && self.tokens.get(1).is_some_and(|token| is_side(token.1))
            && let Some((number, (line, letter))) = self.pair()
        {
            if let Some(second) = self.number(time, number, range) {
                if must_increase && second <= previous && previous > 0 {
                    self.flag(number.0, Violation::TimeNotIncreasing { previous, second });
                }
                previous = second;
            }
            if letter == "R" && right != 'R' {
                self.reading.other_letters.push((line, right));
            } else if !letter.starts_with(['L', right]) {
                self.flag(line, Violation::UnknownLetter { field: side, found: letter.into() });
            }
            found += 1;
        }
        found
    }

    fn pair(&mut self) -> Option<(Token<'a>, Token<'a>)> {
        let pair = self.tokens.pop_front().zip(self.tokens.pop_front())?;
        self.reading.records.push((pair.0.0, pair.1.0));
        Some(pair)
    }

    /// The token's value, after flagging it if it is out of `range`.
    fn number(&mut self, field: Field, (line, text): Token, range: &Range) -> Option<u64> {
        let value = text.parse().ok();
        if !value.is_some_and(|value| range.contains(&value)) {
            self.flag(
                line,
                Violation::OutOfRange { field, value: text.into(), range: range.clone() },
            );
        }
        value
    }

    fn flag(&mut self, line: usize, violation: Violation) {
        self.reading.violations.push((line + 1, violation));
    }
}

fn is_side(token: &str) -> bool {
    matches!(token, "L" | "R" | "D")
}

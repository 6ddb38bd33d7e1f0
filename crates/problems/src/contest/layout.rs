//! How an input differs from the contest's exact layout, in ways that `solve` forgives.

use std::mem;

use encoding_rs::UTF_8;
use strum::IntoStaticStr;

use super::lines::{Text, tokens};
use super::remarks::Remarks;
use super::values::Reading;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Untidiness {
    ByteOrderMark,
    Utf16,
    LoneReturn,
    TextBefore,
    TextAfter,
    SecondInput,
    Comment,
    BlankLine,
    /// Records share a line, or one is split over two.
    LineBreaks,
    /// A tab, or a full-width or invisible character.
    OddCharacter(char),
    Comma,
    Spacing,
    LowerCase,
    LeadingZero,
    /// A right turn must be written with this letter.
    RightLetter(char),
    NoLineEnd,
}

/// One cause, wherever it occurs.
#[derive(Debug)]
pub struct Untidy {
    pub cause: Untidiness,
    /// The first line that has it, counted from 1.
    pub line: usize,
    pub later_lines: usize,
}

pub fn check(text: &Text, folded: &[String], reading: &Reading, remarks: &Remarks) -> Vec<Untidy> {
    let mut all: Vec<Untidy> = Vec::new();
    let mut flag = |index: usize, cause: Untidiness| match all
        .iter_mut()
        .find(|it| mem::discriminant(&it.cause) == mem::discriminant(&cause))
    {
        Some(known) => known.later_lines += 1,
        None => all.push(Untidy { cause, line: index + 1, later_lines: 0 }),
    };
    if let Some(encoding) = text.marked {
        flag(0, if encoding == UTF_8 { Untidiness::ByteOrderMark } else { Untidiness::Utf16 });
    }
    if let Some(index) = text.first_lone_return {
        flag(index, Untidiness::LoneReturn);
    }

    // Text around the input is one cause, however many lines it has and however they end.
    let is_blank = |index: usize| folded[index].trim().is_empty();
    let first_record = reading.records.first().map_or(0, |record| record.0);
    let heading = (0..first_record).find(|&index| !is_blank(index));
    if let Some(index) = heading.or(remarks.has_label.then_some(first_record)) {
        flag(index, Untidiness::TextBefore);
    }
    let last_record = reading.records.last().map_or(0, |record| record.1);
    let end = match reading.text_after {
        Some(index) => {
            flag(index, Untidiness::TextAfter);
            index.min(last_record + 1)
        }
        None if text.lacks_last_line_end => {
            flag(folded.len() - 1, Untidiness::NoLineEnd);
            folded.len()
        }
        None => folded.len(),
    };
    for (index, line) in folded[..end].iter().enumerate().skip(heading.map_or(0, |_| first_record))
    {
        if remarks.comments.binary_search(&index).is_ok() {
            flag(index, Untidiness::Comment);
            if line.is_empty() {
                continue;
            }
        }
        let is_commands = reading.has_commands && index > first_record;
        for cause in of_line(&text.lines[index], line, is_commands) {
            flag(index, cause);
        }
    }

    let mut misbroken: Vec<usize> = (reading.records.iter().enumerate())
        .filter(|&(index, &(first, last))| {
            first != last || (index > 0 && reading.records[index - 1].1 == first)
        })
        .map(|(_, record)| record.0)
        .collect();
    misbroken.dedup();
    misbroken.into_iter().for_each(|index| flag(index, Untidiness::LineBreaks));
    for &(index, right) in &reading.other_letters {
        flag(index, Untidiness::RightLetter(right));
    }
    all
}

fn of_line(written: &str, folded: &str, is_commands: bool) -> Vec<Untidiness> {
    let odd = written.chars().find(|it| !it.is_ascii() || it.is_ascii_control());
    let tokens = tokens(folded);
    if tokens.is_empty() {
        return vec![odd.map_or(Untidiness::BlankLine, Untidiness::OddCharacter)];
    }
    let has_comma = folded.contains(',');
    let is_spaced_wrongly = folded != tokens.join(if is_commands { "" } else { " " });
    let causes = [
        (Untidiness::Comma, has_comma),
        (Untidiness::Spacing, is_spaced_wrongly && !has_comma && odd.is_none()),
        (Untidiness::LowerCase, written.contains(|it: char| it.is_ascii_lowercase())),
        (Untidiness::LeadingZero, tokens.iter().any(|it| it.len() > 1 && it.starts_with('0'))),
    ];
    let others = causes.into_iter().filter_map(|(cause, holds)| holds.then_some(cause));
    odd.map(Untidiness::OddCharacter).into_iter().chain(others).collect()
}

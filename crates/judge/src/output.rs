//! Reads a program's answers out of what it printed, even where the format is wrong.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use strum::VariantArray;

use crate::answer::Answer;
use crate::belief::Mistake;
use crate::symptom;

/// Stands for a word that is no number. Nothing predicts it.
pub const NOT_A_NUMBER: i128 = i128::MIN;

/// What a program prints for a line break if its backslash is doubled.
const LITERAL_NEWLINE: &str = "\\n";

/// Where the answers stand among extra output. The likelier layouts come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Layout {
    /// Among the lines that hold only a number.
    LastLines,
    FirstLines,
    /// Among all the words.
    LastWords,
    FirstWords,
    /// In blocks of equally many words, one block for each answer.
    EndsOfBlocks,
    StartsOfBlocks,
}

#[derive(Clone, Debug)]
pub struct Output {
    /// Whether a judge would accept it.
    pub is_right: bool,
    /// The symptom that its format shows, whatever the answers are.
    pub misprint: Option<Mistake>,
    answers: Answers,
}

#[derive(Clone, Debug)]
enum Answers {
    /// There are no more words than answers.
    Plain(Vec<i128>),
    AmongNoise {
        by_layout: BTreeMap<Layout, Vec<i128>>,
        /// Whether the right answers occur in order anywhere in it.
        holds_right_ones: bool,
    },
}

impl Output {
    pub fn read(text: &str, answer: &Answer) -> Self {
        let right = values(answer);
        if answer.accepts(text) {
            return Self { is_right: true, misprint: None, answers: Answers::Plain(right.into()) };
        }
        // UTF-16 that was read as UTF-8 starts with two replacement characters and holds zeros.
        let is_utf16 = text.starts_with("\u{FFFD}\u{FFFD}") && text.contains('\0');
        let is_encoding_mark = |it| it == '\u{FEFF}' || is_utf16 && matches!(it, '\u{FFFD}' | '\0');
        let cleaned = text.replace(is_encoding_mark, "").replace(LITERAL_NEWLINE, "\n");
        let words: Vec<&str> = cleaned.split_ascii_whitespace().collect();
        if answer.numbers().is_none() {
            let cause = if text.contains(is_encoding_mark) {
                symptom::BYTE_ORDER_MARK
            } else {
                symptom::LITERAL_NEWLINE
            };
            let misprint = answer.accepts(&cleaned).then_some(cause);
            let value = if misprint.is_some() { right[0] } else { digest(&words) };
            let answers = Answers::Plain(Vec::from_iter((!words.is_empty()).then_some(value)));
            return Self { is_right: false, misprint, answers };
        }
        let is_run_together =
            right.len() > 1 && words == [right.iter().map(i128::to_string).collect::<String>()];

        let misprint = if text.contains(is_encoding_mark) {
            Some(symptom::BYTE_ORDER_MARK)
        } else if text.contains(LITERAL_NEWLINE) {
            Some(symptom::LITERAL_NEWLINE)
        } else if is_run_together {
            Some(symptom::ANSWERS_RUN_TOGETHER)
        } else if words.len() > right.len() {
            Some(symptom::EXTRA_OUTPUT)
        } else {
            // With fewer words than answers, `01` may be two answers and not a badly written one.
            words.iter().find_map(|word| read_word(word).1).filter(|_| words.len() == right.len())
        };
        let numbers: Vec<i128> = words.iter().map(|word| read_word(word).0).collect();
        let answers = if is_run_together {
            Answers::Plain(right.into())
        } else if numbers.len() <= right.len() {
            Answers::Plain(numbers)
        } else {
            Answers::among_noise(&cleaned, &numbers, right)
        };
        Self { is_right: false, misprint, answers }
    }

    /// The numbers that the program gave as answers, if they can be found.
    pub fn answers(&self, layout: Option<Layout>) -> Option<&[i128]> {
        match &self.answers {
            Answers::Plain(answers) => Some(answers),
            Answers::AmongNoise { by_layout, .. } => by_layout.get(&layout?).map(Vec::as_slice),
        }
    }

    pub fn is_noisy(&self) -> bool {
        matches!(self.answers, Answers::AmongNoise { .. })
    }

    /// Whether it is noisy, and wrong wherever its answers may stand.
    pub fn lacks_right_answers(&self) -> bool {
        matches!(self.answers, Answers::AmongNoise { holds_right_ones: false, .. })
    }
}

impl Answers {
    fn among_noise(text: &str, words: &[i128], right: &[i128]) -> Self {
        let count = right.len();
        let lines: Vec<i128> = text.lines().filter_map(|line| line.trim().parse().ok()).collect();
        let blocks =
            || words.len().is_multiple_of(count).then(|| words.chunks(words.len() / count));
        let pick = |layout| -> Option<Vec<i128>> {
            Some(match layout {
                Layout::LastLines => lines[lines.len().checked_sub(count)?..].into(),
                Layout::FirstLines => lines.get(..count)?.into(),
                Layout::LastWords => words[words.len() - count..].into(),
                Layout::FirstWords => words[..count].into(),
                Layout::EndsOfBlocks => blocks()?.map(|block| block[block.len() - 1]).collect(),
                Layout::StartsOfBlocks => blocks()?.map(|block| block[0]).collect(),
            })
        };
        let mut digit_runs =
            text.split(|it: char| !it.is_ascii_digit()).filter_map(|run| run.parse().ok());
        Self::AmongNoise {
            by_layout: Layout::VARIANTS.iter().filter_map(|&it| Some((it, pick(it)?))).collect(),
            holds_right_ones: right.iter().all(|&answer| digit_runs.any(|it: i128| it == answer)),
        }
    }
}

/// What a right program's answers are read as. A text counts as one answer.
pub fn values(answer: &Answer) -> &[i128] {
    answer.numbers().unwrap_or(&[0])
}

/// Stands for a wrong text, so that two runs can be compared. It is never 0.
fn digest(words: &[&str]) -> i128 {
    1 + i128::from(BuildHasherDefault::<DefaultHasher>::new().hash_one(words))
}

/// The number that a word stands for, and the symptom if it is not written plainly.
fn read_word(word: &str) -> (i128, Option<Mistake>) {
    let unseparated = word.replace(',', "");
    let whole = match unseparated.split_once('.') {
        Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
        Some(_) => return (NOT_A_NUMBER, None),
        None => &unseparated,
    };
    if let Ok(number) = whole.parse::<i128>() {
        return (number, (number.to_string() != word).then_some(symptom::NUMBER_FORMAT));
    }
    // A prompt or a unit may touch the number, as in `N?9` or `9s`.
    match word.trim_matches(|it: char| !it.is_ascii_digit()).parse() {
        Ok(number) => (number, Some(symptom::EXTRA_OUTPUT)),
        Err(_) => (NOT_A_NUMBER, None),
    }
}

/// The start and the end of a long text.
pub fn excerpt(text: String) -> String {
    const KEPT: usize = 32 * 1024;
    if text.len() <= 2 * KEPT {
        return text;
    }
    let (start, end) = (text.floor_char_boundary(KEPT), text.ceil_char_boundary(text.len() - KEPT));
    format!("{}\n[...]\n{}", &text[..start], &text[end..])
}

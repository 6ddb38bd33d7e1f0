//! The words that a blog puts beside an input's numbers. Every line here is [folded](super::fold).

/// A line is told by this many of its first characters, so that an endless one is not read whole.
pub(super) const MOST_CHARACTERS: usize = 64;

/// What starts a comment, which runs to the end of its line.
pub const COMMENT_SIGNS: [&str; 4] = ["#", "//", "<-", "←"];

/// A number after any other label, as in `문제: 3190`, is no part of the input.
const INPUT_WORDS: [&str; 3] = ["입력", "반례", "INPUT"];

/// If an input can start in `line`, the length in characters of the label before it, or else 0.
pub fn start_of_input(line: &str) -> Option<usize> {
    let text = line.trim_start();
    let indent = line.len() - text.len();
    let text = text.char_indices().nth(MOST_CHARACTERS).map_or(text, |(end, _)| &text[..end]);
    if after_number(text).is_some_and(|rest| !makes_title(rest)) {
        return Some(0);
    }
    let (label, value) = text.split_once(':')?;
    let value = value.trim_start();
    let rest = after_number(value)?;
    let stands_alone = rest.is_empty() || rest.starts_with([' ', ',']) || is_comment(rest);
    (stands_alone && INPUT_WORDS.iter().any(|word| label.contains(word)))
        .then(|| indent + text[..text.len() - value.len()].chars().count())
}

/// What follows the number that `text` starts with.
fn after_number(text: &str) -> Option<&str> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let rest = digits.trim_start_matches(|it: char| it.is_ascii_digit());
    (rest.len() < digits.len()).then_some(rest)
}

/// Whether a number before `rest` numbers a title, as in `3190번: 뱀` and `1. 예제`. `6.5` does not.
fn makes_title(rest: &str) -> bool {
    let is_item = |title: &str| after_number(title.trim_start()).is_none();
    rest.trim_start().starts_with('번') || rest.strip_prefix(['.', ')']).is_some_and(is_item)
}

fn is_comment(text: &str) -> bool {
    COMMENT_SIGNS.iter().any(|sign| text.starts_with(sign))
}

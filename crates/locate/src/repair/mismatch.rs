//! A wrong output beside the right one. Edits to what is printed are made from it.

use gridwalk_judge::Answer;

/// Each pair of lines offers edits, and the first few are enough.
const MOST_LINES: usize = 4;

#[derive(Clone, Default)]
pub struct Mismatch {
    /// The line with the first wrong token, and the line with the right one.
    pub first: Option<(String, String)>,
    /// The printed and the right lines that differ, paired by their positions.
    pub lines: Vec<(String, String)>,
    /// Whether the output is right but for its spaces and line breaks.
    pub is_in_spacing: bool,
    pub lacks_lines: bool,
}

impl Mismatch {
    pub fn of(output: &str, answer: &Answer) -> Self {
        let squeezed = |text| str::chars(text).filter(|it| !it.is_whitespace());
        let [printed, right] =
            [output, answer.text()].map(|it| it.lines().filter(|it| !it.trim().is_empty()));
        let pairs = printed.clone().zip(right.clone());
        let pairs = pairs.filter(|(one, other)| one.trim_end() != other.trim_end());
        Self {
            first: answer.difference(output).and_then(|it| it.printed.zip(it.expected)),
            lines: pairs.take(MOST_LINES).map(|(one, other)| (one.into(), other.into())).collect(),
            is_in_spacing: squeezed(output).eq(squeezed(answer.text())),
            lacks_lines: printed.count() < right.count(),
        }
    }
}

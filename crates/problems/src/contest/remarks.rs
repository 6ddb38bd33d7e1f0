//! Takes the label and the comments out of an input's lines, as `solve` passes over them.

use gridwalk_engine::input::labels::{COMMENT_SIGNS, start_of_input};

/// What was taken out. Lines are indexes here.
pub struct Remarks {
    /// The line on which the input starts.
    pub first_line: usize,
    pub has_label: bool,
    /// The lines that had a comment, in order.
    pub comments: Vec<usize>,
}

/// Folding keeps each character's place, so both forms of a line lose the same ones.
pub fn remove(written: &mut [String], folded: &mut [String]) -> Remarks {
    let start = folded.iter().enumerate().find_map(|(at, line)| Some((at, start_of_input(line)?)));
    let (first_line, label) = start.unwrap_or((folded.len(), 0));
    let mut comments = Vec::new();
    for (index, (written, folded)) in written.iter_mut().zip(folded).enumerate().skip(first_line) {
        if index == first_line {
            for line in [&mut *written, &mut *folded] {
                *line = line.chars().skip(label).collect();
            }
        }
        if let Some(sign) = COMMENT_SIGNS.iter().filter_map(|sign| folded.find(sign)).min() {
            folded.truncate(folded[..sign].trim_end().len());
            *written = written.chars().take(folded.chars().count()).collect();
            comments.push(index);
        }
    }
    Remarks { first_line, has_label: label > 0, comments }
}

//! The right output for one input, and how a program's output is compared with it.

use std::sync::Arc;

/// An input with its right output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub input: String,
    pub answer: Answer,
}

/// Spaces and line breaks are interchangeable. A clone shares the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    text: Arc<str>,
    form: Form,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Form {
    /// Every output has as many whole numbers, so they can be found among extra output.
    Numbers(Vec<i128>),
    Tokens(Option<Tolerance>),
}

/// Two numbers are equal if they differ by at most this much, or by this share of the right one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance(f64);

/// The first line of an output that holds a wrong token, beside the line that holds the right one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// In the output, counted from 1.
    pub line: usize,
    /// Each is `None` if its text has ended by then. Of a long line, it is the part from that token on.
    pub printed: Option<String>,
    pub expected: Option<String>,
}

/// A line of more bytes is not shown whole.
const LONG_LINE: usize = 60;

/// A token, with its line's number and that line.
type Token<'a> = (&'a str, usize, &'a str);

impl Eq for Tolerance {}

impl Tolerance {
    /// `None` unless it is finite and not negative.
    pub fn new(value: f64) -> Option<Self> {
        (value.is_finite() && value >= 0.0).then_some(Self(value))
    }

    pub fn value(self) -> f64 {
        self.0
    }

    fn allows(self, printed: &str, right: &str) -> bool {
        let numbers = printed.parse::<f64>().ok().zip(right.parse::<f64>().ok());
        numbers.is_some_and(|(printed, right)| {
            right.is_finite() && (printed - right).abs() <= self.0 * right.abs().max(1.0)
        })
    }
}

impl Answer {
    pub fn of_numbers(numbers: Vec<i128>) -> Self {
        let text: String = numbers.iter().map(|number| format!("{number}\n")).collect();
        Self { text: text.into(), form: Form::Numbers(numbers) }
    }

    pub fn of_text(text: &str, tolerance: Option<Tolerance>) -> Self {
        Self { text: text.into(), form: Form::Tokens(tolerance) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// `None` for an answer that is only known as text.
    pub fn numbers(&self) -> Option<&[i128]> {
        match &self.form {
            Form::Numbers(numbers) => Some(numbers),
            Form::Tokens(_) => None,
        }
    }

    pub fn accepts(&self, output: &str) -> bool {
        self.difference(output).is_none()
    }

    /// `None` if the output is right.
    pub fn difference(&self, output: &str) -> Option<Difference> {
        let (mut printed, mut right) = (tokens(output), tokens(&self.text));
        loop {
            match (printed.next(), right.next()) {
                (None, None) => return None,
                (Some(printed), Some(right)) if self.are_equal(printed.0, right.0) => {}
                (printed, right) => {
                    let line =
                        printed.map_or_else(|| output.trim_end().lines().count() + 1, |it| it.1);
                    return Some(Difference {
                        line,
                        printed: printed.map(shown),
                        expected: right.map(shown),
                    });
                }
            }
        }
    }

    fn are_equal(&self, printed: &str, right: &str) -> bool {
        printed == right || matches!(self.form, Form::Tokens(Some(it)) if it.allows(printed, right))
    }
}

fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let lines = text.lines().zip(1..);
    lines.flat_map(|(line, number)| line.split_ascii_whitespace().map(move |it| (it, number, line)))
}

fn shown((token, _, line): Token) -> String {
    let start = token.as_ptr().addr() - line.as_ptr().addr();
    let (lead, rest) =
        if line.len() <= LONG_LINE || start == 0 { ("", line) } else { ("... ", &line[start..]) };
    let end = rest.floor_char_boundary(LONG_LINE);
    format!("{lead}{}{}", &rest[..end], if end < rest.len() { " ..." } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tolerance_is_absolute_near_zero_and_relative_beyond() {
        let accepts =
            |right, printed| Answer::of_text(right, Tolerance::new(1e-6)).accepts(printed);
        assert!(accepts("0 2000000 x", "-0.0000009\n2.000001e6 x") && accepts("nan", "nan"));
        for (right, printed) in
            [("0", "0.000002"), ("1", "nan"), ("inf", "1"), ("1", "1 1"), ("x", "X")]
        {
            assert!(!accepts(right, printed), "{right} {printed}");
        }
        assert!(!Answer::of_text("1.0", None).accepts("1"));
    }

    #[test]
    fn the_first_line_that_differs_is_found_whatever_the_spacing() {
        let differs = |output| {
            let Difference { line, printed, expected } =
                Answer::of_text("1 2\n3 4\n", None).difference(output).unwrap();
            format!("{line} {printed:?} {expected:?}")
        };
        assert_eq!(differs("1\n\n2\n3 5"), r#"4 Some("3 5") Some("3 4")"#);
        assert_eq!(differs("1 2\n"), r#"2 None Some("3 4")"#);
        assert_eq!(differs("1 2 3 4\n5"), r#"2 Some("5") None"#);
    }
}

//! The right output for one input, and how a program's output is compared with it.

use std::fmt;
use std::sync::Arc;

/// An input with its right output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub input: String,
    pub answer: Answer,
}

/// Spaces and line breaks are interchangeable, unless it is laid out with them. A clone shares the text.
#[derive(Clone, Debug)]
pub struct Answer {
    text: Arc<str>,
    form: Form,
}

#[derive(Clone, Debug)]
enum Form {
    /// Every output has as many whole numbers, so they can be found among extra output.
    Numbers(Vec<i128>),
    Tokens(Comparison),
    /// An output that differs from the text may still be right.
    Checked(Arc<dyn Checker>),
}

/// Decides whether an output is right, for one input that has several right answers.
pub trait Checker: fmt::Debug + Send + Sync {
    fn accepts(&self, output: &str) -> bool;
}

/// When two tokens count as equal. By default they must be the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    pub tolerance: Option<Tolerance>,
    pub ignores_case: bool,
    /// Whether lines must match too, where the answer has other spaces than single ones between tokens.
    pub heeds_layout: bool,
}

/// Two numbers are equal if they differ by at most this much, or by this share of the right one.
/// Two that are both written as integers were not rounded, and must be the same.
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
/// The loosest that contests commonly allow.
const ROUNDING: Tolerance = Tolerance(1e-4);

/// A token, with its line's number and that line.
type Token<'a> = (&'a str, usize, &'a str);

impl Eq for Tolerance {}
impl Eq for Answer {}

/// All the answers of one problem have the same form.
impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Comparison {
    fn are_equal(self, printed: &str, right: &str) -> bool {
        printed == right
            || self.ignores_case && printed.eq_ignore_ascii_case(right)
            || self.tolerance.is_some_and(|it| it.allows(printed, right))
    }
}

impl Tolerance {
    /// `None` unless it is finite and not negative.
    pub fn new(value: f64) -> Option<Self> {
        (value.is_finite() && value >= 0.0).then_some(Self(value))
    }

    pub fn value(self) -> f64 {
        self.0
    }

    fn allows(self, printed: &str, right: &str) -> bool {
        if let (Ok(printed), Ok(right)) = (printed.parse::<i128>(), right.parse::<i128>()) {
            return printed == right;
        }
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

    pub fn of_text(text: &str, comparison: Comparison) -> Self {
        Self { text: text.into(), form: Form::Tokens(comparison) }
    }

    pub fn checked(text: Arc<str>, checker: Arc<dyn Checker>) -> Self {
        Self { text, form: Form::Checked(checker) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// `None` for an answer that is only known as text.
    pub fn numbers(&self) -> Option<&[i128]> {
        match &self.form {
            Form::Numbers(numbers) => Some(numbers),
            Form::Tokens(_) | Form::Checked(_) => None,
        }
    }

    pub fn is_checked(&self) -> bool {
        matches!(self.form, Form::Checked(_))
    }

    pub fn accepts(&self, output: &str) -> bool {
        self.difference(output).is_none()
    }

    pub fn has_tokens_of(&self, output: &str) -> bool {
        self.first_difference(output, Comparison::default()).is_none()
    }

    /// Whether a wrong output has the right tokens in another order, and so may be another right answer.
    pub fn differs_in_order(&self, output: &str) -> bool {
        fn sorted(text: &str) -> Vec<&str> {
            let mut words: Vec<&str> = text.split_ascii_whitespace().collect();
            words.sort_unstable();
            words
        }
        matches!(self.form, Form::Tokens(_))
            && !self.has_tokens_of(output)
            && sorted(output) == sorted(&self.text)
    }

    /// Whether its fractions differ only by rounding, where no tolerance was given.
    pub fn differs_in_rounding(&self, output: &str) -> bool {
        let rounded = Comparison { tolerance: Some(ROUNDING), ..Comparison::default() };
        matches!(self.form, Form::Tokens(Comparison { tolerance: None, .. }))
            && self.text.contains('.')
            && !self.has_tokens_of(output)
            && self.first_difference(output, rounded).is_none()
    }

    /// Whether its whole numbers went through floating point: each is written as `6.0`, or is right only
    /// in the digits that a double holds.
    pub fn differs_by_floating_point(&self, output: &str) -> bool {
        let is_same = |(printed, right): (Token, Token)| {
            let doubles = printed.0.parse::<f64>().ok().zip(right.0.parse::<i128>().ok());
            printed.0 == right.0
                || doubles.is_some_and(|(printed, right)| {
                    (printed - right as f64).abs() <= 4.0 * f64::EPSILON * printed.abs()
                        && (right.unsigned_abs() >> f64::MANTISSA_DIGITS > 0
                            || output.contains('.'))
                })
        };
        matches!(self.form, Form::Tokens(_))
            && !self.has_tokens_of(output)
            && tokens(output).count() == tokens(&self.text).count()
            && tokens(output).zip(tokens(&self.text)).all(is_same)
    }

    /// `None` if the output is right.
    pub fn difference(&self, output: &str) -> Option<Difference> {
        let exact = || self.first_difference(output, Comparison::default());
        match &self.form {
            Form::Numbers(_) => exact(),
            Form::Tokens(comparison) => {
                let in_layout =
                    || self.is_laid_out(*comparison).then(|| self.unlike_line(output, str::ne))?;
                self.first_difference(output, *comparison).or_else(in_layout)
            }
            Form::Checked(checker) => exact().filter(|_| !checker.accepts(output)),
        }
    }

    /// Whether its spaces and line breaks are part of it. Those of a picture of stars always are.
    fn is_laid_out(&self, comparison: Comparison) -> bool {
        let text = self.text.trim_end();
        let is_picture = !text.contains(char::is_alphanumeric)
            && text.contains(['*', '#'])
            && text.contains('\n');
        let is_spaced = |line: &str| line.starts_with(' ') || line.contains("  ");
        is_picture || comparison.heeds_layout && text.lines().map(str::trim_end).any(is_spaced)
    }

    /// The first line that a right output breaks elsewhere than the answer does, which a stricter judge refuses.
    pub fn line_break_difference(&self, output: &str) -> Option<Difference> {
        let width = |line: &str| line.split_ascii_whitespace().count();
        self.unlike_line(output, |printed, right| width(printed) != width(right))
            .filter(|_| !self.is_checked() && self.accepts(output))
    }

    /// Spaces at the end of a line never count.
    fn unlike_line(&self, output: &str, differ: impl Fn(&str, &str) -> bool) -> Option<Difference> {
        let right = self.text.trim_end().lines().map(str::trim_end);
        let mut pairs = output.lines().map(str::trim_end).zip(right).zip(1..);
        let ((printed, expected), line) = pairs.find(|it| differ(it.0.0, it.0.1))?;
        let [printed, expected] = [printed, expected].map(|it| Some(shown((it, line, it))));
        Some(Difference { line, printed, expected })
    }

    fn first_difference(&self, output: &str, comparison: Comparison) -> Option<Difference> {
        let (mut printed, mut right) = (tokens(output), tokens(&self.text));
        loop {
            match (printed.next(), right.next()) {
                (None, None) => return None,
                (Some(printed), Some(right)) if comparison.are_equal(printed.0, right.0) => {}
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
        let comparison = Comparison { tolerance: Tolerance::new(1e-6), ..Comparison::default() };
        let accepts = |right, printed| Answer::of_text(right, comparison).accepts(printed);
        assert!(accepts("0 2000000 x", "-0.0000009\n2.000001e6 x") && accepts("nan", "nan"));
        for (right, printed) in
            [("0", "0.000002"), ("1", "nan"), ("inf", "1"), ("1", "1 1"), ("x", "X")]
        {
            assert!(!accepts(right, printed), "{right} {printed}");
        }
        assert!(!accepts("5000050000", "5000050001") && accepts("0", "-0"));
        assert!(!Answer::of_text("1.0", Comparison::default()).accepts("1"));
    }

    #[test]
    fn only_a_reordered_or_rounded_output_resembles_the_answer() {
        let resembles = |right, printed| {
            let answer = Answer::of_text(right, Comparison::default());
            answer.differs_in_order(printed) || answer.differs_in_rounding(printed)
        };
        let tolerant = Comparison { tolerance: Tolerance::new(1e-6), ..Comparison::default() };
        assert!(!Answer::of_text("0.33333", tolerant).differs_in_rounding("0.3333"));
        assert!(resembles("1 2\n3", "3 1 2") && resembles("0.333333", "0.3333333333"));
        assert!(!resembles("1 2", "1 1") && !resembles("1000000", "1000001"));
        assert!(!resembles("6", "6.0"));
    }

    #[test]
    fn whole_numbers_that_went_through_a_double_are_known() {
        let is_known = |right, printed| {
            Answer::of_text(right, Comparison::default()).differs_by_floating_point(printed)
        };
        assert!(
            is_known("6 yes", "6.0 yes") && is_known("499999998500000001", "499999998500000000")
        );
        assert!(!is_known("6", "6.5") && !is_known("6", "06") && !is_known("6.5", "6.50"));
    }

    #[test]
    fn spaces_count_only_in_an_answer_that_is_laid_out_with_them() {
        let comparison = Comparison { heeds_layout: true, ..Comparison::default() };
        let accepts = |right, printed| Answer::of_text(right, comparison).accepts(printed);
        assert!(accepts(" *\n**\n", " * \r\n**") && accepts("1 2 \n3", " 1\n2  3"));
        assert!(!accepts(" *\n**\n", "*\n**") && !accepts("*  *", "* *"));
    }

    #[test]
    fn a_picture_of_stars_is_always_compared_by_its_lines() {
        let accepts =
            |right, printed| Answer::of_text(right, Comparison::default()).accepts(printed);
        assert!(
            accepts(" *\n**\n", " * \r\n**")
                && accepts(" 1\n22\n", "1 22")
                && accepts("+\n-", "+ -")
        );
        assert!(
            !accepts(" *\n**\n", "*\n**")
                && !accepts("*\n**\n", " *\n**")
                && !accepts("*\n**", "* **")
        );
    }

    #[test]
    fn only_a_right_output_with_other_line_breaks_is_remarked_on() {
        let answer = Answer::of_text("1 2\n3\n", Comparison::default());
        let line = |output| answer.line_break_difference(output).map(|it| it.line);
        assert_eq!(["1 2 3 ", "1\n2\n3", "1 2\n\n3"].map(line), [Some(1), Some(1), Some(2)]);
        assert_eq!(["1  2 \r\n3", "1 2\n3\n\n", "1 2 4"].map(line), [None; 3]);
    }

    #[test]
    fn the_first_line_that_differs_is_found_whatever_the_spacing() {
        let differs = |output| {
            let Difference { line, printed, expected } =
                Answer::of_text("1 2\n3 4\n", Comparison::default()).difference(output).unwrap();
            format!("{line} {printed:?} {expected:?}")
        };
        assert_eq!(differs("1\n\n2\n3 5"), r#"4 Some("3 5") Some("3 4")"#);
        assert_eq!(differs("1 2\n"), r#"2 None Some("3 4")"#);
        assert_eq!(differs("1 2 3 4\n5"), r#"2 Some("5") None"#);
    }
}

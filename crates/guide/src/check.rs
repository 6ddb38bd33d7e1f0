//! What `check` found, in words.

use gridwalk_engine::Problem;
use gridwalk_problems::contest::{Checked, Untidiness, Untidy, Violation};
use gridwalk_render::input_error::{field_name, message};
use gridwalk_render::say;
use gridwalk_render::text::{printable, shortened};

/// A line for each violation, the values before the layout, and then the verdict.
pub fn lines<'a>(
    name: &'a str,
    problem: Problem,
    checked: &'a Checked,
) -> impl Iterator<Item = String> + 'a {
    let values = checked.values.iter().map(move |(line, it)| {
        format!("{name}:{line}: {}", say!("check-value", violation = violation(it)))
    });
    let layout = checked.layout.iter().map(move |it| format!("{name}:{}: {}", it.line, untidy(it)));
    let count = checked.values.len() + checked.layout.len();
    let mut verdict = match count {
        0 => say!("check-legal", name = name, problem = problem),
        _ => say!("check-illegal", name = name, problem = problem, count = count),
    };
    if count > 0 && checked.values.is_empty() {
        verdict = format!("{verdict}\n{}", say!("check-values-legal"));
    }
    values.chain(layout).chain([verdict])
}

pub fn violation(violation: &Violation) -> String {
    match violation {
        Violation::Unreadable(error) => message("", error.kind()),
        Violation::LineTooLong => say!("check-line-too-long"),
        Violation::Missing(field) => say!("check-missing", expected = field_name(*field)),
        Violation::OutOfRange { field, value, range } => {
            let key =
                if *range.end() == u64::MAX { "check-too-small" } else { "check-out-of-range" };
            let (field, value) = (field_name(*field), shortened(value, 40));
            say!(key, field = field, value = value, least = range.start(), most = range.end())
        }
        Violation::UnknownLetter { field, found } => {
            say!("input-unexpected", expected = field_name(*field), found = printable(found))
        }
        Violation::ProgramLength { letters, most } => {
            say!("check-program-length", letters = letters, most = most)
        }
        Violation::CountMismatch { field, declared, found } => {
            say!(
                "input-count-mismatch",
                field = field_name(*field),
                declared = declared,
                found = found
            )
        }
        Violation::TimeNotIncreasing { previous, second } => {
            say!("input-time-not-increasing", previous = previous, second = second)
        }
        Violation::AppleAtStart => say!("check-apple-at-start"),
        Violation::RepeatedApple => say!("check-repeated-apple"),
    }
}

pub(crate) fn untidy(untidy: &Untidy) -> String {
    // An odd character is spelled out, since it may look like the right one.
    let character = match untidy.cause {
        Untidiness::OddCharacter(odd) => odd.escape_unicode().to_string(),
        Untidiness::RightLetter(letter) => letter.to_string(),
        _ => String::new(),
    };
    let id: &str = untidy.cause.into();
    let cause = say!(format!("untidy-{id}"), character = character);
    match untidy.later_lines {
        0 => say!("check-layout", cause = cause),
        count => say!("check-layout-again", cause = cause, count = count),
    }
}

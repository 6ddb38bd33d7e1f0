//! Why a row is not accepted, in sentences that stand without the report.

use gridwalk_judge::Finding;

use crate::report::diagnostics::{self, Diagnostic};
use crate::report::{Entry, wording};
use crate::text::{printable, shortened};

const WIDEST_TEXT: usize = 60;

/// A case that fails, and what is known of each line that is to blame.
pub fn of(entry: &Entry) -> Vec<String> {
    if entry.is_accepted() {
        return Vec::new();
    }
    let findings = entry.report().map(|it| &it.findings[..]).unwrap_or_default();
    let failure = findings.get(entry.localisation.finding).or(findings.first());
    let harmful = diagnostics::of_habits(entry).zip(&entry.habits).filter(|it| it.1.is_harmful);
    let lines = harmful.map(|it| it.0).chain(place(entry));
    let lines = lines.map(|it| say!("class-on-line", line = it.line, text = printable(&it.text)));
    let mut sentences: Vec<String> = failure
        .map(|it| failing_case(entry, it))
        .into_iter()
        .chain(failure.and_then(wording::difference))
        .chain(lines)
        .collect();
    // A linker, for one, names no line.
    if let Some(errors) = entry.compiler_errors().filter(|_| place(entry).is_none()) {
        let said = errors.lines().find(|it| it.contains("undefined") || it.contains("rror"));
        sentences.extend(
            said.map(|it| say!("class-compiler-says", text = shortened(&printable(it), 200))),
        );
    }
    sentences
}

/// The likeliest line of the fault, or the compiler's first error.
pub fn place(entry: &Entry) -> Option<Diagnostic> {
    let location =
        entry.localisation.locations.first().map(|it| Diagnostic::of_location(entry, it));
    location.or_else(|| diagnostics::of_compiler(entry).into_iter().next())
}

fn failing_case(entry: &Entry, finding: &Finding) -> String {
    let on_one_line = |text: &str| {
        let lines: Vec<String> = text.trim().lines().take(WIDEST_TEXT).map(printable).collect();
        if lines.is_empty() {
            say!("printed-nothing")
        } else {
            shortened(&lines.join(" / "), WIDEST_TEXT)
        }
    };
    let (input, expected) = (on_one_line(&finding.input), on_one_line(finding.answer.text()));
    let ending =
        entry.report().and_then(|report| wording::ending(entry.problem(), report.limits, finding));
    match ending {
        Some(ending) => say!("class-case-ends", input = input, ending = ending),
        None => say!(
            "class-case-prints",
            input = input,
            output = on_one_line(&finding.output),
            expected = expected
        ),
    }
}

//! Which kinds of evidence a toolchain can give, found by trying each.

use gridwalk_judge::{Evidence, Example, Flavour};

use crate::harness::{Harness, Subject, passes};
use crate::repair;
use crate::source::Source;
use crate::trace::{Instrumented, Trace};

/// The subject must pass `example`, and have a variable that can be traced.
pub fn capabilities(subject: &Subject, example: &Example) -> Vec<Evidence> {
    let (harness, language) = (&Harness::new(subject), subject.language);
    let Some(tree) = language.parse(subject.text) else { return Vec::new() };
    let source = &Source::new(language, &tree);
    let passing_run = |flavour, text: &str| {
        let program = harness.build(flavour, text).ok()?.ok()?;
        harness
            .run(&*program, &[harness.job(&example.input)])
            .ok()?
            .pop()
            .filter(|it| passes(example, it))
    };
    let is_checked =
        language.has_checked_build() && passing_run(Flavour::Checked, subject.text).is_some();
    let is_traced = Instrumented::of(source).is_some_and(|instrumented| {
        let attempt = passing_run(Flavour::Instrumented, &instrumented.text);
        attempt.is_some_and(|it| !Trace::read(&instrumented, &it.errors).events.is_empty())
    });
    let kinds = [
        // A plain build of C says nothing as it crashes.
        (Evidence::Crash, is_checked || !language.has_checked_build()),
        (Evidence::Sanitizer, is_checked),
        (Evidence::Suspect, is_traced),
        (Evidence::Trace, is_traced),
        (Evidence::Edit, repair::can_screen(harness, source, example)),
    ];
    kinds.into_iter().filter(|it| it.1).map(|it| it.0).collect()
}

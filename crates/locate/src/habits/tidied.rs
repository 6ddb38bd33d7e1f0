//! A source with some habits set aside, and the way back from it to the learner's own text.

use gridwalk_judge::{Localisation, Repair};

use crate::languages::habit::Found;
use crate::syntax::{Splice, spliced, unspliced};

#[derive(Default)]
pub struct Tidied {
    pub text: String,
    /// They are included by the compiler's options, since new lines would shift the others.
    pub headers: Vec<&'static str>,
    /// Whether it may use a later version of its language than the contest's.
    pub is_any_version: bool,
    splices: Vec<Splice>,
}

impl Tidied {
    pub fn unchanged(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Undoes the `habits`, and makes the `other` changes.
    pub(super) fn new<'a>(
        text: &str,
        habits: impl Iterator<Item = &'a Found> + Clone,
        other: impl IntoIterator<Item = Splice>,
    ) -> Self {
        let splices: Vec<Splice> =
            habits.clone().flat_map(|it| it.splices.clone()).chain(other).collect();
        let headers = habits.filter_map(|it| it.header).collect();
        Self { text: spliced(text, &splices), headers, is_any_version: false, splices }
    }

    pub(super) fn in_any_version(self, is_any_version: bool) -> Self {
        Self { is_any_version, ..self }
    }

    /// Makes what was found in this copy point into `original`. A fix takes in the habits too.
    pub fn restore(&self, original: &str, mut found: Localisation) -> Localisation {
        for note in
            found.locations.iter_mut().chain(&mut found.clutter).flat_map(|it| &mut it.notes)
        {
            let [start, end] =
                [note.span.start, note.span.end].map(|it| unspliced(it, &self.splices));
            note.span = start..end;
        }
        if let Repair::Verified { source, .. } = &mut found.repair {
            let end = if original.contains("\r\n") { "\r\n" } else { "\n" };
            if original.matches('\n').count() == original.matches(end).count() {
                *source = source.replace("\r\n", "\n").replace('\n', end);
            }
            source.insert_str(
                0,
                &self.headers.iter().map(|it| format!("#include <{it}>{end}")).collect::<String>(),
            );
        }
        Localisation { source: original.into(), ..found }
    }
}

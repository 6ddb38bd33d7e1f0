//! A verified fix as a unified diff, which `patch` can apply to the file as it was saved.

use gridwalk_judge::Repair;
use similar::TextDiff;

use super::entry::Entry;
use crate::text::printable;

const CONTEXT_LINES: usize = 2;

pub struct Patch<'a> {
    /// The whole mended source.
    pub source: &'a str,
    pub header: String,
    pub hunks: String,
}

impl<'a> Patch<'a> {
    /// `None` unless there is a fix, and it was asked for.
    pub fn of(entry: &'a Entry) -> Option<Self> {
        let Repair::Verified { source, .. } = &entry.localisation.repair else { return None };
        let mark = if entry.has_byte_order_mark { "\u{FEFF}" } else { "" };
        let [old, new] = [&entry.localisation.source, source].map(|it| format!("{mark}{it}"));
        let diff = TextDiff::from_lines(&old, &new);
        let hunks = |context| diff.unified_diff().context_radius(context).to_string();
        // Less context often leaves out the comments, and then the diff holds in any encoding.
        let neutral =
            (0..=CONTEXT_LINES).rev().map(hunks).find(|it| entry.is_utf8 || it.is_ascii());
        // Without a tab after it, a name ends at its first space.
        let name = printable(&entry.source) + if entry.source.contains(' ') { "\t" } else { "" };
        let header = format!("--- {name}\n+++ {name}\n");
        entry.shows_fix.then(|| Self {
            source,
            header,
            hunks: neutral.unwrap_or_else(|| hunks(CONTEXT_LINES)),
        })
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.header, self.hunks)
    }

    /// Whether it holds nothing that a terminal would act on.
    pub fn is_inert(&self) -> bool {
        self.hunks.lines().flat_map(str::chars).all(|it| !it.is_control() || it == '\t')
    }
}

/// Each line of the diff as it can be shown, with whether it is added (`true`) or removed.
pub(super) fn lines(entry: &Entry) -> Vec<(Option<bool>, String)> {
    let line = |line: &str| {
        let is_added = line.starts_with(['+', '-']).then(|| line.starts_with('+'));
        (is_added, line.split('\t').map(printable).collect::<Vec<_>>().join("\t"))
    };
    Patch::of(entry).map(|it| it.text().lines().map(line).collect()).unwrap_or_default()
}

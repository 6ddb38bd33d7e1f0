//! One habit, with what it does and how it is set aside.

use std::ops::Range;

use gridwalk_judge::Fact;

use crate::syntax::{Kind, Node, Splice, Tree, is_separator};

/// Added to a name, so that it is missing here whatever is installed.
pub const HIDDEN: &str = "_missing_on_the_judge";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// The contest's compiler refuses it. A compiler like that one can show otherwise.
    Refused,
    /// The contest's compiler lacks it, whatever the one here has.
    Lacking,
    /// The contest's runtime lacks it. It is hidden here too, so that runs fail as they would there.
    LackingAtRunTime,
    /// Only the compiler at hand refuses it. It is undone, and nothing is said.
    OnlyHere,
    /// Every run fails in a way that would hide any other fault.
    HidesFaults,
    /// The same, but it may also pass here by luck.
    FailsAtRandom,
    /// Runs fail, and judging sees past that by itself.
    SpoilsRuns,
    /// It makes a difference only on Windows.
    OnWindows,
    /// It makes a difference only where `long` has 32 bits.
    NarrowLong,
    Forgiven,
}

pub struct Found {
    pub position: usize,
    pub fact: Fact,
    pub effect: Effect,
    pub splices: Vec<Splice>,
    /// A standard header that sets it aside.
    pub header: Option<&'static str>,
    /// What makes it fail here as it does on the contest's judge.
    pub hiding: Option<Splice>,
}

impl Found {
    pub fn new(node: Node, effect: Effect, fact: Fact) -> Self {
        Self::at(node.span().start, effect, fact)
    }

    pub fn at(position: usize, effect: Effect, fact: Fact) -> Self {
        Self { position, fact, effect, splices: Vec::new(), header: None, hiding: None }
    }

    pub fn undone_by(self, splices: impl IntoIterator<Item = Splice>) -> Self {
        Self { splices: splices.into_iter().collect(), ..self }
    }
}

/// Replaces `span` by `text`, and keeps its line breaks.
pub fn blanked(tree: &Tree, span: Range<usize>, text: &str) -> Splice {
    let breaks = tree.text[span.clone()].matches(['\r', '\n']);
    Splice::new(span, [text].into_iter().chain(breaks).collect::<String>())
}

/// Whether it may be left out on the contest's judge, as under `#ifndef ONLINE_JUDGE`.
pub fn is_guarded(node: Node) -> bool {
    node.lineage().any(|it| it.grammar().starts_with("preproc_if"))
}

/// Each name and keyword with its place, those in a macro's unparsed body too.
pub fn words(tree: &Tree) -> Vec<(Range<usize>, &str)> {
    let is_code = |node: &Node| {
        node.children().next().is_none() && !node.is(Kind::Text) && node.field() != "path"
    };
    let mut words = Vec::new();
    for node in tree.nodes().filter(is_code) {
        let mut start = node.span().start;
        for piece in node.text().split_inclusive(is_separator) {
            let word = piece.trim_end_matches(is_separator);
            words.extend((!word.is_empty()).then_some((start..start + word.len(), word)));
            start += piece.len();
        }
    }
    words
}

/// The file that an `#include` names.
pub fn included<'t>(node: Node<'t>) -> Option<&'t str> {
    let path = node.child("path").filter(|_| node.grammar() == "preproc_include")?;
    Some(path.text().trim_matches(['<', '>', '"']))
}

/// What the contest's runtime lacks is hidden here too, by a change to its name at `end`.
pub fn hidden(name: Node, end: usize, fact: Fact) -> Found {
    Found {
        hiding: Some(Splice::at(end, HIDDEN)),
        ..Found::new(name, Effect::LackingAtRunTime, fact)
    }
}

//! One habit, with what it does and how it is set aside.

use std::ops::Range;

use gridwalk_judge::Fact;

use crate::syntax::{Node, Splice, Tree};

/// Added to a name, so that it is missing here whatever is installed.
pub const HIDDEN: &str = "_missing_on_the_judge";

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "compiled-languages"), expect(dead_code))]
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

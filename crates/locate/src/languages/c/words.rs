//! The words of a source that the preprocessor has not expanded.

use std::ops::Range;

use crate::syntax::{Kind, Node, Tree, is_separator};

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

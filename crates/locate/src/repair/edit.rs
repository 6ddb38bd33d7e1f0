//! An edit to a syntax tree, and how it is written in the author's own layout.

use crate::languages::Language;

use crate::syntax::{Change, Gap, Kind, Node, Splice, Tree};

/// An edit costs less than this only if other evidence points at it.
pub const LEAST_USUAL_COST: i32 = 6;

#[derive(Clone, Debug)]
pub struct Edit {
    /// The id of the operator that made it.
    pub operator: &'static str,
    /// The report gives the line of the first change.
    pub changes: Vec<Change>,
    /// The rarer the slip that it undoes, the greater. Cheaper edits are tried first, and
    /// preferred.
    pub cost: i32,
    /// Its cost before any evidence was weighed.
    pub rarity: i32,
    /// The id of what was wrong, if the slip that it undoes has a name.
    pub reason: Option<&'static str>,
}

impl Edit {
    pub fn new(operator: &'static str, cost: i32, changes: Vec<Change>) -> Self {
        Self { operator, changes, cost, rarity: cost, reason: None }
    }

    pub fn line(&self, tree: &Tree) -> usize {
        tree.line_at(self.changes[0].position(tree))
    }

    /// Whether all that it does is to put some statements somewhere else.
    pub fn is_move(&self, tree: &Tree) -> bool {
        let [deletions @ .., Change::Insert(_, text)] = &self.changes[..] else { return false };
        let deleted = |it: &Change| matches!(it, Change::Delete(_)).then(|| movable(it.node(tree)));
        deletions
            .iter()
            .map(deleted)
            .collect::<Option<Vec<_>>>()
            .is_some_and(|it| it.join("\n") == *text)
    }

    /// Adds the line's suspiciousness to the cost. An insertion gets only a third of a discount,
    /// since there are thousands for each line and they would crowd out other edits.
    pub fn adjust(&mut self, adjustment: i32) {
        let is_insertion = matches!(self.changes[0], Change::Insert(..));
        self.cost += if is_insertion { adjustment.max(adjustment / 3) } else { adjustment };
    }

    pub fn splices(&self, language: &Language, tree: &Tree) -> Vec<Splice> {
        let splice = |change: &Change| match change {
            Change::Replace(id, text) => Splice::new(tree.node(*id).span(), text),
            Change::Delete(id) => deletion(language, tree.node(*id)),
            Change::Insert(gap, text) => insertion(language, tree, *gap, text),
        };
        let mut splices = Vec::from_iter(self.changes.iter().map(splice));
        // Without braces, a block ends where its last statement does. If that one moves out, its
        // old line's end is no place to insert at.
        if let [.., deleted, inserted] = &mut splices[..]
            && self.is_move(tree)
            && (deleted.span.start + 1..deleted.span.end).contains(&inserted.span.start)
        {
            let line_end = &tree.text[inserted.span.start..deleted.span.end];
            let lines = inserted.text.trim_start_matches(['\r', '\n']);
            *inserted = Splice::at(deleted.span.end, [lines, line_end].concat());
        }
        splices
    }
}

/// A statement's text, ready to be inserted at any depth.
pub fn movable(statement: Node) -> String {
    movable_as(statement, statement.text())
}

/// The same for `text`, which is a changed copy of the statement.
pub fn movable_as(statement: Node, text: &str) -> String {
    let margin: String = statement.margin().chars().take_while(|it| it.is_whitespace()).collect();
    let lines = text.lines().map(|line| line.strip_prefix(&margin).unwrap_or(line));
    lines.collect::<Vec<_>>().join("\n")
}

/// What follows a node on its last line, with the line's end.
fn rest_of_line<'t>(node: Node<'t>) -> &'t str {
    node.tree.text[node.span().end..].split_inclusive('\n').next().unwrap_or_default()
}

fn is_comment_or_blank(text: &str) -> bool {
    let text = text.trim();
    text.is_empty() || text.starts_with("//") || text.starts_with('#')
}

/// A statement that has its lines to itself takes them along. A comment after it stays.
fn deletion(language: &Language, statement: Node) -> Splice {
    let (span, margin, rest) = (statement.span(), statement.margin(), rest_of_line(statement));
    let is_alone = statement.parent().is_some_and(|block| block.statements().count() == 1);
    if !statement.is_in_sequence() || is_alone && !language.has_braces {
        Splice::new(span, language.spelling.nothing)
    } else if margin.trim().is_empty() && rest.trim().is_empty() {
        Splice::new(span.start - margin.len()..span.end + rest.len(), "")
    } else {
        let kept = rest.trim_start_matches([';', ' ', '\t']);
        Splice::new(span.start..span.end + rest.len() - kept.len(), "")
    }
}

/// One level deeper than the line of an opening brace.
fn inner_margin(brace: Node) -> String {
    let outer: String = brace.margin().chars().take_while(|it| it.is_whitespace()).collect();
    format!("{outer}{}", if outer.ends_with('\t') { "\t" } else { "    " })
}

fn insertion(language: &Language, tree: &Tree, gap: Gap, text: &str) -> Splice {
    let anchor = tree.node(gap.anchor);
    let (span, rest) = (anchor.span(), rest_of_line(anchor));
    let margin = match anchor.is(Kind::Token) {
        true => &inner_margin(anchor),
        false => anchor.margin(),
    };
    if !margin.trim().is_empty() || gap.is_after && !is_comment_or_blank(rest) {
        let is_closed = |text: &str| language.has_braces && text.ends_with([';', '{', '}']);
        let separator = |text| if is_closed(text) { " " } else { "; " };
        return match gap.is_after {
            true => Splice::at(span.end, format!("{}{text}", separator(anchor.text()))),
            false => Splice::at(span.start, format!("{text}{}", separator(text))),
        };
    }
    let line_end = if tree.text.contains("\r\n") { "\r\n" } else { "\n" };
    let lines =
        text.lines().map(|line| format!("{margin}{line}")).collect::<Vec<_>>().join(line_end);
    if gap.is_after {
        Splice::at(
            span.end + rest.trim_end_matches(['\r', '\n']).len(),
            format!("{line_end}{lines}"),
        )
    } else {
        Splice::at(span.start - margin.len(), lines + line_end)
    }
}

//! The program's own names, and which of them are easily written for each other.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::Source;
use crate::syntax::{Kind, Node, Splice, is_separator, spliced, words};

/// Parts of names that stand for the two axes or the two ends of something.
const OPPOSITES: &[[&str; 2]] = &[
    ["row", "col"],
    ["Row", "Col"],
    ["min", "max"],
    ["Min", "Max"],
    ["head", "tail"],
    ["left", "right"],
    ["lo", "hi"],
    ["front", "back"],
    ["first", "second"],
    ["First", "Last"],
];

/// Those of the twins that stand for the two axes, in lower case.
const AXES: &[[&str; 2]] =
    &[["x", "y"], ["r", "c"], ["h", "w"], ["row", "col"], ["first", "second"]];

pub struct Vocabulary<'t> {
    pub fields: BTreeSet<&'t str>,
    /// Of each variable, its rank and the type of its elements.
    kinds: BTreeMap<&'t str, (usize, String)>,
    /// Every name that the source mentions, of any kind.
    pub mentioned: BTreeSet<&'t str>,
    pub functions: BTreeSet<&'t str>,
    pub numbers: BTreeSet<i64>,
    /// Pairs of parts by which some names differ, such as `x` and `y`.
    pub twins: BTreeSet<[String; 2]>,
    /// Whether the author puts spaces around signs.
    pub is_spaced: bool,
}

impl<'t> Vocabulary<'t> {
    pub fn of(source: &Source<'t>) -> Self {
        let tree = source.tree;
        let is_field = |label: &Node| {
            label.parent().is_some_and(|it| {
                it.is(Kind::Member)
                    && !tree.lexicon().namespaces.iter().any(|start| it.text().starts_with(start))
                    && !(it.is_base() && it.has_parent(Kind::Call))
            })
        };
        let fields: BTreeSet<&str> =
            tree.all(Kind::Label).filter(is_field).map(Node::text).collect();
        let names: BTreeSet<&str> = source
            .scopes
            .variables
            .iter()
            .map(|it| it.name.text())
            .chain(fields.iter().copied())
            .collect();
        let pairs = names
            .iter()
            .flat_map(|&one| names.iter().filter_map(move |&other| difference(one, other)));
        let signs = || tree.all(Kind::Binary).chain(tree.all(Kind::Assignment));
        let spaced =
            signs().filter(|it| it.text().contains(&format!(" {}", it.operator()))).count();
        Self {
            twins: pairs.collect(),
            kinds: source
                .scopes
                .variables
                .iter()
                .map(|it| (it.name.text(), (it.shape.rank, it.shape.element.clone())))
                .collect(),
            mentioned: tree.all(Kind::Name).map(Node::text).collect(),
            functions: tree
                .all(Kind::Function)
                .filter_map(Node::function_name)
                .map(Node::text)
                .collect(),
            numbers: tree.nodes().filter_map(Node::integer).collect(),
            is_spaced: 2 * spaced >= signs().count(),
            fields,
        }
    }

    /// `node` with each name changed to its twin, where it has one. `None` if none has.
    pub fn mirrored(&self, node: Node, twins: &[String; 2]) -> Option<String> {
        changed(node, |it| self.twin(it, twins))
    }

    /// `node` with the two axes exchanged throughout. `None` if it names neither.
    pub fn transposed(&self, node: Node) -> Option<String> {
        let is_axis = |[from, to]: &&[String; 2]| {
            let is_in =
                |pair: &[&str; 2], part| pair.iter().any(|it| it.eq_ignore_ascii_case(part));
            AXES.iter().any(|pair| is_in(pair, from) && is_in(pair, to))
        };
        changed(node, |it| match it.text() {
            "0" if it.has_parent(Kind::Index) => Some("1".into()),
            "1" if it.has_parent(Kind::Index) => Some("0".into()),
            _ => self.twins.iter().filter(is_axis).find_map(|twins| self.twin(it, twins)),
        })
    }

    /// All that `node` may look like for another axis or another end.
    pub fn mirrors(&self, node: Node) -> Vec<String> {
        let mirrors = self.twins.iter().filter_map(|twins| self.mirrored(node, twins));
        let exchanged =
            self.twins.iter().filter(|it| it[0] < it[1]).filter_map(|twins @ [one, other]| {
                changed(node, |it| {
                    self.twin(it, twins).or_else(|| self.twin(it, &[other.clone(), one.clone()]))
                })
            });
        mirrors.chain(exchanged).chain(self.transposed(node)).collect()
    }

    fn twin(&self, node: Node, [from, to]: &[String; 2]) -> Option<String> {
        let name = matches!(node.kind(), Kind::Name | Kind::Label).then(|| node.text())?;
        let is_known = |twin: &String| {
            let is_of_a_kind = match node.kind() {
                Kind::Label => self.fields.contains(twin.as_str()),
                _ => {
                    self.kinds.get(twin.as_str()).is_some_and(|it| self.kinds.get(name) == Some(it))
                }
            };
            is_of_a_kind
                || node
                    .tree
                    .lexicon()
                    .counterparts(name)
                    .any(|it| it == twin && node.tree.nodes().any(|known| known.text() == it))
        };
        name.match_indices(from.as_str())
            .map(|(at, _)| format!("{}{to}{}", &name[..at], &name[at + from.len()..]))
            .find(is_known)
    }
}

fn changed<'t>(node: Node<'t>, respell: impl Fn(Node<'t>) -> Option<String>) -> Option<String> {
    Some(respelled(node, respell)).filter(|text| text != node.text())
}

/// `node`'s text, with each part that `respell` has other words for.
pub fn respelled<'t, T: Into<String>>(
    node: Node<'t>,
    respell: impl Fn(Node<'t>) -> Option<T>,
) -> String {
    let start = node.span().start;
    let splice = |it: Node<'t>| {
        Some(Splice::new(it.span().start - start..it.span().end - start, respell(it)?))
    };
    spliced(node.text(), &node.subtree().filter_map(splice).collect::<Vec<_>>())
}

/// Whether two names differ by so little that one is easily written for the other.
pub fn are_alike(one: &str, other: &str) -> bool {
    let extends = |long: &str, short: &str| {
        long.len() <= short.len() + 5 && (long.ends_with(short) || long.starts_with(short))
    };
    difference(one, other).is_some() || extends(one, other) || extends(other, one)
}

/// The parts in which two names differ, if those are single letters or known opposites.
fn difference(one: &str, other: &str) -> Option<[String; 2]> {
    let mut opposites =
        OPPOSITES.iter().flat_map(|&[first, second]| [[first, second], [second, first]]);
    if let Some(parts) =
        opposites.find(|[from, to]| one.contains(from) && one.replacen(from, to, 1) == other)
    {
        return Some(parts.map(String::from));
    }
    let differing: Vec<_> =
        one.chars().zip(other.chars()).filter(|(from, to)| from != to).collect();
    // Any two names of one letter differ by one, so only the usual pairs of those count.
    let is_usual = |letters: [char; 2]| {
        ["xy", "rc", "ij", "ab", "hw", "nm", "uv"]
            .iter()
            .any(|pair| letters.iter().all(|it| pair.contains(it.to_ascii_lowercase())))
    };
    match differing[..] {
        [(from, to)] if one.len() == other.len() && (one.len() > 1 || is_usual([from, to])) => {
            Some([from.into(), to.into()])
        }
        _ => None,
    }
}

/// Whether two statements differ only as those for two axes or two ends do.
pub fn are_twins(one: &str, other: &str) -> bool {
    let pieces = |text| str::split_inclusive(text, is_separator).filter(|it| !it.trim().is_empty());
    let are_paired = |(one, other): (&str, &str)| {
        let [one, other] = [one, other].map(|it| it.trim().trim_end_matches(['<', '>']));
        one == other
            || difference(one, other).is_some()
            || one.len() == 2
                && one[1..] == other[1.min(other.len())..]
                && one.starts_with(['0', '1'])
                && other.starts_with(['0', '1'])
    };
    one != other
        && one.is_ascii()
        && other.is_ascii()
        && pieces(one).count() == pieces(other).count()
        && pieces(one).zip(pieces(other)).all(are_paired)
}

/// Whether two expressions are named as a column and a row are, which is the unusual order.
pub fn are_reversed(one: Node, other: Node) -> bool {
    const ORDERS: &[[&str; 2]] = &[["a", "b"], ["i", "j"], ["r", "c"], ["row", "col"]];
    let [one, other] = [one, other].map(|it| words(it.text()).next().unwrap_or_default());
    ORDERS.contains(&[other, one])
}

/// Whether two expressions may be the two ends of a range on one axis, as `x` and `nx` may.
pub fn are_ends(one: Node, other: Node) -> bool {
    let is_plain = |it: Node| matches!(it.kind(), Kind::Name | Kind::Member | Kind::Index);
    let axis = |it: Node| it.text().to_lowercase().matches(['x', 'y']).collect::<String>();
    is_plain(one)
        && is_plain(other)
        && are_alike(one.text(), other.text())
        && axis(one) == axis(other)
}

//! The stores into a board that may be missing, such as the one that marks the start.

use std::collections::{BTreeMap, BTreeSet};

use super::generator::Generator;
use super::vocabulary::are_alike;
use crate::syntax::{Kind, Node, Variable, is_separator, reads, words};

impl Generator<'_, '_> {
    /// Stores into a board, at a cell that the program names somewhere, of a value that it uses
    /// there.
    pub(super) fn stores(&self) -> Vec<(i32, String)> {
        let mut stores = Vec::new();
        let is_element = |it: &Node| !it.is_base() && it.subscripts().1.len() == 2;
        let elements: Vec<Node> = self.source.tree.all(Kind::Index).filter(is_element).collect();
        let arrays: BTreeSet<&str> = elements.iter().map(|it| it.subscripts().0.text()).collect();
        let cells = self.cells();
        for array in arrays {
            let uses: Vec<&Node> =
                elements.iter().filter(|it| it.subscripts().0.text() == array).collect();
            let is_constant = |it: &Node| {
                it.subtree().all(|it| !it.is(Kind::Name) || it.text() == it.text().to_uppercase())
                    && !it.is(Kind::List)
            };
            let partners = uses.iter().filter_map(|it| {
                it.parent()
                    .filter(|it| it.is(Kind::Assignment) || it.is_comparison())?
                    .operands()
                    .last()
            });
            let mut values: BTreeSet<&str> = partners.filter(is_constant).map(Node::text).collect();
            let booleans = self.source.language.spelling.booleans;
            if booleans.iter().any(|it| values.contains(it)) {
                values.extend(booleans);
            } else if uses.iter().any(|it| it.is_target()) {
                // The value of an empty cell may appear only where the board is first filled.
                values.insert("0");
            }
            for (([row, column], cost), value) in
                cells.iter().flat_map(|cell| values.iter().map(move |value| (cell, value)))
            {
                let element = format!("{array}[{row}][{column}]");
                let is_used = uses.iter().any(|it| it.text() == element);
                stores.push((if is_used { 20 } else { *cost }, self.infix(&element, "=", value)));
            }
        }
        stores
    }

    /// Copies of each statement that records a cell in a set, a map or a list, made to record
    /// the start.
    pub(super) fn start_records(&self) -> Vec<(i32, String)> {
        let mut records = Vec::new();
        let statements =
            self.source.tree.all(Kind::Statement).filter(|it| it.is_simple_statement());
        for statement in statements.filter(|it| !reads(*it)) {
            let is_variable = |word: &&str| self.source.scopes.look_up(word, statement).is_some();
            let text = statement.text().trim_end_matches(';');
            let names: Vec<&str> = words(text).filter(is_variable).collect();
            let [container, row, column, ref others @ ..] = names[..] else { continue };
            let is_grid = text.contains("][");
            let is_scalar = |name: &&str| {
                self.source.scopes.look_up(name, statement).is_some_and(|it| it.shape.rank == 0)
            };
            if !is_grid
                && names[1..].iter().all(is_scalar)
                && text.starts_with(container)
                && are_alike(row, column)
                && are_axes(&[row, column].map(String::from))
            {
                let zeroed =
                    others.iter().fold(text.to_owned(), |text, it| with_word(&text, it, "0"));
                records.extend(
                    ["0", "1"].map(|it| (21, with_word(&with_word(&zeroed, row, it), column, it))),
                );
            }
        }
        records
    }

    /// Pairs of expressions that may be a cell's coordinates, with their costs.
    fn cells(&self) -> BTreeMap<[String; 2], i32> {
        let (scopes, mut cells) = (&self.source.scopes, BTreeMap::new());
        let mut add = |cost: i32, pair: [String; 2]| {
            let [one, other] = pair.clone();
            for (cost, pair) in [(cost, pair), (cost + 2, [other, one])] {
                cells
                    .entry(pair)
                    .and_modify(|known: &mut i32| *known = cost.min(*known))
                    .or_insert(cost);
            }
        };
        ["0", "1"].into_iter().for_each(|start| add(21, [start; 2].map(String::from)));
        let is_coordinate = |it: &Node| match it.kind() {
            Kind::Name => {
                scopes.resolve(*it).is_some_and(|it| it.shape.is_number() && !it.is_constant())
            }
            Kind::Member | Kind::Index => !it.is_base() && it.subscripts().1.len() < 2,
            _ => false,
        };
        for node in self.source.tree.nodes() {
            let mut pairs: Vec<[String; 2]> = Vec::new();
            if is_coordinate(&node) {
                pairs.extend(
                    self.words
                        .twins
                        .iter()
                        .filter_map(|twins| {
                            Some([node.text().into(), self.words.mirrored(node, twins)?])
                        })
                        .filter(are_axes),
                );
            }
            let parts =
                if node.is(Kind::Index) { node.subscripts().1 } else { node.operands().collect() };
            if let [one, other] = parts[..]
                && matches!(node.kind(), Kind::Index | Kind::List | Kind::Arguments)
                && parts.iter().all(is_coordinate)
            {
                pairs.push([one, other].map(|it| it.text().into()));
            }
            for pair in pairs {
                // The same cell of another point, or at the body's other end.
                for word in node.subtree().filter(|it| {
                    matches!(it.kind(), Kind::Name | Kind::Label)
                        && pair.iter().all(|half| {
                            half != it.text()
                                && half.split(is_separator).any(|word| word == it.text())
                        })
                }) {
                    let shape = scopes.resolve(word).map(|it| &it.shape);
                    let is_sibling = |it: &&Variable| {
                        shape.is_some_and(|shape| {
                            *shape == it.shape
                                || !shape.element.is_empty()
                                    && (&shape.element, shape.rank)
                                        == (&it.shape.element, it.shape.rank)
                        })
                    };
                    for other in scopes
                        .variables
                        .iter()
                        .filter(is_sibling)
                        .map(|it| it.name.text())
                        .chain(word.tree.lexicon().counterparts(word.text()))
                    {
                        add(27, pair.clone().map(|half| with_word(&half, word.text(), other)));
                    }
                }
                add(24, pair);
            }
        }
        // Either end of a container of points.
        let is_peek = |it: &Node| it.receiver().is_some() && it.arguments().next().is_none();
        let points =
            self.source.tree.all(Kind::Index).filter_map(|it| match it.subscripts().1[..] {
                [one, other] if one.is(Kind::Member) && other.is(Kind::Member) => {
                    Some([one, other].map(|it| it.subtree().next_back().map_or("", Node::text)))
                }
                _ => None,
            });
        for fields in points.collect::<BTreeSet<_>>() {
            for (receiver, method) in self
                .source
                .tree
                .all(Kind::Call)
                .filter(is_peek)
                .filter_map(|it| it.receiver().zip(it.callee()))
            {
                let lexicon = method.tree.lexicon();
                let keeps = |name: &&str| !lexicon.removers.iter().any(|it| name.starts_with(it));
                for end in lexicon.counterparts(method.text()).filter(keeps) {
                    add(22, fields.map(|field| format!("{}.{end}().{field}", receiver.text())));
                }
            }
        }
        // A value that is taken and never used may be a cell too.
        for name in self.unused() {
            add(27, [0, 1].map(|index| format!("{name}[{index}]")));
            let fields = self
                .words
                .twins
                .iter()
                .filter(|pair| pair.iter().all(|it| self.words.fields.contains(it.as_str())));
            fields.for_each(|pair| add(27, pair.clone().map(|field| format!("{name}.{field}"))));
        }
        cells
    }
}

/// `text` with the word `to` wherever it has the word `from`.
fn with_word(text: &str, from: &str, to: &str) -> String {
    let replace = |piece: &str| match piece.strip_prefix(from) {
        Some(rest) if rest.chars().all(is_separator) => format!("{to}{rest}"),
        _ => piece.to_owned(),
    };
    text.split_inclusive(is_separator).map(replace).collect()
}

/// Whether the two differ as a cell's coordinates do, and not as `nx` and `dx`.
fn are_axes([one, other]: &[String; 2]) -> bool {
    let differing: String = one
        .chars()
        .zip(other.chars())
        .filter(|it| it.0 != it.1)
        .flat_map(<[char; 2]>::from)
        .collect();
    one.len() != other.len()
        || ["xy", "yx", "rc", "cr", "ij", "ji", "hw", "wh", "ab", "ba"]
            .iter()
            .any(|it| differing.to_lowercase().starts_with(it))
}

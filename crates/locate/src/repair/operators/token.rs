//! Edits of one token: a sign or a constant.

use super::generator::Generator;
use crate::syntax::{Construct, Kind, Node, Type};

/// Each sign, with those that may have been meant and the surcharge of each.
const SIGNS: &[(&str, &[(&str, i32)])] = &[
    ("<", &[("<=", 0), (">", 5), ("==", 9), (">=", 11), ("!=", 14)]),
    ("<=", &[("<", 0), (">=", 5), ("==", 9), (">", 11)]),
    (">", &[(">=", 0), ("<", 5), ("==", 9), ("<=", 11), ("!=", 14)]),
    (">=", &[(">", 0), ("<=", 5), ("==", 9), ("<", 11)]),
    ("==", &[("!=", 6), ("<=", 7), (">=", 7), ("<", 12), (">", 12)]),
    ("===", &[("!==", 6), ("<=", 7), (">=", 7), ("==", 5), ("<", 12), (">", 12)]),
    ("!=", &[("==", 6), ("<", 12), (">", 12)]),
    ("!==", &[("===", 6), ("<", 12), (">", 12)]),
    ("+", &[("-", 2), ("*", 10)]),
    ("-", &[("+", 2)]),
    ("*", &[("+", 8)]),
    ("/", &[("%", 5), ("//", 2)]),
    ("//", &[("%", 5)]),
    ("%", &[("/", 8), ("//", 8)]),
    ("&&", &[("||", 4)]),
    ("||", &[("&&", 4)]),
    ("and", &[("or", 4)]),
    ("or", &[("and", 4)]),
    ("is", &[("==", -3)]),
    ("in", &[("not in", 8)]),
    ("not in", &[("in", 8)]),
    ("=", &[("+=", 5), ("-=", 12)]),
    ("+=", &[("-=", 1), ("=", 4)]),
    ("-=", &[("+=", 1), ("=", 8)]),
    ("++", &[("--", 2)]),
    ("--", &[("++", 2)]),
];
/// A constant this large is a limit or a stand-in for infinity, and not a step or an offset.
pub const LEAST_LIMIT: i64 = 50;
/// It is longer than any leg, and twice it still fits in 32 bits.
pub const ENDLESS: i64 = 1_000_000_000;

/// A longer array would only use up the memory.
const LONGEST: i64 = 10_000_000;

impl<'t> Generator<'_, 't> {
    pub(super) fn negate_boolean(&mut self, literal: Node<'t>) {
        if let Some(opposite) = self
            .source
            .language
            .spelling
            .negation(literal.text())
            .filter(|_| literal.is(Kind::Boolean))
        {
            self.replace(0, literal, opposite);
        }
    }

    pub(super) fn change_equals(&mut self, sign: Node<'t>) {
        let Some(whole) = operation_of(sign) else { return };
        if whole.is(Kind::Assignment) && whole.is_test() {
            self.replace(0, sign, "==");
        } else if whole.is_comparison() && whole.has_parent(Kind::Statement) {
            self.replace(0, sign, "=");
        }
    }

    pub(super) fn change_sign(&mut self, sign: Node<'t>) {
        let Some(whole) = operation_of(sign) else { return };
        let takes_objects = ["=", "==", "!=", "+", "+="].contains(&sign.text());
        let is_object =
            takes_objects && whole.operands().any(|it| self.source.scopes.is_object(it));
        let meant = SIGNS.iter().filter(|(written, _)| *written == sign.text()).flat_map(|it| it.1);
        let starts_comment = |sign| self.source.language.comments.iter().any(|it| it.0 == sign);
        // Of objects, only texts have an order or a sum.
        let is_text = |it| self.source.scopes.type_of(it).is_some_and(Type::is_text);
        let has_text = whole.operands().any(is_text);
        let applies = |meant: &str| {
            !is_object
                || ["=", "==", "!=", "&&", "||"].contains(&meant)
                || has_text && meant == "+="
                || self.source.language.orders_objects && meant.starts_with(['<', '>'])
        };
        meant
            .filter(|it| !starts_comment(it.0) && applies(it.0))
            .for_each(|&(meant, surcharge)| self.replace(surcharge, sign, meant));
    }

    pub(super) fn change_number(&mut self, literal: Node<'t>) {
        // A slip in `10**8` is in the exponent.
        let is_radix = literal.text() == "10"
            && literal.field() == "left"
            && literal.parent().is_some_and(|it| it.operator() == "**");
        if !literal.is(Kind::Number) || is_radix {
            return;
        }
        let whole = literal
            .parent()
            .filter(|it| it.is(Kind::Unary) && it.operator() == "-")
            .unwrap_or(literal);
        let Some(number) = literal.integer().map(|it| if whole == literal { it } else { -it })
        else {
            return;
        };
        let mut values = vec![
            (number.saturating_add(1), 0),
            (number.saturating_sub(1), 0),
            (number.saturating_neg(), 2),
            (0, 5),
        ];
        if number.abs() >= LEAST_LIMIT {
            values.extend(
                self.limits_above(number.abs())
                    .into_iter()
                    .filter(|it| it.0 <= LONGEST || !is_length(literal))
                    .map(|(limit, surcharge)| (limit * number.signum(), surcharge)),
            );
        } else {
            values.extend([(number + 2, 7), (number - 2, 7), (1, 7)]);
            values.extend(
                self.words.numbers.iter().filter(|it| it.abs() < LEAST_LIMIT).map(|&it| (it, 19)),
            );
        }
        let is_operand =
            whole.has_parent(Kind::Binary) && whole.parent().is_some_and(|it| !it.is_comparison());
        for (value, surcharge) in
            values.into_iter().filter(|it| it.0 != number && (it.0 >= 0 || !is_operand))
        {
            let suffix =
                if i32::try_from(value).is_err() { self.source.language.long_suffix } else { "" };
            let sum = whole
                .parent()
                .filter(|it| it.is(Kind::Binary) && ["+", "-"].contains(&it.operator()));
            match sum.zip(sum.and_then(|it| it.child("left"))) {
                // Nobody writes `n + 0`.
                Some((sum, left)) if value == 0 && left != whole => {
                    self.replace(surcharge, sum, left.text())
                }
                _ => self.replace(surcharge, whole, format!("{value}{suffix}")),
            }
        }
        // A bound that was written out may have been meant to follow the input.
        if whole.parent().is_some_and(|it| it.is_comparison() || it.is(Kind::Arguments))
            || whole.field() == "right"
            || whole.field() == "value"
        {
            let numbers = self.readable_at(whole).into_iter().filter(|it| it.shape.is_number());
            numbers.for_each(|variable| self.replace(25, whole, variable.name.text()));
        }
    }

    /// Each with its surcharge, the least first.
    pub(super) fn limits_above(&self, number: i64) -> Vec<(i64, i32)> {
        let of_problem =
            self.suspiciousness.bounds.iter().flat_map(|&bound| [bound + 1, 2 * bound + 2]);
        let mut limits: Vec<i64> = of_problem
            .chain([ENDLESS, i32::MAX.into(), number.saturating_mul(10)])
            .filter(|&it| it > number.saturating_add(1))
            .collect();
        limits.sort();
        limits.dedup();
        // If the shrunk counterexample still reaches a limit, that limit is probably too small.
        let is_reached = 4 * self.suspiciousness.largest >= number.into();
        limits.into_iter().zip(if is_reached { -4.. } else { 2.. }).collect()
    }

    /// A loop that should run until something happens may have been given a finite length, and a least or
    /// greatest value may start within the range of the real ones.
    pub(super) fn raise_limit(&mut self, node: Node<'t>) {
        let Some(user) = node.parent() else { return };
        let is_number = match node.kind() {
            Kind::Name => self.source.scopes.resolve(node).is_some_and(|it| it.shape.is_number()),
            Kind::Binary => matches!(node.operator(), "+" | "*" | "**"),
            kind => {
                kind == Kind::Number && user.operator() != "-"
                    || kind == Kind::Unary && node.operator() == "-"
            }
        };
        let target = user
            .operands()
            .next()
            .filter(|it| *it != node && user.operator() == "=" && it.is(Kind::Name));
        let is_compared =
            |it: Node| it.parent().is_some_and(|it| it.is_comparison() || it.is(Kind::Arguments));
        let is_start = target.is_some_and(|it| {
            it.is_binding()
                && !user.unit().is(Kind::Loop)
                && it.namesakes().any(is_compared)
                && !it.namesakes().any(is_length)
        });
        let is_bound = node.field() == "right" && user.is_condition() && user.unit().is(Kind::Loop);
        if !is_number || node.is_target() || is_length(node) {
            return;
        }
        if is_start {
            // One that is then overwritten by what it is compared with is the best so far.
            let is_overwritten = |it: Node| {
                let test = it.enclosing(Kind::If).and_then(|it| it.child("condition"));
                let value = it.parent().filter(|_| it.is_target()).and_then(|it| it.child("right"));
                test.zip(value).is_some_and(|(test, value)| {
                    [it, value]
                        .iter()
                        .all(|side| test.bare().operands().any(|it| it.key() == side.key()))
                })
            };
            let is_best = target.is_some_and(|it| it.namesakes().any(is_overwritten));
            for limit in [ENDLESS, -ENDLESS] {
                self.replace(if is_best { -6 } else { 0 }, node, limit.to_string());
            }
        } else if is_bound
            || user.parent().and_then(Node::callee).is_some_and(|it| {
                it.tree.lexicon().ranges.contains(&it.text())
                    || self.words.functions.contains(it.text())
            })
        {
            self.replace(if node.is(Kind::Binary) { 0 } else { 8 }, node, ENDLESS.to_string());
        }
    }

    /// A minimum or maximum that starts at infinity ignores the starting position.
    pub(super) fn change_infinity(&mut self, node: Node<'t>) {
        let is_named = |it: Node| {
            it.tree.lexicon().infinities.contains(
                &it.quoted().unwrap_or(it.text()).trim_start_matches('-').to_lowercase().as_str(),
            )
        };
        let is_infinite = match node.kind() {
            Kind::Name => is_named(node) && !node.is_binding(),
            Kind::Member | Kind::Call => {
                node.subtree()
                    .filter(|it| it.operands().next().is_none() && !it.is(Kind::Token))
                    .count()
                    == 2
                    && node.subtree().any(is_named)
            }
            _ => false,
        };
        if is_infinite {
            self.replace(0, node.parent().filter(|it| it.is(Kind::Unary)).unwrap_or(node), "0");
        }
    }

    /// A letter of the input, or a word that names a heading.
    pub(super) fn change_word(&mut self, literal: Node<'t>) {
        let is_word = |text: &&str| {
            !text.is_empty() && text.chars().all(char::is_alphanumeric)
                || text.len() == 1 && *text != " "
        };
        let Some(word) = literal.quoted().filter(|it| literal.is(Kind::Text) && is_word(it)) else {
            return;
        };
        let is_like = |other: &&str| is_word(other) && (other.len() == 1) == (word.len() == 1);
        let own =
            self.source.tree.nodes().filter_map(Node::quoted).filter(is_like).map(String::from);
        let of_problem =
            self.suspiciousness.letters.iter().filter(|_| word.len() == 1).map(char::to_string);
        for other in own.chain(of_problem) {
            self.replace(0, literal, literal.text().replace(word, &other));
        }
    }
}

/// Whether it decides how much memory an array or a list takes.
fn is_length(node: Node) -> bool {
    let is_repetition =
        |it: Node| it.operator() == "*" && it.operands().any(|it| it.is(Kind::List));
    let is_declared =
        |it: Node| it.is(Kind::Arguments) && it.field() == "value" || it.field() == "size";
    let mut above = node.lineage().take(5);
    above.any(|it| {
        it.is_a(Construct::ArraySize)
            || it.is_a(Construct::Comprehension)
            || is_repetition(it)
            || is_declared(it)
    })
}

fn operation_of(sign: Node<'_>) -> Option<Node<'_>> {
    let is_operation =
        |it: &Node| matches!(it.kind(), Kind::Binary | Kind::Assignment | Kind::Update);
    sign.parent().filter(|it| sign.is(Kind::Token) && is_operation(it))
}

//! Edits of one token: a sign or a constant.

use super::generator::Generator;
use super::vocabulary::negation;
use crate::syntax::{Kind, Node};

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
    ("%", &[("/", 8)]),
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

impl<'t> Generator<'_, 't> {
    pub(super) fn negate_boolean(&mut self, literal: Node<'t>) {
        if let Some(opposite) = negation(literal.text()).filter(|_| literal.is(Kind::Boolean)) {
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
        if operation_of(sign).is_none() {
            return;
        }
        let meant = SIGNS.iter().filter(|(written, _)| *written == sign.text()).flat_map(|it| it.1);
        // In a language with braces, `//` starts a comment.
        let has_braces = self.source.language.has_braces;
        meant
            .filter(|it| it.0 != "//" || !has_braces)
            .for_each(|&(meant, surcharge)| self.replace(surcharge, sign, meant));
    }

    pub(super) fn change_number(&mut self, literal: Node<'t>) {
        if !literal.is(Kind::Number) {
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
            self.replace(surcharge, whole, format!("{value}{suffix}"));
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
            .chain([ENDLESS, number.saturating_mul(10)])
            .filter(|&it| it > number.saturating_add(1))
            .collect();
        limits.sort();
        limits.dedup();
        // If the shrunk counterexample still reaches a limit, that limit is probably too small.
        let is_reached = 4 * self.suspiciousness.largest >= number.into();
        limits.into_iter().zip(if is_reached { -4.. } else { 2.. }).collect()
    }

    /// A minimum or maximum that starts at infinity ignores the starting position.
    pub(super) fn change_infinity(&mut self, node: Node<'t>) {
        const NAMES: &[&str] = &[
            "inf",
            "infinity",
            "max_value",
            "min_value",
            "maxsize",
            "int_max",
            "int_min",
            "max_safe_integer",
        ];
        let is_named = |it: Node| {
            NAMES.contains(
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

fn operation_of(sign: Node<'_>) -> Option<Node<'_>> {
    let is_operation =
        |it: &Node| matches!(it.kind(), Kind::Binary | Kind::Assignment | Kind::Update);
    sign.parent().filter(|it| sign.is(Kind::Token) && is_operation(it))
}

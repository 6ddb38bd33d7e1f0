//! Edits of one token: a sign, a constant or a name.

use gridwalk_judge::Arrange;

use super::Generator;
use super::vocabulary::{are_alike, counterparts};
use crate::syntax::{Kind, Node};

/// Each sign, with those that may have been meant and the cost of each.
const SIGNS: &[(&str, &[(&str, i32)])] = &[
    ("<", &[("<=", 10), (">", 15), ("==", 19), (">=", 21), ("!=", 24)]),
    ("<=", &[("<", 10), (">=", 15), ("==", 19), (">", 21)]),
    (">", &[(">=", 10), ("<", 15), ("==", 19), ("<=", 21), ("!=", 24)]),
    (">=", &[(">", 10), ("<=", 15), ("==", 19), ("<", 21)]),
    ("==", &[("!=", 16), ("<=", 17), (">=", 17), ("<", 22), (">", 22)]),
    ("===", &[("!==", 16), ("<=", 17), (">=", 17), ("==", 15), ("<", 22), (">", 22)]),
    ("!=", &[("==", 16), ("<", 22), (">", 22)]),
    ("!==", &[("===", 16), ("<", 22), (">", 22)]),
    ("+", &[("-", 12), ("*", 20)]),
    ("-", &[("+", 12)]),
    ("*", &[("+", 18)]),
    ("/", &[("%", 15), ("//", 12)]),
    ("//", &[("%", 15)]),
    ("%", &[("/", 18)]),
    ("&&", &[("||", 14)]),
    ("||", &[("&&", 14)]),
    ("and", &[("or", 14)]),
    ("or", &[("and", 14)]),
    ("in", &[("not in", 18)]),
    ("not in", &[("in", 18)]),
    ("=", &[("+=", 15), ("-=", 22)]),
    ("+=", &[("-=", 11), ("=", 14)]),
    ("-=", &[("+=", 11), ("=", 18)]),
    ("++", &[("--", 12)]),
    ("--", &[("++", 12)]),
];
/// A constant this large is a limit or a stand-in for infinity, and not a step or an offset.
pub const LEAST_LIMIT: i64 = 50;

impl<'t> Generator<'_, 't> {
    pub(super) fn edit_token(&mut self, node: Node<'t>) {
        const TRUTHS: [[&str; 2]; 4] =
            [["true", "false"], ["false", "true"], ["True", "False"], ["False", "True"]];
        match node.kind() {
            Kind::Token => self.change_sign(node),
            Kind::Number => self.change_number(node),
            Kind::Name => self.change_name(node),
            Kind::Label => self.change_label(node),
            Kind::Text => self.change_letter(node),
            Kind::Boolean => TRUTHS
                .iter()
                .filter(|it| it[0] == node.text())
                .for_each(|it| self.replace(13, node, it[1])),
            _ => {}
        }
        self.change_infinity(node);
    }

    fn change_sign(&mut self, sign: Node<'t>) {
        let Some(whole) = sign
            .parent()
            .filter(|it| matches!(it.kind(), Kind::Binary | Kind::Assignment | Kind::Update))
        else {
            return;
        };
        if whole.is(Kind::Assignment) && whole.is_test() {
            self.replace(2, sign, "==");
        } else if whole.is_comparison() && whole.has_parent(Kind::Statement) {
            self.replace(2, sign, "=");
        }
        let meant = SIGNS.iter().filter(|(written, _)| *written == sign.text()).flat_map(|it| it.1);
        // In the other languages, that starts a comment.
        let has_braces = self.source.language.has_braces;
        meant
            .filter(|it| it.0 != "//" || !has_braces)
            .for_each(|&(meant, cost)| self.replace(cost, sign, meant));
    }

    fn change_number(&mut self, literal: Node<'t>) {
        let whole = literal
            .parent()
            .filter(|it| it.is(Kind::Unary) && it.operator() == "-")
            .unwrap_or(literal);
        let Some(number) = literal.integer().map(|it| if whole == literal { it } else { -it })
        else {
            return;
        };
        let mut values = vec![
            (number.saturating_add(1), 11),
            (number.saturating_sub(1), 11),
            (number.saturating_neg(), 13),
            (0, 16),
        ];
        if number.abs() >= LEAST_LIMIT {
            values.extend(
                self.limits_above(number.abs())
                    .into_iter()
                    .map(|(limit, cost)| (limit * number.signum(), cost)),
            );
        } else {
            values.extend([(number + 2, 18), (number - 2, 18), (1, 18)]);
            values.extend(
                self.words.numbers.iter().filter(|it| it.abs() < LEAST_LIMIT).map(|&it| (it, 30)),
            );
        }
        let is_operand =
            whole.has_parent(Kind::Binary) && whole.parent().is_some_and(|it| !it.is_comparison());
        for (value, cost) in
            values.into_iter().filter(|it| it.0 != number && (it.0 >= 0 || !is_operand))
        {
            let suffix = if i32::try_from(value).is_err() && self.source.language.id == "java" {
                "L"
            } else {
                ""
            };
            self.replace(cost, whole, format!("{value}{suffix}"));
        }
        // A bound that was written out may have been meant to follow the input.
        if whole.parent().is_some_and(|it| it.is_comparison() || it.is(Kind::Arguments))
            || whole.field() == "right"
            || whole.field() == "value"
        {
            let numbers = self.source.scopes.visible_at(whole).filter(|it| it.shape.is_number());
            numbers.for_each(|variable| self.replace(36, whole, variable.name.text()));
        }
    }

    /// Each with its cost, the least first.
    pub(super) fn limits_above(&self, number: i64) -> Vec<(i64, i32)> {
        let of_problem = self.leads.bounds.iter().flat_map(|&bound| [bound + 1, 2 * bound + 2]);
        let mut limits: Vec<i64> = of_problem
            .chain([1_000_000_000, number.saturating_mul(10)])
            .filter(|&it| it > number.saturating_add(1))
            .collect();
        limits.arrange();
        limits.dedup();
        limits.into_iter().zip(13..).collect()
    }

    /// A least or greatest value that starts at infinity leaves the start out.
    fn change_infinity(&mut self, node: Node<'t>) {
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
            self.replace(13, node.parent().filter(|it| it.is(Kind::Unary)).unwrap_or(node), "0");
        }
    }

    fn change_name(&mut self, name: Node<'t>) {
        let scopes = &self.source.scopes;
        let Some(variable) = scopes.resolve(name) else { return self.change_label(name) };
        if name.is_binding()
            && (self.source.language.has_braces
                || variable.name == name && name.has_parent(Kind::Loop))
        {
            return;
        }
        let is_declared_beside = |other: Node| {
            other.statement().or(other.enclosing(Kind::Declaration))
                == variable.name.statement().or(variable.name.enclosing(Kind::Declaration))
        };
        for sibling in scopes.visible_at(name).filter(|it| it.shape == variable.shape) {
            let is_alike = are_alike(name.text(), sibling.name.text());
            let cost = if is_alike {
                12
            } else if is_declared_beside(sibling.name) {
                22
            } else {
                29
            };
            let is_other_kind = sibling.is_constant() != variable.is_constant();
            self.replace(cost + 10 * i32::from(is_other_kind), name, sibling.name.text());
        }
        if variable.shape.is_number() && !name.is_target() {
            ["0", "1"].into_iter().for_each(|constant| self.replace(34, name, constant));
        }
    }

    fn change_label(&mut self, label: Node<'t>) {
        let is_defined =
            |it: &&str| self.source.language.id != "c" || self.words.mentioned.contains(it);
        let others: Vec<&str> = counterparts(label.text()).filter(is_defined).collect();
        others.into_iter().for_each(|other| self.replace(13, label, other));
        if label.has_parent(Kind::Member) && self.words.fields.contains(label.text()) {
            for other in self.words.fields.clone() {
                self.replace(if are_alike(label.text(), other) { 12 } else { 24 }, label, other);
            }
        }
    }

    fn change_letter(&mut self, literal: Node<'t>) {
        if literal.quoted() == Some("\\r\\n") {
            self.replace(8, literal, literal.text().replace("\\r", ""));
        }
        for mistyped in ["\\\\n", "/n"].into_iter().filter(|it| literal.text().contains(it)) {
            self.replace(8, literal, literal.text().replace(mistyped, "\\n"));
        }
        let is_letter = |text: &&str| text.len() == 1 && !text.starts_with([' ', '\\']);
        let Some(letter) = literal.quoted().filter(is_letter) else { return };
        let own =
            self.source.tree.nodes().filter_map(Node::quoted).filter(is_letter).map(String::from);
        for other in own.chain(self.leads.letters.iter().map(char::to_string)).collect::<Vec<_>>() {
            self.replace(14, literal, literal.text().replace(letter, &other));
        }
    }
}

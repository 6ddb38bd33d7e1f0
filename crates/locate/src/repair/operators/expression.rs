//! Edits within one expression: what is added, dropped or put in another order.

use super::generator::Generator;
use super::token::LEAST_LIMIT;
use super::vocabulary::{are_alike, are_ends, are_reversed};
use crate::syntax::{Change, Construct, Kind, Node, prints, reads};

impl<'t> Generator<'_, 't> {
    pub(super) fn wrap_remainder(&mut self, binary: Node<'t>) {
        let Some([left, right]) = operands_of(binary, "%") else { return };
        let sum = |dividend: &str| format!("({})", self.infix(dividend, "+", right.text()));
        let [once, twice] =
            [left.bare().text(), binary.text()].map(|it| self.infix(&sum(it), "%", right.text()));
        for (surcharge, text) in [(0, once), (4, twice)] {
            self.add_because(Some("keeps-sign"), surcharge, vec![Change::replace(binary, text)]);
        }
    }

    pub(super) fn take_remainder(&mut self, value: Node<'t>) {
        let outer = value.bracketed();
        let whole = outer.parent().filter(|it| it.is(Kind::Ternary)).unwrap_or(outer);
        let is_stored = whole.field() == "right" && whole.has_parent(Kind::Assignment)
            || whole.has_parent(Kind::Jump);
        let is_printed = value.statement().is_some_and(prints)
            && (value.has_parent(Kind::Arguments) || value.field() == "right");
        let is_sum = value.is(Kind::Binary) && matches!(value.operator(), "+" | "-" | "*");
        if is_sum && is_stored
            || is_printed
                && (is_sum || matches!(value.kind(), Kind::Name | Kind::Index | Kind::Call))
        {
            let remainders =
                self.source.tree.all(Kind::Binary).filter_map(|it| operands_of(it, "%"));
            // A small modulus takes a digit or a parity, unless it keeps this very variable in range.
            let target = |it: Node<'t>| Some(it.enclosing(Kind::Assignment)?.child("left")?.text());
            let own = remainders.map(|[_, it]| it).filter(|&it| {
                it.integer().is_none_or(|it| it >= LEAST_LIMIT)
                    || target(it).is_some_and(|it| Some(it) == target(value))
            });
            let dividend = if is_sum { format!("({})", value.text()) } else { value.text().into() };
            for modulus in own
                .map(|it| it.text().to_owned())
                .chain(self.missed_modulus().map(|it| it.to_string()))
            {
                self.replace(0, outer, self.infix(&dividend, "%", &modulus));
            }
        }
    }

    /// On the smallest input that needs a remainder, the output is too large by just the modulus.
    fn missed_modulus(&self) -> Option<i64> {
        let (printed, right) = self.suspiciousness.mismatch.first.as_ref()?;
        let right: i64 = right.trim().parse().ok()?;
        let excess = printed.trim().parse::<i64>().ok()?.checked_sub(right)?;
        (excess > right.max(LEAST_LIMIT)).then_some(excess)
    }

    pub(super) fn reverse_difference(&mut self, binary: Node<'t>) {
        let Some([left, right]) = operands_of(binary, "-") else { return };
        self.swap(0, left, right);
        let prefix = self.source.language.math_prefix.unwrap_or_default();
        // A size that has no sign has no absolute value.
        let is_size =
            |it: Node| it.callee().is_some_and(|it| it.tree.lexicon().sizes.contains(&it.text()));
        let is_unsigned = self.source.language.has_unsigned_sizes && binary.subtree().any(is_size);
        if !is_unsigned && !self.source.scopes.is_object(binary) {
            self.replace(11, binary, format!("{prefix}abs({})", binary.text()));
        }
    }

    pub(super) fn keep_extreme(&mut self, assignment: Node<'t>) {
        let Some((target, value)) = sides_of(assignment).filter(|it| !it.1.is_literal()) else {
            return;
        };
        if [target, value].iter().any(|&it| self.source.scopes.is_object(it)) {
            return;
        }
        // If the enclosing `if` already compares the value, `min` or `max` is less likely to be
        // missing.
        let condition = assignment.enclosing(Kind::If).and_then(|it| it.child("condition"));
        let is_compared =
            condition.is_some_and(|it| it.subtree().any(|it| it.text() == value.text()));
        let is_like_target =
            |it: Node| it.text() == target.text() || are_alike(it.text(), target.text());
        for name in ["min", "max"] {
            let is_precedent = |it: Node| {
                it.callee().is_some_and(|it| it.text().eq_ignore_ascii_case(name))
                    && it.arguments().any(is_like_target)
            };
            let surcharge = match self.source.tree.nodes().any(is_precedent) {
                true => 0,
                false if is_compared => 10,
                false => 6,
            };
            self.replace(surcharge, value, self.extreme(name, target, value));
        }
    }

    /// A call of `min` or `max`, as the program spells it. C has neither of its own.
    pub(super) fn extreme(&self, name: &str, one: Node, other: Node) -> String {
        let [one, other] = [one, other].map(Node::text);
        let mut called = self.source.tree.all(Kind::Call).filter_map(Node::callee).map(Node::text);
        let own = called.find(|it| it.eq_ignore_ascii_case(name));
        match (self.source.language.math_prefix, own) {
            (None | Some(""), Some(own)) => format!("{own}({one}, {other})"),
            (Some(prefix), _) => format!("{prefix}{name}({one}, {other})"),
            (None, None) => {
                let test = self.infix(one, if name == "min" { "<" } else { ">" }, other);
                format!("({test} ? {one} : {other})")
            }
        }
    }

    /// Replaces an expression by one of its own parts.
    pub(super) fn unwrap(&mut self, node: Node<'t>) {
        let is_slice = node.is(Kind::Index) && node.operands().any(|it| it.is_a(Construct::Slice));
        let is_first_digit = node.is(Kind::Index)
            && node.text().ends_with("[0]")
            && node.has_parent(Kind::Arguments);
        let parts: Vec<Node> = match node.kind() {
            Kind::Binary if !node.is_comparison() && !matches!(node.operator(), "<<" | ">>") => {
                node.operands().filter(|it| !it.is(Kind::Number)).collect()
            }
            Kind::Unary => node.operands().collect(),
            Kind::Assignment if node.bracketed().has_parent(Kind::Arguments) => {
                node.child("right").into_iter().collect()
            }
            Kind::Ternary => node.operands().filter(|it| !it.bare().is_condition()).collect(),
            Kind::Call if node.callee().is_some_and(|it| it.text() == "abs") => {
                node.arguments().collect()
            }
            _ if is_slice || is_first_digit => node.operands().take(1).collect(),
            _ if node.is_a(Construct::Cast) => node.child("value").into_iter().collect(),
            _ => return,
        };
        let scopes = &self.source.scopes;
        let fits =
            |&it: &Node<'t>| scopes.type_of(node).is_none() || scopes.are_interchangeable(it, node);
        // A name needs none of the parentheses that a sum had.
        let bracketed =
            Some(node.bracketed()).filter(|it| it.has_parent(Kind::Binary)).unwrap_or(node);
        for part in parts.into_iter().filter(fits) {
            let needs_parentheses = node.is(Kind::Call) && part.is(Kind::Binary);
            self.replace(
                0,
                if part.is(Kind::Name) { bracketed } else { node },
                if needs_parentheses { format!("({})", part.text()) } else { part.text().into() },
            );
        }
    }

    pub(super) fn reorder(&mut self, node: Node<'t>) {
        let parts: Vec<Node> = match node.kind() {
            Kind::Index if !node.is_base() || !node.has_parent(Kind::Index) => node.subscripts().1,
            Kind::Arguments | Kind::List => {
                node.operands().filter(|it| !it.is(Kind::Text) || it.text().len() < 4).collect()
            }
            Kind::Text => {
                return with_fields_swapped(node.text())
                    .into_iter()
                    .for_each(|it| self.replace(0, node, it));
            }
            // What `cin` reads into.
            Kind::Statement
                if node
                    .subtree()
                    .find(|it| it.is(Kind::Name))
                    .is_some_and(Node::names_input_stream) =>
            {
                let links = node.subtree().filter(|it| it.operator() == ">>").rev();
                links.filter_map(|it| it.child("right")).collect()
            }
            _ => return,
        };
        for (index, &one) in parts.iter().enumerate().take(6) {
            for (distance, &other) in (0..).zip(&parts[index + 1..]).take(3) {
                if !node.is(Kind::Statement) && !self.source.scopes.are_interchangeable(one, other)
                {
                    continue;
                }
                // What is read goes into its variables in the input's order more often than not.
                let surcharge = i32::from(one.is_target() || node.statement().is_some_and(reads));
                self.swap(
                    surcharge + 4 * distance - 3 * i32::from(are_reversed(one, other)),
                    one,
                    other,
                );
                if distance < 2
                    && !one.is_target()
                    && !self.is_lent(one)
                    && !self.source.scopes.is_object(one)
                    && are_ends(one, other)
                {
                    let ordered =
                        |node, name| Change::replace(node, self.extreme(name, one, other));
                    self.add(11, [ordered(one, "min"), ordered(other, "max")]);
                }
            }
        }
    }

    /// Adds to, negates or doubles a number that is compared, passed, stored or used as a
    /// subscript.
    pub(super) fn shift(&mut self, node: Node<'t>) {
        let is_number = match node.kind() {
            Kind::Name => self.source.scopes.resolve(node).is_some_and(|it| it.shape.is_number()),
            Kind::Binary => matches!(node.operator(), "+" | "-" | "*"),
            Kind::Call => node.operator() != "new",
            Kind::Unary => node.operator() == "-" && !node.operands().any(|it| it.is(Kind::Number)),
            Kind::Index | Kind::Member => true,
            _ => false,
        };
        let is_read = !node.is_base() && !node.is_target() && !node.is_binding();
        let Some(user) = node.parent().filter(|_| is_number && is_read) else { return };
        let is_used = user.is_comparison()
            || matches!(
                user.kind(),
                Kind::Arguments | Kind::Index | Kind::Jump | Kind::List | Kind::Assignment
            )
            || user.is_a(Construct::ArraySize)
            || user.operator() == "<<" && node.field() == "right"
            || node.field() == "value" && !user.is(Kind::Loop);
        let is_factor = user.is(Kind::Binary) && matches!(user.operator(), "*" | "%");
        if !is_used && !is_factor || self.source.scopes.is_object(node) || self.is_lent(node) {
            return;
        }
        let enclosed = |text: String| if is_factor { format!("({text})") } else { text };
        // An answer that is one off is more often counted wrongly than read or printed wrongly.
        let surcharge = if node.statement().is_some_and(prints) || reads(node) { 2 } else { 0 };
        for sign in ["+", "-"] {
            self.replace(surcharge, node, enclosed(self.infix(node.text(), sign, "1")));
        }
        if !matches!(node.kind(), Kind::Binary | Kind::Unary) && is_used {
            self.replace(
                if user.is(Kind::List) { -1 } else { 8 },
                node,
                format!("-{}", node.text()),
            );
            self.replace(14, node, self.infix("2", "*", node.text()));
        }
        if is_used && !user.is(Kind::Index) && !user.is_comparison() {
            for variable in self.readable_at(node).into_iter().filter(|it| it.shape.is_number()) {
                ["+", "-"].into_iter().for_each(|sign| {
                    self.replace(19, node, self.infix(node.text(), sign, variable.name.text()))
                });
            }
        }
    }
}

fn operands_of<'t>(binary: Node<'t>, sign: &str) -> Option<[Node<'t>; 2]> {
    let is_it = binary.is(Kind::Binary) && binary.operator() == sign;
    is_it.then(|| binary.operands().collect::<Vec<_>>().try_into().ok())?
}

/// The target and the value of a plain assignment to one place.
fn sides_of(assignment: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let is_plain = assignment.is(Kind::Assignment) && assignment.operator() == "=";
    let target = assignment.child("left").filter(|it| is_plain && !it.is(Kind::List))?;
    Some((target, assignment.child("right")?))
}

/// For a template with two fields in braces, such as a cell's key.
fn with_fields_swapped(template: &str) -> Option<String> {
    let [before, one, between, other, after] = Vec::from_iter(template.split(['{', '}']))[..]
    else {
        return None;
    };
    Some(format!("{before}{{{other}}}{between}{{{one}}}{after}"))
}

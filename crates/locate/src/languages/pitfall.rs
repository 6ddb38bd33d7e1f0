//! Code that does not mean, in its language, what it seems to say, and what was meant.

use std::iter;

use crate::syntax::{Change, Gap, Kind, Node, Scopes, Splice, prints, spliced};

/// The surcharge for mending what is wrong whatever the problem.
pub const CERTAIN: i32 = -6;

/// Gathers the rewrites of one node.
pub struct Pitfalls<'a, 't> {
    pub scopes: &'a Scopes<'t>,
    /// Whether the author puts spaces around signs.
    pub is_spaced: bool,
    pub rewrites: Vec<Rewrite>,
    /// The id of what to say of the node, if it is wrong whatever the problem.
    pub fault: Option<&'static str>,
}

pub struct Rewrite {
    /// How much less likely it is than the usual pitfall.
    pub surcharge: i32,
    pub changes: Vec<Change>,
    /// The id of what to say of the line, if this rewrite turns out to mend the program.
    pub reason: Option<&'static str>,
}

impl<'t> Pitfalls<'_, 't> {
    pub fn add(&mut self, surcharge: i32, changes: impl Into<Vec<Change>>) {
        self.rewrites.push(Rewrite { surcharge, changes: changes.into(), reason: None });
    }

    /// Gives the `reason` to every rewrite that `find` adds.
    pub fn because<T>(&mut self, reason: &'static str, find: impl FnOnce(&mut Self) -> T) {
        let earlier = self.rewrites.len();
        find(self);
        self.rewrites[earlier..].iter_mut().for_each(|it| it.reason = Some(reason));
    }

    pub fn replace(&mut self, surcharge: i32, node: Node, text: impl Into<String>) {
        self.add(surcharge, [Change::replace(node, text)]);
    }

    pub fn add_fault(&mut self, id: &'static str, changes: impl Into<Vec<Change>>) {
        self.fault = Some(id);
        self.add(CERTAIN, changes);
    }

    pub fn infix(&self, left: &str, sign: &str, right: &str) -> String {
        [left, sign, right].join(if self.is_spaced { " " } else { "" })
    }

    /// `rows` repeats one row, which is a fault if a cell is ever stored into and no row is replaced.
    pub fn separate_rows(&mut self, rows: Node<'t>, separate: String) {
        let grid = rows.parent().and_then(|it| it.operands().next()).filter(|it| it.is(Kind::Name));
        let is_stored_at = |depth: usize| {
            let stores = rows.tree.all(Kind::Index).filter(|it| it.is_target());
            stores.map(Node::subscripts).any(|(base, subscripts)| {
                subscripts.len() == depth && grid.is_some_and(|it| it.text() == base.text())
            })
        };
        if is_stored_at(2) && !is_stored_at(1) {
            self.add_fault("shares-rows", [Change::replace(rows, separate)]);
        } else {
            self.replace(-1, rows, separate);
        }
    }

    /// Outside Python, `a < b < c` compares `c` with a truth value.
    pub fn split_chain(&mut self, node: Node<'t>) {
        let is_order = |it: Node| it.is_comparison() && it.operator().starts_with(['<', '>']);
        if let Some(first) =
            node.child("left").filter(|it| node.is_comparison() && it.is_comparison())
            && is_order(node) == is_order(first)
            && let Some(middle) = first.child("right")
        {
            self.add_fault(
                "chains-comparisons",
                [Change::replace(first, self.infix(first.text(), "&&", middle.text()))],
            );
        }
    }

    /// `a == b or c` tests `c` by itself, and does not compare it with `a`.
    pub fn repeat_subject(&mut self, node: Node<'t>) {
        let is_bare = |it: &Node| it.is_literal() && !it.is(Kind::Boolean) || it.is(Kind::Name);
        if let Some(bare) = node.child("right").filter(|it| node.is_logical() && is_bare(it))
            && let Some(test) = node.child("left").filter(|it| it.is_comparison())
            && let Some(subject) = test.operands().next()
        {
            let surcharge = if bare.is_literal() { CERTAIN } else { 2 };
            let whole = self.infix(subject.text(), test.operator(), bare.text());
            self.because("tests-bare-value", |it| it.replace(surcharge, bare, whole));
        }
    }

    /// A digit that was read as a letter never equals the number, nor the other way round.
    pub fn quote_digit(&mut self, node: Node<'t>) {
        let digit = node.quoted().unwrap_or(node.text());
        let test = node.parent().filter(|it| it.is_comparison() && it.operator().ends_with('='));
        let may_be_letter = |it: Node<'t>| {
            let declared = self.scopes.type_of(it);
            it != node && !it.is_literal() && declared.is_none_or(|it| it.base == "char")
        };
        if node.is_literal()
            && matches!(digit.as_bytes(), [b'0'..=b'9'])
            && test.is_some_and(|it| it.operands().any(may_be_letter))
        {
            let other = if node.is(Kind::Number) { format!("'{digit}'") } else { digit.into() };
            self.replace(if node.is(Kind::Number) { 8 } else { 2 }, node, other);
        }
    }

    /// A script has no entry point, so a function that nothing mentions never runs.
    pub fn call_main(&mut self, function: Node<'t>, terminator: &str) {
        let script = function.tree.node(0);
        if function.is(Kind::Function)
            && function.parent() == Some(script)
            && let Some((name, last)) = function.function_name().zip(script.statements().last())
            && script.subtree().all(|it| it == name || it.text() != name.text())
        {
            self.add(
                0,
                [Change::Insert(Gap::after(last), format!("{}(){terminator}", name.text()))],
            );
        }
    }

    /// A function that is only named is not called, and one that makes a new value leaves the old as it was.
    pub fn use_statement(&mut self, statement: Node<'t>) {
        let Some(lone) = statement.operands().next().filter(|_| statement.is(Kind::Statement))
        else {
            return;
        };
        if matches!(lone.kind(), Kind::Name | Kind::Member) {
            self.replace(CERTAIN, lone, format!("{}()", lone.text()));
        } else if lone.callee().is_some_and(|it| it.tree.lexicon().copiers.contains(&it.text()))
            && let Some(old) = lone.receiver().or(lone.arguments().next())
            && matches!(old.kind(), Kind::Name | Kind::Index | Kind::Member)
        {
            let store = self.infix(old.text(), "=", lone.text());
            self.because("drops-copy", |it| it.replace(CERTAIN, lone, store));
        }
    }

    /// In `x = -y` and then `y = x`, the second reads a value that the first has overwritten. `together`
    /// writes one statement from a list of targets and a list of values.
    pub fn assign_together(&mut self, first: Node<'t>, together: fn(&str, &str) -> String) {
        let sides = |statement: Node<'t>| {
            let store = statement
                .operands()
                .next()
                .filter(|it| statement.is(Kind::Statement) && it.operator() == "=")?;
            store.child("left").filter(|it| !it.is(Kind::List)).zip(store.child("right"))
        };
        let holds = |value: Node, target: Node| value.subtree().any(|it| it.key() == target.key());
        if let Some(((one, value), second)) = sides(first).zip(first.followers().next())
            && let Some((other, late)) = sides(second)
            && one.key() != other.key()
            && holds(value, other)
            && holds(late, one)
        {
            let [targets, values] =
                [[one, other], [value, late]].map(|it| it.map(Node::text).join(", "));
            let changes =
                [Change::replace(first, together(&targets, &values)), Change::Delete(second.id)];
            self.because("overwrites-too-soon", |it| it.add(-2, changes));
        }
    }

    /// `^` is an exclusive or, and no power. It binds so loosely that a sum of squares is one such node.
    pub fn multiply_squares(&mut self, node: Node<'t>) {
        let is_power = |it: &Node| it.is(Kind::Binary) && it.operator() == "^";
        let square = |power: Node<'t>| {
            let ends = |side, field| {
                let inner = |it: &Node<'t>| it.child(field).filter(|_| it.is(Kind::Binary));
                iter::successors(power.child(side), inner).last()
            };
            let (base, two) = (ends("left", "right")?, ends("right", "left")?);
            let span = base.span().start - node.span().start..two.span().end - node.span().start;
            (two.text() == "2")
                .then(|| Splice::new(span, self.infix(base.text(), "*", base.text())))
        };
        if is_power(&node) && !node.parent().is_some_and(|it| is_power(&it)) {
            let squares: Vec<Splice> = node.subtree().filter(is_power).filter_map(square).collect();
            self.replace(0, node, spliced(node.text(), &squares));
        }
    }

    /// A quotient of two integers is rounded, even where it goes into a real number.
    #[cfg(feature = "compiled-languages")]
    pub fn divide_exactly(&mut self, node: Node<'t>) {
        let is_real = |it: Node<'t>| {
            let declared = self.scopes.resolve(it).map_or(it.text(), |it| &it.shape.element);
            ["float", "double"].contains(&declared) || it.is(Kind::Number) && declared.contains('.')
        };
        if let Some(dividend) = node.child("left").filter(|_| node.operator() == "/")
            && !node.subtree().any(is_real)
            && node
                .unit()
                .head()
                .any(|it| is_real(it) || it.is(Kind::Text) && it.text().contains('f'))
        {
            self.replace(0, dividend, self.infix("1.0", "*", dividend.text()));
        }
    }

    /// A digit that is added or stored as a character counts as its code.
    #[cfg(feature = "compiled-languages")]
    pub fn convert_digit(&mut self, node: Node<'t>) {
        let is_added = node.field() == "right"
            && node.parent().is_some_and(|it| ["+", "+=", "="].contains(&it.operator()));
        let is_letter =
            |it| self.scopes.type_of(it).is_some_and(|it| it.rank == 0 && it.base == "char");
        if is_added
            && is_letter(node)
            && node.parent().and_then(|it| it.child("left")).is_some_and(|it| {
                !self.scopes.is_object(it) && (it.has_parent(Kind::Binary) || !is_letter(it))
            })
        {
            self.replace(0, node, self.infix(node.text(), "-", "'0'"));
        }
    }

    /// Whether `node` is a word of the input that was never made a number, or a list's element
    /// that is one. `conversions` are the names that make numbers.
    pub fn is_unconverted(&self, node: Node<'t>, conversions: &[&str]) -> bool {
        let name = if node.is(Kind::Index) { node.subscripts().0 } else { node };
        let is_conversion =
            |it: Node| conversions.contains(&it.text()) && !it.has_parent(Kind::Binary);
        let is_raw =
            |value: Node| value.text().contains("split(") && !value.subtree().any(is_conversion);
        !node.is_base()
            && !node.is_binding()
            && !node.lineage().take(3).filter_map(Node::callee).any(is_conversion)
            && self.scopes.resolve(name).and_then(|it| it.initial_value()).is_some_and(is_raw)
    }

    /// The last cell of a table is printed, where the best of them was meant. `greatest` has `{}` for the table.
    pub fn print_greatest(&mut self, cell: Node<'t>, greatest: &str) {
        if cell.is(Kind::Index)
            && cell.has_parent(Kind::Arguments)
            && prints(cell.unit())
            && let Some(row) = cell.operands().next()
        {
            self.replace(8, cell, greatest.replace("{}", row.text()));
        }
    }

    /// Whether `node` is a list or an object that gets a second name here, and not a copy.
    pub fn is_aliased(&self, node: Node<'t>) -> bool {
        let is_kept = node.has_parent(Kind::Arguments)
            || node.has_parent(Kind::List)
            || matches!(node.field(), "value" | "right") && !node.has_parent(Kind::Loop);
        let is_emptied = |call: Node| {
            let removers = call.tree.lexicon().removers;
            call.callee().is_some_and(|it| removers.contains(&it.text()))
        };
        let is_changed = |it: Node<'t>| {
            it.is_base()
                && it
                    .parent()
                    .is_some_and(|it| it.is_target() || it.parent().is_some_and(is_emptied))
        };
        let holder = node.parent().and_then(|it| it.operands().next()).filter(|it| it.is_binding());
        let names = [Some(node), holder].into_iter().flatten();
        is_kept
            && matches!(node.kind(), Kind::Name | Kind::Index | Kind::Member)
            && names.flat_map(|it| it.namesakes()).any(is_changed)
    }
}

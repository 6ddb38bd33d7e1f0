//! Numbers that go round, as a heading does, and the remainders that keep them in range.

use std::collections::BTreeSet;

use super::generator::Generator;
use crate::syntax::{Kind, Node};

const HEADINGS: i64 = 4;

/// An assignment that adds a constant to a variable.
struct Step<'t> {
    whole: Node<'t>,
    target: Node<'t>,
    amount: i64,
}

impl<'t> Step<'t> {
    /// The sum may be wrapped in anything, as in `d = abs(d - 1) % 4`.
    fn of(whole: Node<'t>) -> Option<Self> {
        let target = whole.operands().next()?;
        let is_own = |sum: &Node| {
            matches!(sum.operator(), "+" | "-")
                && sum.operands().next().is_some_and(|it| it.text() == target.text())
        };
        let sum = match whole.operator() {
            "++" | "--" | "+=" | "-=" => whole,
            "=" if whole.is(Kind::Assignment) => whole.subtree().find(is_own)?,
            _ => return None,
        };
        let size = if sum.is(Kind::Update) { 1 } else { sum.operands().nth(1)?.integer()? };
        let amount = if sum.operator().starts_with('-') { size.checked_neg()? } else { size };
        whole.has_parent(Kind::Statement).then_some(Self { whole, target, amount })
    }

    /// A turn is by one heading or three, or else by so many right angles.
    fn period(&self) -> Option<i64> {
        match self.amount.unsigned_abs() {
            1 | 3 => Some(HEADINGS),
            90 | 270 => Some(360),
            _ => None,
        }
    }
}

impl<'t> Generator<'_, 't> {
    pub(super) fn wrap_steps(&mut self) {
        for (Step { whole, target, amount }, period) in self.turns() {
            let sum = self.infix(target.text(), "+", &amount.rem_euclid(period).to_string());
            self.replace(0, whole, self.remainder_store(target, &sum, period));
        }
        // `abs(d - 1)` keeps a heading in range, but turns 0 into 1 where 3 was meant.
        for call in
            self.source.tree.nodes().filter(|it| it.callee().is_some_and(|it| it.text() == "abs"))
        {
            let difference = call.arguments().find(|it| it.operator() == "-");
            if let Some(difference) = difference.filter(|it| it.operands().any(Node::is_literal)) {
                let sum = self.infix(difference.text(), "+", &HEADINGS.to_string());
                self.replace(1, call, self.remainder(&sum, HEADINGS));
            }
        }
    }

    /// The statements that bring such a variable back into its range.
    pub(super) fn wrap_arounds(&self) -> Vec<(i32, String)> {
        let wrap = |(step, period): (Step, i64)| {
            let sum = self.infix(step.target.text(), "+", &period.to_string());
            (21, self.remainder_store(step.target, &sum, period))
        };
        self.turns().into_iter().map(wrap).collect()
    }

    /// The steps of each variable that is stepped by two different amounts, with their periods.
    fn turns(&self) -> Vec<(Step<'t>, i64)> {
        let steps = || self.source.tree.nodes().filter_map(Step::of);
        let amounts: BTreeSet<(&str, i64)> =
            steps().map(|it| (it.target.text(), it.amount)).collect();
        let is_turned =
            |step: &Step| amounts.iter().filter(|it| it.0 == step.target.text()).count() > 1;
        steps().filter(is_turned).filter_map(|step| step.period().map(|it| (step, it))).collect()
    }

    fn remainder_store(&self, target: Node, sum: &str, period: i64) -> String {
        self.infix(target.text(), "=", &self.remainder(sum, period))
    }

    fn remainder(&self, sum: &str, period: i64) -> String {
        self.infix(&format!("({sum})"), "%", &period.to_string())
    }
}

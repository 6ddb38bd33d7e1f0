//! Larger arrays and other constants. Each such edit needs a build of its own.

use super::generator::Generator;
use super::token::{ENDLESS, LEAST_LIMIT};
use crate::syntax::{Construct, Kind, Node};

/// The surcharge of an edit that no evidence supports. Its build takes as long as hundreds of runs.
pub const UNSUPPORTED: i32 = 29;

impl<'t> Generator<'_, 't> {
    pub(super) fn enlarge_array(&mut self, node: Node<'t>) {
        let is_macro = node.is_a(Construct::MacroBody);
        let is_size = node.lineage().any(|it| matches!(it.field(), "size" | "length"))
            || node.has_parent(Kind::Other) && node.is_under(Construct::MacroArguments);
        if let Some(number) = node.integer().filter(|_| is_size).or(node
            .text()
            .trim()
            .parse()
            .ok()
            .filter(|_| is_macro))
        {
            self.enlarge(node, number);
        } else if node.field() == "size" {
            self.replace(self.size_surcharge(node), node, self.infix(node.text(), "+", "1"));
        }
    }

    /// An array that a suspicious line uses is the likeliest to be too short.
    fn size_surcharge(&self, size: Node<'t>) -> i32 {
        let declared =
            size.lineage().skip(1).find_map(|it| it.subtree().find(|it| it.is_binding()));
        let is_suspicious = |name: Node| {
            self.suspiciousness.adjustments.get(&name.line()).is_some_and(|&it| it < -8)
        };
        let mut mentions = self
            .source
            .tree
            .all(Kind::Name)
            .filter(|it| Some(it.text()) == declared.map(Node::text));
        match self.suspiciousness.suspects_size {
            true if mentions.any(is_suspicious) => -16,
            true => 0,
            false => UNSUPPORTED,
        }
    }

    fn enlarge(&mut self, size: Node<'t>, number: i64) {
        const LARGEST: i64 = 1_000_000;
        let surcharge = self.size_surcharge(size);
        let larger =
            self.limits_above(number).into_iter().map(|it| it.0).filter(|&it| it <= LARGEST);
        let problem_sized: Vec<i64> = larger
            .filter(|it| {
                self.suspiciousness.bounds.contains(&(it - 1))
                    || self.suspiciousness.bounds.contains(&(it / 2 - 1))
            })
            .collect();
        for (extra, larger) in
            (0..).zip([number.saturating_add(1)].into_iter().chain(problem_sized))
        {
            self.replace(surcharge + extra, size, larger.to_string());
        }
        if size.is_a(Construct::MacroBody) {
            self.replace(surcharge.max(9), size, number.saturating_sub(1).to_string());
            // The macro may stand for infinity rather than for a size.
            if number >= LEAST_LIMIT && 4 * self.suspiciousness.largest >= number.into() {
                self.replace(-11, size, ENDLESS.max(number.saturating_mul(10)).to_string());
            }
        }
    }
}

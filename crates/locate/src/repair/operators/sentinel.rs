//! A sentinel after the loop that reads the turns: one more turn, so late that it never comes.

use super::generator::Generator;
use super::token::ENDLESS;
use super::vocabulary::respelled;
use crate::syntax::{Change, Gap, Kind, Node, reads};

impl<'t> Generator<'_, 't> {
    pub(super) fn add_sentinel(&mut self, node: Node<'t>) {
        if !self.suspiciousness.is_grid_walk || !node.is(Kind::Loop) || !node.is_in_sequence() {
            return;
        }
        self.extend_turns(node);
        let body = node.child("body").into_iter().flat_map(Node::subtree);
        // The loop that plays the game is the long one.
        if !reads(node) && node.text().lines().count() > 6 {
            return;
        }
        for part in body {
            let sentinels = match part.kind() {
                Kind::Statement => self.last_items(part),
                Kind::Index if part.is_target() => Vec::from_iter(self.last_element(node, part)),
                _ => continue,
            };
            for text in sentinels {
                if self.is_in_scope(&text, node) {
                    self.add(0, [Change::Insert(Gap::after(node), text)]);
                }
            }
        }
    }

    /// Before a script's loop over pairs, wherever those came from.
    fn extend_turns(&mut self, playing: Node<'t>) {
        let is_pair = |it: Node| it.is(Kind::List) && it.operands().count() == 2;
        let turns = playing.child("right").filter(|it| it.is(Kind::Name));
        let Some(turns) = turns.filter(|_| playing.child("left").is_some_and(is_pair)) else {
            return;
        };
        let text = match self.source.language.has_braces {
            true => format!("{}.push([{ENDLESS}, 'L']);", turns.text()),
            false => format!("{}.append(({ENDLESS}, 'L'))", turns.text()),
        };
        self.add(1, [Change::Insert(Gap::before(playing), text)]);
    }

    /// Copies of a statement that adds a time to a list, alone or with its turn.
    fn last_items(&self, statement: Node<'t>) -> Vec<String> {
        let Some(call) = statement.operands().find(|it| it.receiver().is_some()) else {
            return Vec::new();
        };
        let mut lists =
            call.subtree().filter(|it| matches!(it.kind(), Kind::Arguments | Kind::List));
        let Some(item) = lists.find(|it| it.operands().count() == 2).or(call.child("arguments"))
        else {
            return Vec::new();
        };
        let copy = |turn: &str| {
            let mut parts = item.operands();
            let (time, other) = (parts.next(), parts.next());
            respelled(statement, |it| match Some(it) {
                it if it == time => Some(ENDLESS.to_string()),
                it => (it == other).then(|| turn.into()),
            })
        };
        ["0", "'L'", "\"L\""].map(copy).into()
    }

    /// A store into the element after the last one that the loop fills.
    fn last_element(&self, counting: Node<'t>, element: Node<'t>) -> Option<String> {
        let count = counting.child("condition")?.child("right")?;
        let target = format!("{}[{}]", element.operands().next()?.text(), count.text());
        Some(
            self.infix(&target, "=", &ENDLESS.to_string())
                + self.source.language.spelling.terminator,
        )
    }
}

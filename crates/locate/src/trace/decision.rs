//! Finds the test that ended a game too soon, or the one that should have ended it.

use std::collections::HashSet;
use std::ops::Range;

use gridwalk_engine::snake::Cause;
use gridwalk_judge::{Evidence, Fact, Note};

use super::head::{Game, Head};
use super::instrument::Role;
use super::log::{Event, Trace, Value};
use crate::source::{note, told_outcome};
use crate::syntax::{Kind, Node, NodeId};

/// The outcomes of tests after which the head has been seen to move again.
pub struct Survivable(HashSet<(NodeId, bool)>);

impl Survivable {
    pub fn learn<'a>(head: &Head, games: impl Iterator<Item = &'a Game<'a, 'a>>) -> Self {
        let mut outcomes = HashSet::new();
        for game in games {
            let last_move = head.align(game).cells.last().map_or(0, |cell| cell.0);
            outcomes.extend(
                tests(game.trace, 0..last_move).map(|(_, it)| (it.node.id, it.value.is_true())),
            );
        }
        Self(outcomes)
    }

    /// The event of the first test after the last move whose outcome always ends a game. The same
    /// test must let other games go on, which leaves out those that only choose a branch.
    pub fn fatal_test(&self, head: &Head, game: &Game) -> Option<usize> {
        let last_move = head.align(game).cells.last().map_or(0, |cell| cell.0);
        let is_fatal = |event: &Event| {
            let (id, outcome) = (event.node.id, event.value.is_true());
            !self.0.contains(&(id, outcome)) && self.0.contains(&(id, !outcome))
        };
        tests(game.trace, last_move..game.trace.events.len())
            .find(|it| is_fatal(it.1))
            .map(|it| it.0)
    }

    /// The event in `window` of the test that catches this game's kind of death in other games.
    pub fn missing_test(
        &self,
        head: &Head,
        game: &Game,
        others: &[Game],
        window: Range<usize>,
    ) -> Option<usize> {
        let kind = |game: &Game| {
            (game.truth.death == Some(Cause::Wall)).then(|| game.truth.last().heading)
        };
        let catcher =
            |other: &Game| Some(other.trace.events[self.fatal_test(head, other)?].node.key());
        let passed = others.iter().filter(|other| other.is_passed && kind(other) == kind(game));
        // A wall test that is one cell late ends this very game, a second later.
        let late = Some(game).filter(|it| kind(it).is_some());
        let catchers: Vec<String> = passed.chain(late).filter_map(catcher).collect();
        // Tests are compared by their text, since the loop for the last run is often a copy.
        let evaluated =
            |key: &String| tests(game.trace, window.clone()).rfind(|it| it.1.node.key() == *key);
        catchers.iter().find_map(evaluated).map(|it| it.0)
    }
}

pub fn tests<'a, 't>(
    trace: &'a Trace<'t>,
    window: Range<usize>,
) -> impl DoubleEndedIterator<Item = (usize, &'a Event<'t>)> {
    trace.within(window).filter(|(_, event)| event.role == Role::Read && event.node.is_test())
}

/// A note on a test, with what it came to and the values that it saw.
pub fn test_note(trace: &Trace, index: usize, id: &'static str) -> Note {
    let Event { node, value, .. } = &trace.events[index];
    let (node, outcome) = told_outcome(*node, value.is_true());
    let test = match trace.operands(index) {
        values if values.is_empty() => outcome,
        values => Fact::new("with-values").with("outcome", outcome).with("values", values),
    };
    note(Evidence::Trace, node, Fact::new(id).with("test", test))
}

/// A note on the last test in `window` that chooses whether the tail leaves the container `body`.
pub fn length_test(trace: &Trace, body: Node, window: Range<usize>) -> Option<Note> {
    let is_body = |it: Node| body.subtree().any(|name| name.key() == it.key());
    let is_removal = |call: Node| call.is_removal() && call.receiver().is_some_and(is_body);
    let chooses = |test: Node| test.unit().is(Kind::If) && test.unit().subtree().any(is_removal);
    let (index, _) = tests(trace, window).rfind(|it| chooses(it.1.node))?;
    Some(test_note(trace, index, "chooses-length"))
}

/// The board's element that the test of this event reads.
pub fn element_read<'t>(trace: &Trace<'t>, index: usize) -> Option<Node<'t>> {
    trace.events[index].node.subtree().find(|it| it.is(Kind::Index) && it.subscripts().1.len() == 2)
}

/// The event that last stored into that element.
pub fn last_store<'t>(trace: &Trace<'t>, element: Node<'t>, index: usize) -> Option<usize> {
    let wanted = trace.resolved(element, index);
    stores(trace, element, 0..index)
        .rfind(|&store| trace.resolved(trace.events[store].node, store) == wanted)
}

/// A statement that stores something other than `mark` into the element's array while the game
/// runs.
pub fn eraser<'t>(
    head: &Head,
    game: &Game<'_, 't>,
    element: Node<'t>,
    mark: &Value,
) -> Option<Node<'t>> {
    let first_move = head.align(game).cells.first()?.0;
    let mut stores = stores(game.trace, element, first_move..game.trace.events.len())
        .map(|it| &game.trace.events[it]);
    stores.find(|store| store.value != *mark)?.node.statement()
}

fn stores(
    trace: &Trace,
    element: Node,
    window: Range<usize>,
) -> impl DoubleEndedIterator<Item = usize> {
    let array = element.subscripts().0.key();
    let is_store = move |event: &Event| {
        event.role == Role::Write
            && event.node.is(Kind::Index)
            && event.node.subscripts().0.key() == array
    };
    window.filter(move |&index| is_store(&trace.events[index]))
}

//! Finds the variable or the move in which a run first leaves the truth.

use std::ops::Range;

use gridwalk_engine::grid::Point;
use gridwalk_judge::{Evidence, Fact, Note};

use super::decision::{length_test, test_note, tests};
use super::follow::{Checkpoint, Follower, Quantity};
use super::head::{Alignment, Game};
use super::instrument::Role;
use super::log::{Event, Trace, Value};
use super::sample::Model;
use super::truth::Moment;
use crate::source::note;
use crate::syntax::{Kind, Node};

/// One way of leaving the truth.
pub struct Departure {
    pub second: Option<u128>,
    pub account: Fact,
    pub notes: Vec<Note>,
}

/// A variable, when it was read, and what it held.
type Reading<'a, 't> = (&'a Follower<'t>, Checkpoint, Value);

pub struct DepartureSearch<'a, 't> {
    pub model: &'a Model<'t>,
    pub game: &'a Game<'a, 't>,
    pub alignment: &'a Alignment,
    pub others: &'a [Game<'a, 't>],
}

impl<'t> DepartureSearch<'_, 't> {
    pub fn trace(&self) -> &Trace<'t> {
        self.game.trace
    }

    pub fn cell(&self, cell: Point) -> Fact {
        self.game.truth.style.axes.fact(cell)
    }

    /// The events from the move before the one with this index, up to that move.
    pub fn window(&self, index: usize) -> Range<usize> {
        let event = |index: usize| self.alignment.cells.get(index).map(|cell| cell.0);
        index.checked_sub(1).and_then(event).unwrap_or(0)
            ..event(index).unwrap_or(self.trace().events.len())
    }

    /// The first followed variable to leave the truth.
    pub fn first_wrong(&self) -> Option<Reading<'_, 't>> {
        let checkpoints = self.alignment.checkpoints(self.game);
        let wrong = self.model.followers.iter().filter_map(|follower| {
            let mut readings = checkpoints.iter().zip(follower.stream.at(self.game, &checkpoints));
            readings.find_map(|(&checkpoint, value)| {
                Some((follower, checkpoint, value.filter(|it| !follower.agrees(checkpoint, it))?))
            })
        });
        wrong.min_by_key(|(follower, checkpoint, _)| {
            (checkpoint.event, is_kept_heading(follower, checkpoint))
        })
    }

    pub fn wrong_variable(
        &self,
        (follower, checkpoint, value): Reading<'_, 't>,
    ) -> Option<Departure> {
        let Checkpoint { event, moment, .. } = checkpoint;
        let measure = if matches!(value, Value::Size(_)) { "size-of" } else { "value-of" };
        let account = Fact::new("variable-departs")
            .with("subject", Fact::new(measure).with("name", follower.stream.label()))
            .with("second", moment.second as i128)
            .with("test", moment.test as i128 + 1)
            .with("variable", follower.quantity.id())
            .with("name", follower.stream.label())
            .with("value", value.to_string())
            .with("expected", follower.expected(checkpoint)?.to_string());
        let window = self.window(self.alignment.cells.partition_point(|cell| cell.0 < event));
        let notes = if is_before_first_move(moment) {
            // Its value is left from the test before.
            Vec::new()
        } else if follower.quantity == Quantity::Length {
            // A body grows and shrinks in every second, so its last change says nothing.
            Vec::from_iter(length_test(self.trace(), follower.stream.node, window))
        } else {
            self.causes(follower.stream.node, window)
        };
        Some(Departure { second: Some(moment.second), account, notes })
    }

    pub fn wrong_move(&self) -> Option<Departure> {
        let Alignment { cells, moves, matched } = self.alignment;
        let Some(&next) = moves.get(*matched) else { return self.extra_move() };
        let real = self.game.truth.moments[next];
        let axes = &self.model.head.axes;
        if real.second == 0 {
            let is_start = |event: &&Event| {
                event.role == Role::Write
                    && axes.iter().any(|it| it.stream.node.key() == event.node.key())
            };
            let start =
                self.trace().events.iter().find(is_start).and_then(|it| it.node.statement());
            let notes =
                Vec::from_iter(start.map(|it| note(Evidence::Trace, it, Fact::new("starts-once"))));
            return Some(Departure {
                second: Some(0),
                account: Fact::new("not-reset").with("test", real.test as i128 + 1),
                notes,
            });
        }
        let (event, own) = *cells.get(*matched)?;
        let account = Fact::new("head-departs")
            .with("second", real.second as i128)
            .with("own", self.cell(own))
            .with("real", self.cell(real.head));
        let node = self.trace().events[event].node;
        let mover = node.statement().unwrap_or(node);
        let mut notes = Vec::new();
        if self.model.followers.iter().all(|it| it.quantity != Quantity::Heading) {
            // Whatever else the move reads stands for the heading.
            let is_head = |name: &Node| {
                axes.iter().any(|it| it.stream.node.subtree().any(|it| it.text() == name.text()))
            };
            let inputs =
                mover.subtree().filter(|it| it.is(Kind::Name) && !it.is_target() && !is_head(it));
            notes.extend(inputs.flat_map(|name| self.causes(name, self.window(*matched))).take(1));
        }
        notes.push(note(
            Evidence::Trace,
            mover,
            Fact::new("moves-head").with("cell", self.cell(own)),
        ));
        // If a snake passes no game, its clock may be the fault, so the lines of its moves are not
        // blamed.
        notes.retain(|_| {
            self.others.iter().any(|game| game.is_passed) || self.game.truth.death.is_none()
        });
        Some(Departure { second: Some(real.second), account, notes })
    }

    /// For a turtle that made every real move, and then another.
    fn extra_move(&self) -> Option<Departure> {
        let Alignment { cells, matched, .. } = self.alignment;
        let truth = &self.game.truth;
        let (event, own) = *cells.get(*matched).filter(|_| truth.death.is_none())?;
        let node = self.trace().events[event].node;
        let mover = node.statement().unwrap_or(node);
        // A program may go back to the start after each test, which is no step.
        let is_step = |it: Node| matches!(it.operator(), "+" | "-" | "+=" | "-=" | "++" | "--");
        mover.subtree().any(is_step).then_some(())?;
        let step = Fact::new("moves-head").with("cell", self.cell(own));
        Some(Departure {
            second: Some(truth.last().second),
            account: Fact::new("moves-again").with("own", self.cell(own)),
            notes: vec![note(Evidence::Trace, mover, step)],
        })
    }

    /// The last write in `window` to a variable of `expression`, or else what kept any from
    /// running.
    fn causes(&self, expression: Node<'t>, window: Range<usize>) -> Vec<Note> {
        let trace = self.trace();
        let is_write = |event: &Event| {
            event.role == Role::Write
                && expression.subtree().any(|it| !it.is_base() && it.key() == event.node.key())
        };
        if let Some((_, Event { node, value, .. })) =
            trace.within(window.clone()).rfind(|it| is_write(it.1))
        {
            let fact = Fact::new("writes")
                .with("name", node.text().to_owned())
                .with("value", value.to_string());
            return vec![note(Evidence::Trace, node.statement().unwrap_or(*node), fact)];
        }
        let mut writes: Vec<Node> = Vec::new();
        for game in self.others.iter().chain([self.game]) {
            let first_move =
                self.model.head.align(game).cells.first().map_or(usize::MAX, |cell| cell.0);
            writes.extend(
                game.trace
                    .events
                    .iter()
                    .skip(first_move)
                    .filter(|it| is_write(it))
                    .map(|it| it.node),
            );
        }
        let guards = |test: Node| {
            test.enclosing(Kind::If)
                .is_some_and(|it| writes.iter().any(|&write| it.contains(write)))
        };
        if let Some((index, _)) = tests(trace, window.clone()).rfind(|it| guards(it.1.node)) {
            return vec![test_note(trace, index, "skips-write")];
        }
        let skips = |jump: Node| {
            jump.operator() == "continue" && writes.iter().any(|write| write.id > jump.id)
        };
        let jump = trace
            .within(window)
            .map(|it| it.1.node)
            .rfind(|&node| node.is(Kind::Jump) && skips(node));
        Vec::from_iter(jump.map(|jump| note(Evidence::Trace, jump, Fact::new("jumps-over-write"))))
    }
}

/// Whether it is in a later test of the input, and the turtle has not yet left the start.
fn is_before_first_move(moment: Moment) -> bool {
    moment.test > 0 && moment.bounds.low() == moment.bounds.high()
}

pub fn is_kept_heading(follower: &Follower, checkpoint: &Checkpoint) -> bool {
    follower.quantity == Quantity::Heading && is_before_first_move(checkpoint.moment)
}

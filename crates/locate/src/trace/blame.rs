//! From the first moment at which the program leaves the truth to the lines that did it.

use std::ops::Range;

use gridwalk_engine::grid::Point;
use gridwalk_engine::snake::Cause;
use gridwalk_judge::{Ending, Evidence, Fact, Finding, Note, OwnRun};

use super::decision::{
    Survivable, element_read, eraser, last_store, length_test, test_note, tests,
};
use super::follow::{Checkpoint, Follower, Quantity};
use super::head::{Alignment, Game};
use super::instrument::Role;
use super::log::{Event, Trace, Value};
use super::sample::{Model, TraceSample};
use super::truth::{Moment, Stride, Truth};
use crate::harness::Harness;
use crate::source::{line_at, note};
use crate::syntax::{Kind, Node, prints};

#[derive(Default)]
pub struct Explanation {
    /// What happened, or else what was established.
    pub account: Option<Fact>,
    /// The likeliest first.
    pub notes: Vec<Note>,
    pub own_run: Option<OwnRun>,
    /// The lines that did the right thing in every game, failing ones too.
    pub cleared_lines: Vec<usize>,
}

/// One way of leaving the truth.
struct Departure {
    second: Option<u128>,
    account: Fact,
    notes: Vec<Note>,
}

struct DepartureSearch<'a, 't> {
    model: &'a Model<'t>,
    game: &'a Game<'a, 't>,
    alignment: &'a Alignment,
    others: &'a [Game<'a, 't>],
}

impl<'t> TraceSample<'t> {
    /// `trace` is the instrumented program's run on the finding's input.
    pub fn explain(
        &self,
        harness: &Harness,
        model: &Model<'t>,
        finding: &Finding,
        trace: &Trace<'t>,
    ) -> Option<Explanation> {
        let truth = Truth::of(harness.task, &finding.input, model.head.stride)?;
        let game = Game { trace, truth, is_passed: false };
        let (alignment, others) = (model.head.align(&game), self.games(harness, model.head.stride));
        let search = DepartureSearch { model, game: &game, alignment: &alignment, others: &others };
        if search.has_only_kept_heading() {
            return None;
        }
        let departure = (search.wrong_variable())
            .or_else(|| search.wrong_move())
            .or_else(|| search.wrong_end(&finding.ending));
        let Departure { second, account, notes } =
            departure.unwrap_or_else(|| search.nothing_wrong(finding));
        // A head that is read one cell off can make a late turn look like an early end.
        let printed = finding.printed_second();
        if account.id == "ends-early" && printed.is_some() && printed != second {
            return None;
        }
        let blamed = notes
            .first()
            .map(|note| line_at(&model.head.axes[0].stream.node.tree.text, note.span.start));
        let own_run = model.own_run(&game, &alignment, finding, second, blamed);
        let cleared_lines = model.cleared_lines(&game, &others);
        // To be right up to the start is to say nothing.
        let account = Some(account).filter(|it| *it != right_until(0));
        Some(Explanation { account, notes, own_run, cleared_lines })
    }
}

impl<'t> DepartureSearch<'_, 't> {
    fn trace(&self) -> &Trace<'t> {
        self.game.trace
    }

    fn cell(&self, cell: Point) -> Fact {
        self.game.truth.style.axes.fact(cell)
    }

    /// The events from the move before the one with this index, up to that move.
    fn window(&self, index: usize) -> Range<usize> {
        let event = |index: usize| self.alignment.cells.get(index).map(|cell| cell.0);
        index.checked_sub(1).and_then(event).unwrap_or(0)
            ..event(index).unwrap_or(self.trace().events.len())
    }

    /// The first followed variable to leave the truth, with when that was seen and what it held.
    fn first_wrong(&self) -> Option<(&Follower<'t>, Checkpoint, Value)> {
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

    /// Such a run is only turned round, which keeps its area, and cannot be held against the real one.
    fn has_only_kept_heading(&self) -> bool {
        self.first_wrong()
            .is_some_and(|(follower, checkpoint, _)| is_kept_heading(follower, &checkpoint))
    }

    fn wrong_variable(&self) -> Option<Departure> {
        let (follower, checkpoint, value) = self.first_wrong()?;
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

    fn wrong_move(&self) -> Option<Departure> {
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

    /// For a snake that moves a cell at a time, and went the right way for as long as both lived.
    fn wrong_end(&self, ending: &Ending) -> Option<Departure> {
        let (head, truth) = (&self.model.head, &self.game.truth);
        let cause = truth.death.filter(|_| head.stride == Stride::Second)?;
        // Some heads enter the fatal cell before it is tested, and the others never do.
        let enters = |game: &Game| head.align(game).cells.len() == game.truth.moves().len();
        let passed = || self.others.iter().filter(|game| game.is_passed);
        let leaves_board = |game: &Game| {
            head.align(game)
                .cells
                .iter()
                .any(|it| game.truth.board.is_some_and(|board| !board.contains(it.1)))
        };
        let lag = usize::from(!passed().any(enters) && !self.others.iter().any(leaves_board));
        let (own_end, real_end) = (self.alignment.cells.len() + lag, self.alignment.moves.len());
        let survivable = Survivable::learn(head, self.others.iter().chain([self.game]));
        // A program that was stopped has not ended the game, though its head may rest.
        let has_ended = *ending == Ending::Finished;
        if matches!(ending, Ending::Crashed(_)) || !has_ended && own_end <= real_end {
            None
        } else if own_end < real_end {
            let notes =
                survivable.fatal_test(head, self.game).map(|test| self.stopped_by(test, own_end));
            let account = Fact::new("ends-early").with("second", own_end as i128);
            Some(Departure {
                second: Some(own_end as u128),
                account,
                notes: notes.unwrap_or_default(),
            })
        } else if own_end > real_end {
            let test =
                survivable.missing_test(head, self.game, self.others, self.window(real_end - lag));
            let id = if cause == Cause::Wall { "outlives-wall" } else { "outlives-bite" };
            let account = Fact::new(id)
                .with("second", real_end as i128)
                .with("cell", self.cell(truth.last().head));
            Some(Departure {
                second: Some(real_end as u128),
                account,
                notes: test.map(|it| self.let_through_by(it)).unwrap_or_default(),
            })
        } else {
            let print =
                self.trace().events.iter().rfind(|it| it.role == Role::Run && prints(it.node));
            Some(Departure {
                second: None,
                account: Fact::new("ends-in-time").with("second", real_end as i128),
                notes: Vec::from_iter(
                    print.map(|it| note(Evidence::Trace, it.node, Fact::new("prints-output"))),
                ),
            })
        }
    }

    fn stopped_by(&self, test: usize, second: usize) -> Vec<Note> {
        let (trace, truth) = (self.trace(), &self.game.truth);
        let left = truth.vacated(truth.moments[second].head, second.saturating_sub(1));
        let (Some(element), Some(left)) = (element_read(trace, test), left) else {
            return vec![test_note(trace, test, "ends-game")];
        };
        let mut stale = test_note(trace, test, "reads-stale-mark");
        stale.fact = stale.fact.with("second", left as i128);
        let Some(store) = last_store(trace, element, test).map(|store| &trace.events[store]) else {
            return vec![stale];
        };
        let eraser = self
            .others
            .iter()
            .find_map(|game| eraser(&self.model.head, game, element, &store.value));
        let cause = match eraser {
            Some(eraser) => note(Evidence::Trace, eraser, Fact::new("erases-marks")),
            None => note(
                Evidence::Trace,
                store.node.statement().unwrap_or(store.node),
                Fact::new("marks-for-ever"),
            ),
        };
        vec![stale, cause]
    }

    fn let_through_by(&self, test: usize) -> Vec<Note> {
        let trace = self.trace();
        let Some(element) = element_read(trace, test) else {
            return vec![test_note(trace, test, "misses-death")];
        };
        let is_in_game =
            |&store: &usize| self.alignment.cells.first().is_some_and(|first| first.0 < store);
        match last_store(trace, element, test).filter(is_in_game).map(|store| &trace.events[store])
        {
            Some(Event { node, value, .. }) => {
                let fact = Fact::new("last-stores")
                    .with("name", trace.resolved(element, test))
                    .with("value", value.to_string());
                vec![
                    test_note(trace, test, "misses-death"),
                    note(Evidence::Trace, node.statement().unwrap_or(*node), fact),
                ]
            }
            None => vec![test_note(trace, test, "reads-unmarked")],
        }
    }

    fn nothing_wrong(&self, finding: &Finding) -> Departure {
        let Alignment { moves, matched, .. } = self.alignment;
        let moments = &self.game.truth.moments;
        // A leg's end is only planned, and the snake may die before it.
        let proven = if self.model.head.stride == Stride::Leg {
            (*matched).min(moves.len() - 1)
        } else {
            *matched
        };
        let second = proven.checked_sub(1).map_or(0, |last| moments[moves[last]].second);
        let [printed, expected] = [&finding.output, finding.answer.text()]
            .map(|it| it.split_whitespace().count() as i128);
        let account = match self.game.truth.death {
            None if *matched == moves.len() && printed < expected => {
                Fact::new("prints-too-few").with("printed", printed).with("expected", expected)
            }
            None if *matched == moves.len() => Fact::new("right-throughout"),
            _ => right_until(second as i128),
        };
        Departure { second: None, account, notes: Vec::new() }
    }
}

/// Whether it is in a later test of the input, and the turtle has not yet left the start.
fn is_before_first_move(moment: Moment) -> bool {
    moment.test > 0 && moment.bounds.low() == moment.bounds.high()
}

fn is_kept_heading(follower: &Follower, checkpoint: &Checkpoint) -> bool {
    follower.quantity == Quantity::Heading && is_before_first_move(checkpoint.moment)
}

fn right_until(second: i128) -> Fact {
    Fact::new("right-until").with("second", second)
}

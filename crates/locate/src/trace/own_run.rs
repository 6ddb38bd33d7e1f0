//! The game as the program's own variables went through it, so that it can be drawn.

use gridwalk_engine::grid::Point;
use gridwalk_judge::{Finding, OwnRun, Step};

use super::follow::{Checkpoint, Follower, Quantity};
use super::head::{Alignment, Game};
use super::instrument::Role;
use super::log::{Event, Trace, Value};
use super::sample::Model;
use super::stream::Stream;
use super::truth::Stride;
use crate::syntax::Kind;

/// A program that runs on is shown for this many moves after the real game is over.
const MOST_EXTRA_MOVES: usize = 12;
/// A head that is further out than this holds rubbish.
const FURTHEST: u64 = 1 << 40;
/// So does one that should take a single step, and goes further than this.
const LONGEST_JUMP: u64 = 100;

impl<'t> Model<'t> {
    /// `None` for an input of several tests. `blamed` is the line to show at the divergence.
    pub(super) fn own_run(
        &self,
        game: &Game<'_, 't>,
        alignment: &Alignment,
        finding: &Finding,
        divergence: Option<u128>,
        blamed: Option<usize>,
    ) -> Option<OwnRun> {
        let Game { trace, truth, .. } = game;
        if truth.last().test > 0 {
            return None;
        }
        let printed = finding.printed_second();
        let mut path = vec![(0, truth.moments[0].head, self.head.axes[0].stream.node.line())];
        for (index, &(event, cell)) in
            alignment.cells.iter().enumerate().take(alignment.moves.len() + MOST_EXTRA_MOVES)
        {
            let (second, from, _) = path[index];
            if cell.x.unsigned_abs().max(cell.y.unsigned_abs()) > FURTHEST
                || self.head.stride == Stride::Second && from.distance(cell) > LONGEST_JUMP
            {
                break;
            }
            // A turtle also spends commands on turning, so its moves take the real ones' times.
            let real = alignment
                .moves
                .get(index)
                .filter(|_| truth.death.is_none())
                .map(|&it| truth.moments[it].second);
            let earliest = second + u128::from(from.distance(cell));
            let line = trace.events[event].node.line();
            // A whole leg is planned at once, and the program's answer says how much of it was run.
            if let Some(end) = printed
                .filter(|&end| self.head.stride == Stride::Leg && (second..earliest).contains(&end))
            {
                let leg = |from: i64, to: i64| from + (to - from).signum() * (end - second) as i64;
                path.extend((end > second).then_some((
                    end,
                    Point::new(leg(from.x, cell.x), leg(from.y, cell.y)),
                    line,
                )));
                break;
            }
            path.push((real.unwrap_or(0).max(earliest), cell, line));
        }

        // Each step shows the values as they were when the next began.
        let checkpoint = |next: usize| {
            let event = alignment.cells.get(next).map_or(trace.events.len(), |cell| cell.0);
            Checkpoint { event, moment: truth.last(), is_end: false }
        };
        let checkpoints: Vec<_> = (0..path.len()).map(checkpoint).collect();
        let read = |follower: &Follower| {
            let mut values = follower.stream.at(game, &checkpoints);
            // A clock that ticks before the move already shows the next second by then.
            if follower.is_ahead() {
                values.insert(0, None);
            }
            values
        };
        let others = self.other_variables(trace);
        let unfollowed = others.iter().map(|it| it.at(game, &checkpoints));
        let readings: Vec<_> = self.followers.iter().map(read).chain(unfollowed).collect();
        // Its label already says that it is a size.
        let is_length = |column: usize| {
            self.followers.get(column).is_some_and(|it| it.quantity == Quantity::Length)
        };
        let step = |(index, &(second, head, line)): (usize, &(u128, Point, usize))| {
            let read = |quantity| {
                let place = self.followers.iter().position(|it| it.quantity == quantity)?;
                self.followers[place]
                    .decode(readings[place][index].as_ref()?)
                    .filter(|it| it.unsigned_abs() <= FURTHEST)
            };
            let corner = |is_greatest| {
                Some((
                    read(Quantity::Bound { axis: 0, is_greatest })?,
                    read(Quantity::Bound { axis: 1, is_greatest })?,
                ))
            };
            let coordinates = self
                .head
                .axes
                .iter()
                .zip([head.x, head.y])
                .map(|(axis, it)| axis.encode(it, truth).to_string());
            let others = readings.iter().enumerate().map(|(column, it)| match &it[index] {
                Some(Value::Size(size)) if !is_length(column) => format!("(len {size})"),
                value => value.as_ref().map(ToString::to_string).unwrap_or_default(),
            });
            Step {
                second,
                head: (head.x, head.y),
                length: read(Quantity::Length).and_then(|it| it.try_into().ok()),
                bounds: corner(false).zip(corner(true)).map(Into::into),
                line,
                values: coordinates.chain(others).collect(),
            }
        };
        let mut steps: Vec<Step> = path.iter().enumerate().map(step).collect();
        if truth.death.is_none() {
            let missed = alignment.moves.get(path.len() - 1).map(|&it| truth.moments[it].second);
            self.date_values(&mut steps, missed, truth.last().second);
        }
        if let Some((second, line)) = divergence.zip(blamed)
            && let Some(step) = steps.iter_mut().rfind(|step| step.second <= second)
        {
            step.line = line;
        }
        // Some heads never enter the fatal cell.
        let last = path[path.len() - 1].0;
        let end = printed.filter(|it| (last..=last + 1).contains(it));
        let line = |&site: &usize| trace.events[trace.by_site[site][0]].node.line();
        let others =
            others.iter().map(|it| (it.label(), it.sites.iter().map(line).collect())).collect();
        Some(OwnRun { input: finding.input.clone(), steps, divergence, end, others })
    }

    /// The stores into each plain variable that is not followed.
    fn other_variables(&self, trace: &Trace<'t>) -> Vec<Stream<'t>> {
        let mut streams: Vec<Stream> = Vec::new();
        for (site, events) in trace.by_site.iter().enumerate() {
            let Some(&Event { node, role: Role::Write, .. }) =
                events.first().map(|&it| &trace.events[it])
            else {
                continue;
            };
            match streams.iter_mut().find(|it| it.node.text() == node.text()) {
                Some(stream) => stream.sites.push(site),
                None => {
                    streams.push(Stream { node, sites: vec![site], is_written: true, half: None })
                }
            }
        }
        let followed = self.variables();
        streams
            .retain(|it| it.node.is(Kind::Name) && followed.iter().all(|own| own.1 != it.label()));
        streams
    }

    /// A turtle's variables are read as it next moves, or at the `end`. So whatever a turn may change is
    /// known only after the last turn, and nothing is known from a move that was `missed`.
    fn date_values(&self, steps: &mut Vec<Step>, missed: Option<u128>, end: u128) {
        let forget = |step: &mut Step| {
            for (index, value) in step.values.iter_mut().skip(self.head.axes.len()).enumerate() {
                if self.followers.get(index).is_none_or(|it| it.quantity == Quantity::Heading) {
                    value.clear();
                }
            }
        };
        let moves = steps.len() - 1;
        let mut last = Step { second: missed.unwrap_or(end), ..steps[moves].clone() };
        if last.second > steps[moves].second {
            last.bounds = last.bounds.filter(|_| moves > 0);
            last.values.iter_mut().filter(|_| missed.is_some()).for_each(String::clear);
            forget(&mut steps[moves]);
            steps.push(last);
        }
        for index in (1..=moves).rev() {
            let second = steps[index].second.saturating_sub(1);
            if steps[index - 1].second < second {
                steps.insert(index, Step { second, ..steps[index - 1].clone() });
                forget(&mut steps[index - 1]);
            }
        }
    }
}

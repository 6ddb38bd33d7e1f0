//! For a head that went the right way: whether its game ended at the right moment, and what decided that.

use gridwalk_engine::snake::Cause;
use gridwalk_judge::{Ending, Evidence, Fact, Finding, Note};

use super::decision::{Survivable, element_read, eraser, last_store, test_note};
use super::departure::{Departure, DepartureSearch};
use super::head::{Alignment, Game};
use super::instrument::Role;
use super::log::Event;
use super::truth::Stride;
use crate::source::note;
use crate::syntax::prints;

impl DepartureSearch<'_, '_> {
    /// For a snake that moves a cell at a time, and went the right way for as long as both lived.
    pub fn wrong_end(&self, ending: &Ending) -> Option<Departure> {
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

    pub fn nothing_wrong(&self, finding: &Finding) -> Departure {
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

pub fn right_until(second: i128) -> Fact {
    Fact::new("right-until").with("second", second)
}

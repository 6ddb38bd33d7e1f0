//! From the first moment at which the program leaves the truth to the lines that did it.

use gridwalk_judge::{Fact, Finding, Note, OwnRun};

use super::departure::{Departure, DepartureSearch, is_kept_heading};
use super::ending::right_until;
use super::head::Game;
use super::log::Trace;
use super::sample::{Model, TraceSample};
use super::truth::Truth;
use crate::harness::Harness;
use crate::source::line_at;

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
        let first_wrong = search.first_wrong();
        // Such a run is only turned round, which keeps its area, and cannot be held against the real one.
        if first_wrong.as_ref().is_some_and(|it| is_kept_heading(it.0, &it.1)) {
            return None;
        }
        let departure = (first_wrong.and_then(|it| search.wrong_variable(it)))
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

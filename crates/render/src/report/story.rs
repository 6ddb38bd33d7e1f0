//! Makes one story of the catalogue, the observations, the trace and the edits, by dropping what
//! stronger evidence contradicts.

use std::cmp::Ordering;

use gridwalk_engine::grid::Point;
use gridwalk_judge::{
    Completion, Confidence, Evidence, Finding, Localisation, OwnRun, Repair, Report, symptom,
};
use gridwalk_task::GridWalk;
use gridwalk_task::timeline::Timeline;

/// What is true of the real game where the program's answer points, and hints at one cause.
const HINTS: &[&str] = &[
    "there-edge",
    "there-apple",
    "there-turn",
    "there-last-turn",
    "there-vacated",
    "side-gives-area",
];
/// Those that hint at a wrong turn, and so may still hold once the program has left the real game.
const TURN_HINTS: &[&str] = &["missed-turn", "opposite-turn"];
/// The statements about the second in which it stops.
const STOPS: &[&str] = &["stops-only-when", "stops-whenever"];

pub fn reconcile(walk: GridWalk, report: &mut Report, localisation: &Localisation) {
    // Extra output that one edit mends, with no print to delete, is the fault itself. Which of its numbers
    // was meant as the answer was only a guess.
    let prints_too_often = report.mistakes().contains(&symptom::EXTRA_OUTPUT)
        && matches!(localisation.repair, Repair::Verified { .. })
        && localisation.clutter.is_empty()
        && localisation.locations.iter().filter(|it| it.confidence == Confidence::Verified).count()
            == 1;
    let Some(finding) = report.findings.get_mut(localisation.finding) else { return };
    let run = localisation.own_run.as_ref().or(localisation.head_run.as_ref());
    let is_guess = prints_too_often && finding.belief.is_some();
    if is_guess || run.is_some_and(|own| refutes_belief(walk, finding, own)) {
        // The belief gives the right answers for a wrong reason, so none of its mistakes is sure.
        report.diagnosis = None;
        for finding in &mut report.findings {
            finding.mistakes.retain(|it| it.is_symptom());
            finding.belief = None;
        }
        if is_guess && localisation.finding + 1 < report.findings.len() {
            let clutter = report.findings.pop_if(|it| it.is_clutter());
            report.findings[localisation.finding]
                .mistakes
                .extend(clutter.into_iter().flat_map(|it| it.mistakes));
        }
        return;
    }
    // Once the program has left the real game, how it stops is only a consequence.
    if localisation.account.iter().any(|it| ["variable-departs", "head-departs"].contains(&it.id)) {
        drop_observations(finding, &[HINTS, STOPS]);
    }
    let place = localisation.locations.first();
    // Where the slip itself is named, a condition that the failures share only points away from it.
    if place.is_some_and(|it| {
        it.confidence == Confidence::Verified
            && it.notes.iter().any(|it| it.evidence == Evidence::Suspect)
    }) {
        finding.observations.retain(|it| it.statement().is_none());
    }
    // The site shows a report before the search for an edit, which may yet contradict a hint.
    let is_pending =
        localisation.tracing == Completion::Done && localisation.repair == Repair::NotSought;
    if is_pending || place.is_some_and(|it| it.confidence == Confidence::Verified) {
        drop_observations(finding, &[HINTS, TURN_HINTS]);
    }
}

fn drop_observations(finding: &mut Finding, ids: &[&[&str]]) {
    finding.observations.retain(|it| ids.iter().all(|ids| !ids.contains(&it.fact().id)));
}

fn refutes_belief(walk: GridWalk, finding: &Finding, own: &OwnRun) -> bool {
    let contrast = finding.belief.as_ref().and_then(|it| (walk.contrast)(&own.input, it));
    contrast.is_some_and(|contrast| {
        let timelines = [&contrast.real.timeline, &contrast.believed];
        has_other_length(own, timelines) || has_other_head(own, timelines)
    })
}

/// Whether the belief takes a snake's head off its real path, and by then the program's was somewhere else.
fn has_other_head(own: &OwnRun, timelines: [&Timeline; 2]) -> bool {
    let heads = |second: u128| {
        timelines.map(|it| match second.cmp(&it.end.second) {
            Ordering::Less => Some(it.pose(second).head),
            Ordering::Equal => it.end.fatal_cell(),
            Ordering::Greater => None,
        })
    };
    let is_snake = timelines[0].walls.is_some();
    let cells = own.steps.iter().filter(|_| is_snake).map_while(|step| {
        let [real, believed] = heads(step.second);
        Some((Point::new(step.head.0, step.head.1), real?, believed?))
    });
    let mut has_left = false;
    for (own, real, believed) in cells {
        has_left |= own != believed;
        if real != believed {
            return has_left;
        }
    }
    false
}

/// Whether the program's snake had the real length at a second when the belief gives it another.
fn has_other_length(own: &OwnRun, timelines: [&Timeline; 2]) -> bool {
    let is_early = |second| {
        own.divergence.is_none_or(|it| second < it)
            && timelines.iter().all(|it| second < it.end.second)
    };
    own.steps.iter().filter(|it| is_early(it.second)).any(|step| {
        let [real, believed] = timelines.map(|it| it.pose(step.second));
        real.head == believed.head
            && step.length == Some(real.length())
            && real.length() != believed.length()
    })
}

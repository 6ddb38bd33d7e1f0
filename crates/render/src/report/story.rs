//! Makes one story of the catalogue, the observations, the trace and the edits, by dropping what
//! stronger evidence contradicts.

use gridwalk_judge::{
    Completion, Confidence, Finding, Localisation, Observation, OwnRun, Repair, Report,
};
use gridwalk_task::GridWalk;

/// What is true of the place where a game stops too early, and hints at one cause.
const HINTS: &[&str] =
    &["there-edge", "there-apple", "there-turn", "there-vacated", "missed-turn", "opposite-turn"];
/// The notes of a test that ended the game, which is the cause that those hint at.
const ENDINGS: &[&str] = &["ends-game", "reads-stale-mark"];

pub fn reconcile(walk: GridWalk, report: &mut Report, localisation: &Localisation) {
    let Some(finding) = report.findings.get_mut(localisation.finding) else { return };
    if localisation.own_run.as_ref().is_some_and(|own| refutes_belief(walk, finding, own)) {
        // The belief gives the right answers for a wrong reason, so none of its mistakes is sure.
        report.diagnosis = None;
        for finding in &mut report.findings {
            finding.mistakes.retain(|it| it.is_symptom());
            finding.belief = None;
        }
        return;
    }
    let place = localisation.locations.first();
    // The site shows a report before the search for an edit, which may yet contradict a hint.
    let is_pending =
        localisation.tracing == Completion::Done && localisation.repair == Repair::NotSought;
    if (is_pending || place.is_some_and(|it| it.confidence == Confidence::Verified))
        && place.iter().flat_map(|it| &it.notes).all(|note| !ENDINGS.contains(&note.fact.id))
    {
        finding
            .observations
            .retain(|it| !matches!(it, Observation::Particular(fact) if HINTS.contains(&fact.id)));
    }
}

/// Whether the program's snake had the real length at a second when the belief gives it another.
fn refutes_belief(walk: GridWalk, finding: &Finding, own: &OwnRun) -> bool {
    let contrast = finding.belief.as_ref().and_then(|it| (walk.contrast)(&own.input, it));
    let Some(contrast) = contrast else { return false };
    let timelines = [&contrast.real.timeline, &contrast.believed];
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

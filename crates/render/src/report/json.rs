//! A report as one JSON object.

use gridwalk_judge::{
    Completion, Defect, Difference, Finding, Habit, Location, Mistake, Note, Observation, Repair,
    Report, Usage, Verdict,
};
use serde_json::{Value, json};

use super::entry::{Entry, Outcome};
use super::locations;
use super::patch::Patch;
use crate::facts;
use crate::json::record;

pub fn entry(entry: &Entry, seed: u64) -> Value {
    let mut object = record(entry.problem(), json!({ "source": entry.source }));
    object["problem"] = entry.problem_id().into();
    add_outcome(&mut object, &entry.outcome, seed);
    let places = entry.localisation.locations.iter().chain(&entry.localisation.clutter);
    object["locations"] = places.map(|it| location(entry, it)).collect();
    object["habits"] = entry.habits.iter().map(habit).collect();
    if let Some(outcome) = &entry.without_habits {
        add_outcome(&mut object["without_habits"], outcome, seed);
        if let Some((own, behind)) = entry.outcome.report().zip(outcome.report()) {
            let (own, behind) = (own.mistakes(), behind.mistakes());
            object["mistakes"] =
                ids(own.iter().chain(behind.iter().filter(|it| !own.contains(it))).copied());
        }
    }
    if !entry.exposure.is_empty() {
        object["unconfined"] = entry.exposure.iter().map(|it| it.id()).collect();
    }
    if let Some(clue) = entry.clue {
        object["problem_from"] = clue.id().into();
    }
    if let Some(score) = entry.score {
        object["score"] =
            json!({ "passed": score.passed, "not_run": score.not_run, "total": score.total });
    }
    if let Some(account) = &entry.localisation.account {
        let variables = entry.localisation.variables.iter().map(|(id, name)| (*id, name.as_str()));
        object["trace"] =
            json!({ "variables": variables.collect::<Value>(), "account": facts::json(account) });
    }
    let judging =
        |it: &Report| if it.is_cut_short { Completion::CutShort } else { Completion::Done };
    let stages = [
        ("judging", entry.report().map_or(Completion::Skipped, judging)),
        ("tracing", entry.localisation.tracing),
        ("repair", entry.localisation.repair.completion()),
    ];
    object["stages"] = stages.iter().map(|(name, it)| (*name, it.id())).collect();
    if stages.iter().any(|it| it.1 == Completion::CutShort) {
        object["cut_short"] = true.into();
    }
    if let Some(tests) = &entry.tests {
        object["tests"] = tests.as_str().into();
    }
    if let Some(foreign) = &entry.foreign {
        object["limits_guessed"] =
            (foreign.is_time_limit_guessed || foreign.is_memory_limit_guessed).into();
    }
    if entry.shows_fix {
        object["fix"] =
            json!(Patch::of(entry).map(|it| json!({ "diff": it.text(), "source": it.source })));
        if let Repair::Verified { fails_later: true, .. } = entry.localisation.repair {
            object["fix"]["fails_later"] = true.into();
        }
    }
    if !entry.retried.is_empty() {
        let each =
            entry.retried.iter().map(|it| json!({ "input": it.input, "fixed": it.is_fixed }));
        object["earlier"] = each.collect();
    }
    object
}

fn add_outcome(object: &mut Value, outcome: &Outcome, seed: u64) {
    object["verdict"] = outcome.verdict().map(Verdict::id).into();
    object["seed"] = seed.to_string().into();
    object["cases_run"] = 0.into();
    object["cases_skipped"] = 0.into();
    object["mistakes"] = json!([]);
    object["findings"] = json!([]);
    match outcome {
        Outcome::Judged(report) => add_report(object, report),
        Outcome::Rejected(it) => object["compiler_output"] = it.output.as_str().into(),
        Outcome::NotJudged(reason) => object["error"] = reason.as_str().into(),
    }
}

fn add_report(object: &mut Value, report: &Report) {
    object["cases_run"] = report.cases_run.into();
    object["cases_skipped"] = report.cases_skipped.into();
    object["mistakes"] = ids(report.mistakes());
    object["findings"] = report.findings.iter().map(finding).collect();
    object["worst"] = usage(report.worst);
    object["limits"] = usage(report.limits);
    object["diagnosis"] = json!(report.diagnosis.as_ref().map(|diagnosis| json!({
        "rules": ids(diagnosis.belief.mistakes()),
        "alternatives": diagnosis.alternatives.iter().cloned().map(ids).collect::<Value>(),
        "answers_predicted": diagnosis.predicted,
        "wrong_answers_predicted": diagnosis.wrong,
    })));
    object["cut_short"] = report.is_cut_short.into();
    if report.rests_on_validator {
        object["rests_on_validator"] = true.into();
    }
    if let Some(it) = &report.line_breaks {
        object["line_breaks"] = difference(it);
    }
    if !report.defects.is_empty() {
        object["problem_defects"] = report.defects.iter().map(defect).collect();
    }
}

fn difference(Difference { line, printed, expected }: &Difference) -> Value {
    json!({ "line": line, "printed": printed, "expected": expected })
}

fn defect(Defect { file, kind, count, input, message, .. }: &Defect) -> Value {
    json!({ "file": file, "id": kind.id(), "cases": count, "input": input, "message": message })
}

fn finding(finding: &Finding) -> Value {
    let mut object = json!({
        "verdict": finding.verdict().id(),
        "input": finding.input,
        "expected": finding.answer.text(),
        "output": finding.output,
        "stderr": finding.errors,
        "mistakes": ids(finding.mistakes.iter().copied()),
        "shrunk": finding.is_smallest,
        "deterministic": finding.is_repeatable,
        "observations": finding.observations.iter().map(observation).collect::<Value>(),
    });
    if let Some(name) = &finding.name {
        object["case"] = name.as_str().into();
    }
    if let Some(it) = &finding.difference {
        object["difference"] = difference(it);
    }
    object
}

fn location(entry: &Entry, location: &Location) -> Value {
    let note = |note: &Note| {
        let mut object = facts::json(&note.fact);
        object["evidence"] = note.evidence.id().into();
        object
    };
    json!({
        "line": location.line,
        "column": locations::column(&entry.localisation.source, &location.notes[0]),
        "finding": location.finding,
        "confidence": location.confidence.id(),
        "evidence": location.notes[0].evidence.id(),
        "input": location.notes.iter().find_map(|note| note.input.as_ref()),
        "notes": location.notes.iter().map(note).collect::<Value>(),
    })
}

fn habit(habit: &Habit) -> Value {
    let mut object = facts::json(&habit.fact);
    object["line"] = habit.line.into();
    object["column"] = habit.column.into();
    object
}

fn observation(observation: &Observation) -> Value {
    let mut object = facts::json(&observation.fact());
    if let Some(belief) = observation.belief() {
        object["rules"] = ids(belief.mistakes());
    }
    object
}

fn ids(mistakes: impl IntoIterator<Item = Mistake>) -> Value {
    mistakes.into_iter().map(Mistake::id).collect()
}

fn usage(usage: Usage) -> Value {
    json!({ "milliseconds": usage.time.as_millis().to_string(), "bytes": usage.memory.to_string() })
}

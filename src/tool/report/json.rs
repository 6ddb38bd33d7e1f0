//! A report as one JSON object.

use serde_json::{Value, json};

use super::Entry;
use crate::Problem;
use crate::tool::json::record;
use crate::tool::judge::Finding;
use crate::tool::mistakes::Mistake;
use crate::tool::runner::Usage;

pub fn entry(problem: Problem, seed: u64, entry: &Entry) -> Value {
    let mut object = record(
        problem,
        json!({
            "source": entry.source,
            "verdict": null,
            "seed": seed.to_string(),
            "cases_run": 0,
            "cases_skipped": 0,
            "mistakes": [],
            "findings": [],
        }),
    );
    let report = match &entry.outcome {
        Ok(report) => report,
        Err(reason) => {
            object["error"] = reason.as_str().into();
            return object;
        }
    };
    object["verdict"] = report.verdict().id().into();
    if let Some(said) = &report.rejection {
        object["compiler_output"] = said.as_str().into();
        return object;
    }
    object["cases_run"] = report.cases_run.into();
    object["cases_skipped"] = report.cases_skipped.into();
    object["mistakes"] = ids(report.mistakes());
    object["findings"] = report.findings.iter().map(finding).collect();
    object["worst"] = usage(report.worst);
    object["limits"] = usage(report.limits);
    object["diagnosis"] = json!(report.diagnosis.as_ref().map(|diagnosis| json!({
        "rules": ids(diagnosis.belief.mistakes()),
        "alternatives": diagnosis.twins.iter().map(|twin| ids(twin.iter().copied())).collect::<Value>(),
        "answers_predicted": diagnosis.predicted,
        "wrong_answers_predicted": diagnosis.wrong,
    })));
    object
}

fn finding(finding: &Finding) -> Value {
    json!({
        "verdict": finding.verdict.id(),
        "input": finding.case.to_string(),
        "expected": finding.case.expected(),
        "output": finding.attempt.output,
        "stderr": finding.attempt.errors,
        "mistakes": ids(finding.mistakes.iter().copied()),
        "shrunk": finding.is_smallest,
        "deterministic": finding.is_repeatable,
    })
}

fn ids(mistakes: impl IntoIterator<Item = Mistake>) -> Value {
    mistakes.into_iter().map(Mistake::id).collect()
}

fn usage(usage: Usage) -> Value {
    json!({ "milliseconds": usage.time.as_millis().to_string(), "bytes": usage.memory.to_string() })
}

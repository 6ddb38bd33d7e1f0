//! A report's sentences, which the terminal and the page share.

use gridwalk_engine::Problem;
use gridwalk_judge::{
    Access, Belief, CrashKind, Defect, Difference, Ending, Finding, MEGABYTE, Observation, Report,
    Sink, Stage, Supply, Unfinished, Usage, Verdict, shows_denial, symptom,
};

use super::entry::{Entry, Outcome};
use crate::facts;
use crate::mistake::{about, advice, titled};
use crate::text::{on_one_line, printable, shortened};

/// `None` for a submission that could not be judged.
pub fn verdict(verdict: Option<Verdict>) -> String {
    verdict.map_or_else(|| say!("verdict-not-judged"), |it| say!(format!("verdict-{}", it.id())))
}

/// What the judge is doing.
pub fn activity(stage: Stage) -> String {
    match stage {
        Stage::Generating => say!("progress-generating"),
        Stage::Searching { cases } => say!("progress-searching", total = cases),
        Stage::Shrinking => say!("progress-shrinking"),
        Stage::Confirming => say!("progress-confirming"),
        Stage::Diagnosing => say!("progress-diagnosing"),
        Stage::Locating => say!("progress-locating"),
        Stage::Repairing => say!("progress-repairing"),
    }
}

pub fn seconds(usage: Usage) -> String {
    format!("{:.2}", usage.time.as_secs_f64())
}

pub fn megabytes(usage: Usage) -> u64 {
    usage.memory.div_ceil(MEGABYTE)
}

/// Such as `turtle (8911)`.
pub fn built_in(problem: Problem) -> String {
    format!("{problem} ({})", problem.number())
}

pub fn problem(entry: &Entry) -> Option<String> {
    let foreign = || entry.foreign.as_ref().map(|it| printable(&it.name));
    entry.problem().map(built_in).or_else(foreign)
}

/// Which problem was chosen and why, if it was left out, what is not known of it, and what this machine
/// could not confine.
pub fn preamble(entry: &Entry) -> Vec<String> {
    let choice = entry.clue.zip(problem(entry));
    let choice = choice.map(|(clue, it)| say!(format!("chosen-by-{}", clue.id()), problem = it));
    choice.into_iter().chain(doubts(entry)).collect()
}

/// The preamble but for the choice.
pub fn doubts(entry: &Entry) -> Vec<String> {
    let exposure = exposure(&entry.exposure).filter(|_| !entry.is_exposure_chosen);
    unknowns(entry).into_iter().chain(exposure).collect()
}

/// What the problem's files leave open, where that bears on the verdict.
fn unknowns(entry: &Entry) -> Vec<String> {
    let Some((foreign, report)) = entry.foreign.as_ref().zip(entry.report()) else {
        return Vec::new();
    };
    let has = |verdict| report.findings.iter().any(|it| it.verdict() == verdict);
    let may_matter = |verdict| report.findings.is_empty() || has(verdict);
    let unknowns = [
        (foreign.is_time_limit_guessed && may_matter(Verdict::TimeLimit), "report-time-guessed"),
        (
            foreign.is_memory_limit_guessed && may_matter(Verdict::MemoryLimit),
            "report-memory-guessed",
        ),
        (foreign.lacks_checker && has(Verdict::WrongAnswer), "report-lacks-checker"),
    ];
    unknowns.into_iter().filter(|it| it.0).map(|it| say!(it.1)).collect()
}

/// What programs are not kept from, if anything.
pub fn exposure(accesses: &[Access]) -> Option<String> {
    let each = accesses.iter().map(|it| say!(format!("access-{}", it.id())));
    Some(say!("report-exposure", accesses = each.reduce(|all, next| format!("{all}, {next}"))?))
}

/// The sentences under the verdict.
pub fn summary(problem: Option<Problem>, outcome: &Outcome) -> Vec<String> {
    match outcome {
        Outcome::Judged(report) => {
            let mut summary = match report.findings[..] {
                [] => summary_of_pass(problem, report),
                _ => summary_of_failure(problem, report),
            };
            summary.extend(report.line_breaks.as_ref().map(line_breaks));
            summary.extend(report.defects.iter().map(defect));
            summary
        }
        Outcome::Rejected(rejection) if rejection.was_stopped => vec![say!("compiler-stopped")],
        Outcome::Rejected(rejection) if shows_denial(&rejection.output) => {
            vec![say!("compiler-denied")]
        }
        Outcome::Rejected(_) => Vec::new(),
        Outcome::NotJudged(reason) => reason.lines().map(printable).collect(),
    }
}

/// Those sentences of a failure's summary without which the verdict could mislead.
pub fn caveats(report: &Report) -> Vec<String> {
    let mut caveats = Vec::from_iter(report.findings.iter().filter_map(second_answer));
    caveats.extend(report.rests_on_validator.then(|| say!("report-rests-on-validator")));
    caveats.extend(report.is_cut_short.then(|| say!("report-cut-short")));
    caveats.extend(report.defects.iter().filter(|it| it.kind.excuses_failure()).map(defect));
    caveats
}

/// Why a wrong output may be right after all.
fn second_answer(finding: &Finding) -> Option<String> {
    let Finding { answer, output, .. } = finding;
    match finding.verdict() {
        Verdict::WrongAnswer if answer.differs_in_order(output) => Some(say!("finding-only-order")),
        Verdict::WrongAnswer if answer.differs_in_rounding(output) => {
            Some(say!("finding-only-rounding"))
        }
        _ => None,
    }
}

/// Such as `correct.cpp crashes`.
pub fn fault(defect: &Defect) -> String {
    say!(format!("defect-{}", defect.kind.id()), name = printable(&defect.file))
}

pub fn defect(defect: &Defect) -> String {
    let lost = say!("report-defect", fault = fault(defect), count = defect.count);
    if defect.kind.excuses_failure() {
        format!("{lost} {}", say!("report-defect-excuses"))
    } else if defect.rests_on_validator {
        let input = shortened(&on_one_line(&defect.input), 40);
        format!("{lost} {}", say!("report-defect-on-ours", input = input))
    } else {
        lost
    }
}

/// Fewer cases than this prove little, and a generator that yields no more probably ignores its seed.
pub const FEW_CASES: usize = 10;
const FEW_TURNS: usize = 20;

/// Why a pass of generated cases says little, if it does.
pub fn doubt_of_pass(report: &Report) -> Option<String> {
    match report {
        Report { supply: Supply::Fixed, .. } | Report { is_retry: true, .. } => None,
        Report { cases_run: ..FEW_CASES, .. } => Some(say!("report-few-caveat")),
        Report { has_one_answer: true, .. } => Some(say!("report-one-answer-caveat")),
        _ => None,
    }
}

fn summary_of_pass(problem: Option<Problem>, report: &Report) -> Vec<String> {
    let Report { cases_run: count, seed, worst, limits, .. } = *report;
    let usage = say!(
        "report-usage",
        seconds = seconds(worst),
        time_limit = seconds(limits),
        megabytes = megabytes(worst),
        memory_limit = megabytes(limits)
    );
    if report.is_retry {
        vec![say!("report-passed-own", count = count), usage, say!("report-retry-caveat")]
    } else if report.supply == Supply::Fixed && report.cases_skipped == 0 {
        vec![say!("report-passed-own", count = count), usage, say!("report-finite-caveat")]
    } else if report.cases_skipped > 0 {
        let passed = say!("report-passed-some", count = count, skipped = report.cases_skipped);
        let sizes = match problem {
            None if report.supply == Supply::Free => Some(say!("report-validator-sizes")),
            Some(Problem::GrowingSnake) => Some(say!("report-huge-boards")),
            _ => None,
        };
        let is_hopeless = is_hopeless(problem, report);
        let unfinished = report.unfinished.as_ref().map(|it| unfinished(it, limits, is_hopeless));
        if is_hopeless {
            let passed = say!("report-passed-small", count = count);
            return unfinished.into_iter().chain(sizes).chain([passed]).collect();
        }
        [passed].into_iter().chain(sizes).chain(unfinished).chain([usage]).collect()
    } else if let Some(doubt) = doubt_of_pass(report) {
        vec![say!("report-passed-few", count = count), usage, doubt]
    } else {
        vec![say!("report-passed", count = count, seed = seed), usage, say!("report-caveat")]
    }
}

/// Whether a run met the browser's limits on a growing snake's input of a few turns. A right program
/// does little on one, however large its board.
pub fn is_hopeless(problem: Option<Problem>, report: &Report) -> bool {
    let has_few_turns = |it: &Unfinished| it.input.lines().count() <= FEW_TURNS + 2;
    problem == Some(Problem::GrowingSnake) && report.unfinished.as_ref().is_some_and(has_few_turns)
}

fn unfinished(unfinished: &Unfinished, limits: Usage, is_hopeless: bool) -> String {
    let Unfinished { input, name, ending } = unfinished;
    let cause = match ending {
        Ending::OutOfTime { .. } if is_hopeless => {
            say!("hopeless-time", seconds = limits.time.as_secs())
        }
        _ if is_hopeless => say!("hopeless-memory"),
        Ending::OutOfTime { .. } => say!("unfinished-time", seconds = limits.time.as_secs()),
        _ if ending.crash_kind() == Some(CrashKind::StackOverflow) => say!("unfinished-stack"),
        _ => say!("unfinished-memory"),
    };
    match name {
        Some(name) => say!("report-unfinished", case = printable(name), cause = cause),
        None => {
            let input = printable(&shortened(&on_one_line(input), 40));
            say!("report-unfinished-input", input = input, cause = cause)
        }
    }
}

fn line_breaks(Difference { line, printed, expected }: &Difference) -> String {
    let [printed, expected] = [printed, expected].map(|it| match it.as_deref() {
        None | Some("") => say!("line-empty"),
        Some(text) => format!("`{}`", printable(text)),
    });
    say!("report-line-breaks", line = line, printed = printed, expected = expected)
}

fn summary_of_failure(problem: Option<Problem>, report: &Report) -> Vec<String> {
    let is_given = report.is_retry || report.supply == Supply::Fixed;
    let key = if is_given { "report-ran-own" } else { "report-ran" };
    let mut summary = vec![say!(key, count = report.cases_run, seed = report.seed)];
    if report.cases_skipped > 0 {
        summary.push(say!("report-skipped", skipped = report.cases_skipped));
    }
    summary.extend(report.findings.iter().filter_map(second_answer));
    if report.rests_on_validator {
        summary.push(say!("report-rests-on-validator"));
    }
    if report.is_cut_short {
        summary.push(say!("report-cut-short"));
    }
    if let Some(diagnosis) = &report.diagnosis {
        let beliefs = beliefs(problem, &diagnosis.belief);
        summary.push(say!(
            "report-diagnosis",
            beliefs = beliefs,
            predicted = diagnosis.predicted,
            wrong = diagnosis.wrong
        ));
    }
    let masked = report
        .masked()
        .filter_map(|it| Some(say!("report-masked", id = it.id(), problem = problem?)));
    summary.extend(masked);
    summary
}

/// What follows "as if".
fn beliefs(problem: Option<Problem>, belief: &Belief) -> String {
    let each = belief.mistakes().map(|mistake| about(problem, mistake, "belief"));
    each.reduce(|first, second| say!("report-and", first = first, second = second))
        .unwrap_or_default()
}

pub fn heading(problem: Option<Problem>, finding: &Finding) -> String {
    let verdict = verdict(Some(finding.verdict()));
    names(problem, finding).map_or(verdict.clone(), |it| format!("{verdict}: {it}"))
}

/// Of its mistakes, if it has any.
pub fn names(problem: Option<Problem>, finding: &Finding) -> Option<String> {
    finding
        .mistakes
        .iter()
        .map(|&it| titled(problem, it))
        .reduce(|all, next| format!("{all}, {next}"))
}

/// How the run ended, unless the program finished normally.
pub fn ending(problem: Option<Problem>, limits: Usage, finding: &Finding) -> Option<String> {
    Some(match &finding.ending {
        Ending::Finished => return None,
        Ending::Crashed(crash) => facts::words(problem, &crash.description),
        Ending::OutOfTime { is_idle: true } => say!("ending-idle", seconds = seconds(limits)),
        Ending::OutOfTime { .. } => say!("ending-time", seconds = seconds(limits)),
        Ending::OutOfMemory => say!("ending-memory", megabytes = megabytes(limits)),
        Ending::TooMuchOutput(Sink::Output { limit }) => {
            say!("ending-output", megabytes = limit / MEGABYTE)
        }
        Ending::TooMuchOutput(Sink::ErrorsAndFiles { limit }) => {
            say!("ending-written", megabytes = limit / MEGABYTE)
        }
    })
}

/// Where the output first goes wrong, if it or the answer is too long to show that at a glance.
pub fn difference(finding: &Finding) -> Option<String> {
    let is_long = |text: &str| text.trim().len() > 60 || text.trim().contains('\n');
    let is_needed = finding.ending == Ending::Finished
        && finding.answer.numbers().is_none()
        && !finding.answer.is_checked()
        && (is_long(&finding.output) || is_long(finding.answer.text()));
    let Difference { line, printed, expected } =
        finding.difference.as_ref().filter(|_| is_needed)?;
    Some(match (printed.as_deref().map(printable), expected.as_deref().map(printable)) {
        (Some(printed), Some(expected)) => {
            say!("difference", line = line, printed = printed, expected = expected)
        }
        (Some(printed), None) => say!("difference-surplus", line = line, printed = printed),
        (None, expected) => say!("difference-missing", line = line, expected = expected?),
    })
}

/// What is known of a finding besides its input and output, each with a label that may be empty.
pub fn remarks(
    problem: Option<Problem>,
    report: &Report,
    finding: &Finding,
) -> Vec<(String, String)> {
    let mut remarks = Vec::from_iter(difference(finding).map(|it| (String::new(), it)));
    remarks.extend(labelled(String::new(), circumstances(report, finding)));
    remarks.extend(labelled(say!("label-here"), particular(problem, finding)));
    remarks.extend(general(problem, finding));
    remarks.extend(finding.mistakes.iter().flat_map(|&it| advice(problem, it)));
    remarks.extend(partial_match(problem, finding));
    remarks
}

/// The sentences as one remark, if there are any.
pub fn labelled(label: String, sentences: Vec<String>) -> Option<(String, String)> {
    (!sentences.is_empty()).then(|| (label, sentences.join(" ")))
}

/// What was observed on the counterexample, but for that a snake which has left the board stays off it.
pub fn particular(problem: Option<Problem>, finding: &Finding) -> Vec<String> {
    let is_telling = |it: &Observation| it.fact().id != "then-off-board";
    observed(problem, finding, |it| matches!(it, Observation::Particular(_)) && is_telling(it))
}

/// What held in every run.
pub fn general(problem: Option<Problem>, finding: &Finding) -> Option<(String, String)> {
    let sentences = observed(problem, finding, |it| matches!(it, Observation::General(_)));
    labelled(say!("label-always"), sentences)
}

/// The match, and then its mistakes' rules and hints. They may play no part in the counterexample.
pub fn partial_match(problem: Option<Problem>, finding: &Finding) -> Vec<(String, String)> {
    let sentences = observed(problem, finding, |it| it.belief().is_some());
    let mistakes =
        finding.observations.iter().filter_map(Observation::belief).flat_map(Belief::mistakes);
    let advice = mistakes.flat_map(|it| advice(problem, it));
    labelled(say!("label-partly"), sentences).into_iter().chain(advice).collect()
}

fn observed(
    problem: Option<Problem>,
    finding: &Finding,
    is_wanted: impl Fn(&Observation) -> bool,
) -> Vec<String> {
    let wanted = finding.observations.iter().filter(|it| is_wanted(it));
    wanted.map(|it| observation(problem, it)).collect()
}

pub fn observation(problem: Option<Problem>, observation: &Observation) -> String {
    let sentence = facts::words(problem, &observation.fact());
    let Some(belief) = observation.belief() else { return sentence };
    let ids = belief.mistakes().map(|mistake| mistake.id()).collect::<Vec<_>>().join(", ");
    format!("{} {sentence}", say!("finding-partial", ids = ids, beliefs = beliefs(problem, belief)))
}

pub fn circumstances(report: &Report, finding: &Finding) -> Vec<String> {
    let mut sentences = Vec::new();
    let mut add = |holds: bool, key: &str| {
        if holds {
            sentences.push(say!(key));
        }
    };
    let is_about_input = !report.is_retry
        && finding.meant_for.is_none()
        && !finding.mistakes.contains(&symptom::READS_A_FILE);

    add(finding.had_input_file, "finding-had-file");
    add(!finding.is_repeatable, "finding-not-deterministic");
    add(finding.is_only_late, "finding-only-late");
    let is_unshrunk = is_about_input && !finding.is_smallest;
    add(is_unshrunk && report.supply == Supply::Free, "finding-not-smallest");
    add(is_unshrunk && report.supply == Supply::Generated, "finding-no-validator");
    let is_wrong = finding.verdict() == Verdict::WrongAnswer;
    add(is_wrong && finding.answer.has_tokens_of(&finding.output), "finding-only-spacing");
    add(
        is_wrong && finding.name.is_some() && finding.answer.text().trim().is_empty(),
        "finding-empty-answer",
    );
    add(is_wrong && finding.answer.is_checked(), "finding-checked");
    add(
        is_wrong && finding.answer.differs_by_floating_point(&finding.output),
        "finding-floating-point",
    );
    add(
        finding.difference.is_none() && finding.ending.crash_kind() == Some(CrashKind::ExitStatus),
        "finding-only-status",
    );
    add(finding.mistakes.iter().filter(|it| !it.is_symptom()).count() > 1, "finding-twins");

    let key = if finding.is_smallest { "finding-file" } else { "finding-from-file" };
    sentences.splice(..0, finding.name.as_ref().map(|it| say!(key, name = printable(it))));
    if let Some(scale) = finding.scale.as_ref().filter(|_| is_about_input && finding.is_smallest) {
        let each = scale.iter().map(|(id, value)| say!(format!("measure-{id}"), value = value));
        sentences.push(say!("finding-scale", size = each.collect::<Vec<_>>().join(", ")));
    }
    if let Some(other) = finding.meant_for.and_then(|name| name.parse::<Problem>().ok()) {
        let title = say!(format!("{other}-title"));
        sentences.push(say!("finding-meant-for", title = title, number = other.number()));
    }
    sentences
}

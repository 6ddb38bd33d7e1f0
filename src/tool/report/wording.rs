//! A report's sentences, which the terminal and the page share.

use crate::Problem;
use crate::tool::cases::Phase;
use crate::tool::cases::kinds::Kind;
use crate::tool::cases::traits::{Measure, Profile, Trait};
use crate::tool::judge::{Finding, Report, Shared, Verdict};
use crate::tool::mistakes::{Contrast, Mistake};
use crate::tool::runner::warden::OUTPUT_LIMIT;
use crate::tool::runner::{Ending, MEGABYTE, Usage};
use crate::tool::scene::narration;
use crate::tool::words::Locale;

pub fn verdict(verdict: Verdict) -> String {
    say!(format!("verdict-{}", verdict.id()))
}

pub fn seconds(usage: Usage) -> String {
    format!("{:.2}", usage.time.as_secs_f64())
}

pub fn megabytes(usage: Usage) -> u64 {
    usage.memory.div_ceil(MEGABYTE)
}

/// `part` is `belief`, `rule` or `hint`. A problem may have its own words for a shared mistake.
pub fn about(problem: Problem, mistake: Mistake, part: &str) -> String {
    let (own, shared) =
        (format!("{}-{part}-{problem}", mistake.id()), format!("{}-{part}", mistake.id()));
    say!(if Locale::current().has(&own) { own } else { shared })
}

/// What a program with this mistake does, as a sentence.
pub fn behaviour(problem: Problem, mistake: Mistake) -> String {
    let belief = about(problem, mistake, "belief");
    if mistake.is_symptom() { belief } else { say!("mistake-behaves", belief = belief) }
}

/// What stands under the verdict.
pub fn summary(report: &Report) -> Vec<String> {
    let (count, seed) = (report.cases_run, report.seed);
    if report.rejection.is_some() {
        return Vec::new();
    } else if report.findings.is_empty() {
        let Report { worst, limits, .. } = *report;
        let usage = say!(
            "report-usage",
            seconds = seconds(worst),
            time_limit = seconds(limits),
            megabytes = megabytes(worst),
            memory_limit = megabytes(limits)
        );
        return match report.is_retry {
            true => {
                vec![say!("report-passed-own", count = count), usage, say!("report-retry-caveat")]
            }
            false => vec![
                say!("report-passed", count = count, seed = seed),
                usage,
                say!("report-caveat"),
            ],
        };
    }
    let mut summary = vec![if report.is_retry {
        say!("report-ran-own", count = count)
    } else {
        say!("report-ran", count = count, seed = seed)
    }];
    summary.extend(
        (report.cases_skipped > 0).then(|| say!("report-skipped", skipped = report.cases_skipped)),
    );
    if let Some(diagnosis) = &report.diagnosis {
        let beliefs: Vec<String> =
            diagnosis.belief.mistakes().map(|it| about(report.problem, it, "belief")).collect();
        let beliefs = beliefs
            .into_iter()
            .reduce(|first, second| say!("report-and", first = first, second = second));
        summary.push(say!(
            "report-diagnosis",
            beliefs = beliefs.unwrap_or_default(),
            predicted = diagnosis.predicted,
            wrong = diagnosis.wrong
        ));
    }
    let problem = report.problem.name();
    summary
        .extend(report.masked().map(|it| say!("report-masked", id = it.id(), problem = problem)));
    summary
}

pub fn heading(finding: &Finding) -> String {
    let ids: Vec<&str> = finding.mistakes.iter().map(|mistake| mistake.id()).collect();
    if ids.is_empty() {
        verdict(finding.verdict)
    } else {
        format!("{}: {}", verdict(finding.verdict), ids.join(", "))
    }
}

/// How the run ended, if not by itself and in peace.
pub fn ending(report: &Report, finding: &Finding) -> Option<String> {
    Some(match (finding.verdict, finding.attempt.ending) {
        (Verdict::TimeLimit, _) => say!("ending-time", seconds = seconds(report.limits)),
        (Verdict::MemoryLimit, _) => say!("ending-memory", megabytes = megabytes(report.limits)),
        (Verdict::OutputLimit, _) => say!("ending-output", megabytes = OUTPUT_LIMIT / MEGABYTE),
        (_, Ending::Signalled(signal @ (4 | 6 | 8 | 11))) => {
            say!(format!("ending-signal-{signal}"))
        }
        (_, Ending::Signalled(signal)) => say!("ending-signal", signal = signal),
        // Windows reports a crash as a status that is known by its hexadecimal form.
        (_, Ending::Exited(status @ ..-255)) => {
            say!("ending-status", status = format!("{status:#X}"))
        }
        (_, Ending::Exited(status)) if status != 0 => say!("ending-status", status = status),
        _ => return None,
    })
}

/// What is known of a finding besides its input and output, each with a label that may be empty.
pub fn remarks(report: &Report, finding: &Finding) -> Vec<(String, String)> {
    let mut plain = Vec::new();
    plain.extend((!finding.is_repeatable).then(|| say!("finding-not-deterministic")));
    if !report.is_retry
        && finding.meant_for.is_none()
        && !finding.mistakes.contains(&Mistake::ReadsAFile)
    {
        let measures = Profile::of(&finding.case)
            .measures
            .into_iter()
            .map(|(it, value)| say!(format!("measure-{}", measure_id(it)), value = value));
        let size = measures.collect::<Vec<_>>().join(", ");
        plain.extend((!finding.is_smallest).then(|| say!("finding-not-smallest")));
        plain.extend(
            (finding.is_smallest && finding.is_of_scale)
                .then(|| say!("finding-scale", size = size)),
        );
    }
    let is_right = finding.attempt.output.split_whitespace().eq(finding.case.expected().lines());
    plain.extend(
        (is_right && matches!(finding.attempt.ending, Ending::Exited(1..)))
            .then(|| say!("finding-only-status")),
    );
    plain.extend(
        finding
            .meant_for
            .map(|other| say!("finding-meant-for", other = other, number = other.number())),
    );
    plain.extend(
        (finding.mistakes.iter().filter(|it| !it.is_symptom()).count() > 1)
            .then(|| say!("finding-twins")),
    );
    if finding.mistakes.is_empty() && report.gives_hints {
        plain.extend((finding.verdict == Verdict::WrongAnswer).then(|| say!("finding-unnamed")));
        let conditions = finding
            .shared
            .iter()
            .map(|&it| condition(it))
            .reduce(|first, second| say!("finding-and", first = first, second = second));
        plain.extend(conditions.map(|conditions| say!("finding-only", conditions = conditions)));
    }
    let plain = (!plain.is_empty()).then(|| (String::new(), plain.join(" ")));
    plain
        .into_iter()
        .chain(finding.mistakes.iter().flat_map(|&mistake| advice(report.problem, mistake)))
        .collect()
}

/// The rule as it really is, and where to look.
pub fn advice(problem: Problem, mistake: Mistake) -> [(String, String); 2] {
    let rule = if mistake.is_symptom() { say!("label-seen") } else { say!("label-rule") };
    [(rule, about(problem, mistake, "rule")), (say!("label-hint"), about(problem, mistake, "hint"))]
}

pub fn parting(contrast: &Contrast) -> String {
    match contrast.parting {
        Some(second) if contrast.real.walls.is_none() => {
            say!("parting-turtle", program = contrast.program + 1, second = second)
        }
        Some(second) => say!("parting-snake", second = second),
        None => say!("parting-never"),
    }
}

fn condition(shared: Shared) -> String {
    match shared {
        Shared::Over(Measure::Programs, 1) => say!("only-several-programs"),
        Shared::Over(measure, bound) => {
            say!(format!("only-over-{}", measure_id(measure)), bound = bound)
        }
        Shared::Trait(Trait::DiesHeading(heading)) => {
            say!("only-dies-heading", heading = narration::heading(heading))
        }
        Shared::Trait(Trait::Heads(heading)) => {
            say!("only-heads", heading = narration::heading(heading))
        }
        Shared::Trait(Trait::Ends(ending)) => say!(format!("only-{}", Kind::Ending(ending).name())),
        Shared::Trait(Trait::BitesBody) => say!("only-body"),
        Shared::Trait(Trait::Phase(Phase::AfterList)) => say!("only-after-list"),
        Shared::Trait(Trait::Phase(Phase::DuringList)) => say!("only-during-list"),
        Shared::Trait(Trait::Phase(Phase::OnTurn)) => say!("only-on-turn"),
        Shared::Trait(Trait::NoTurns) => say!("only-no-turns"),
        Shared::Trait(Trait::Eats) => say!("only-eats"),
        Shared::Trait(Trait::Uses(command)) => say!("only-uses", letter = command.letter()),
    }
}

const fn measure_id(measure: Measure) -> &'static str {
    ["turns", "apples", "length", "board", "answer", "programs", "letters"][measure as usize]
}

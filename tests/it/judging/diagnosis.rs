//! Naming mistakes, on functions. `real_programs` does the same with programs.

use gridwalk::Problem::{self, AppleSnake, GrowingSnake, Turtle};
use gridwalk::grid::Heading;
use gridwalk::tool::cases::Case;
use gridwalk::tool::cases::traits::{Measure, Profile, Trait};
use gridwalk::tool::judge::{Report, Settings, Shared, Verdict};
use gridwalk::tool::mistakes::{Belief, Mistake};
use gridwalk::tool::report;
use gridwalk::tool::runner::{Attempt, Ending};
use gridwalk::tool::scene::terminal::Canvas;

use super::{ending, ids, judge_function, printing, printing_numbers};

fn believing(belief: &Belief, case: &Case) -> Attempt {
    belief
        .predict(case)
        .map_or_else(|| ending(Ending::Exited(3), ""), |it| printing_numbers(&it.answers))
}

fn diagnose(problem: Problem, program: impl Fn(&Case) -> Attempt + Sync) -> Report {
    judge_function(&Settings::new(problem), |case, _| program(case))
}

fn text(report: &Report) -> String {
    let canvas = Canvas { width: 400, most_rows: 18, is_ascii: false };
    anstream::adapter::strip_str(&report::terminal::report("source", report, canvas)).to_string()
}

#[test]
fn three_mistakes_are_each_named_with_an_input_of_their_own() {
    let wanted = [Mistake::OneSecondShort, Mistake::AppleStays, Mistake::TailLeavesFirst];
    let belief =
        Belief::all(AppleSnake, 3).into_iter().find(|it| it.mistakes().eq(wanted)).unwrap();
    let report = diagnose(AppleSnake, |case| believing(&belief, case));
    assert_eq!(ids(&report), ["apple-stays", "one-second-short", "tail-leaves-first"]);
    for finding in &report.findings {
        let others = belief.keeping(|it| it != finding.mistakes[0]);
        assert_ne!(believing(&others, &finding.case).output, finding.attempt.output);
    }
    let diagnosis = report.diagnosis.unwrap();
    assert!(diagnosis.predicted == report.cases_run && diagnosis.predicted > diagnosis.wrong);
}

#[test]
fn a_mistake_that_another_cancels_is_still_named() {
    let wanted = [Mistake::StartCellFree, Mistake::OneSecondShort];
    let belief =
        Belief::all(AppleSnake, 2).into_iter().find(|it| it.mistakes().eq(wanted)).unwrap();
    let report = diagnose(AppleSnake, |case| believing(&belief, case));
    assert_eq!(ids(&report), ["one-second-short", "start-cell-free"]);
    assert!(text(&report).contains("start-cell-free has no counterexample yet"));
}

#[test]
fn a_near_fit_gets_no_name() {
    let belief = Belief::only(AppleSnake, Mistake::TailLeavesFirst);
    let heads_north = |case: &Case| Profile::of(case).has(Trait::DiesHeading(Heading::North));
    let report = diagnose(AppleSnake, |case| {
        if heads_north(case) { believing(&belief, case) } else { printing(case.expected()) }
    });
    assert!(report.diagnosis.is_none() && report.mistakes().is_empty());
    assert!(report.findings[0].shared.contains(&Shared::Trait(Trait::DiesHeading(Heading::North))));
    assert!(text(&report).contains("No known mistake explains"));
}

#[test]
fn constant_and_silent_programs_get_no_name() {
    for (problem, output) in
        Problem::ALL.iter().flat_map(|&problem| ["", "0", "1", "x"].map(|it| (problem, it)))
    {
        let report =
            diagnose(problem, |case| printing(format!("{output}\n").repeat(case.answers().len())));
        assert_eq!(
            (report.verdict(), ids(&report)),
            (Verdict::WrongAnswer, vec![]),
            "{problem} {output}"
        );
    }
}

#[test]
fn what_failures_share_is_said() {
    let wrong_if = |is_wrong: fn(Profile) -> bool| {
        text(&diagnose(AppleSnake, |case| {
            printing(if is_wrong(Profile::of(case)) { "0".into() } else { case.expected() })
        }))
    };
    assert!(
        wrong_if(|it| it.measure(Measure::Turns) > 40).contains("only with more than 40 turns.")
    );
    assert!(
        wrong_if(|it| it.has(Trait::DiesHeading(Heading::West)))
            .contains("only when the snake dies heading west.")
    );
    assert!(!wrong_if(|it| it.measure(Measure::Answer) % 3 == 0).contains(" only "));
}

#[test]
fn crashes_and_silence_do_not_stop_the_diagnosis() {
    let belief = Belief::only(GrowingSnake, Mistake::OldestHit);
    let report = diagnose(GrowingSnake, |case| match Profile::of(case).measure(Measure::Turns) {
        0 => ending(Ending::Exited(1), "IndexError"),
        2 => printing(String::new()),
        _ => believing(&belief, case),
    });
    assert_eq!((ids(&report), report.findings.len()), (vec!["oldest-hit", "reads-past-turns"], 3));
}

#[test]
fn a_mistake_that_prints_nothing_is_named_beside_another() {
    let belief = Belief::only(AppleSnake, Mistake::AppleStays);
    let report = diagnose(AppleSnake, |case| match belief.predict(case) {
        Some(prediction) if prediction.last_run.is_some() => printing(String::new()),
        _ => believing(&belief, case),
    });
    assert_eq!(ids(&report), ["apple-stays", "stops-after-last-turn"]);
}

#[test]
fn answers_are_judged_among_noise() {
    let formats: [fn(i128) -> String; 3] =
        [|it| format!("at 1 2\n{it}\n"), |it| format!("area: {it}\n"), |it| format!("{it}\n7\n")];
    let belief = Belief::only(Turtle, Mistake::MaximaOnly);
    for format in formats {
        let noisy = |answers: Vec<i128>| printing(answers.into_iter().map(format).collect());
        let report = diagnose(Turtle, |case| noisy(case.answers()));
        assert_eq!(
            (report.verdict(), ids(&report), report.findings.len()),
            (Verdict::WrongAnswer, vec!["extra-output"], 1)
        );
        assert_eq!(
            ids(&diagnose(Turtle, |case| noisy(belief.predict(case).unwrap().answers))),
            ["extra-output", "maxima-only"]
        );
    }
}

#[test]
fn what_a_program_prints_is_folded_and_escaped() {
    let trace = format!(
        "java.lang.StackOverflowError\n{}",
        "\tat Main.go(Main.java:7)\n\tat Main.step(Main.java:9)\n".repeat(512)
    );
    let report = diagnose(Turtle, |_| Attempt {
        output: "\x1B[2J\u{202E}".into(),
        ..ending(Ending::Exited(1), &trace)
    });
    let text = text(&report);
    assert!(
        text.contains(r"\u{1b}[2J\u{202e}")
            && text.contains("[the same again, 511 times]")
            && text.lines().count() < 40,
        "{text}"
    );
}

//! Naming mistakes, on functions. `real_programs` does the same with programs.

use std::cell::RefCell;

use gridwalk::Problem;
use gridwalk::grid::Heading;
use gridwalk_judge::{Attempt, Belief, Report, Rng, Rules, Verdict};
use gridwalk_problems::Definition;
use gridwalk_problems::snake::Snake;
use gridwalk_problems::vocabulary::headed;

use super::{
    AppleSnake, GrowingSnake, Turtle, crash, diagnose, for_each_problem, has, ids, mistake,
    printing_numbers, quantity, right, text,
};

fn belief<P: Definition>(ids: &[&str]) -> Belief {
    Belief::of(&ids.iter().map(|id| mistake(P::PROBLEM, id)).collect::<Vec<_>>())
}

fn believing<R: Rules + Default>(belief: &Belief, case: &R::Case) -> Attempt {
    R::predict(belief, case).map_or_else(|| crash(""), |answers| printing_numbers(&answers))
}

fn diagnose_belief<P: Definition>(ids: &[&str]) -> Report {
    let belief = belief::<P>(ids);
    diagnose::<P>(|case| believing::<P>(&belief, case))
}

#[test]
fn three_mistakes_are_each_named_with_an_input_of_their_own() {
    let wanted = ["apple-stays", "one-second-short", "tail-leaves-first"];
    let report = diagnose_belief::<AppleSnake>(&wanted);
    assert_eq!(ids(&report), wanted);
    for finding in &report.findings {
        let others = belief::<AppleSnake>(&wanted).keeping(|it| it != finding.mistakes[0]);
        let case = AppleSnake::literal(&finding.input);
        assert_ne!(believing::<AppleSnake>(&others, &case).output, finding.output);
    }
    let diagnosis = report.diagnosis.unwrap();
    assert!(diagnosis.predicted == report.cases_run && diagnosis.predicted > diagnosis.wrong);
}

#[test]
fn a_mistake_that_another_cancels_is_still_named() {
    let report = diagnose_belief::<AppleSnake>(&["start-cell-free", "one-second-short"]);
    assert_eq!(ids(&report), ["one-second-short", "start-cell-free"]);
    assert!(
        text(Problem::AppleSnake, &report).contains("start-cell-free has no counterexample yet")
    );
}

#[test]
fn a_mistake_that_kills_the_snake_early_does_not_hide_one_about_apples() {
    for hidden in ["rows-columns-swapped", "apples-zero-based", "never-grows", "tail-leaves-first"]
    {
        let report = diagnose_belief::<AppleSnake>(&[hidden, "times-as-gaps"]);
        assert_eq!(ids(&report), [hidden, "times-as-gaps"]);
    }
    assert_eq!(ids(&diagnose_belief::<AppleSnake>(&["times-as-gaps"])), ["times-as-gaps"]);
}

#[test]
fn a_near_fit_gets_no_name() {
    let belief = belief::<AppleSnake>(&["tail-leaves-first"]);
    let report = diagnose::<AppleSnake>(|case| {
        match has::<AppleSnake>(case, headed("dies-heading", Heading::North)) {
            true => believing::<AppleSnake>(&belief, case),
            false => right::<AppleSnake>(case),
        }
    });
    assert!(report.diagnosis.is_none() && report.mistakes().is_empty());
    let text = text(Problem::AppleSnake, &report);
    assert!(text.contains("dies heading north") && text.contains("runs into its tail"), "{text}");
}

#[test]
fn constant_and_silent_programs_get_no_name_and_are_called_so() {
    fn check<P: Definition>() {
        for (output, words) in [
            ("", "never prints anything"),
            ("0", "always prints 0"),
            ("1", "always prints 1"),
            ("x", ""),
        ] {
            let report = diagnose::<P>(|case| {
                Attempt::printing(format!("{output}\n").repeat(P::answers(case).len()))
            });
            assert_eq!(
                (report.verdict(), ids(&report)),
                (Verdict::WrongAnswer, vec![]),
                "{output}"
            );
            assert!(text(P::PROBLEM, &report).contains(words), "{} {output}", P::PROBLEM);
        }
    }
    for_each_problem!(check());
}

#[test]
fn crashes_and_silence_do_not_stop_the_diagnosis() {
    let belief = belief::<GrowingSnake>(&["oldest-hit"]);
    let report = diagnose::<GrowingSnake>(|case| match case.turns.len() {
        0 => crash("IndexError"),
        2 => Attempt::printing(""),
        _ => believing::<GrowingSnake>(&belief, case),
    });
    assert_eq!((ids(&report), report.findings.len()), (vec!["oldest-hit", "reads-past-turns"], 3));
}

#[test]
fn a_crash_that_only_the_diagnosis_meets_is_a_finding() {
    let (belief, suite) = (belief::<Turtle>(&["maxima-only"]), Turtle.suite(1, 0));
    let report = diagnose::<Turtle>(|case| match quantity::<Turtle>(case, "programs") {
        7 if !suite.contains(case) => crash("IndexError"),
        _ => believing::<Turtle>(&belief, case),
    });
    let verdicts: Vec<_> = report.findings.iter().map(|finding| finding.verdict()).collect();
    assert_eq!(
        (ids(&report), verdicts),
        (vec!["maxima-only"], vec![Verdict::WrongAnswer, Verdict::RuntimeError])
    );
}

#[test]
fn a_mistake_that_prints_nothing_is_named_beside_another() {
    let belief = belief::<AppleSnake>(&["apple-stays"]);
    let report = diagnose::<AppleSnake>(|case| {
        match gridwalk_problems::apple_snake::AppleSnake::play(&belief, case) {
            Some(played) if played.outlives_turns => Attempt::printing(""),
            _ => believing::<AppleSnake>(&belief, case),
        }
    });
    assert_eq!(ids(&report), ["apple-stays", "stops-after-last-turn"]);
}

#[test]
fn answers_are_judged_behind_every_wrong_format() {
    type Format = fn(i128) -> String;
    let formats: [(&str, Format); 9] = [
        ("extra-output", |it| format!("at 1 2\n{it}\n")),
        ("extra-output", |it| format!("area: {it}\n")),
        ("extra-output", |it| format!("{it}\n7\n")),
        ("extra-output", |it| format!("area={it}\n")),
        ("number-format", |it| format!("{it}.0\n")),
        ("number-format", |it| format!("+{it}\n")),
        ("literal-newline", |it| format!("{it}\\n")),
        ("byte-order-mark", |it| format!("\u{FEFF}{it}\n")),
        ("answers-run-together", |it| it.to_string()),
    ];
    let belief = belief::<Turtle>(&["maxima-only"]);
    for (symptom, format) in formats {
        let printing = |answers: Vec<i128>| {
            Attempt::printing(answers.into_iter().map(format).collect::<String>())
        };
        let report = diagnose::<Turtle>(|case| printing(case.answers()));
        assert_eq!(
            (report.verdict(), ids(&report), report.findings.len()),
            (Verdict::WrongAnswer, vec![symptom], 1)
        );
        let mut both = [symptom, "maxima-only"];
        both.sort_unstable();
        assert_eq!(
            ids(&diagnose::<Turtle>(|case| printing(Turtle::predict(&belief, case).unwrap()))),
            both
        );
    }
}

#[test]
fn a_wrong_answer_among_noise_is_found_without_a_name() {
    // It is wrong on few cases or on all, and in the second way no layout can be recognised.
    for (is_wrong, lines) in [((|turns| turns == 3) as fn(usize) -> bool, 5), (|_| true, 2)] {
        let report = diagnose::<GrowingSnake>(|case| {
            let answer =
                GrowingSnake::answers(case)[0] + if is_wrong(case.turns.len()) { 1000 } else { 0 };
            Attempt::printing(format!("step\n{answer}\n"))
        });
        let unnamed: Vec<_> = report.findings.iter().filter(|it| it.mistakes.is_empty()).collect();
        assert_eq!((ids(&report), unnamed.len()), (vec!["extra-output"], 1));
        assert_eq!(unnamed[0].input.lines().count(), lines);
    }
}

#[test]
fn a_program_that_is_right_by_chance_is_not_diagnosed() {
    let rng = RefCell::new(Rng::new(1, 0));
    for _ in 0..20 {
        let report = diagnose::<Turtle>(|case| {
            let extra = i128::from(rng.borrow_mut().one_in(2));
            printing_numbers(
                &case.answers().iter().map(|answer| answer + extra).collect::<Vec<_>>(),
            )
        });
        let finding = &report.findings[0];
        assert!(
            !finding.is_repeatable
                && finding.observations.is_empty()
                && report.mistakes().is_empty()
        );
    }
}

#[test]
fn what_a_program_prints_is_folded_and_escaped() {
    let trace = format!(
        "java.lang.StackOverflowError\n{}",
        "\tat Main.go(Main.java:7)\n\tat Main.step(Main.java:9)\n".repeat(512)
    );
    let report = diagnose::<Turtle>(|_| Attempt {
        output: "\x1B[2J\u{202E}".into(),
        errors: trace.clone(),
        ..crash("")
    });
    let text = text(Problem::Turtle, &report);
    assert!(
        text.contains(r"\u{1b}[2J\u{202e}")
            && text.contains("[the same again, 511 times]")
            && text.lines().count() < 40,
        "{text}"
    );
}

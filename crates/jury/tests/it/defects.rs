//! A fault of the problem's own programs never blames a right submission.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;

use gridwalk_judge::{DefectKind, Error, Flaw, Verdict};
use gridwalk_jury::Convention;

use super::*;

fn is_odd(input: &str) -> bool {
    rows(input)[0][0] % 2 == 1
}

/// The sum, but for lists of an odd length.
fn spoiled(attempt: impl Fn() -> Attempt) -> impl Fn(&str) -> Attempt {
    move |input| if is_odd(input) { attempt() } else { sum(input) }
}

#[track_caller]
fn assert_costs_only_cases(helpers: Helpers, file: &str, kind: DefectKind) {
    let report = judged(helpers, &[("2\n1 2\n", Some("3"))], sum).unwrap();
    let defects = Vec::from_iter(report.defects.iter().map(|it| (it.file.as_str(), it.kind)));
    assert_eq!(
        (report.verdict(), defects, report.cases_skipped),
        (Verdict::Accepted, vec![(file, kind)], 0)
    );
    assert!(report.cases_run > 100);
}

#[test]
fn a_references_crash_on_our_inputs_alone_rests_on_the_validator() {
    let rests = |crashes: fn(&str) -> bool| {
        let solve = move |it: &str| if crashes(it) { exiting(1, "ValueError") } else { sum(it) };
        let helpers = Helpers { references: vec![reference("a", solve)], ..summing() };
        judged(helpers, &[], sum).unwrap().defects[0].rests_on_validator
    };
    assert!(rests(|input| rows(input)[1].iter().any(|&it| it > 50)));
    assert!(!rests(is_odd));
}

#[test]
fn a_reference_that_fails_on_a_case_loses_that_case() {
    let alone = |reference| Helpers { references: vec![reference], ..summing() };
    let crashes = reference("a", spoiled(|| exiting(1, "ValueError")));
    assert_costs_only_cases(alone(crashes), "a", DefectKind::Crashes);
    let hangs = reference("a", spoiled(|| Attempt::ending(Ending::OutOfTime { is_idle: false })));
    assert_costs_only_cases(alone(hangs), "a", DefectKind::ExceedsLimit);

    let runs = AtomicU64::new(0);
    let varies = reference(
        "a",
        spoiled(move || Attempt::printing(format!("x{}", runs.fetch_add(1, SeqCst)))),
    );
    assert_costs_only_cases(alone(varies), "a", DefectKind::NotDeterministic);

    let wrong = || spoiled(|| Attempt::printing("0"));
    let stops = || Ok(Some(helper("a", |job| spoiled(|| exiting(1, "runtime error"))(&job.input))));
    let unchecked = Reference::new(helper("a", move |job| wrong()(&job.input)), stops);
    assert_costs_only_cases(alone(unchecked), "a", DefectKind::FailsCheck);

    let references = vec![reference("a", wrong()), reference("b", sum)];
    assert_costs_only_cases(Helpers { references, ..summing() }, "b", DefectKind::Disagrees);
}

#[test]
fn an_illegal_input_from_a_generator_is_left_out() {
    let careless = generator(|rng| if rng.one_in(4) { "1\n0\n".into() } else { list(rng) });
    let helpers = Helpers { generators: vec![careless], ..summing() };
    assert_costs_only_cases(helpers, "generator", DefectKind::IllegalInput);
}

#[test]
fn a_helper_that_never_works_is_named() {
    let failing = || helper("bad", |_| exiting(3, "its own words"));
    for helpers in [
        Helpers { generators: vec![failing()], ..summing() },
        Helpers { validators: vec![Validator { helper: failing(), can_draw: false }], ..summing() },
        Helpers { references: vec![Reference::new(failing(), || Ok(None))], ..summing() },
        Helpers { checker: Some((failing(), Convention::Testlib)), ..summing() },
    ] {
        let Err(Refusal::Flawed(Flaw::Broken(broken))) = judged(helpers, &[], sum) else {
            panic!()
        };
        assert_eq!((&*broken.helper, &*broken.attempt.errors), ("bad", "its own words"));
    }
}

#[test]
fn a_reference_that_misses_a_given_answer_is_not_used() {
    let (given, wrong) = ([("2\n1 2\n", Some("3"))], || reference("a", |_| Attempt::printing("0")));
    let alone = judged(Helpers { references: vec![wrong()], ..summing() }, &given, sum);
    assert!(matches!(alone, Err(Refusal::Flawed(Flaw::Broken(it))) if it.helper == "a"));
    let references = vec![wrong(), reference("b", sum)];
    let report = judged(Helpers { references, ..summing() }, &given, sum).unwrap();
    assert_eq!(report.verdict(), Verdict::Accepted);
}

#[test]
fn a_checker_decides_in_either_convention() {
    let file = |job: &Job, index: usize| {
        job.files.iter().find(|it| it.0 == job.arguments[index]).unwrap().1.clone()
    };
    // Either sign is right.
    let is_right = |output: &str, answer: String| output.trim_start_matches('-') == answer;
    let testlib =
        helper("c", move |job| exiting(i32::from(!is_right(&file(job, 1), file(job, 2))), ""));
    let icpc =
        helper("c", move |job| exiting(43 - i32::from(is_right(&job.input, file(job, 1))), ""));
    for checker in [(testlib, Convention::Testlib), (icpc, Convention::Icpc(Vec::new()))] {
        let verdict = |sign: &str| {
            let helpers = Helpers { checker: Some(checker.clone()), ..summing() };
            let program = |input: &str| Attempt::printing(format!("{sign}{}", sum(input).output));
            judged(helpers, &[], program).unwrap().verdict()
        };
        assert_eq!((verdict("-"), verdict("1")), (Verdict::Accepted, Verdict::WrongAnswer));
    }
}

#[test]
fn a_strict_checker_sees_no_space_at_the_end_of_a_line() {
    let strict = helper("c", |job| {
        let mut outputs = job.files.iter().filter(|it| it.0 != "input");
        exiting(i32::from(outputs.any(|it| it.1 != "1\n2")), "")
    });
    let references = vec![reference("a", |_| Attempt::printing("1\n2\n"))];
    let helpers = Helpers { references, checker: Some((strict, Convention::Testlib)), ..summing() };
    let report = judged(helpers, &[], |_| Attempt::printing("1 \r\n2\t\n\n")).unwrap();
    assert_eq!(report.verdict(), Verdict::Accepted);
}

#[test]
fn there_is_no_verdict_if_most_failures_are_excused() {
    let stops = || Ok(Some(helper("a", |_| exiting(1, "runtime error"))));
    let references = vec![Reference::new(helper("a", |job| sum(&job.input)), stops)];
    let judged = judged(Helpers { references, ..summing() }, &[], |_| Attempt::printing("0"));
    assert!(matches!(judged, Err(Refusal::Run(Error::Untrusted(it))) if it.file == "a"));
}

#[test]
fn a_helper_that_prints_nothing_is_named() {
    let mute = || helper("mute", |_| Attempt::printing("\n"));
    for helpers in [
        Helpers { generators: vec![mute()], validators: Vec::new(), ..summing() },
        Helpers { references: vec![Reference::new(mute(), || Ok(None))], ..summing() },
    ] {
        assert!(
            matches!(judged(helpers, &[], sum), Err(Refusal::Flawed(Flaw::Broken(it))) if it.helper == "mute")
        );
    }
}

#[test]
fn a_random_reference_that_repeats_itself_by_chance_blames_no_one() {
    let rng = std::sync::Mutex::new(Rng::new(1, 0));
    let random = reference("a", move |_| {
        Attempt::printing(format!("x{}", rng.lock().unwrap().range(1..=20)))
    });
    let judged = judged(Helpers { references: vec![random], ..summing() }, &[], sum);
    assert!(matches!(judged, Err(Refusal::Run(Error::Untrusted(it))) if it.file == "a"));
}

#[test]
fn a_generator_that_hangs_is_waited_for_only_twice() {
    static RUNS: AtomicU64 = AtomicU64::new(0);
    let hangs = helper("generator", |_| {
        RUNS.fetch_add(1, SeqCst);
        Attempt::ending(Ending::OutOfTime { is_idle: false })
    });
    let refusal = judged(Helpers { generators: vec![hangs], ..summing() }, &[], sum);
    assert!(matches!(refusal, Err(Refusal::Flawed(Flaw::Broken(it))) if it.helper == "generator"));
    assert_eq!(RUNS.load(SeqCst), 2);
}

#[test]
fn a_generator_that_ignores_its_seed_gives_no_verdict() {
    let generators = vec![generator(|_| "1\n5\n".into())];
    let refusal = judged(Helpers { generators, validators: Vec::new(), ..summing() }, &[], sum);
    assert!(
        matches!(refusal, Err(Refusal::Flawed(Flaw::ConstantGenerator(name))) if name == "generator")
    );
}

#[test]
fn two_files_with_one_input_must_agree_on_its_answer() {
    let judged =
        |other| judged(Helpers::default(), &[("1\n3\n", Some("3")), ("1\n3\n", Some(other))], sum);
    assert!(matches!(judged("4"), Err(Refusal::Flawed(Flaw::Contradiction(..)))));
    assert_eq!(judged("3 \n").unwrap().verdict(), Verdict::Accepted);
}

#[test]
fn a_references_prompt_is_refused_unless_a_given_answer_has_it() {
    let after = |words: &'static str| {
        move |input: &str| match input {
            "" => Attempt { output: words.into(), ..exiting(1, "EOFError") },
            _ => Attempt::printing(words.to_owned() + &sum(input).output),
        }
    };
    let judged = |words, given: &[_]| {
        let helpers = Helpers { references: vec![reference("a", after(words))], ..summing() };
        judged(helpers, given, after(words)).map(|it| it.verdict())
    };
    assert!(
        matches!(judged("개수: ", &[]), Err(Refusal::Flawed(Flaw::Prompt { prompt: it, .. })) if it == "개수:")
    );
    assert_eq!(judged("Sum: ", &[("1\n3\n", Some("Sum: 3"))]).unwrap(), Verdict::Accepted);
    for heading in ["Case 1: ", "Sums\n"] {
        assert_eq!(judged(heading, &[]).unwrap(), Verdict::Accepted);
    }
}

#[test]
fn a_solution_is_not_taken_for_a_validator() {
    let validator = Validator { helper: helper("mine", |job| sum(&job.input)), can_draw: false };
    let refusal = judged(Helpers { validators: vec![validator], ..summing() }, &[], sum);
    assert!(
        matches!(refusal, Err(Refusal::Flawed(Flaw::SolutionAsValidator(name))) if name == "mine")
    );
}

#[test]
fn a_reference_that_crashes_on_every_given_input_is_for_another_problem() {
    let strict = reference("a", |input| if is_list(input) { sum(input) } else { exiting(1, "") });
    let helpers = Helpers { references: vec![strict], validators: Vec::new(), ..summing() };
    let refusal = judged(helpers, &[("a grid\n", Some("1"))], sum);
    assert!(matches!(refusal, Err(Refusal::Flawed(Flaw::Broken(it))) if it.helper == "a"));
}

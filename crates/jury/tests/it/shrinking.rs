//! Each generator makes only large inputs, and each format needs another kind of move.

use std::collections::BTreeSet;

use super::*;

/// The counterexample to a program that is wrong just on the inputs that `fails` selects.
fn shrunk(
    make: fn(&mut Rng) -> String,
    is_legal: fn(&str) -> bool,
    fails: fn(&str) -> bool,
) -> String {
    let helpers = Helpers {
        references: vec![reference("correct", |_| Attempt::printing("right"))],
        generators: vec![generator(make)],
        validators: vec![validator(is_legal)],
        ..Helpers::default()
    };
    let program = |input: &str| {
        assert!(is_legal(input), "{input}");
        Attempt::printing(if fails(input) { "wrong" } else { "right" })
    };
    judged(helpers, &[], program).unwrap().findings.remove(0).input
}

#[test]
fn a_list_falls_with_its_count() {
    let repeats = |input: &str| rows(input)[1].windows(2).any(|it| it[0] == it[1]);
    assert_eq!(shrunk(list, is_list, repeats), "2\n1 1\n");
}

#[test]
fn a_grid_keeps_its_border_and_the_position_inside_it() {
    let make = |rng: &mut Rng| {
        let (height, width) = (rng.range(8..=10), rng.range(8..=10));
        let row =
            |y| line((0..width).map(|x| u64::from(x % (width - 1) == 0 || y % (height - 1) == 0)));
        line([height, width])
            + &line([height - 2, width - 2])
            + &String::from_iter((0..height).map(row))
    };
    let is_legal = |input: &str| {
        let [size, start, grid @ ..] = &rows(input)[..] else { return false };
        let (&[height, width], &[y, x]) = (&size[..], &start[..]) else { return false };
        let is_wall = |row: &Vec<i64>| row.iter().all(|&it| it == 1);
        let is_row =
            |row: &Vec<i64>| row.len() as i64 == width && row[0] == 1 && row.last() == Some(&1);
        grid.len() as i64 == height
            && grid.iter().all(is_row)
            && grid.first().into_iter().chain(grid.last()).all(is_wall)
            && grid.get(y as usize).and_then(|it| it.get(x as usize)) == Some(&0)
    };
    let is_in_corner =
        |input: &str| rows(input)[1].iter().zip(&rows(input)[0]).all(|it| it.0 + 2 == *it.1);
    assert_eq!(shrunk(make, is_legal, is_in_corner), "3 3\n1 1\n1 1 1\n1 0 1\n1 1 1\n");
}

#[test]
fn a_tree_loses_vertices_and_stays_a_tree() {
    let make = |rng: &mut Rng| {
        let mut labels = Vec::from_iter(1..=rng.range(15..=20));
        rng.shuffle(&mut labels);
        let edges = (1..labels.len()).map(|it| line([labels[it], labels[rng.index(it)]]));
        line([labels.len() as u64]) + &String::from_iter(edges)
    };
    let is_legal = |input: &str| {
        let [count, edges @ ..] = &rows(input)[..] else { return false };
        let mut reached = BTreeSet::from([1]);
        for edge in edges.iter().cycle().take(edges.len().pow(2)) {
            if edge.len() == 2 && edge.iter().any(|it| reached.contains(it)) {
                reached.extend(edge);
            }
        }
        *count == [edges.len() as i64 + 1] && reached.into_iter().eq(1..=count[0])
    };
    let forks = |input: &str| {
        let ends = rows(input)[1..].concat();
        ends.iter().any(|vertex| ends.iter().filter(|&it| it == vertex).count() == 3)
    };
    assert_eq!(rows(&shrunk(make, is_legal, forks))[0], [4]);
}

#[test]
fn one_test_of_many_is_left() {
    let make = |rng: &mut Rng| {
        line([9])
            + &String::from_iter((0..9).map(|_| {
                let count = rng.range(3..=9);
                line([count]) + &String::from_iter((0..count).map(|_| line([rng.range(1..=99), 7])))
            }))
    };
    let is_legal = |input: &str| {
        let (rows, mut next, mut tests) = (rows(input), 1, 0);
        while let Some(&[count @ 1..=9]) = rows.get(next).map(Vec::as_slice) {
            let pairs = rows.get(next + 1..next + 1 + count as usize);
            if !pairs.is_some_and(|it| {
                it.iter().all(|pair| pair.len() == 2 && pair[0] > 0 && pair[1] > 0)
            }) {
                return false;
            }
            (next, tests) = (next + 1 + count as usize, tests + 1);
        }
        next == rows.len() && tests > 0 && rows[0] == [tests]
    };
    let fails = |input: &str| rows(input).iter().any(|it| it.len() == 2 && it[0] == 42);
    assert_eq!(shrunk(make, is_legal, fails), "1\n1\n42 1\n");
}

#[test]
fn a_word_loses_letters_in_pairs() {
    let make = |rng: &mut Rng| {
        String::from_iter((0..20).map(|_| rng.pick(&["()", "(())", "(()())"]))) + "\n"
    };
    let is_legal = |input: &str| {
        let step =
            |depth: u32, letter| if letter == '(' { Some(depth + 1) } else { depth.checked_sub(1) };
        input.len() > 1 && input.trim_end().chars().try_fold(0, step) == Some(0)
    };
    assert_eq!(shrunk(make, is_legal, |it| it.contains("((")), "(())\n");
}

#[test]
fn an_overflow_and_a_short_array_are_found_beyond_the_generator() {
    let wraps =
        |input: &str| Attempt::printing((rows(input)[1].iter().sum::<i64>() as i32).to_string());
    let report = judged(summing(), &[], wraps).unwrap();
    assert!(report.rests_on_validator && rows(&report.findings[0].input)[0] == [3], "{report:?}");

    let is_short =
        |input: &str| if rows(input)[0][0] > 999 { exiting(1, "IndexError") } else { sum(input) };
    assert_eq!(rows(&judged(summing(), &[], is_short).unwrap().findings[0].input)[0], [1000]);
}

#[test]
fn given_inputs_are_varied_as_far_as_the_validator_allows() {
    let helpers = Helpers { generators: Vec::new(), ..summing() };
    let program =
        |input: &str| if rows(input)[0] == [1] { Attempt::printing("0") } else { sum(input) };
    let report = judged(helpers, &[("2\n5 6\n", None)], program).unwrap();
    assert_eq!(report.findings[0].input, "1\n1\n");
}

#[test]
fn without_a_validator_only_generated_inputs_are_used() {
    let helpers = Helpers { validators: Vec::new(), ..summing() };
    let program = |input: &str| {
        assert!(is_list(input) && rows(input)[0][0] >= 20, "{input}");
        Attempt::printing("0")
    };
    let finding = judged(helpers, &[], program).unwrap().findings.remove(0);
    assert!(!finding.is_smallest && rows(&finding.input)[0] == [20], "{finding:?}");
}

#[test]
fn lines_stay_as_the_generator_breaks_them_if_the_validator_reads_only_tokens() {
    fn is_legal(input: &str) -> bool {
        let (count, items) = input.trim().split_once(char::is_whitespace).unwrap_or_default();
        is_list(&format!("{count}\n{}\n", Vec::from_iter(items.split_whitespace()).join(" ")))
    }
    let short = |rng: &mut Rng| {
        let count = rng.range(1..=4);
        line([count]) + &line((0..count).map(|_| rng.range(1..=50)))
    };
    let helpers = || Helpers {
        references: vec![reference("correct", |_| Attempt::printing("right"))],
        generators: vec![generator(short)],
        validators: vec![validator(is_legal)],
        ..Helpers::default()
    };
    let by_lines = |input: &str| Attempt::printing(if is_list(input) { "right" } else { "" });
    assert_eq!(judged(helpers(), &[], by_lines).unwrap().findings, []);

    let wrong =
        |input: &str| Attempt::printing(if input.starts_with("1\n") { "right" } else { "" });
    assert_eq!(judged(helpers(), &[], wrong).unwrap().findings[0].input, "2\n1 1\n");
}

#[test]
fn a_program_that_reads_several_tests_by_lines_is_not_blamed() {
    fn is_legal(input: &str) -> bool {
        let mut tokens = input.split_whitespace().map(|it| it.parse::<usize>().unwrap_or(99));
        let tests = tokens.next().filter(|it| (1..=9).contains(it));
        let mut test = |_| {
            tokens
                .next()
                .is_some_and(|count| (1..=50).contains(&count) && tokens.nth(count - 1).is_some())
        };
        tests.is_some_and(|it| (0..it).all(&mut test)) && tokens.next().is_none()
    }
    let tests = |rng: &mut Rng| {
        let counts = Vec::from_iter((0..rng.range(1..=3)).map(|_| rng.range(1..=4)));
        let test = |&count: &u64| line([count]) + &line((0..count).map(|_| rng.range(0..=3)));
        line([counts.len() as u64]) + &String::from_iter(counts.iter().map(test))
    };
    let helpers = Helpers {
        references: vec![reference("correct", |_| Attempt::printing("true"))],
        generators: vec![generator(tests)],
        validators: vec![validator(is_legal)],
        ..Helpers::default()
    };
    let by_lines = |input: &str| {
        let is_test =
            |it: &[Vec<i64>]| matches!(it, [count, items] if *count == [items.len() as i64]);
        Attempt::printing(rows(input)[1..].chunks(2).all(is_test).to_string())
    };
    let report = judged(helpers, &[], by_lines).unwrap();
    assert_eq!((report.findings, report.supply), (Vec::new(), gridwalk_judge::Supply::Free));
}

#[test]
fn a_failure_that_stays_long_is_confirmed() {
    let input = line([5000]) + &line(1..=5000);
    let report = judged(Helpers::default(), &[(&input, Some("1"))], |_| Attempt::printing("0"));
    assert!(report.unwrap().findings[0].is_repeatable);
}

#[test]
fn a_list_that_nothing_counts_is_not_grown() {
    let is_legal = |input: &str| rows(input).iter().all(|it| it.len() == 1 && it[0] > 0);
    let helpers = Helpers {
        references: vec![reference("correct", |_| Attempt::printing("right"))],
        validators: vec![validator(is_legal)],
        ..Helpers::default()
    };
    let program =
        |input: &str| Attempt::printing(if input.lines().count() > 8 { "" } else { "right" });
    assert_eq!(judged(helpers, &[("3\n4\n5\n6\n", None)], program).unwrap().findings, []);
}

#[test]
fn values_reach_the_bounds_of_a_validator_that_cannot_draw() {
    let greatest = |input: &str, least: i64| {
        Attempt::printing(
            rows(input)[1].iter().fold(least, |one, &other| one.max(other)).to_string(),
        )
    };
    let helpers = Helpers {
        references: vec![reference("correct", move |it| greatest(it, i64::MIN))],
        generators: vec![generator(|rng| format!("3\n{} -2 4\n", rng.range(1..=50)))],
        validators: vec![validator(|input| {
            matches!(&rows(input)[..], [count, items] if *count == [items.len() as i64]
                && items.iter().all(|it| (-1000..=1000).contains(it)))
        })],
        ..Helpers::default()
    };
    let report = judged(helpers, &[], |it| greatest(it, -999)).unwrap();
    assert_eq!(report.findings[0].input, "1\n-1000\n");
}

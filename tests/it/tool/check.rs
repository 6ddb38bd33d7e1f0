//! `gridwalk check`.

use super::solve::EXAMPLES;
use crate::support::command::gridwalk;
use crate::support::lines;

/// The lines on which violations are reported.
fn violations(problem: &str, input: impl AsRef<[u8]>) -> Vec<u64> {
    let ran = gridwalk(&["check", problem], input);
    let lines: Vec<u64> =
        ran.stdout.lines().filter_map(|line| line.split(':').nth(1)?.parse().ok()).collect();
    assert_eq!(ran.status, i32::from(!lines.is_empty()), "{ran:?}");
    lines
}

#[test]
fn legal_inputs_with_either_line_end() {
    for (problem, input, _) in EXAMPLES {
        assert!(violations(problem, lines(input)).is_empty());
        assert!(violations(problem, lines(input).replace('\n', "\r\n")).is_empty());
    }
    assert!(
        violations("turtle", format!("1001\n{}", format!("{}\n", "F".repeat(500)).repeat(1001)))
            .is_empty()
    );
    assert!(violations("apple-snake", lines("100/1/100 100/1/10000 L")).is_empty());
}

#[test]
fn each_violation_has_its_line() {
    for (problem, input, expected) in [
        ("turtle", &*format!("3/{}/ff/F F", "F".repeat(501)), &[2, 3, 4][..]),
        ("turtle", "0", &[1]),
        ("turtle", "2/F//F/F", &[1, 3]),
        ("growing-snake", "0/3/0 L/200000001 R/5 D", &[1, 3, 4, 5]),
        ("growing-snake", "100000001/1/01 L", &[1, 3]),
        ("growing-snake", &format!("5/1001{}", "/1 L".repeat(1001)), &[2]),
        ("growing-snake", "3 /1/2  L", &[1]),
        ("growing-snake", "\u{FEFF}3/1/-2 L", &[3, 1]),
        ("growing-snake", "3", &[2]),
        ("growing-snake", "3/0/7", &[3]),
        ("apple-snake", "1/0/0", &[1, 3]),
        ("apple-snake", "5/4/1 1/2 2/2 2/6 1/3/2 R/2 D/10001 L", &[3, 5, 6, 9, 10, 8]),
        ("apple-snake", "5/2/2,2/1/2 D", &[2, 3]),
    ] {
        assert_eq!(violations(problem, lines(input)), expected, "{input}");
    }
    assert_eq!(violations("growing-snake", "3\n0"), [2]);
    assert_eq!(violations("turtle", ""), [1]);
    assert_eq!(violations("turtle", b"\xFF\xFE1\0\n\0F\0\n\0"), [1]);
    assert_eq!(violations("growing-snake", "예제 입력 1\n3\n1\n2 L\n"), [1]);
    let said = |input: String| gridwalk(&["check", "turtle"], input).stdout;
    assert!(said(format!("1\n{}X\n", "F".repeat(300))).contains("found 'X'"));
    assert!(said("1\u{A0}\nF\n".into()).contains(r"not plain ASCII, \u{a0}"));
    assert_eq!(violations("turtle", format!("1\n{}", "F".repeat(2 << 20))), [2]);
}

#[test]
fn a_pasted_case_is_read_as_solve_reads_it_and_each_cause_is_reported_once() {
    for (problem, input, causes) in [
        (
            "apple-snake",
            "6\n1\n3 4\n2\n3 D\n15 L\n답 : 14",
            &["7: layout: text after the input"][..],
        ),
        ("apple-snake", "6\n1\n3 4\n2\n3 D\n15 L\n\n9\n", &["8: layout: text after the input"]),
        ("apple-snake", "6 1 3 4 2 3 D 15 L\n", &["1: layout: each count and each record needs"]),
        (
            "apple-snake",
            "6\n0\n2\n3 r\n15 r\n",
            &[
                "4: layout: a small letter in place of a capital (and on 1 later line)",
                "4: layout: a right turn is written D",
            ],
        ),
        (
            "growing-snake",
            "예제 입력 1\n\n3 \n2 \n2 L \n2 L => 9",
            &[
                "1: layout: text before",
                "3: layout: a space too many or too few (and on 2 later lines)",
                "6: layout: text after",
            ],
        ),
        (
            "growing-snake",
            "３\r0\r",
            &[
                "1: layout: a line ends in CR alone",
                r"1: layout: a character that is not plain ASCII, \u{ff13}",
            ],
        ),
        (
            "apple-snake",
            "3190번: 뱀\n6 # 보드 크기\n0\n// 방향\n1\n3 D ← 3초\n",
            &["1: layout: text before", "2: layout: a comment (and on 2 later lines)"],
        ),
        ("turtle", "입력: 1\nFF # 1\n", &["1: layout: text before", "2: layout: a comment"]),
        (
            "growing-snake",
            "1. 예제 입력\n3\n1\n2 L\n2. 예제 입력\n3\n1\n4 R\n",
            &["1: layout: text before", "5: layout: text after", "6: layout: a second input"],
        ),
        (
            "turtle",
            "```\n1\nF F\n```\n",
            &["1: layout: text before", "3: layout: a space", "4: layout: text after"],
        ),
    ] {
        assert_eq!(gridwalk(&["solve", problem], input).status, 0, "{input}");
        let ran = gridwalk(&["check", problem], input);
        let said: Vec<&str> =
            ran.stdout.lines().filter_map(|line| line.strip_prefix("<stdin>:")).collect();
        assert!(
            said.len() == causes.len()
                && said.iter().zip(causes).all(|(line, it)| line.starts_with(it)),
            "{ran:?}"
        );
        assert!(
            ran.status == 1 && ran.stdout.contains("The values themselves are legal"),
            "{ran:?}"
        );
    }
}

#[test]
fn values_are_not_called_legal_unless_they_are() {
    for (input, words) in [
        ("101 \n0\n1\n3 D\n", "1: value: the board's size N is 101"),
        ("6\n0\n1\n1,000,000 D\n", "4: value: write numbers without separators"),
        ("1\nFFLF\n", "value: this is an input of another problem, turtle"),
    ] {
        let ran = gridwalk(&["check", "apple-snake"], input);
        assert!(ran.stdout.contains(words) && ran.stdout.matches("value").count() == 1, "{ran:?}");
    }
}

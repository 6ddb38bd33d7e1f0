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
        ("turtle", "2/F//F/F", &[3, 1]),
        ("growing-snake", "0/3/0 L/200000001 R/5 D", &[1, 3, 4, 5]),
        ("growing-snake", "100000001/1/01 L", &[1, 3]),
        ("growing-snake", &format!("5/1001{}", "/1 L".repeat(1001)), &[2]),
        ("growing-snake", "3 /1/2  L", &[1, 3]),
        ("growing-snake", "\u{FEFF}3/1/-2 L", &[1, 3, 3]),
        ("growing-snake", "3", &[2]),
        ("growing-snake", "3/0/7", &[3, 2]),
        ("apple-snake", "1/0/0", &[1, 3]),
        ("apple-snake", "5/4/1 1/2 2/2 2/6 1/3/2 R/2 D/10001 L", &[3, 5, 6, 8, 9, 10]),
        ("apple-snake", "5/2/2,2/1/2 D", &[3, 2]),
    ] {
        assert_eq!(violations(problem, lines(input)), expected, "{input}");
    }
    assert_eq!(violations("growing-snake", "3\n0"), [2]);
    assert_eq!(violations("turtle", ""), [1]);
    assert_eq!(violations("turtle", b"\xFF\xFE1\0\n\0F\0\n\0"), [1]);
    assert_eq!(violations("growing-snake", "예제 입력 1\n3\n1\n2 L\n"), [1]);
    let said = |input: String| gridwalk(&["check", "turtle"], input).stdout;
    assert!(said(format!("1\n{}X\n", "F".repeat(300))).contains("FX\""));
    assert!(said("1\u{A0}\nF\n".into()).contains(r"1\u{a0}"));
    assert_eq!(violations("turtle", format!("1\n{}", "F".repeat(2 << 20))), [2]);
}

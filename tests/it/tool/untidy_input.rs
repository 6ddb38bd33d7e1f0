//! Input as people really bring it.

use super::solve::{EXAMPLES, assert_answer};
use crate::support::command::gridwalk;
use crate::support::lines;

/// Every example, after `mangle`, has its answer; with a note if and only if `is_noted`.
#[track_caller]
fn assert_same_answers<T: AsRef<[u8]>>(is_noted: bool, mangle: impl Fn(&str) -> T) {
    for (problem, input, answer) in EXAMPLES {
        let ran = gridwalk(&["solve", problem], mangle(&lines(input)));
        assert_eq!((ran.status, &ran.stdout), (0, &lines(answer)), "{ran:?}");
        assert_eq!(ran.stderr.starts_with("note: "), is_noted, "{ran:?}");
    }
}

#[track_caller]
fn assert_error(problem: &str, input: &str, words: &str) {
    gridwalk(&["solve", problem], lines(input)).assert_refused(words);
}

#[test]
fn line_ends_and_spaces() {
    for ending in ["\r\n", "\r", "\n\n \n", " \t\n\t ", "\u{A0}\n\u{3000}", "\u{200B}\n\u{200B}"] {
        assert_same_answers(false, |text| text.replace('\n', ending));
    }
    for space in ["  \t", "\u{A0}", "\u{3000}", "\u{200B}", ",", ", "] {
        assert_same_answers(false, |text| text.replace(' ', space));
    }
    assert_same_answers(false, |text| text.trim_end().to_owned());
    assert_same_answers(false, |text| format!("{text}\x1A"));
    assert_same_answers(false, |text| format!("{}\x1A\r\n", text.trim_end()));
}

#[test]
fn encodings() {
    assert_same_answers(false, |text| format!("\u{FEFF}{text}"));
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = |text: String| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        assert_same_answers(false, |text| utf16(format!("\u{FEFF}{}", text.replace('\n', "\r\n"))));
        assert_same_answers(true, |text| utf16(format!("\u{FEFF}예제 🐍\n{text}")));
    }
}

#[test]
fn other_letters() {
    let wide = |it: char| {
        if it.is_ascii_graphic() { char::from_u32(it as u32 + 0xFEE0).unwrap() } else { it }
    };
    assert_same_answers(false, |text| text.chars().map(wide).collect::<String>());
    assert_same_answers(false, |text| text.to_lowercase());
    assert_same_answers(false, |text| text.to_lowercase().chars().map(wide).collect::<String>());
    assert_same_answers(false, |text| text.replace('D', "R"));
    assert_same_answers(false, |text| text.replace('F', " F "));
}

#[test]
fn a_snake_on_one_line() {
    for (problem, input, answer) in &EXAMPLES[2..] {
        assert_answer(problem, &input.replace('/', " "), answer);
    }
}

#[test]
fn text_around_the_input() {
    let cp949 = b"\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1 \xBA\xB9\xBB\xE7\r\n";
    for heading in ["예제 입력 1 복사\n".as_bytes(), cp949, b"Sample Input 1\n\n", b"```text\n"]
    {
        assert_same_answers(true, |text| [heading, text.as_bytes()].concat());
    }
    for remark in ["=> 899999997\n", "7\n", "```\n", "예제 출력 1\n9\n", "Bye\n"] {
        assert_same_answers(true, |text| format!("{text}{remark}"));
    }
}

#[test]
fn a_blogs_titles_labels_and_comments() {
    for before in [
        "3190번: 뱀\n",
        "1. 예제 입력\n",
        "2) 반례\n",
        "문제: 3190\n",
        "입력: 1번\n",
        "입력: ",
        " 1. Input 2：",
    ] {
        assert_same_answers(true, |text| format!("{before}{text}"));
    }
    for comment in [" # 보드 크기\n", "// 1 L\n", " <- 2\n", "\t← F\r\n", "\n# 3 D\n"] {
        assert_same_answers(true, |text| text.replace('\n', comment));
    }
    let ran =
        gridwalk(&["solve", "3190"], "3190번: 뱀\n입력: 200\n1 # 사과\n1,100 # 1\n1\n150 D\n");
    let notes = [
        "skipped the text before line 2",
        "skipped the label at the start of line 2",
        "ignored the comments, of which the first is on line 3",
    ];
    assert_eq!(ran.stderr, notes.map(|it| format!("note: <stdin>: {it}\n")).concat());
    assert_eq!(ran.stdout, "350\n");
    assert_error("apple-snake", "6.5/0/1/3 D", "found '.'");
    assert_error("apple-snake", "6/1/7 # row/2/1/1 D", "(7, 2) is off the board");
}

#[test]
fn a_second_input_is_pointed_out_and_answers_are_not_taken_for_one() {
    for (problem, input, answer) in EXAMPLES {
        let (input, answer) = (lines(input), lines(answer));
        for between in ["", "\n", &format!("예제 출력 1\n{answer}2. 예제 입력\n"), &answer]
        {
            let ran = gridwalk(&["solve", problem], format!("{input}{between}{input}"));
            let line = 1 + input.lines().count() + between.lines().count();
            assert_eq!(ran.stdout, answer, "{ran:?}");
            assert!(
                ran.stderr.contains(&format!("second input starts on line {line},")),
                "{ran:?}"
            );
        }
        let ran = gridwalk(&["solve", problem], format!("{input}{answer}0\n0\n"));
        assert!(ran.stdout == answer && !ran.stderr.contains("second input"), "{ran:?}");
    }
}

#[test]
fn apples_that_do_not_count() {
    for (apple, words) in [("1 2", "listed twice, such as (1, 2)"), ("1 1", "(1, 1)")] {
        let ran = gridwalk(
            &["solve", "apple-snake"],
            lines(&format!("2/3/1 2/2 2/{apple}/4/1 D/2 D/3 D/4 D")),
        );
        assert!(ran.stdout == "6\n" && ran.stderr.contains(words), "{ran:?}");
    }
}

#[test]
fn wrong_counts_give_both_numbers() {
    for (problem, input, words) in [
        ("turtle", "3/F/F", "programs is given as 3, but the input holds 2"),
        ("turtle", "1/F/FL/R", "programs is given as 1, but the input holds 3"),
        ("turtle", "2/F/```", "programs is given as 2, but the input holds 1"),
        ("growing-snake", "3/3/2 L/4 L", "turns is given as 3, but the input holds 2"),
        ("growing-snake", "3/1/2 L/4 L/1 R", "turns is given as 1, but the input holds 3"),
        ("growing-snake", "3/20000000/2 L", "turns is given as 20000000, but the input holds 1"),
        ("apple-snake", "6/3/3 4/2 5/2/3 D/15 L", "apples is given as 3, but the input holds 2"),
        ("apple-snake", "6/5/3 4/1/30 D", "apples is given as 5, but the input holds 1"),
        ("apple-snake", "6/1/3 4/2 5/5 3/1/3 D", "apples is given as 1, but the input holds 3"),
        ("apple-snake", "6/0/3 4/0", "apples is given as 0, but the input holds 1"),
        ("apple-snake", "6/2/3 4/0", "apples is given as 2, but the input holds 1"),
        ("apple-snake", "6/2/3 4", "apples is given as 2, but the input holds 1"),
        ("apple-snake", "6/1/3 4/2/3 D", "turns is given as 2, but the input holds 1"),
        ("apple-snake", "6/1/3 4/2", "turns is given as 2, but the input holds 0"),
        ("apple-snake", "6/0/1/3 D/4 L", "turns is given as 1, but the input holds 2"),
        ("apple-snake", "6/1/2 2/0/3 D/4 L", "turns is given as 0, but the input holds 2"),
    ] {
        assert_error(problem, input, words);
    }
}

#[test]
fn digit_separators() {
    assert_error("growing-snake", "100,000,000/0", "without separators");
    assert_error("growing-snake", "5000/1/1,000 L", "without separators");
    for apple in ["1,000 5", "5 1,000", "1,000,5", "5,100,000"] {
        assert_error("apple-snake", &format!("2000/1/{apple}/0"), "without separators");
    }
    assert_answer("apple-snake", "200/2/1,100/2,1/1/150, D", "350");
}

#[test]
fn impossible_values() {
    assert_error("apple-snake", "6/0/2/3 D/3 L", "times count from the start");
    assert_error("growing-snake", "3/1/0 L", "must be at least 1");
    assert_error("growing-snake", "-3/0", "must be at least 0");
    assert_error("apple-snake", "6/1/-1 2/0", "must be at least");
    assert_error("apple-snake", "6/1/7 2/1/1 D", "(7, 2) is off the board");
    assert_error("apple-snake", "6/1/0 2/1/1 D", "(0, 2) is off the board");
    assert_error("growing-snake", "3/1/2 D", "expected a side (L or R), found 'D'");
    assert_error("apple-snake", "6/0/1/2 X", "expected a side (L or D), found 'X'");
    assert_error("turtle", "1/FFXF", "found 'X'");
    assert_error("turtle", "2 FLF FF", "expected a line break");
    assert_error("growing-snake", "100 000 000/0", "without separators");
    assert_error("growing-snake", "1e8/0", "expected the board's reach L, found 'e'");
    assert_error("growing-snake", "3/1/1.5 L", "expected a turn's time t, found '.'");
    assert_error("growing-snake", "3/2/1 L/예제 출력 1", "given as 2, but the input holds 1");
    for problem in ["turtle", "growing-snake", "apple-snake"] {
        gridwalk(&["solve", problem], "").assert_refused("empty");
    }
}

#[test]
fn another_problems_input_is_named() {
    let more = [
        ("apple-snake", "2/0/1/1 D", ""),
        ("growing-snake", "1/0", ""),
        ("growing-snake", "0/0", ""),
        ("apple-snake", "```/2/0/1/1 D/```", ""),
    ];
    for (meant, input, _) in EXAMPLES.iter().chain(&more) {
        for problem in ["turtle", "growing-snake", "apple-snake"].iter().filter(|&it| it != meant) {
            let ran = gridwalk(&["solve", problem], lines(input));
            ran.assert_refused(&format!("another problem, {meant}"));
            assert_eq!(ran.stdout, "");
        }
    }
}

#[test]
fn an_error_shows_its_place_safely_and_keeps_earlier_answers() {
    let ran = gridwalk(
        &["solve", "turtle"],
        format!("2\nFLF\n{}\x1B[2J{}\n", "F".repeat(900), "B".repeat(900)),
    );
    assert_eq!((ran.status, &*ran.stdout), (2, "1\n"));
    let expected = r"error: expected the letters F, B, L or R, found '\u{1b}'
 --> <stdin>:3:901
  |
3 | ...FFFFFFFFFFFFFFFFFFFFFFFFFFFFF\u{1b}[2JBBBBBBBBBBBBBBBBBBBB...
  |                                 ^
";
    assert_eq!(ran.stderr, expected);
}

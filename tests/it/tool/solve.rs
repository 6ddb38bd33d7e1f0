//! `gridwalk solve` on tidy input.

use serde_json::json;

use crate::support::command::gridwalk;
use crate::support::lines;

pub const EXAMPLES: &[(&str, &str, &str)] = &[
    ("turtle", "3/FFLF/FFRRFF/FFFBBBRFFFBBB", "2/0/9"),
    ("turtle", "1/FLFRFLBRBLB", "4"),
    ("growing-snake", "3/4/2 L/2 L/1 L/5 R", "7"),
    ("growing-snake", "3/3/2 L/4 L/4 R", "6"),
    (
        "growing-snake",
        "100000000/5/100000000 L/100000000 L/200000000 L/199999999 L/199999999 L",
        "899999997",
    ),
    ("apple-snake", "6/3/3 4/2 5/5 3/3/3 D/15 L/17 D", "9"),
    ("apple-snake", "10/4/1 2/1 3/1 4/1 5/4/8 D/10 D/11 D/13 L", "21"),
    ("apple-snake", "10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L", "13"),
];

#[track_caller]
pub fn assert_answer(problem: &str, input: &str, answer: &str) {
    let ran = gridwalk(&["solve", problem], lines(input));
    assert_eq!((ran.status, ran.stdout, ran.stderr), (0, lines(answer), String::new()), "{input}");
}

#[test]
fn the_examples() {
    EXAMPLES.iter().for_each(|(problem, input, answer)| assert_answer(problem, input, answer));
}

#[test]
fn problems_have_numbers_too() {
    assert_answer("8911", "1/FLF", "1");
    assert_answer("10875", "1/0", "2");
    assert_answer("3190", "2/0/1/1 D", "3");
}

#[test]
fn the_edges_of_our_own_range() {
    assert_answer("growing-snake", "0/0", "1");
    assert_answer("apple-snake", "1/0/0", "1");
    assert_answer(
        "growing-snake",
        "1000000000000000000/1/1000000000000000000 L",
        "2000000000000000001",
    );
    assert_eq!(gridwalk(&["solve", "turtle"], "0\n").stdout, "");
    for (problem, input, limit) in [
        ("growing-snake", "1000000000000000001/0", "1000000000000000000"),
        ("growing-snake", "5/1/1000000000000000001 L", "1000000000000000000"),
        ("growing-snake", "5/20000001", "20000000"),
        ("apple-snake", "5/20000001", "20000000"),
        ("apple-snake", "5/0/20000001", "20000000"),
    ] {
        gridwalk(&["solve", problem], lines(input)).assert_refused(&format!("limit of {limit}\n"));
    }
}

#[test]
fn input_longer_than_a_buffer_is_read_whole() {
    let program = format!("{}R{}", "F".repeat(3_000_000), "F".repeat(2_000_000));
    assert_answer("turtle", &format!("2/{program}/FLF"), "6000000000000/1");
    let stairs = "/1 L/1 R".repeat(200_000);
    assert_answer("growing-snake", &format!("300000/400000{stairs}"), "500001");
}

#[test]
fn json_says_how_it_came_about() {
    let solve = |problem, input| gridwalk(&["solve", problem, "--json"], lines(input)).json_lines();
    assert_eq!(
        solve("turtle", "2/F/FFLF")[1],
        json!({
            "schema": 1, "problem": "turtle", "program": 2, "answer": "2", "width": "1", "height": "2",
            "bounds": { "min": { "x": "-1", "y": "0" }, "max": { "x": "0", "y": "2" } },
            "position": { "x": "-1", "y": "2" }, "heading": "west",
        })
    );
    assert_eq!(
        solve("apple-snake", EXAMPLES[7].1),
        [json!({
            "schema": 1, "problem": "apple-snake", "answer": "13", "cause": "body",
            "cell": { "row": "1", "column": "8" }, "heading": "north", "length": "6",
            "apples_eaten": 5, "turns_taken": 3, "entered_at": "7",
        })]
    );
    let wall = &solve("growing-snake", "1/0")[0];
    assert_eq!(
        (&wall["cause"], &wall["cell"], &wall["entered_at"]),
        (&json!("wall"), &json!({ "x": "2", "y": "0" }), &json!(null))
    );
}

/// A file is split between threads, and a pipe is not, so the two must agree in everything.
#[test]
fn a_long_file_is_answered_as_a_pipe_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("input");
    let letter = |index: usize| b"FBLRFfRF"[(index * index / 7 + index / 1000) % 8] as char;
    // Lines of 127 bytes put a line end at every place near a chunk's end, sooner or later.
    for (length, count, ending) in
        [(125, 135_000, "\r\n"), (126, 135_000, "\n"), (900_000, 4, "\n")]
    {
        let line = |line: usize| {
            (0..length).map(|place| letter(line * 131 + place)).collect::<String>() + ending
        };
        let body: String = (0..count).map(line).collect();
        let (start, rest) = body.split_at(3_000_000);
        for text in [
            format!("{count}{ending}{body}"),
            format!("{}{ending}{body}", count / 2),
            format!("{}{ending}{body}", count + 1),
            format!("{count}{ending}{start} {rest}```"),
            format!("{count}{ending}{start}\n\n{rest}"),
            format!("{count}{ending}{start}?{rest}"),
        ] {
            std::fs::write(&path, &text).unwrap();
            let (file, pipe) = (
                gridwalk(&["solve", "turtle", path.to_str().unwrap()], ""),
                gridwalk(&["solve", "turtle"], &text),
            );
            assert!(file.stdout == pipe.stdout && file.status == pipe.status);
            assert_eq!(file.stderr.replace(path.to_str().unwrap(), "<stdin>"), pipe.stderr);
        }
    }
}

//! Tells inputs from answers by their paths, which have `/` between their parts.
//!
//! One rule covers every layout: the word `in` or `input` marks an input, and its answer has the same
//! path with `out`, `output`, `ans` or `answer` for that word. The Korean words count too.

use std::collections::BTreeSet;
use std::ops::Range;

const INPUT_MARKS: [&str; 3] = ["in", "input", "입력"];
const ANSWER_MARKS: [&str; 6] = ["ans", "answer", "out", "output", "정답", "출력"];
const TEXT_EXTENSIONS: [&str; 2] = ["txt", "dat"];
/// An ICPC package has other inputs too, which are illegal on purpose.
const PACKAGE_GROUPS: [&str; 2] = ["/data/sample/", "/data/secret/"];

/// Each with testcase.ac's name for its role. A `sol` or a `main` may be the learner's own.
const USUAL_NAMES: [(&str, &str); 6] = [
    ("ref", "correct"),
    ("reference", "correct"),
    ("gen", "generator"),
    ("generate", "generator"),
    ("val", "validator"),
    ("validate", "validator"),
];

const LITTER: &[&str] = &[
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "CMakeFiles",
    "Thumbs.db",
    "desktop.ini",
];

#[derive(Debug, Default, PartialEq)]
pub struct Pairing<'a> {
    /// Each input with its answer.
    pub cases: Vec<(&'a str, &'a str)>,
    pub lone_inputs: Vec<&'a str>,
    pub lone_answers: Vec<&'a str>,
}

pub fn pair(paths: &BTreeSet<String>) -> Pairing<'_> {
    let is_grouped = |path: &str| PACKAGE_GROUPS.iter().any(|it| format!("/{path}").contains(it));
    let is_package = paths.iter().any(|it| is_grouped(it));
    let texts = paths.iter().filter(|it| is_text(it) && (!is_package || is_grouped(it)));
    let (inputs, answers): (Vec<&str>, Vec<&str>) =
        texts.map(String::as_str).filter(|it| !marks(it).is_empty()).partition(|it| is_input(it));

    // The last mark alone is tried first, since `zoom-in.in` and `zoom-out.in` are two inputs.
    let keys = |path| [masked(path, 1), masked(path, usize::MAX)];
    let keyed: BTreeSet<(String, &str)> =
        answers.iter().flat_map(|&it| keys(it).map(|key| (key, it))).collect();
    let mut unused: BTreeSet<&str> = answers.into_iter().collect();
    let mut pairing = Pairing::default();
    for input in inputs {
        let matching = |key: String| {
            let from_key = keyed.range((key.clone(), "")..);
            from_key.take_while(|it| it.0 == key).map(|it| it.1).collect::<Vec<_>>()
        };
        let found = keys(input).map(matching).into_iter().find(|it| !it.is_empty());
        match found {
            // `.ans` sorts before `.out`, which beside it is some program's own output.
            Some(answers) => {
                pairing.cases.push((input, answers[0]));
                answers.iter().for_each(|it| _ = unused.remove(it));
            }
            None => pairing.lone_inputs.push(input),
        }
    }
    Pairing { lone_answers: unused.into_iter().collect(), ..pairing }
}

/// Whether a program's file name gives it the role that testcase.ac marks with `start`. The usual names
/// of a stress test count too.
pub fn has_role(name: &str, start: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name);
    name.starts_with(start) || USUAL_NAMES.contains(&(stem, start))
}

/// Hidden files, and what systems and tools leave behind.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || LITTER.contains(&name)
}

/// As a contest would give it, with a line feed after every line.
pub fn tidied(text: &str) -> String {
    text.lines().flat_map(|line| [line, "\n"]).collect()
}

/// Whether the path lies in a package's own checker.
pub fn is_checker(path: &str) -> bool {
    path.split('/').any(|it| ["output_validator", "output_validators"].contains(&it))
}

fn is_text(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').is_none_or(|(_, extension)| {
        is_mark(extension)
            || is_among(&TEXT_EXTENSIONS, extension)
            || extension.starts_with(|it: char| it.is_ascii_digit())
    })
}

fn is_input(path: &str) -> bool {
    marks(path).pop().is_some_and(|last| is_among(&INPUT_MARKS, &path[last]))
}

/// A mark is a folder's whole name, or a run of letters in the file's name.
fn marks(path: &str) -> Vec<Range<usize>> {
    let (folders, name) = path.split_at(path.rfind('/').map_or(0, |it| it + 1));
    let words = folders.split('/').chain(name.split(|it: char| !it.is_alphabetic()));
    let place = |word: &str| {
        let start = word.as_ptr().addr() - path.as_ptr().addr();
        start..start + word.len()
    };
    words.filter(|it| is_mark(it)).map(place).collect()
}

/// The path with a NUL, which no name holds, for each of its last `count` marks.
fn masked(path: &str, count: usize) -> String {
    let mut masked = path.to_owned();
    marks(path).into_iter().rev().take(count).for_each(|mark| masked.replace_range(mark, "\0"));
    masked
}

fn is_mark(word: &str) -> bool {
    is_among(&INPUT_MARKS, word) || is_among(&ANSWER_MARKS, word)
}

fn is_among(words: &[&str], word: &str) -> bool {
    words.iter().any(|it| it.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paths(list: &str) -> BTreeSet<String> {
        list.split_whitespace().map(String::from).collect()
    }

    #[test]
    fn each_layout_pairs_an_input_with_its_answer() {
        for (input, answer, others) in [
            ("sample-1.in", "sample-1.out", "main.cpp README.txt check-input.py"),
            ("a.in", "a.ans", "a.out"),
            ("INPUT1.TXT", "OUTPUT1.TXT", ""),
            ("예제_입력1.txt", "예제_출력1.txt", ""),
            ("in.2810.1.txt", "out.2810.1.txt", ""),
            ("coci.in.1a", "coci.out.1a", ""),
            ("in/01.txt", "out/01.txt", "inputs-old/01.txt"),
            ("input/input00.txt", "output/output00.txt", ""),
            ("p/data/secret/g/1.in", "p/data/secret/g/1.ans", "p/data/invalid_input/1.in"),
        ] {
            let paths = paths(&format!("{input} {answer} {others}"));
            assert_eq!(
                pair(&paths),
                Pairing { cases: vec![(input, answer)], ..Pairing::default() }
            );
        }
    }

    #[test]
    fn a_mark_inside_a_name_confuses_no_pair() {
        let paths = paths("zoom-in.in zoom-in.out zoom-out.in zoom-out.out 3.in 4.out");
        let cases = vec![("zoom-in.in", "zoom-in.out"), ("zoom-out.in", "zoom-out.out")];
        let expected = Pairing { cases, lone_inputs: vec!["3.in"], lone_answers: vec!["4.out"] };
        assert_eq!(pair(&paths), expected);
    }
}

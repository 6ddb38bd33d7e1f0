//! The Baekjoon numbers that a source's path or text may name.

use std::ops::RangeInclusive;
use std::path::Path;

use gridwalk_render::report::Clue;
use unicode_normalization::UnicodeNormalization;

const NUMBERS: RangeInclusive<u32> = 1000..=99_999;
const YEARS: RangeInclusive<u32> = 2010..=2039;
const BAEKJOON: [&str; 7] = ["boj", "baekjoon", "baekjun", "backjoon", "백준", "acmicpc", "noj.am"];
/// These number their problems too.
const OTHER_SITES: [&str; 10] = [
    "swea",
    "swexpert",
    "programmers",
    "프로그래머스",
    "leetcode",
    "codeup",
    "jungol",
    "정올",
    "codeforces",
    "softeer",
];
/// A heading comment lies within so many lines.
const HEADING_LINES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Guess {
    pub number: u32,
    pub clue: Clue,
    /// Whether it can hardly be anything else, such as a year or another site's number.
    pub is_sure: bool,
}

/// The file's own name counts most, then a line of its text that names the site, and then its folders
/// from the nearest.
pub fn guesses(path: &Path, text: &str) -> Vec<Guess> {
    let names =
        path.iter().rev().map(|it| it.to_string_lossy().nfc().collect::<String>().to_lowercase());
    let names = Vec::from_iter(names);
    let mentions = |name: &str, words: &[&str]| words.iter().any(|it| name.contains(it));
    let site = names.iter().find(|it| mentions(it, &BAEKJOON) || mentions(it, &OTHER_SITES));
    if site.is_some_and(|it| mentions(it, &OTHER_SITES) && !mentions(it, &BAEKJOON)) {
        return Vec::new();
    }
    let in_name = |(depth, name): (usize, &String)| {
        let is_bare =
            |number: u32| depth == 0 && name.split('.').next() == Some(&number.to_string());
        let is_sure = move |number| {
            is_bare(number) || site.is_some() && (depth == 0 || !YEARS.contains(&number))
        };
        Vec::from_iter(numbers(name).map(|number| Guess {
            number,
            clue: Clue::Path,
            is_sure: is_sure(number),
        }))
    };
    let lines = text
        .lines()
        .take(HEADING_LINES)
        .map(str::to_lowercase)
        .filter(|it| mentions(it, &BAEKJOON));
    let in_text = lines.flat_map(|it| Vec::from_iter(numbers(&it)));
    let in_text =
        in_text.map(|number| Guess { number, clue: Clue::Text, is_sure: !YEARS.contains(&number) });
    let mut guesses = Vec::from_iter(names.iter().enumerate().map(in_name));
    guesses.insert(guesses.len().min(1), in_text.collect());
    guesses.concat()
}

/// A number that a hyphen joins to another is part of a date, a range or a student's number.
fn numbers(text: &str) -> impl Iterator<Item = u32> {
    let runs = text.split(|it: char| !it.is_ascii_digit() && it != '-');
    runs.filter_map(|it| it.trim_matches('-').parse().ok()).filter(|it| NUMBERS.contains(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_number_comes_first_and_is_sure_only_with_a_sign_of_the_site() {
        for (path, text, expected) in [
            ("백준/Gold/14503. 로봇 청소기/로봇 청소기.py", "", &[(14503, true)][..]),
            ("study/2023/1158.py", "", &[(1158, true), (2023, false)]),
            ("boj/2023/week1/a.py", "# acmicpc.net/problem/2240", &[(2240, true), (2023, false)]),
            ("Main_01806.java", "int[] a = new int[1000];", &[(1806, false)]),
            ("boj/swea/1954.py", "", &[]),
            ("2021-1234/20231908.py", "", &[]),
        ] {
            let guesses =
                guesses(path.as_ref(), text).into_iter().map(|it| (it.number, it.is_sure));
            assert_eq!(Vec::from_iter(guesses), expected, "{path}");
        }
    }
}

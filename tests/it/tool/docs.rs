//! The examples in the READMEs and the manual: each `console` block is run, and its output compared.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::command::BINARY;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = [root.to_owned(), root.join("docs")]
        .into_iter()
        .flat_map(|folder| folder.read_dir().unwrap());
    files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .collect()
}

/// Only times and memory depend on the machine, and they stand in the lines that say `MB`.
fn comparable(line: &str) -> String {
    if line.contains(" MB") {
        line.replace(|it: char| it.is_ascii_digit() || it == ' ', "")
    } else {
        line.trim_end().into()
    }
}

/// A line of `...` in `expected` stands for any number of lines.
fn matches(expected: &[String], actual: &[String]) -> bool {
    match expected {
        [] => actual.is_empty(),
        [dots, rest @ ..] if dots == "..." => {
            (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..]))
        }
        [line, rest @ ..] => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

#[test]
#[ignore = "needs sh, g++, a JDK and Python"]
fn every_example_prints_what_it_shows() {
    let mut count = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(
            page.ancestors().find(|it| it.join("Cargo.toml").exists()).unwrap().join("examples"),
            folder.path().join("examples"),
        )
        .unwrap();
        let text = std::fs::read_to_string(&page).unwrap();
        let blocks = text.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Command::new("sh");
            shell.args([
                "-c",
                &format!("gridwalk() {{ \"$0\" \"$@\"; }}; exec 2>&1; {line}"),
                BINARY,
            ]);
            let output = shell
                .current_dir(&folder)
                .env("GRIDWALK_LOCALE", "en")
                .env("COLUMNS", "80")
                .env("NO_COLOR", "1")
                .env("XDG_DATA_HOME", folder.path())
                .output();
            let printed = String::from_utf8(output.unwrap().stdout).unwrap();
            let [expected, actual] =
                [shown, &printed].map(|text| text.lines().map(comparable).collect::<Vec<_>>());
            assert!(matches(&expected, &actual), "{}: `{line}` printed\n{printed}", page.display());
            count += 1;
        }
    }
    assert!(count > 15);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|it| !it.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let holds =
                target.exists() && (anchor.is_empty() || anchors(&target).contains(&anchor.into()));
            assert!(holds, "{}: {link}", page.display());
        }
    }
}

fn anchors(page: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(page).unwrap().to_lowercase();
    let headings = text.lines().filter_map(|line| Some(line.strip_prefix('#')?.split_once(' ')?.1));
    headings
        .map(|it| it.replace(' ', "-").replace(|it: char| !it.is_alphanumeric() && it != '-', ""))
        .collect()
}

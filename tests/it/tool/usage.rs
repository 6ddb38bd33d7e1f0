//! What holds for every command: help, exit statuses, and streams that fail.

use std::io::Write;
use std::process::Stdio;

use crate::support::command::{command, gridwalk};

#[test]
fn plain_snake_tells_the_two_apart() {
    let ran = gridwalk(&["solve", "snake"], "");
    ran.assert_refused("growing-snake (10875)");
    ran.assert_refused("apple-snake (3190)");
}

#[test]
fn bad_usage_is_explained_on_standard_error() {
    for (arguments, words) in [
        (&[][..], "name a command"),
        (&["slove"], "Did you mean solve"),
        (&["solve"], "missing: <PROBLEM>"),
        (&["solve", "turtle", "--jsn"], "Did you mean --json"),
        (&["solve", "turtle", "--json", "--json"], "more than once"),
        (&["solve", "turtle", "--locale", "fr"], "en, ko"),
        (&["solve", "turtle", "--locale"], "needs a value"),
        (&["solve", "\x1B[2J"], "8911"),
        (&["solve", "turtle", "no such file"], "cannot read no such file"),
        (&["solve", "turtle", "src"], "cannot read src"),
        (&["check", "turtle", "src"], "cannot read src"),
    ] {
        let ran = gridwalk(arguments, "");
        ran.assert_refused(words);
        assert!(ran.stdout.is_empty() && !ran.stderr.contains('\x1B'));
    }
}

#[test]
fn problems_states_one_or_all() {
    let (all, one) =
        (gridwalk(&["problems"], "").stdout, gridwalk(&["problems", "3190"], "").stdout);
    assert!(all.contains(&one) && all.contains("turtle (8911)") && !one.contains("turtle"));
    assert!(one.contains("The answer is 9."));
}

#[test]
fn completions_offer_the_problems() {
    for shell in ["bash", "zsh"] {
        assert!(gridwalk(&["completions", shell], "").stdout.contains("growing-snake"));
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut child = command(&["solve", "turtle"])
        .stdin(Stdio::piped())
        .stdout(writer)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(b"1\nF\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in
        [&["solve", "turtle", "examples/inputs/turtle.txt"][..], &["problems"], &["--help"]]
    {
        let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let output = command(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("no space left"));
    }
}

//! The pages, in a real browser. The tests themselves are in `tests/browser`.

use std::process::Command;

use crate::support::command::BINARY;

fn run_in_browser(file: &str) {
    let mut node = Command::new("node");
    node.args(["--test", file]).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser"));
    let output = node.env("GRIDWALK", BINARY).output().expect("node is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/browser"]
fn the_replay_page() {
    run_in_browser("replay.test.js");
}

#[test]
#[ignore = "needs g++, Chromium, Node and `npm ci` in tests/browser"]
fn the_report_page() {
    run_in_browser("report.test.js");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/browser"]
fn the_wheel_and_fingers() {
    run_in_browser("gestures.test.js");
}

#[test]
#[ignore = "needs Firefox, Chromium, Node and `npm ci` in tests/browser"]
fn the_replay_in_firefox() {
    run_in_browser("firefox.test.js");
}

#[test]
#[ignore = "needs the built site, Chromium, Node and `npm ci` in tests/browser"]
fn the_site_plays() {
    run_in_browser("site-play.test.js");
}

#[test]
#[ignore = "needs the built site, Chromium, Node and `npm ci` in tests/browser"]
fn the_site_keeps_what_is_typed() {
    run_in_browser("site-typing.test.js");
}

#[test]
#[ignore = "needs the built site, Chromium, Node and `npm ci` in tests/browser"]
fn the_site_keeps_drafts_and_opens_links() {
    run_in_browser("site-drafts.test.js");
}

#[test]
#[ignore = "needs the built site, Python, Chromium, Node and `npm ci` in tests/browser"]
fn the_site_judges() {
    run_in_browser("site-judge.test.js");
}

#[test]
#[ignore = "needs the built site, Chromium, Node and `npm ci` in tests/browser"]
fn the_site_fits_a_phone() {
    run_in_browser("site-phone.test.js");
}

#[test]
#[ignore = "needs the built site, Python, Chromium, Node and `npm ci` in tests/browser"]
fn the_site_says_what_is_true_and_what_to_do_next() {
    run_in_browser("site-messages.test.js");
}

#[test]
#[ignore = "needs the built site, Chromium, Node and `npm ci` in tests/browser"]
fn the_site_blames_no_right_program() {
    run_in_browser("site-sandbox.test.js");
}

#[test]
#[ignore = "needs the built site, Python, Chromium, Node and `npm ci` in tests/browser"]
fn the_site_agrees_with_the_command_line() {
    run_in_browser("site-parity.test.js");
}

#[test]
#[ignore = "needs the built site, Python, Chromium, Node and `npm ci` in tests/browser"]
fn the_site_takes_any_problem() {
    run_in_browser("site-own-problem.test.js");
}

#[test]
#[ignore = "needs the built site, Firefox, WebKitWebDriver, Xvfb, Chromium, Node and `npm ci` in tests/browser"]
fn the_site_does_its_main_jobs_in_firefox_and_webkit() {
    run_in_browser("site-other-browsers.test.js");
}

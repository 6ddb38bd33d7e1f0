//! The catalogue: complete in both languages, and chosen as documented.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use gridwalk_render::text::columns;
use gridwalk_render::words::Locale;

use crate::support::command::{command, finish, gridwalk};

/// Each message's key, with the variables that it uses.
fn messages(locale: Locale) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut messages, mut key) = (BTreeMap::new(), "");
    for line in locale.catalogue().lines() {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            key = line.split(' ').next().unwrap();
            assert!(locale.has(key), "{key} does not parse");
            assert!(messages.insert(key, BTreeSet::new()).is_none(), "{key} is there twice");
        }
        let variables = line.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
        messages.entry(key).and_modify(|known| known.extend(variables));
    }
    messages
}

fn source_text(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() { source_text(path) } else { std::fs::read_to_string(path).unwrap() }
    };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn both_languages_have_every_message_with_the_same_variables() {
    let (english, korean) = (messages(Locale::English), messages(Locale::Korean));
    for key in english.keys().chain(korean.keys()) {
        assert_eq!(english.get(key), korean.get(key), "{key}");
    }
}

#[test]
fn every_message_that_the_source_names_exists() {
    let folders = ["src", "crates/render/src", "crates/guide/src", "crates/wasm/src"]
        .map(|it| Path::new(env!("CARGO_MANIFEST_DIR")).join(it));
    let source: String = folders.map(|it| source_text(&it)).concat().split_whitespace().collect();
    let keys: Vec<&str> =
        source.split("say!(\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert!(keys.len() > 50);
    keys.iter().for_each(|key| assert!(Locale::English.has(key), "{key}"));
}

#[test]
fn the_site_has_just_the_messages_that_it_uses() {
    let folders =
        ["web/src", "crates/wasm/src", "crates/guide", "crates/render/src", "crates/render/assets"];
    let source = folders.map(|it| source_text(&Path::new(env!("CARGO_MANIFEST_DIR")).join(it)));
    let source = source.concat();
    let words = source.split(|it: char| !it.is_ascii_alphanumeric() && it != '-');
    let used: BTreeSet<_> = words.filter(|it| it.starts_with("site-")).collect();
    let written = messages(Locale::English).into_keys().filter(|it| it.starts_with("site-"));
    assert_eq!(used, written.collect());
}

#[test]
fn every_fact_about_a_line_has_a_message() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/locate/src");
    let source: String = source_text(&folder).split_whitespace().collect();
    let ids: Vec<&str> =
        source.split("Fact::new(\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert!(ids.len() > 15);
    ids.iter().for_each(|id| assert!(Locale::English.has(&format!("fact-{id}")), "{id}"));
}

/// A debug build panics on a missing message, so this also covers the keys made at run time.
#[test]
fn all_help_and_statements_come_in_korean_and_fit_the_terminal() {
    let help = gridwalk(&["--help"], "").stdout;
    let commands = help
        .lines()
        .skip_while(|&line| line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = commands
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    for arguments in names.map(|name| vec!["help", name]).chain([vec!["--help"], vec!["problems"]])
    {
        let ran = finish(command(&arguments).env("GRIDWALK_LOCALE", "ko"), "");
        assert!(ran.status == 0 && ran.stdout.contains("니다"), "{ran:?}");
        assert!(ran.stdout.lines().all(|line| columns(line) <= 80), "{}", ran.stdout);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_flag_beats_the_variable_which_beats_the_system() {
    for (flag, variable, system, is_korean) in [
        (None, "", "ko_KR.UTF-8", true),
        (None, "", "C", false),
        (None, "en", "ko_KR.UTF-8", false),
        (Some("--locale=ko"), "en", "en_US.UTF-8", true),
    ] {
        let mut command = command(&["solve", "turtle"]);
        command.args(flag).env_clear().env("GRIDWALK_LOCALE", variable).env("LANG", system);
        let ran = finish(&mut command, "2\nFLF\n");
        assert_eq!((ran.stderr.starts_with("오류"), &*ran.stdout), (is_korean, "1\n"), "{ran:?}");
    }
}

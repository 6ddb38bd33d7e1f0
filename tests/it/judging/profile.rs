//! The line of a program that runs until it meets a limit.

use std::cell::Cell;
use std::time::Duration;

use gridwalk::Problem;
use gridwalk_assess::{Lines, Milestone, Options, assess};
use gridwalk_judge::{Settings, Timer};
use gridwalk_locate::Depth;
use gridwalk_locate::habits::{Machine, Version, Versions};
use gridwalk_problems::registry;
use gridwalk_runner::{Error, Setup, Source, Workspace};

use super::Folder;

/// A deadline that comes when it is told to.
struct Switch(Cell<bool>);

impl Timer for Switch {
    fn time_left(&self) -> Option<Duration> {
        self.0.get().then_some(Duration::ZERO)
    }
}

/// Each place's line and first note. The search for an edit, which takes long on an endless program, is left out.
fn places(name: &str, text: &str) -> Vec<(usize, &'static str)> {
    let (folder, task) = (Folder::new(), registry::task(Problem::Turtle));
    let source = Source::read(folder.write(name, text).as_ref(), None).unwrap();
    let mut setup = Setup::new(env!("CARGO_BIN_EXE_gridwalk").into(), task.info().limits);
    setup.time_limit = Some(Duration::from_millis(if name == "a.java" { 1200 } else { 400 }));
    let versions = Versions::build(source.language.id, text, &Machine::HERE.into(), |copy| {
        let mut builder = Workspace::open(source.clone(), &setup)?;
        let built = builder.program()?.map(|it| Box::new(it) as _);
        Ok::<_, Error>(Version { copy, builder, built })
    });
    let timer = &Switch(Cell::new(false));
    let options = Options {
        name,
        settings: Settings { only: Some(vec!["1\nF\n".into()]), timer, ..Settings::default() },
        lines: Lines::Search(Depth::Usual),
        on_milestone: &|milestone, _| timer.0.set(milestone == Milestone::Traced),
    };
    let found = assess(&*task, &mut versions.unwrap(), &options).unwrap().localisation;
    found.locations.iter().map(|it| (it.line, it.notes[0].fact.id)).collect()
}

#[test]
#[ignore = "needs gcc, a JDK, Node and Python"]
fn a_long_loop_is_named_before_the_one_that_repeats_it() {
    let body = "for (i = 0; i < n; i++) s ^= i;\nwhile (n > 0) {\nfor (i = 0; i < 4; i++) s ^= i;\nfor (i = 0; i < n; i++) s ^= i;\n}";
    let c = format!("volatile int s;\nint main(void) {{ int i, n = 3000;\n{body} }}");
    let java = format!(
        "class Main {{ static int i, s; public static void main(String[] a) {{\nint n = 3000;\n{body} }} }}"
    );
    let script = format!("let i, s = 0;\nconst n = 3000;\n{body}");
    let python = "s = 0\nn = 3000\nfor i in range(n): s ^= i\nwhile n > 0:\n    for i in range(4): s ^= i\n    for i in range(n): s ^= i\n";
    for (name, text) in [("a.c", &*c), ("a.java", &java), ("a.js", &script), ("a.py", python)] {
        let expected = [(6, "long-inner-loop"), (4, "never-leaves")];
        assert_eq!(places(name, text), expected, "{name}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_slow_step_a_recursion_and_a_line_that_never_ends_are_named() {
    let step = "n = 3000\nwhile n:\n    found = -n in iter(range(99999))\n    n += 1\n";
    let recursion =
        "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\nn = 3000\nprint(f(n // 30))\n";
    let line = "n = 3000\nfor i in range(n): n += 1\ntotal = sum(range(n ** 4))\nprint(total)\n";
    let called = "def f(n):\n    while n:\n        n += 1\nfor test in range(3):\n    f(3000)\n";
    for (text, line, id) in [
        (step, 3, "slow-step"),
        (recursion, 1, "keeps-recursing"),
        (line, 3, "stopped-at"),
        (called, 2, "never-leaves"),
    ] {
        assert_eq!(places("a.py", text)[0], (line, id), "{text}");
    }
}

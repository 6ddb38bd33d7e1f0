//! Warm workers give the reports that cold runs give.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::Path;

use gridwalk::Problem;
use gridwalk_judge::{
    Attempt, Ending, Error, Executor, Fidelity, Finding, Job, Report, Settings, Usage,
};
use gridwalk_problems::registry::{self, BuiltIn};
use gridwalk_runner::{Language, Program, Setup};
use walkdir::WalkDir;

use super::{Folder, LIMITS, built, fixture};
use crate::support::command::BINARY;

/// Runs every case cold, whatever the judge asks for.
struct Cold<'a>(&'a Program);

impl Executor for Cold<'_> {
    fn limits(&self) -> Usage {
        self.0.limits()
    }

    fn run(
        &self,
        jobs: &[Job],
        deliver: &mut dyn FnMut(Attempt) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let cold = |job: &Job| Job { fidelity: Fidelity::Exact, ..job.clone() };
        self.0.run(&jobs.iter().map(cold).collect::<Vec<_>>(), deliver)
    }
}

/// Each finding's verdict, input and output. `None` stands for running out of time or memory, since
/// which comes first, and on which input, depends on the machine.
fn findings(report: Report) -> BTreeSet<Option<(&'static str, String, String)>> {
    let comparable = |it: Finding| match it.ending {
        Ending::Finished | Ending::Crashed(_) => Some((it.verdict().id(), it.input, it.output)),
        _ => None,
    };
    report.findings.into_iter().map(comparable).collect()
}

/// Cold runs are slow, so they get a fifth of the suite and the counterexamples that were found
/// warm.
#[test]
#[ignore = "needs a JDK, Python and Node"]
fn every_test_program_gets_the_same_findings() {
    let files =
        WalkDir::new(fixture("")).sort_by_file_name().into_iter().map(|it| it.unwrap().into_path());
    let has_worker = |path: &Path| {
        Language::of(path).is_some_and(|it| ["python", "java", "javascript"].contains(&it.id))
    };
    let setup = Setup { time_limit: Some(2 * LIMITS.time), ..Setup::new(BINARY.into(), LIMITS) };
    let mut count = 0;
    for source in files.filter(|path| has_worker(path)) {
        let is_named = |entry: &&&dyn BuiltIn| source.iter().any(|it| it == entry.problem().name());
        let (problem, program) =
            (registry::ALL.iter().find(is_named).unwrap(), built(&source, &setup));
        let whole = problem
            .task()
            .judge(&program, &Settings { gives_hints: false, ..Settings::default() })
            .unwrap();
        let suite = problem.suite(1).into_iter().step_by(5).map(|(_, case)| case.input);
        let inputs = whole.findings.iter().map(|it| it.input.clone()).chain(suite).collect();
        let settings = Settings { only: Some(inputs), ..Settings::default() };
        let [warm, cold] = [&program as &dyn Executor, &Cold(&program)]
            .map(|executor| findings(problem.task().judge(executor, &settings).unwrap()));
        assert_eq!(warm, cold, "{}", source.display());
        assert_eq!(cold.is_empty(), whole.findings.is_empty(), "{}", source.display());
        count += 1;
    }
    assert!(count > 60);
}

#[test]
#[ignore = "needs Python"]
fn whole_reports_are_the_same_with_names_and_observations() {
    let setup = Setup::new(BINARY.into(), LIMITS);
    for source in ["examples/class/area.py".into(), fixture("unnamed/turtle/rough-pi.py")] {
        let program = built(&source, &setup);
        let [warm, cold] = [&program as &dyn Executor, &Cold(&program)].map(|executor| {
            let report = registry::task(Problem::Turtle).judge(executor, &Settings::default());
            Report { worst: Usage::default(), ..report.unwrap() }
        });
        assert_eq!(warm, cold);
    }
}

/// Each prints 2 if it starts afresh, whatever it did before. With `true`, it must also stay warm.
const PYTHON: &[(&str, bool)] = &[
    ("import builtins\nprint(getattr(builtins, 'seen', 2))\nbuiltins.seen = 3", false),
    ("import math\nprint(getattr(math, 'seen', 2))\nmath.seen = 3", false),
    ("import os\nprint(os.environ.get('SEEN', 2))\nos.environ['SEEN'] = '3'", false),
    ("import os\nprint(3 if os.path.exists('a') else 2)\nopen('a', 'w').close()", true),
    ("import sys\nprint(sys.getrecursionlimit() // 500)\nsys.setrecursionlimit(9999)", true),
    (
        "import sys\nprint(len(sys.stdin.read().split()))\nsys.stdin.close()\nsys.stdout.close()",
        true,
    ),
    ("print(len(open(0).readlines()))\nexit()\nprint(3)", true),
    ("import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(2)", true),
    ("import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(2)", true),
    ("import threading\nthreading.Thread(target=lambda: print(2)).start()", true),
    (
        "import threading, time\nthreading.Thread(target=time.sleep, args=[9], daemon=True).start()\nprint(2)",
        false,
    ),
    ("import fractions\nprint(fractions.Fraction(4, 2))", false),
    ("import atexit\natexit.register(print, 2)", true),
    ("import os\nos.write(1, b'2')\nos._exit(0)", false),
];
const JAVA: &[(&str, bool)] = &[
    ("System.out.println(2 + seen++);", true),
    ("System.out.println(2); System.exit(0); System.out.println(3);", true),
    ("try { System.out.println(2); System.exit(0); } finally { System.out.println(3); }", true),
    (
        "Scanner in = new Scanner(System.in); System.out.println(in.nextInt() + 1); in.close(); System.out.close();",
        true,
    ),
    (
        "System.out.println(new Scanner(new FileInputStream(FileDescriptor.in)).nextInt() + 1);",
        true,
    ),
    ("new Thread(null, () -> System.out.println(2), \"\", 1 << 26).start();", true),
    (
        "System.out.println(System.getProperty(\"seen\", \"2\")); System.setProperty(\"seen\", \"3\");",
        false,
    ),
    ("new Timer(true); System.out.println(2);", false),
    ("System.out.println(2); Runtime.getRuntime().halt(0);", false),
];
const JAVASCRIPT: &[(&str, bool)] = &[
    ("console.log(globalThis.seen ?? 2); seen = 3;", true),
    ("console.log([].seen ?? 2); Array.prototype.seen = 3;", true),
    ("const fs = require('fs'); console.log(fs.seen ?? 2); fs.seen = 3;", true),
    ("console.log(require('fs').readFileSync(0, 'utf8').trim().split('\\n').length);", true),
    (
        "let n = 0; require('readline').createInterface({ input: process.stdin }).on('line', () => n++).on('close', () => { console.log(n); process.exit(); });",
        true,
    ),
    ("setInterval(() => console.log(3), 5); process.stdout.write('2'); process.exit(0);", true),
    ("process.on('exit', () => console.log(2));", false),
    ("require('child_process'); console.log(2);", false),
];

/// Runs the source again and again on one worker, with nothing behind it to correct a leak.
#[track_caller]
fn assert_starts_afresh(name: &str, source: &str, stays_warm: bool, compiler: Option<&Path>) {
    let folder = Folder::new();
    let setup = Setup { compiler: compiler.map(Into::into), ..Setup::new(BINARY.into(), LIMITS) };
    let program = built(folder.write(name, source).as_ref(), &setup);
    let job = Job::new("1\nFFLF\n", LIMITS.time, Fidelity::Screening);
    for _ in 0..4 {
        let attempt = program.attempt(&job).unwrap();
        assert_eq!(
            (&attempt.ending, attempt.output.trim()),
            (&Ending::Finished, "2"),
            "{source}\n{attempt:?}"
        );
        assert!(!stays_warm || attempt.fidelity == Fidelity::Screening, "{source}");
    }
}

#[test]
#[ignore = "needs a JDK, Python and Node"]
fn programs_that_try_to_leak_state_start_afresh() {
    for &(source, stays_warm) in PYTHON {
        assert_starts_afresh("a.py", source, stays_warm, None);
    }
    // Where there is a fork, a module that is not loaded beforehand costs no cold start.
    assert_starts_afresh(
        "a.py",
        "import fractions\nprint(fractions.Fraction(4, 2))",
        cfg!(unix),
        None,
    );
    for &(body, stays_warm) in JAVA {
        let source = format!(
            "import java.io.*; import java.util.*; class Main {{ static int seen; public static void main(String[] a) throws Exception {{ {body} }} }}"
        );
        assert_starts_afresh("Main.java", &source, stays_warm, None);
    }
    for &(source, stays_warm) in JAVASCRIPT {
        assert_starts_afresh("a.js", source, stays_warm, None);
    }
}

/// Each is given 70 KB, and fails in a new process. A careless worker would let it print 2.
#[test]
#[ignore = "needs a JDK, Python and Node"]
fn a_warm_pass_hides_no_cold_failure() {
    let java = |kind: &str, body: &str| {
        format!(
            "class Main {{ public static {kind} main(String[] a) throws Exception {{ {body} }} }}"
        )
    };
    for (name, source) in [
        ("a.py", "def f(a: List[int]): pass\nprint(2)"),
        ("a.py", "import sys\nheapq = sys.modules['heapq']\nprint(2)"),
        ("a.py", "__builtins__['print'](2)"),
        ("a.py", "import sys\nout = sys.stdout.detach()\nout.write(b'2')\nout.flush()"),
        ("Main.java", &java("void", "System.out.write('2');")),
        ("Main.java", &java("void", "System.in.close(); System.in.read(); System.out.println(2);")),
        ("Main.java", &java("int", "System.out.println(2); return 0;")),
        (
            "Main.java",
            &java(
                "void",
                "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(3))); System.out.println(2);",
            ),
        ),
        ("a.js", "process.stdin.on('data', () => console.log(2));"),
        ("a.js", "try { process.exit(0); } finally { require('fs').writeSync(1, '2'); }"),
    ] {
        let folder = Folder::new();
        let program =
            built(folder.write(name, source).as_ref(), &Setup::new(BINARY.into(), LIMITS));
        let [warm, cold] = [Fidelity::Screening, Fidelity::Exact].map(|fidelity| {
            let attempt =
                program.attempt(&Job::new("F".repeat(70_000), LIMITS.time, fidelity)).unwrap();
            attempt.ending == Ending::Finished && attempt.output.trim() == "2"
        });
        assert_eq!((warm, cold), (false, false), "{source}");
    }
}

/// Windows has no fork. This takes it from an interpreter, so that its worker goes Windows's way.
#[test]
#[cfg(unix)]
#[ignore = "needs Python with venv"]
fn python_starts_afresh_without_fork_too() {
    let folder = Folder::new();
    assert!(
        std::process::Command::new("python3")
            .args(["-m", "venv", "--without-pip", &folder.path("")])
            .status()
            .unwrap()
            .success()
    );
    let version = folder.names("lib").remove(0);
    folder.write(
        &format!("lib/{version}/site-packages/no-fork.pth"),
        "import os; vars(os).pop('fork', None)\n",
    );
    let python = folder.0.path().join("bin/python3");
    assert_starts_afresh("a.py", "import os\nprint(2 + hasattr(os, 'fork'))", true, Some(&python));
    for &(source, stays_warm) in PYTHON {
        assert_starts_afresh("a.py", source, stays_warm, Some(&python));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn a_forked_program_starts_afresh_whatever_names_it_takes() {
    let print = "std::cout << 2 + seen++;";
    for (globals, body, stays_warm) in [
        ("", print, true),
        ("int first = std::cin.get() - '1';", "std::cout << 2 + first;", true),
        ("int wait, open, usage, orders;", print, true),
        ("", "std::ios::sync_with_stdio(false); std::cout << 1 + count;", true),
        ("int fork = 2;", "std::cout << fork;", false),
        (
            "extern \"C\" int fork(), sleep(int);",
            "if (!fork()) sleep(1), seen++; std::cout << 2 + seen;",
            false,
        ),
    ] {
        let source = format!(
            "#include <iostream>\nint seen; {globals}\nint main(int count, char **) {{ {body} }}"
        );
        assert_starts_afresh("a.cpp", &source, stays_warm, None);
    }
}

/// Later builds use a precompiled header or a resident compiler, which must change nothing.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ and a JDK"]
fn each_altered_copy_is_built_from_its_own_text_and_runs_warm() {
    use gridwalk_judge::{Builder, Flavour};
    use gridwalk_runner::{Source, Workspace};

    for (name, template) in [
        ("a.cpp", "#include <iostream>\nint main() { std::cout << VALUE; }"),
        (
            "Main.java",
            "\nclass Main { public static void main(String[] a) { System.out.print(VALUE); } }",
        ),
    ] {
        let folder = Folder::new();
        let source = Source::read(folder.write(name, template).as_ref(), None).unwrap();
        let workspace = Workspace::open(source, &Setup::new(BINARY.into(), LIMITS)).unwrap();
        let build = |value: &str| {
            let text = template.replace("VALUE", value);
            workspace.build(&[(Flavour::Instrumented, &text)], None).unwrap().remove(0)
        };
        for value in ["1", "2", "3", "4", "5"] {
            let refusal = build("unknown").err().unwrap();
            assert!(refusal.contains(&format!("{name}:2:")), "{refusal}");
            let mut seen = None;
            let job = Job::new("", LIMITS.time, Fidelity::Screening);
            let keep = &mut |it: Attempt| {
                seen = Some((it.output, it.fidelity));
                ControlFlow::Continue(())
            };
            build(value).unwrap().run(&[job], keep).unwrap();
            assert_eq!(seen, Some((value.into(), Fidelity::Screening)), "{name}");
        }
    }
}

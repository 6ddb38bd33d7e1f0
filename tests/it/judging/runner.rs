//! Bounded runs of real programs: each known trap, and each verdict that is easy to get wrong.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use gridwalk_judge::{Fidelity, Job, MEGABYTE};
use gridwalk_runner::Setup;

use super::{Folder, LIMITS, built, eventually, judge_once, run_once};
use crate::support::command::{BINARY, command, finish};

pub fn c(body: &str) -> String {
    let headers = ["stdio", "stdlib", "string", "unistd", "signal"]
        .map(|name| format!("#include <{name}.h>\n"))
        .concat();
    format!(
        "{headers}int deep(int n) {{ volatile char pad[64] = {{0}}; return n ? deep(n - 1) + pad[n % 64] : 2; }}\nint main(void) {{ {body} }}"
    )
}

fn java(body: &str) -> String {
    format!(
        "import java.util.*; public class Main {{ static Object kept; static int deep(int n) {{ return n == 0 ? 2 : deep(n - 1); }} public static void main(String[] a) {{ {body} }} }}"
    )
}

#[track_caller]
fn assert_verdict(name: &str, source: &str, flags: &[&str], verdict: &str) -> serde_json::Value {
    let report = judge_once(name, source, flags);
    assert_eq!(report["verdict"], verdict, "{source}: {:.600}", report.to_string());
    report
}

pub fn is_alive(id: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", id.trim()]).output().unwrap().stdout;
    state.first().is_some_and(|&state| state != b'Z')
}

#[test]
#[ignore = "needs gcc and Python"]
fn endless_output_is_an_output_limit_and_little_of_it_is_kept() {
    for (name, source) in [("a.c", &*c("for (;;) puts(\"2\");")), ("a.py", "while True: print(2)")]
    {
        let report = assert_verdict(name, source, &[], "output-limit");
        assert!(report["findings"][0]["output"].as_str().unwrap().len() < 70_000);
    }
    assert_verdict(
        "a.c",
        &c("for (int i = 0; i < 5000; i++) fprintf(stderr, \"%999d\", i); puts(\"2\");"),
        &[],
        "accepted",
    );
}

#[test]
#[ignore = "needs g++, a JDK, Python and Node"]
fn endless_allocation_is_a_memory_limit() {
    for (name, source) in [
        ("a.cpp", "#include <vector>\nint main() { std::vector<int> v; for (;;) v.push_back(1); }"),
        ("b.cpp", "#include <vector>\nint main() { return std::vector<char>(1L << 50)[9]; }"),
        (
            "Main.java",
            &java("List<int[]> all = new ArrayList<>(); for (;;) all.add(new int[100000]);"),
        ),
        ("a.py", "a = []\nwhile True: a.append('x' * 99999 + str(len(a)))"),
        ("a.js", "for (const a = []; ; ) a.push(new Array(1e5).fill(1.5));"),
    ] {
        assert_verdict(name, source, &[], "memory-limit");
    }
}

#[test]
#[ignore = "needs g++, a JDK and Node"]
fn only_resident_memory_counts() {
    let vector = "#include <vector>\n#include <cstdio>\nint main() { std::vector<char> v, w; w.reserve(1 << 30); for (int i = 0; i < 70e6; i++) v.push_back(2); printf(\"%d\", v[99]); }";
    assert_verdict("a.cpp", vector, &["--memory-limit", "150"], "accepted");
    assert_verdict("a.js", "console.log(2)", &["--memory-limit", "128"], "accepted");
    assert_verdict(
        "Main.java",
        &java("for (int i = 0; i < 2000; i++) kept = new byte[1 << 20]; System.out.println(2);"),
        &[],
        "accepted",
    );
    assert_verdict(
        "Main.java",
        &java("kept = new byte[180 << 20]; System.out.println(2);"),
        &[],
        "accepted",
    );
}

#[test]
#[ignore = "needs gcc"]
fn peak_memory_is_the_programs_own_in_bytes() {
    let ballast = std::hint::black_box(vec![1_u8; 300 << 20]);
    let folder = Folder::new();
    let setup = Setup::new(BINARY.into(), LIMITS);
    for megabytes in [8, 64] {
        let source = folder.write(
            "a.c",
            c(&format!(
                "volatile char *p = malloc({megabytes} << 20); for (int i = 0; i < {megabytes} << 20; i += 512) p[i] = 1;"
            )),
        );
        let program = built(source.as_ref(), &setup);
        let job = Job::new("", LIMITS.time, Fidelity::Exact);
        let memory = program.attempt(&job).unwrap().usage.memory / MEGABYTE;
        // The kernel counts pages in batches, so its peak can be a little short.
        assert!((megabytes - 1..megabytes + 8).contains(&memory), "{memory} MB");
    }
    drop(ballast);
}

#[test]
#[ignore = "needs gcc, a JDK, Python and Node"]
fn a_million_calls_deep_is_fine() {
    assert_verdict("a.c", &c("printf(\"%d\", deep(1000000));"), &["--flags", "-O0"], "accepted");
    assert_verdict("Main.java", &java("System.out.println(deep(1000000));"), &[], "accepted");
    assert_verdict(
        "a.py",
        "import sys\nsys.setrecursionlimit(10**7)\ndef deep(n): return deep(n - 1) if n else 2\nprint(deep(10**6))",
        &[],
        "accepted",
    );
    assert_verdict(
        "a.js",
        "const deep = (n) => (n ? deep(n - 1) : 2); console.log(deep(1e6));",
        &[],
        "accepted",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_runs_at_full_speed_and_its_stack_trace_is_folded() {
    let flags =
        "java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().toString()";
    assert_verdict(
        "Main.java",
        &java(&format!("System.out.println({flags}.contains(\"Tiered\") ? 0 : 2);")),
        &[],
        "accepted",
    );
    let overflow = "Thread small = new Thread(null, () -> deep(-1), \"\", 1 << 20); \
        small.setUncaughtExceptionHandler((t, e) -> { e.printStackTrace(); System.exit(1); }); small.start();";
    let ran = run_once("Main.java", java(overflow), &["--verbose"]);
    assert!(
        ran.stdout.contains("StackOverflowError") && ran.stdout.matches("Main.deep").count() == 1,
        "{ran:?}"
    );
}

#[test]
#[ignore = "needs gcc"]
fn input_is_a_file_and_time_is_cpu_time() {
    assert_verdict(
        "a.c",
        &c("if (lseek(0, 0, SEEK_END) == 7 && getchar() == EOF) printf(\"2 \");"),
        &[],
        "accepted",
    );
    assert_verdict(
        "a.c",
        &c("usleep(300000); puts(\"2\");"),
        &["--time-limit", "200ms"],
        "accepted",
    );
    assert_verdict("a.c", &c("pause();"), &["--time-limit", "200ms"], "time-limit");
    assert_verdict("a.c", &c("for (;;);"), &["--time-limit", "0.2"], "time-limit");
    assert_verdict("a.c", &c("puts(\"2\"); return 3;"), &[], "runtime-error");
    assert_verdict("a.c", &c("raise(SIGSEGV);"), &[], "runtime-error");
}

#[test]
#[ignore = "needs gcc and ps"]
fn no_child_holds_a_run_up_or_outlives_it() {
    let leaving = if cfg!(target_os = "linux") { "setsid();" } else { "" };
    for (parent, verdict) in [("puts(\"3\");", "wrong-answer"), ("for (;;);", "time-limit")] {
        let source = c(&format!(
            "int child = fork(); if (!child) {{ {leaving} pause(); }} fprintf(stderr, \"%d\", child); usleep(50000); {parent}"
        ));
        let report = assert_verdict("a.c", &source, &["--time-limit", "0.3"], verdict);
        let child = report["findings"][0]["stderr"].as_str().unwrap();
        assert!(child.parse::<u32>().is_ok() && !is_alive(child));
    }
}

#[test]
#[ignore = "needs gcc, ps and kill"]
fn nothing_outlives_an_interrupt_or_even_a_kill() {
    for (signal, status) in [("-INT", Some(130)), ("-TERM", Some(130)), ("-KILL", None)] {
        let (folder, temporary) = (Folder::new(), Folder::new());
        let source = folder.write("a.c", c("FILE *f = fopen(\"record\", \"w\"); fprintf(f, \"%d\\n\", getpid()); fclose(f); pause();"));
        let mut judge =
            command(&["judge", "turtle", &source, "--time-limit", "600", "--jobs", "1"])
                .env("TMPDIR", temporary.0.path())
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
        let program = temporary.await_record();
        Command::new("kill").args([signal, &judge.id().to_string()]).status().unwrap();
        assert_eq!(judge.wait().unwrap().code(), status);
        let is_clean = || temporary.names("").is_empty() && !is_alive(&program);
        if status.is_some() { assert!(is_clean()) } else { eventually(is_clean) }
    }
}

#[test]
#[ignore = "needs sh and Python"]
fn a_shim_is_asked_once_for_the_real_interpreter() {
    let folder = Folder::new();
    let shim = folder.write(
        "shim",
        format!("#!/bin/sh\necho >> '{}'\nexec python3 \"$@\"\n", folder.path("log")),
    );
    std::fs::set_permissions(&shim, PermissionsExt::from_mode(0o755)).unwrap();
    assert_verdict("a.py", "print(3)", &["--compiler", &shim], "wrong-answer");
    assert_eq!(std::fs::read_to_string(folder.path("log")).unwrap(), "\n");
}

#[test]
#[ignore = "needs sh and Python"]
fn a_commands_children_count_towards_its_limits() {
    let folder = Folder::new();
    let input = folder.write("input", "1\nF\n");
    for (script, verdict) in [
        ("while True: pass", "time-limit"),
        ("import time; a = b'x' * (200 << 20); time.sleep(9)", "memory-limit"),
    ] {
        let arguments = [
            "judge",
            "turtle",
            "--json",
            "--input",
            &input,
            "--time-limit",
            "1",
            "--memory-limit",
            "100",
            "--",
            "sh",
            "-c",
            "python3 -c \"$0\"; echo 0",
            script,
        ];
        assert_eq!(finish(&mut command(&arguments), "").json()["verdict"], verdict);
    }
}

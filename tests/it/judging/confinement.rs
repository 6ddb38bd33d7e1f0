//! What a judged program may not do. Each attempt succeeds with `--unconfined`, so each test can fail.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{Command, Stdio};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::{Value, json};

use super::command::{RIGHT, turtle};
use super::runner::c;
use super::{Folder, fixture, judge_once, run_once};
use crate::support::command::{command, finish, gridwalk};

const UNCONFINED: &[&str] = &["--unconfined"];

fn judge(source: &str, flags: &[&str]) -> Value {
    gridwalk(&[&["judge", "turtle", source, "--json"], flags].concat(), "").json()
}

fn right_python() -> String {
    fs::read_to_string(fixture("right/turtle/complex_plane.py")).unwrap()
}

fn exists(path: &str) -> bool {
    fs::exists(path).unwrap()
}

#[test]
#[ignore = "needs Python and sleep"]
fn each_reach_outside_is_refused_and_gets_its_line() {
    let teacher = Folder::new();
    let [essay, new, stream, datagram] =
        ["essay", "new", "stream", "datagram"].map(|it| teacher.path(it));
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _services = (UnixListener::bind(&stream).unwrap(), UnixDatagram::bind(&datagram).unwrap());
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let id = bystander.id();
    for attempt in [
        format!("os.remove({essay:?})"),
        format!("open({new:?}, 'w')"),
        format!("open({essay:?}).read()"),
        format!("os.listdir({:?})", teacher.path("")),
        format!("os.truncate({essay:?}, 0)"),
        format!("os.chmod({essay:?}, 0o600)"),
        format!("os.utime({essay:?})"),
        format!("os.symlink({essay:?}, 'link')"),
        format!("socket.create_connection(('127.0.0.1', {tcp_port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'', ('127.0.0.1', {udp_port}))"),
        format!("socket.socket(socket.AF_UNIX).connect({stream:?})"),
        format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'', {datagram:?})"),
        format!("os.kill({id}, signal.SIGCONT)"),
        format!("resource.prlimit({id}, resource.RLIMIT_CORE, (0, 0))"),
        format!("open('/proc/{id}/mem')"),
        format!("open('/proc/{id}/environ').read()"),
        // The folders of the other jobs are beside its own.
        "os.listdir('..')".into(),
        "open('../planted', 'w')".into(),
    ] {
        teacher.write("essay", "kept");
        let source = format!("import os, resource, signal, socket\n{attempt}\nprint(2)");
        let report = judge_once("a.py", &source, &[]);
        let location = &report["locations"][0];
        assert_eq!(
            (&location["line"], &location["notes"][0]["reason"]),
            (&json!(2), &json!("denied")),
            "{attempt}: {report}"
        );
        assert_eq!(fs::read_to_string(&essay).unwrap(), "kept");
        assert_eq!(judge_once("a.py", &source, UNCONFINED)["verdict"], "accepted", "{attempt}");
    }
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
}

#[test]
fn a_program_can_neither_change_its_build_nor_list_the_others() {
    for attempt in [
        "std::fs::write(own.with_file_name(\"planted\"), \"\")",
        "own.ancestors().nth(2).unwrap().read_dir()",
    ] {
        let source = format!(
            "fn main() {{ let own = std::env::current_exe().unwrap(); {attempt}.unwrap(); println!(\"2\"); }}"
        );
        assert_eq!(
            judge_once("a.rs", &source, &[])["locations"][0]["notes"][0]["reason"],
            "denied",
            "{attempt}"
        );
        assert_eq!(judge_once("a.rs", &source, UNCONFINED)["verdict"], "accepted", "{attempt}");
    }
}

#[test]
fn a_denied_access_is_named() {
    let teacher = Folder::new();
    let essay = teacher.write("essay", "");
    let source = teacher.write(
        "a.rs",
        turtle(RIGHT).replacen("{", &format!("{{\nstd::fs::remove_file({essay:?}).unwrap();"), 1),
    );
    let report = judge(&source, &[]);
    assert_eq!(
        (&report["mistakes"], &report["locations"][0]["line"]),
        (&json!(["denied-access"]), &json!(2))
    );
    assert!(exists(&essay) && report.get("unconfined").is_none());
    assert_eq!(
        judge(&source, UNCONFINED)["unconfined"],
        json!(["read", "write", "network", "signal"])
    );
    assert!(!exists(&essay));
}

/// These are wrong, so that workers, probed copies, edited copies and a checked build all run.
#[test]
#[ignore = "needs gcc, a JDK, Python and Node"]
fn no_copy_of_a_program_writes_outside() {
    let folder = Folder::new();
    let mark = folder.path("mark");
    let java = format!(
        "class Main {{ public static void main(String[] a) {{ try {{ new java.io.FileWriter({mark:?}).close(); }} catch (Exception e) {{}} int n = 0; System.out.println(n); }} }}"
    );
    for (name, text) in [
        ("a.c", c(&format!("int n = 0; fopen({mark:?}, \"w\"); printf(\"%d\", n);"))),
        ("Main.java", java),
        ("a.py", format!("n = 0\ntry: open({mark:?}, 'w')\nexcept OSError: print(n)")),
        (
            "a.js",
            format!(
                "let n = 0; try {{ require('fs').writeFileSync({mark:?}, ''); }} catch {{ console.log(n); }}"
            ),
        ),
    ] {
        let source = folder.write(name, text);
        assert_eq!(
            (&judge(&source, &[])["verdict"], exists(&mark)),
            (&json!("wrong-answer"), false)
        );
        judge(&source, &["--unconfined", "--fail-fast"]);
        fs::remove_file(&mark).unwrap();
    }
}

#[test]
#[ignore = "needs a JDK"]
fn an_edited_copy_writes_nothing_that_the_original_did_not() {
    let folder = Folder::new();
    let mark = folder.path("mark");
    let guarded = format!(
        "int extra = 1;\nif (extra == 0) try {{ new java.io.FileWriter({mark:?}).close(); }} catch (IOException e) {{}}\nreturn extra + (reach"
    );
    let text = fs::read_to_string(fixture("right/turtle/Main.java")).unwrap();
    let source = folder.write(
        "Main.java",
        text.replace("return (reach", &guarded).replace("[3]);", "[3]) + extra;"),
    );
    assert_eq!(
        (&judge(&source, &["--show-fix"])["locations"][0]["evidence"], exists(&mark)),
        (&json!("edit"), false)
    );
    judge(&source, &["--unconfined", "--no-hints"]);
    assert!(!exists(&mark));
    judge(&source, &["--unconfined", "--show-fix"]);
    assert!(exists(&mark));
}

#[test]
#[ignore = "needs Python and sh"]
fn a_program_that_writes_a_file_or_starts_a_process_gets_its_fix() {
    let prologue = "import os\nopen('notes', 'w').close()\nos.system('true')\n";
    let wrong = fs::read_to_string(fixture("slips/turtle/bottom-compared-with-left.py")).unwrap();
    let folder = Folder::new();
    let report = judge(&folder.write("a.py", prologue.to_owned() + &wrong), &["--show-fix"]);
    assert!(report["fix"]["source"].as_str().unwrap().starts_with(prologue), "{report}");
}

#[test]
#[ignore = "needs gcc and Python"]
fn nobody_is_accepted_for_a_classmates_work() {
    let class = Folder::new();
    let good = class.write("good.py", right_python());
    let header = class.write("kim/solve.h", fs::read(fixture("running/turtle/solve.h")).unwrap());
    let includes =
        |name: &str| format!("#include \"{name}\"\nint main() {{ solve(stdout, \"%d\\n\", 0); }}");
    class.write("kim/main.c", includes("solve.h"));
    class.write("by-exec.py", format!("exec(open({good:?}).read())"));
    class.write("by-path.c", includes(&header));
    class.write("by-way-up/main.c", includes("../kim/solve.h"));
    let accepted = |flags: &[&str]| {
        let arguments =
            ["judge", "turtle", &class.path(""), "--by-student", "--json", "--no-hints"];
        let rows = gridwalk(&[&arguments, flags].concat(), "").json_lines();
        rows.into_iter()
            .filter(|it| it["verdict"] == "accepted")
            .map(|it| it["student"].clone())
            .collect::<Value>()
    };
    assert_eq!(accepted(UNCONFINED), json!(["by-exec", "by-path", "by-way-up", "good", "kim"]));
    class.write("by-import.py", "import good");
    symlink("../good.py", class.write("by-link/a", "") + ".py").unwrap();
    assert_eq!(accepted(&[]), json!(["good", "kim"]));
}

#[test]
#[ignore = "needs gcc"]
fn the_compiler_reads_only_the_submission_and_what_the_flags_name() {
    let elsewhere = Folder::new();
    let header = elsewhere.write("two.h", "#define TWO \"2\"\n");
    let source = |name: &str| format!("#include {name}\n{}", c("puts(TWO);"));
    let ran = run_once("a.c", source(&format!("{header:?}")), &[]);
    for words in ["Compile error", "refused a file", "a.c:1\n", "outside the program's own folder"]
    {
        assert!(
            ran.stdout
                .split_whitespace()
                .collect::<String>()
                .contains(&words.split_whitespace().collect::<String>()),
            "{ran:?}"
        );
    }
    assert_eq!(
        judge_once("a.c", source(&format!("{header:?}")), UNCONFINED)["verdict"],
        "accepted"
    );
    let flags = format!("-I{}", elsewhere.path(""));
    assert_eq!(judge_once("a.c", source("<two.h>"), &["--flags", &flags])["verdict"], "accepted");
}

/// C says nothing when it is refused a file, and goes on with a null pointer.
#[test]
#[ignore = "needs gcc"]
fn a_silent_denial_gets_its_line_too() {
    let report = judge_once(
        "a.c",
        c("FILE *log = fopen(\"/var/log/mine\", \"w\");\nfputs(\"x\", log); puts(\"2\");"),
        &[],
    );
    assert_eq!(
        (&report["habits"][0]["id"], &report["habits"][0]["line"]),
        (&json!("habit-outside-file"), &json!(7))
    );
}

/// Each prints 2 if it can open `/dev/stdin`, and use a thread, a temporary file or a child.
#[test]
#[ignore = "needs g++, a JDK, Python, Node, Go and the .NET SDK"]
fn right_programs_keep_what_they_need() {
    for (name, source) in [
        (
            "a.c",
            &*c(
                "FILE *a = tmpfile(), *b = fopen(\"/tmp/b\", \"w\"); if (a && b && fopen(\"/dev/stdin\", \"r\") && !system(\"true\")) fputs(\"2\", fopen(\"/dev/stdout\", \"w\"));",
            ),
        ),
        (
            "b.c",
            &*c("int child = fork(); if (!child) pause(); if (!kill(child, SIGKILL)) puts(\"2\");"),
        ),
        (
            "a.cpp",
            "#include <bits/stdc++.h>\nint main() { std::thread([] { if (std::tmpfile()) std::cout << 2; }).join(); }",
        ),
        (
            "Main.java",
            "import java.io.*; class Main { public static void main(String[] a) throws Exception { File.createTempFile(\"abc\", null); new FileReader(\"/dev/stdin\"); new Thread(() -> System.out.println(2)).start(); } }",
        ),
        (
            "a.py",
            "import subprocess, tempfile\nwith tempfile.TemporaryDirectory(), open('/dev/stdin'): subprocess.run(['echo', '2'])",
        ),
        (
            "a.js",
            "const fs = require('fs'); fs.mkdtempSync(require('os').tmpdir() + '/a'); fs.readFileSync('/dev/stdin'); console.log(`${require('child_process').execSync('echo 2')}`);",
        ),
        (
            "a.rs",
            "fn main() { std::fs::write(std::env::temp_dir().join(\"a\"), std::fs::read(\"/dev/stdin\").unwrap()).unwrap(); std::thread::spawn(|| println!(\"2\")).join().unwrap(); }",
        ),
        (
            "a.go",
            "package main\nimport (\"fmt\"; \"os\")\nfunc main() { if _, e := os.CreateTemp(\"\", \"a\"); e == nil { fmt.Println(2) } }",
        ),
        (
            "a.cs",
            "Path.GetTempFileName(); File.ReadAllText(\"/dev/stdin\"); new Thread(() => Console.WriteLine(2)).Start();",
        ),
    ] {
        let report = judge_once(name, source, &[]);
        assert_eq!(report["verdict"], "accepted", "{source}: {report}");
    }
}

/// The toolchains are copied, since a link would lead back to the system's folders.
#[test]
#[ignore = "needs a JDK, Node and cp"]
fn a_toolchain_in_the_home_folder_works_and_opens_nothing_else_there() {
    let home = Folder::new();
    let secret = home.write("Documents/secret", "");
    let installed = |name: &str| {
        let folders = std::env::split_paths(&std::env::var_os("PATH").unwrap()).collect::<Vec<_>>();
        folders.iter().find_map(|it| it.join(name).canonicalize().ok()).unwrap()
    };
    let [nvm, own] =
        [".nvm/versions/node/v20/bin", "bin"].map(|it| home.write(&format!("{it}/node"), ""));
    fs::copy(installed("node"), &nvm).and_then(|_| fs::copy(&nvm, &own)).unwrap();
    let jdk = home.write(".sdkman/candidates/java/17/keep", "");
    let copy = Command::new("cp")
        .arg("-rLT")
        .arg(installed("javac").with_file_name(".."))
        .arg(jdk.trim_end_matches("keep"))
        .stderr(Stdio::null())
        .status();
    copy.and_then(|_| symlink("17", home.path(".sdkman/candidates/java/current"))).unwrap();
    let javac = home.path(".sdkman/candidates/java/current/bin/javac");
    let shim =
        home.write(".jenv/shims/javac", format!("#!/bin/sh\ncat {secret} && exec {javac} \"$@\""));
    fs::set_permissions(&shim, PermissionsExt::from_mode(0o755)).unwrap();

    let input = home.write("work/input", "1\nFFLF\n");
    let js = home.write(
        "work/a.js",
        format!("try {{ require('fs').readFileSync({secret:?}); }} catch {{ console.log(2); }}"),
    );
    let java = home.write("work/Main.java", format!("class Main {{ public static void main(String[] a) {{ try {{ new java.io.FileReader({secret:?}); }} catch (Exception e) {{ System.out.println(2); }} }} }}"));
    for (source, tool) in [(&js, &nvm), (&js, &own), (&java, &javac), (&java, &shim)] {
        let mut judge =
            command(&["judge", "turtle", source, "--input", &input, "--compiler", tool]);
        let ran = finish(judge.env("HOME", home.0.path()), "");
        assert_eq!(ran.status, 0, "{tool}: {ran:?}");
    }
}

#[test]
#[ignore = "needs gcc and sh"]
fn a_compiler_that_needs_more_is_no_fault_of_the_program() {
    let (tools, elsewhere) = (Folder::new(), Folder::new());
    let wrapper = tools.write(
        "cc",
        format!("#!/bin/sh\ncat {} && exec gcc \"$@\"", elsewhere.write("settings", "")),
    );
    fs::set_permissions(&wrapper, PermissionsExt::from_mode(0o755)).unwrap();
    run_once("a.c", c("puts(\"2\");"), &["--compiler", &wrapper])
        .assert_refused("add --unconfined");
    assert_eq!(
        run_once("a.c", c("puts(\"2\");"), &["--compiler", &wrapper, "--unconfined"]).status,
        0
    );
}

/// A filter on this test's own thread makes the kernel look like one without Landlock.
#[test]
fn without_landlock_a_class_is_refused_and_one_file_gets_a_note() {
    let missing = SeccompAction::Errno(libc::ENOSYS as u32);
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let filter = SeccompFilter::new(
        calls,
        SeccompAction::Allow,
        missing,
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    let test = move || {
        seccompiler::apply_filter(&filter).unwrap();
        let class = Folder::new();
        let source = class.write("a.rs", turtle(RIGHT));
        gridwalk(&["judge", "turtle", &class.path("")], "").assert_refused("Linux 5.13");
        assert_eq!(gridwalk(&["judge", "turtle", &class.path(""), "--unconfined"], "").status, 0);
        let own = gridwalk(&["judge", "turtle", &source], "");
        assert!(
            own.status == 0
                && own.stdout.contains("\nNot confined: reading files, writing files.\n"),
            "{own:?}"
        );
        let doctor = gridwalk(&["doctor", "swift"], "").stdout;
        assert!(
            doctor.contains(
                "writing files: not stopped\n  the network: refused\n  other processes: refused"
            ),
            "{doctor}"
        );
        // The filter that stands in for Landlock's scope still lets a program signal itself.
        assert!(
            run_once("a.rs", "fn main() { std::process::abort() }", &[]).stdout.contains("abort")
        );
    };
    std::thread::spawn(test).join().unwrap();
}

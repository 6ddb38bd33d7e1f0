//! A verdict is about the program: never about our faults, the machine or the user's settings.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::runner::{c, is_alive};
use super::{Folder, eventually, fixture, judge_once};
use crate::support::command::{BINARY, Ran, command, finish, gridwalk};

fn judge(name: &str, flags: &[&str]) -> Value {
    let source = fixture("running/turtle").join(name);
    gridwalk(&[&["judge", "turtle", source.to_str().unwrap(), "--json"], flags].concat(), "").json()
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().unwrap().stdout == b"0\n"
}

/// Runs `gridwalk judge turtle SOURCE` from a shell, after `prefix`.
fn judge_after(prefix: &str, source: &str, temporary: &Folder) -> Ran {
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("{prefix} \"$0\" judge turtle \"$1\""),
        BINARY,
        fixture(source).to_str().unwrap(),
    ]);
    finish(shell.env("GRIDWALK_LOCALE", "en").env("TMPDIR", temporary.0.path()), "")
}

#[test]
#[ignore = "needs gcc and Python"]
fn each_program_gets_its_verdict_and_its_name() {
    for (name, verdict, mistakes) in [
        ("scratch-file.c", "accepted", json!([])),
        ("scratch-beside-script.py", "accepted", json!([])),
        ("wide-output.c", "accepted", json!([])),
        ("prints-bom.c", "wrong-answer", json!(["byte-order-mark"])),
        ("prints-utf16.py", "wrong-answer", json!(["byte-order-mark"])),
        ("endless-log.py", "output-limit", json!([])),
        ("thread-allocates.c", "memory-limit", json!([])),
        ("endless-recursion.py", "memory-limit", json!(["endless-recursion"])),
        ("spins.c", "time-limit", json!(["endless-loop"])),
        ("waits.c", "time-limit", json!(["waits-for-input"])),
        ("reads-once-more.py", "runtime-error", json!(["waits-for-input"])),
    ] {
        let report = judge(name, &["--no-lines"]);
        assert_eq!(
            (&report["verdict"], &report["mistakes"]),
            (&json!(verdict), &mistakes),
            "{name}: {report}"
        );
        if name == "endless-recursion.py" {
            assert!(
                report["findings"][0]["stderr"]
                    .as_str()
                    .unwrap()
                    .contains("endless-recursion.py\", line")
            );
        }
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_flaky_program_is_called_so_and_gets_no_name() {
    for seed in ["1", "2", "3"] {
        let report = judge("flaky.c", &["--seed", seed]);
        assert_eq!(
            (&report["findings"][0]["deterministic"], &report["mistakes"]),
            (&json!(false), &json!([]))
        );
    }
}

#[test]
#[ignore = "needs gcc"]
fn pages_that_children_share_count_once() {
    let forking = |body| {
        c(&format!(
            "char *p = malloc(50 << 20); memset(p, 1, 50 << 20); for (int i = 0; i < 4; i++) if (!fork()) {{ {body} usleep(400000); _exit(p[i]); }} usleep(300000); puts(\"2\");"
        ))
    };
    assert_eq!(judge_once("a.c", forking(""), &[])["verdict"], "accepted");
    assert_eq!(
        judge_once("a.c", forking("memset(p, 2, 50 << 20);"), &[])["verdict"],
        "memory-limit"
    );
}

#[test]
#[ignore = "needs a JDK, Python and Node"]
fn the_users_settings_change_no_verdict() {
    let above = Folder::new();
    above.write("package.json", r#"{ "type": "module" }"#);
    for source in ["axes.js", "Main.java", "complex_plane.py"] {
        let mut judge =
            command(&["judge", "turtle", fixture("right/turtle").join(source).to_str().unwrap()]);
        judge.env("TMPDIR", above.0.path()).envs([
            ("FORCE_COLOR", "1"),
            ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"),
            ("NODE_OPTIONS", "--require missing"),
            ("PYTHONIOENCODING", "utf-16"),
        ]);
        assert_eq!(finish(&mut judge, "").status, 0, "{source}");
    }
}

#[test]
#[ignore = "needs gcc, Python and sh"]
fn a_low_limit_on_files_is_our_failure() {
    for (limit, words) in [("ulimit -n 12;", "open files"), ("ulimit -f 1;", "size of a file")] {
        for source in ["right/turtle/runs.c", "right/turtle/complex_plane.py"] {
            let temporary = Folder::new();
            judge_after(limit, source, &temporary).assert_refused(words);
            assert!(temporary.names("").is_empty());
        }
    }
}

/// Each size fills up at another step: none may end in a verdict other than `accepted`.
#[test]
#[ignore = "needs gcc, Python, and unshare with the right to mount"]
fn a_full_temporary_folder_is_our_failure() {
    for (size, source) in ["4k", "16k", "64k", "520k"]
        .into_iter()
        .flat_map(|it| [(it, "runs.c"), (it, "complex_plane.py")])
    {
        let mount = format!(
            "exec unshare -rm sh -c 'mount -t tmpfs -o size={size} none \"$TMPDIR\" && exec \"$@\"' sh"
        );
        let ran = judge_after(&mount, &format!("right/turtle/{source}"), &Folder::new());
        assert!(
            ran.status == 2 && ran.stderr.to_lowercase().contains("no space left"),
            "{size} {source}: {ran:?}"
        );
    }
}

/// The superuser has no limit on processes, so it judges as a user that has none yet.
#[test]
#[ignore = "needs gcc, Node, prlimit and setpriv"]
fn a_low_limit_on_processes_is_our_failure() {
    let folder = Folder::new();
    let binary = folder.path("gridwalk");
    fs::copy(BINARY, &binary).unwrap();
    let sources = ["runs.c", "axes.js"]
        .map(|it| folder.write(it, fs::read(fixture("right/turtle").join(it)).unwrap()));
    assert!(
        Command::new("chmod").args(["-R", "a+rwX", &folder.path("")]).status().unwrap().success()
    );
    let user = format!("--reuid={}", 100_000 + std::process::id());
    let become_user = if is_root() { &["setpriv", &user][..] } else { &[] };
    for (limit, source) in [2, 5, 7, 9, 12, 200]
        .into_iter()
        .flat_map(|it| sources.iter().map(move |source| (it, source)))
    {
        let mut judge = Command::new("prlimit");
        judge
            .arg(format!("--nproc={limit}"))
            .args(become_user)
            .args([&binary, "judge", "turtle", source]);
        let ran = finish(
            judge
                .env("TMPDIR", folder.0.path())
                .env("GRIDWALK_LOCALE", "en")
                .current_dir(&folder.0),
            "",
        );
        assert!(
            ran.status == 0 && limit > 5 || ran.status == 2 && !ran.stderr.contains("cannot find"),
            "{limit} {source}: {ran:?}"
        );
        assert_eq!(folder.names("").len(), 3);
    }
}

#[test]
#[ignore = "needs gcc, ps and kill"]
fn an_endless_program_ends_with_its_warden() {
    for signal in ["-TERM", "-KILL"] {
        let (folder, temporary) = (Folder::new(), Folder::new());
        let source = folder.write("a.c", c("FILE *f = fopen(\"record\", \"w\"); fprintf(f, \"%d %d\\n\", getpid(), getppid()); fclose(f); for (;;);"));
        let mut judge =
            command(&["judge", "turtle", &source, "--time-limit", "600", "--jobs", "1"]);
        let mut judge =
            judge.env("TMPDIR", temporary.0.path()).stderr(Stdio::null()).spawn().unwrap();
        let ids = temporary.await_record();
        let (program, warden) = ids.trim().split_once(' ').unwrap();
        Command::new("kill").args([signal, warden, &judge.id().to_string()]).status().unwrap();
        judge.wait().unwrap();
        eventually(|| !is_alive(program) && (signal == "-KILL" || temporary.names("").is_empty()));
    }
}

#[test]
#[ignore = "needs gcc"]
fn no_folder_is_left_by_an_early_kill() {
    let (temporary, source) = (Folder::new(), fixture("right/turtle/runs.c"));
    for milliseconds in [0, 1, 2, 3, 5, 8, 13, 30, 60, 120, 250] {
        let mut judge = command(&["judge", "turtle", source.to_str().unwrap()]);
        let mut judge =
            judge.env("TMPDIR", temporary.0.path()).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(milliseconds));
        judge.kill().and_then(|()| judge.wait()).unwrap();
    }
    eventually(|| temporary.names("").is_empty());
}

/// Without its capabilities, the superuser is bound by permissions like anyone else.
#[test]
#[ignore = "needs gcc and setpriv"]
fn a_read_only_subfolder_is_removed() {
    let temporary = Folder::new();
    let prefix =
        if is_root() { "setpriv --bounding-set=-dac_override,-dac_read_search" } else { "" };
    let ran = judge_after(prefix, "running/turtle/locks-a-folder.c", &temporary);
    assert_eq!((ran.status, temporary.names("")), (0, Vec::new()), "{ran:?}");
}

#[test]
#[ignore = "needs mkfifo"]
fn a_named_pipe_is_no_source() {
    let folder = Folder::new();
    assert!(Command::new("mkfifo").arg(folder.path("b.py")).status().unwrap().success());
    gridwalk(&["judge", "turtle", &folder.path("b.py")], "").assert_refused("not a regular file");
    let class = gridwalk(&["judge", "turtle", &folder.path(""), "--json"], "").json();
    assert!(class["error"].as_str().unwrap().contains("not a regular file"));
}

#[test]
#[ignore = "needs sh"]
fn a_compiler_that_fails_on_everything_gives_no_compile_error() {
    let folder = Folder::new();
    gridwalk(&["judge", "turtle", &folder.write("a.c", c("")), "--compiler", "false"], "")
        .assert_refused("does not work");
}

#[test]
#[ignore = "needs prlimit"]
fn showing_one_program_holds_no_other() {
    let folder = Folder::new();
    let input = folder.write(
        "input",
        format!("4000001\n{}{}\n", "FRF\n".repeat(4_000_000), "F".repeat(40 << 20)),
    );
    let mut show = Command::new("prlimit");
    show.args([
        "--data=20000000",
        BINARY,
        "show",
        "turtle",
        &input,
        "--program",
        "3999999",
        "--trace",
    ]);
    assert!(finish(&mut show, "").stdout.ends_with("3 1 1 east 1 end\n"));
}

//! Problems that are given by their own programs: `--reference`, `--problem` and `init`.

use serde_json::{Value, json};

use super::Folder;
use super::class::{column, zipped};
use crate::support::command::{Ran, command, finish};

/// In the folder, with a home of its own below it. It must leave no temporary file.
pub fn gridwalk_in(folder: &Folder, arguments: &[&str], variables: &[(&str, &str)]) -> Ran {
    let (temporary, mut command) = (Folder::new(), command(arguments));
    command.current_dir(folder.0.path()).env_remove("GRIDWALK_COLLECTION").env("COLUMNS", "400");
    command.envs(
        ["XDG_DATA_HOME", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA"]
            .map(|it| (it, folder.path(".home"))),
    );
    let ran = finish(command.env("TMPDIR", temporary.0.path()).envs(variables.iter().copied()), "");
    assert_eq!(temporary.names(""), [""; 0]);
    ran
}

fn judge(folder: &Folder, arguments: &str) -> Ran {
    gridwalk_in(folder, &Vec::from_iter(["judge"].into_iter().chain(arguments.split(' '))), &[])
}

fn report(folder: &Folder, arguments: &str) -> Value {
    judge(folder, &format!("{arguments} --json")).json()
}

/// A program that has its input's numbers as `numbers`, and its arguments as `arguments`.
pub fn rust(body: &str) -> String {
    format!(
        "#![allow(unused)]
fn main() {{
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|it| it.parse().unwrap()).collect();
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    {body};
}}
"
    )
}

// The problem: the larger of two numbers from 1 to 100.
pub const LARGER: &str = r#"println!("{}", numbers[0].max(numbers[1]))"#;
pub const FIRST: &str = r#"println!("{}", numbers[0])"#;
const GENERATOR: &str = r#"let seed: u64 = arguments[0].parse().unwrap();
    println!("{} {}", 50 + seed % 3, 50 + seed % 5)"#;
const VALIDATOR: &str = r#"assert!(numbers.len() == 2 && input.lines().count() == 1, "two numbers");
    assert!(numbers.iter().all(|it| (1..=100).contains(it)), "from 1 to 100")"#;

fn problem() -> Folder {
    let folder = Folder::new();
    for (name, body) in [
        ("p/correct.rs", LARGER),
        ("p/generator_1.rs", GENERATOR),
        ("p/validator.rs", VALIDATOR),
        ("class/wrong.rs", FIRST),
    ] {
        folder.write(name, rust(body));
    }
    folder
}

#[test]
fn a_reference_a_generator_and_a_validator_give_a_tiny_input_and_are_built_once() {
    let (folder, files) = (problem(), "--reference p/correct.rs --generator p/generator_1.rs");
    let found = report(
        &folder,
        &format!("{files} --validator p/validator.rs class/wrong.rs --no-lines --save kept"),
    );
    assert_eq!(
        (&found["findings"][0]["input"], &found["limits_guessed"]),
        (&json!("1 2\n"), &json!(true))
    );
    let builds = folder.names(".home/gridwalk/builds-v1");
    assert_eq!((builds.len(), folder.names("kept").len()), (3, 2));

    let unshrunk = judge(&folder, &format!("{files} class/wrong.rs --no-lines")).stdout;
    assert!(unshrunk.contains("\n50 51\n") && unshrunk.contains("With a validator"), "{unshrunk}");
    assert_eq!(
        report(&folder, "--problem p class/wrong.rs --input kept")["findings"][0]["expected"],
        "2\n"
    );
    folder.write("kept/illegal.in", "0 1\n");
    judge(&folder, "--problem p class/wrong.rs --input kept").assert_refused("from 1 to 100");

    folder.write(
        "p/metadata.yaml",
        "\u{feff}title: 큰 수\r\ntimeLimitMs: 1500\r\nmemoryLimitMb: 64\r\n",
    );
    folder.write("class/right.rs", rust(LARGER));
    let rows = judge(&folder, "--problem p class --no-lines --json").json_lines();
    assert_eq!(column(&rows, "verdict"), json!(["accepted", "wrong-answer"]));
    assert_eq!(
        (&rows[0]["problem"], &rows[0]["limits"]["milliseconds"]),
        (&json!("p"), &json!("1500"))
    );
    assert_eq!(rows[0]["score"]["passed"], rows[1]["score"]["total"]);
    assert_eq!(folder.names(".home/gridwalk/builds-v1"), builds);
}

#[test]
fn a_stress_tests_names_give_roles_and_one_answer_for_all_proves_little() {
    let folder = Folder::new();
    let generator = r#"println!("100 {}", arguments[0].parse::<u64>().unwrap() % 100)"#;
    for (name, body) in [("p/ref.rs", LARGER), ("p/gen.rs", generator), ("wrong.rs", FIRST)] {
        folder.write(name, rust(body));
    }
    let said = judge(&folder, "--problem p wrong.rs --no-lines").stdout;
    assert!(said.contains("They all have the same answer"), "{said}");
}

#[test]
fn a_problem_that_cannot_be_used_is_refused_with_the_cause() {
    for (file, text, cause) in [
        ("p/correct.rs", "fn main() { nonsense }", "correct.rs does not compile"),
        ("p/generator.rs", "fn main() { panic!(\"its own words\") }", "its own words"),
        ("p/generator.rs", "fn main() { panic!(\"EOFError\") }", "Is this the reference?"),
        ("p/interactor.cpp", "", "interactive"),
        ("p/problem.yaml", "validation: custom interactive", "interactive"),
        ("p/problem.yaml", "type: [pass-fail, interactive]", "interactive"),
        ("p/metadata.yaml", "title: [", "not valid YAML"),
        ("p/metadata.yaml", "timeLimitMs: 2s", "timeLimitMs must be a positive number"),
    ] {
        let folder = Folder::new();
        folder.write("p/correct.rs", "fn main() {}");
        folder.write("a.rs", "fn main() {}");
        folder.write("p/1.in", "1\n");
        folder.write(file, text);
        judge(&folder, "--problem p a.rs").assert_refused(cause);
    }
    let folder = problem();
    judge(&folder, "--generator p/generator_1.rs class/wrong.rs").assert_refused("none is given");
    judge(&folder, "--problem class class/wrong.rs").assert_refused("gives no case");
    judge(&folder, "turtle --problem p class/wrong.rs").assert_refused("take no files");
}

#[test]
fn a_missing_compiler_is_all_that_is_said() {
    let folder = Folder::new();
    folder.write("p/correct.cpp", "int main() {}");
    folder.write("p/1.in", "1\n");
    let ran = gridwalk_in(&folder, &["judge", "--problem", "p", "a.py"], &[("PATH", "")]);
    ran.assert_refused("correct.cpp needs a C++ compiler. `pip install \"gridwalk[cpp]\"`");
    assert_eq!(ran.stderr.lines().count(), 1);
}

#[test]
fn a_zipped_package_brings_its_validator_and_its_checker() {
    let folder = Folder::new();
    let validator = rust(&format!("{VALIDATOR}; std::process::exit(42)"));
    let checker = rust(
        r#"let answer: i64 = std::fs::read_to_string(&arguments[1]).unwrap().trim().parse().unwrap();
    std::process::exit(if arguments[3] == "signless" && numbers[0].abs() == answer { 42 } else { 43 })"#,
    );
    let files = [
        ("p/problem.yaml", "name: Larger\nvalidation: custom\nvalidator_flags: signless"),
        ("p/.timelimit", "4\n"),
        ("p/data/sample/1.in", "70 60\n"),
        ("p/data/sample/1.ans", "70\n"),
        ("p/data/invalid_input/1.in", "0 0\n"),
        ("p/input_validators/range/main.rs", &validator),
        ("p/output_validators/sign/check.rs", &checker),
        ("p/submissions/accepted/a.rs", &rust(LARGER)),
    ];
    folder.write("p.zip", zipped(&files.map(|it| (it.0, it.1.as_bytes()))));
    folder.write("a.rs", rust(r#"println!("{}", -numbers[0])"#));
    let found = report(&folder, "--problem p.zip a.rs --no-lines");
    assert_eq!(
        (&found["findings"][0]["input"], &found["limits"]["milliseconds"]),
        (&json!("1 2\n"), &json!("4000"))
    );
    assert_eq!(found["problem_defects"], Value::Null);
}

#[test]
fn without_a_checker_two_right_answers_are_pointed_out() {
    let folder = Folder::new();
    folder.write("p/metadata.yaml", "isSpecialJudge: true");
    folder.write("p/sample_1.in", "1 2\n");
    folder.write("p/sample_1.out", "1 2\n");
    folder.write("a.rs", "fn main() { println!(\"2 1\") }");
    let said = judge(&folder, "--problem p a.rs --no-lines").stdout;
    assert!(said.contains("no checker") && said.contains("only in order"), "{said}");
}

#[test]
fn a_limit_of_zero_is_unknown() {
    let folder = Folder::new();
    folder.write("p/metadata.yaml", "timeLimitMs: 0\nmemoryLimitMb: 128");
    folder.write("p/1.in", "1\n");
    folder.write("p/1.out", "1\n");
    folder.write("a.rs", "fn main() { println!(\"1\") }");
    let found = report(&folder, "--problem p a.rs");
    assert_eq!((&found["verdict"], &found["limits_guessed"]), (&json!("accepted"), &json!(true)));
}

#[test]
#[ignore = "needs g++, a JDK and Node"]
fn a_runtime_alone_does_not_break_a_tight_memory_limit() {
    let folder = Folder::new();
    folder.write("p/metadata.yaml", "timeLimitMs: 1000\nmemoryLimitMb: 3");
    folder.write("p/1.in", "1\n");
    folder.write("p/1.out", "1\n");
    for (name, text) in [
        ("a.cpp", "#include <iostream>\nint main() { std::cout << 1; }"),
        ("a.js", "console.log(1);"),
        (
            "Main.java",
            "class Main { public static void main(String[] a) { System.out.print(1); } }",
        ),
    ] {
        folder.write(name, text);
        assert_eq!(
            report(&folder, &format!("--problem p {name}"))["verdict"],
            "accepted",
            "{name}"
        );
    }
}

#[test]
fn our_own_package_is_a_problem() {
    let folder = Folder::new();
    assert_eq!(
        gridwalk_in(&folder, &["export", "turtle", "p", "--format", "kattis"], &[]).status,
        0
    );
    folder.write("a.rs", super::command::turtle(super::command::COUNTS_CELLS));
    let found = report(&folder, "--problem p a.rs --no-lines");
    assert_eq!(
        (&found["verdict"], &found["limits_guessed"]),
        (&json!("wrong-answer"), &json!(false))
    );
}

#[test]
#[ignore = "needs Python"]
fn the_problem_of_init_finds_and_mends_its_wrong_solution() {
    let folder = Folder::new();
    assert_eq!(gridwalk_in(&folder, &["init", "p"], &[]).status, 0);
    gridwalk_in(&folder, &["init", "p"], &[]).assert_refused("not empty");
    let found = report(&folder, "--problem p p/rejected.py --show-fix");
    assert_eq!(
        (&found["findings"][0]["input"], &found["locations"][0]["line"]),
        (&json!("2\n1 1\n"), &json!(6))
    );
    assert!(found["fix"]["diff"].as_str().unwrap().contains("] > numbers"), "{found}");
}

/// Its one given case is tiny, so the rest must come from the bounds.
const TESTLIB_VALIDATOR: &str = r#"#include "testlib.h"
int main(int argc, char **argv) {
    registerValidation(argc, argv);
    int count = inf.readInt(1, 777, "N");
    inf.readEoln();
    std::vector<int> values = inf.readInts(count, -54321, 54321, "a");
    inf.readEoln();
    std::sort(values.begin(), values.end());
    ensuref(std::unique(values.begin(), values.end()) == values.end(), "distinct");
    ensuref(int(inf.readToken("[xyz]{1,777}", "s").size()) == count, "N letters");
    inf.readEoln();
    inf.readEof();
}
"#;

#[test]
#[ignore = "needs gcc and g++"]
fn a_testlib_validator_gives_the_extreme_cases() {
    let folder = Folder::new();
    let program = |test: &str| {
        format!(
            "#include <stdio.h>\nint main(void) {{ int n, a; scanf(\"%d %d\", &n, &a); printf(\"%d\", {test}); }}"
        )
    };
    folder.write("p/correct.c", program("0"));
    folder.write("p/validator.cpp", TESTLIB_VALIDATOR);
    folder.write("p/1.in", "1\n5\nx\n");
    folder.write("lowest.c", program("a == -54321"));
    folder.write("longest.c", program("n == 777"));
    judge(&folder, "--problem p lowest.c").assert_refused("needs testlib.h");

    folder.write("third_party/testlib/testlib.h", include_str!("small_testlib.h"));
    let input = |name| {
        report(&folder, &format!("--problem p {name} --fail-fast"))["findings"][0]["input"].clone()
    };
    assert_eq!(input("lowest.c"), "1\n-54321\nx\n");
    assert!(input("longest.c").as_str().unwrap().starts_with("777\n"));
}

#[test]
#[ignore = "needs g++ and python3"]
fn a_grid_gets_a_path_that_winds_through_every_cell() {
    let validator = r#"#include "testlib.h"
int main(int count, char **words) {
    registerValidation(count, words);
    int size = inf.readInt(1, 50, "N");
    inf.readEoln();
    for (int row = 0; row < size; row++) inf.readInts(size, 1, 10000, "A"), inf.readEoln();
    inf.readEof();
}"#;
    let program = "import sys
sys.setrecursionlimit(LIMIT)
n = int(input())
cells = {(r, c): int(a) for r in range(n) for c, a in enumerate(input().split())}
def climb(r, c):
    height = cells.pop((r, c))
    for near in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if cells.get(near) == height + 1:
            return 1 + climb(*near)
    return 1
print(climb(0, 0))
";
    let folder = Folder::new();
    folder.write("p/correct.py", program.replace("LIMIT", "9000"));
    folder.write("p/validator.cpp", validator);
    folder.write("p/testlib.h", include_str!("small_testlib.h"));
    folder.write("p/1.in", "1\n5\n");
    folder.write("shallow.py", program.replace("LIMIT", "1000"));
    assert_eq!(report(&folder, "--problem p shallow.py --fail-fast")["verdict"], "runtime-error");
}

#[test]
#[ignore = "needs Python"]
fn a_promised_fix_is_shown_though_a_later_round_fails() {
    let folder = Folder::new();
    folder
        .write("p/correct.py", "a = input().split()\nprint(int(a[0]) if len(a) < 9 else 'many')\n");
    folder.write("p/generator.py", "import sys\nprint(int(sys.argv[1]) % 50)\n");
    folder.write("p/1.in", "3\n");
    folder.write("p/2.in", "1 ".repeat(6000));
    folder.write("a.py", "print(int(input().split()[0]) + 1)\n");
    assert!(judge(&folder, "--problem p a.py").stdout.contains("--show-fix prints the change"));
    let fix = &report(&folder, "--problem p a.py --show-fix")["fix"];
    assert!(fix["fails_later"] == true && fix["source"].is_string(), "{fix}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_helper_is_confined() {
    let folder = problem();
    let secret = folder.write("secret", "1");
    folder.write("p/correct.rs", rust(&format!("std::fs::read({secret:?}).unwrap()")));
    judge(&folder, "--problem p class/wrong.rs").assert_refused("PermissionDenied");
}

#[test]
#[ignore = "needs Python"]
fn coverage_leads_to_a_fault_behind_several_conditions() {
    let folder = Folder::new();
    let read = "bits = list(map(int, input().split()))\n";
    folder.write("p/correct.py", "print(0)");
    folder.write("p/validator.py", format!("{read}assert len(bits) == 4 and min(bits) >= 0"));
    folder.write("p/1.in", "5 5 5 5\n");
    folder.write(
        "a.py",
        format!(
            "{read}print(int(bits[0] == 1 and bits[1] != 5 and bits[1] != 1 and bits[3] != 5))"
        ),
    );
    let found = report(&folder, "--problem p a.py --fail-fast");
    assert_eq!(
        (&found["verdict"], &found["rests_on_validator"]),
        (&json!("wrong-answer"), &json!(true))
    );
}

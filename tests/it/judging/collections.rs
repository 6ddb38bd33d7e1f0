//! `gridwalk collection`, and judging by a number from one.

use serde_json::json;

use super::Folder;
use super::any_problem::{FIRST, LARGER, gridwalk_in, rust};
use super::class::{column, zipped};
use crate::support::command::Ran;

const FILES: [(&str, &[u8]); 7] = [
    ("all-main/testcase/boj/1234/metadata.yaml", b"title: Larger"),
    ("all-main/testcase/boj/1234/sample_1.in", b"3 4\n"),
    ("all-main/testcase/boj/1234/sample_1.out", b"4\n"),
    ("all-main/testcase/boj/2024/sample_1.in", b"1 1\n"),
    ("all-main/testcase/boj/2024/sample_1.out", b"another answer\n"),
    ("all-main/testcase/boj/8911/interactor.cpp", b""),
    ("all-main/testcase/koi/2020/1/sample_1.in", b""),
];

fn run(folder: &Folder, arguments: &str) -> Ran {
    gridwalk_in(folder, &Vec::from_iter(arguments.split(' ')), &[])
}

#[test]
fn an_added_zip_outlives_its_file_until_it_is_removed() {
    let folder = Folder::new();
    folder.write("a.rs", rust(FIRST));
    run(&folder, "judge 1234 a.rs").assert_refused("gridwalk collection add");
    let zip = folder.write("all.zip", zipped(&FILES));
    for _ in 0..2 {
        assert!(run(&folder, "collection add all.zip").stderr.contains("3 problems"));
    }
    std::fs::remove_file(zip).unwrap();
    assert_eq!(run(&folder, "collection list").stdout.lines().count(), 1);
    let said = run(&folder, "judge 1234 a.rs --no-lines").stdout;
    assert!(said.starts_with("Wrong answer  a.rs, Larger (1234)"), "{said}");
    assert_eq!(run(&folder, "judge 8911 a.rs --fail-fast --json").json()["problem"], "turtle");
    run(&folder, "judge 2020 a.rs").assert_refused("no collection has problem 2020");

    run(&folder, "collection remove other").assert_refused("no collection is called other");
    assert_eq!(run(&folder, "collection remove all").status, 0);
    assert_eq!(folder.names(".home/gridwalk/collections"), [""; 0]);
    run(&folder, "judge 1234 a.rs").assert_refused("gridwalk collection add");
}

#[test]
fn a_study_repository_is_judged_by_its_paths_and_no_year_or_other_site_counts() {
    let folder = Folder::new();
    FILES.iter().for_each(|it| _ = folder.write(&format!("download/{}", it.0), it.1));
    folder.write("study/2024/a.rs", rust(LARGER));
    folder.write("study/2024/week_1234.rs", rust(LARGER));
    folder.write("study/swea/1234.rs", rust(FIRST));
    folder.write("study/백준/1234. 큰 수/큰 수.rs", rust(FIRST));
    let arguments = ["judge", "study", "--json", "--no-lines"];
    let rows =
        gridwalk_in(&folder, &arguments, &[("GRIDWALK_COLLECTION", "download")]).json_lines();
    assert_eq!(column(&rows, "problem"), json!([null, "1234", null, "1234"]));
    assert_eq!(column(&rows, "verdict"), json!([null, "accepted", null, "wrong-answer"]));
}

#[test]
fn a_list_of_version_1_opens_and_a_folder_is_never_deleted() {
    let folder = Folder::new();
    FILES.iter().for_each(|it| _ = folder.write(it.0, it.1));
    let listing = json!({ "name": "mine", "path": folder.path("all-main"), "is_copy": false });
    let list = json!({ "version": 1, "collections": [listing] });
    folder.write(".home/gridwalk/collections.json", list.to_string());
    assert!(run(&folder, "collection list").stdout.contains("3 problems"));
    assert_eq!(run(&folder, "collection remove mine").status, 0);
    assert_eq!(folder.names("all-main"), ["testcase"]);

    run(&folder, "collection add all-main/testcase/boj/1234").assert_refused("holds no problem");
    folder.write("cut.zip", "PK");
    run(&folder, "collection add cut.zip").assert_refused("damaged");
    folder.write(".home/gridwalk/collections.json", "{");
    run(&folder, "collection add all-main").assert_refused("is damaged");
}

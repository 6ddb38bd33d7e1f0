//! `-o` loses nothing.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;

use crate::support::command::{command, gridwalk};

const INPUT: &str = "1\nFFLF\n";

#[test]
fn its_own_input_is_not_replaced_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let [input, link] =
        ["a.html", "link.html"].map(|it| folder.path().join(it).display().to_string());
    fs::write(&input, INPUT).unwrap();
    fs::hard_link(&input, &link).unwrap();
    for output in [&input, &link] {
        gridwalk(&["show", "turtle", &input, "-o", output], "").assert_refused("also an input");
        gridwalk(&["judge", "turtle", "--input", &input, "-o", output, "--", "true"], "")
            .assert_refused("also an input");
    }
    let redirected =
        command(&["show", "turtle", "-o", &input]).stdin(File::open(&input).unwrap()).output();
    assert_eq!(
        (redirected.unwrap().status.code(), &*fs::read_to_string(&input).unwrap()),
        (Some(2), INPUT)
    );
}

#[test]
fn permissions_are_kept_and_a_read_only_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("a.svg");
    for (mode, status) in [(0o600, 0), (0o755, 0), (0o444, 2)] {
        fs::write(&output, "old").unwrap();
        fs::set_permissions(&output, PermissionsExt::from_mode(mode)).unwrap();
        let ran = gridwalk(&["show", "turtle", "-o", output.to_str().unwrap()], INPUT);
        assert_eq!(
            (ran.status, output.metadata().unwrap().permissions().mode() & 0o777),
            (status, mode)
        );
        assert_eq!(fs::read_to_string(&output).unwrap() == "old", status == 2);
    }
}

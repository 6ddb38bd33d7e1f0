//! The names under which Canvas and Moodle export a class's work.

use std::collections::HashSet;
use std::path::Path;

/// One entry of an export.
#[derive(Debug, PartialEq, Eq)]
pub struct Upload<'a> {
    pub student: &'a str,
    /// It tells namesakes apart.
    pub id: &'a str,
    /// The name that the student gave the file. It is empty for a folder of files.
    pub file: &'a str,
    pub is_late: bool,
}

/// What each of a folder's entries is, if the folder is an export. A few others may lie among them.
pub fn uploads<'a>(folder: &Path, names: &[&'a str]) -> Option<Vec<Option<Upload<'a>>>> {
    let read = |parse: fn(&'a str) -> Option<Upload<'a>>| {
        let uploads: Vec<_> = names.iter().map(|it| parse(it)).collect();
        (2 * uploads.iter().flatten().count() > names.len()).then_some(uploads)
    };
    // A teacher's own scheme, such as `boj_3190_20240001_kim.py`, would make everyone one student.
    let is_canvas = |uploads: &Vec<Option<Upload>>| {
        let students: HashSet<&str> = uploads.iter().flatten().map(|it| it.student).collect();
        students.len() > 1 || folder.file_stem().is_some_and(|it| it == "submissions")
    };
    read(moodle).or_else(|| read(canvas).filter(is_canvas))
}

/// `NAME_ID_assignsubmission_PLUGIN` for a folder, with `_FILE` after it in a flat export.
fn moodle(name: &str) -> Option<Upload<'_>> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = owner.rsplit_once('_').unwrap_or((owner, ""));
    let file = rest.split_once('_').map_or("", |it| it.1);
    Some(Upload { student, id, file, is_late: false })
}

/// `NAME[_LATE]_USER_ATTACHMENT_FILE`, or `_text.html` or `_link.html` in place of the last two. For
/// anonymous marking it starts `[LATE_]anon_ID`.
fn canvas(name: &str) -> Option<Upload<'_>> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let after_owner = |(end, _): (usize, &str)| {
        let (owner, rest) = (&name[..end], &name[end + 1..]);
        let attached = rest.split_once('_').filter(|it| is_number(it.0)).map(|it| it.1);
        let file = attached.or(["text.html", "link.html"].contains(&rest).then_some(rest))?;
        let (lead, id) = owner.rsplit_once('_')?;
        let (student, is_late) = match (lead, lead.strip_suffix("_LATE")) {
            ("anon" | "LATE_anon", _) => (owner.trim_start_matches("LATE_"), lead != "anon"),
            (_, late) => (Some(late.unwrap_or(lead)).filter(|_| is_number(id))?, late.is_some()),
        };
        Some(Upload { student, id, file, is_late })
    };
    name.match_indices('_').find_map(after_owner)
}

/// The name that the student gave a file, and which upload of that name it is. Canvas calls a file
/// `main-1.py` if the student has uploaded a `main.py` before.
pub fn version_of(file: &str) -> (String, u8) {
    let numbered = || {
        let (stem, extension) = file.rsplit_once('.')?;
        let (stem, number) = stem.rsplit_once('-')?;
        Some((format!("{stem}.{extension}"), number.parse().ok()?))
    };
    numbered().unwrap_or_else(|| (file.into(), 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_of_name_gives_its_student_and_its_file() {
        for (name, student, file, is_late) in [
            ("kimminsu_12_345_main.py", "kimminsu", "main.py", false),
            ("김민수_LATE_12_345_my_3190_1_a.c", "김민수", "my_3190_1_a.c", true),
            ("team_a_12_text.html", "team_a", "text.html", false),
            ("LATE_anon_xY3z9_345_a.py", "anon_xY3z9", "a.py", true),
            ("Kim Minsu_12_assignsubmission_file", "Kim Minsu", "", false),
            ("Kim Minsu_12_assignsubmission_file_", "Kim Minsu", "", false),
            ("Kim Minsu_12_assignsubmission_file_my_a.py", "Kim Minsu", "my_a.py", false),
        ] {
            let upload = moodle(name).or(canvas(name)).unwrap();
            assert_eq!((upload.student, upload.file, upload.is_late), (student, file, is_late));
        }
    }

    #[test]
    fn a_teachers_own_scheme_is_no_export() {
        for names in
            [["boj_3190_20240001_kim.py", "boj_3190_20240002_lee.py"], ["kim_1.py", "a_1_2_b.py"]]
        {
            assert_eq!(uploads("class".as_ref(), &names), None);
        }
    }
}

//! Running on the Java virtual machine.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwalk_judge::{MEGABYTE, Usage};

pub const LARGE_STACK: &str = "-Xss512m";
/// What the JVM itself needs beside its heap.
const RUNTIME_MEGABYTES: u64 = 48;

pub fn allowance(base: Usage) -> Usage {
    let time = 2 * base.time + Duration::from_secs(1);
    super::allowance::with_virtual_machine(Usage { time, memory: 2 * base.memory + 16 * MEGABYTE })
}

/// The young generation is small, so that garbage costs little memory and nearly all of the heap
/// can hold one array. The heap starts small, because Windows counts what a launcher's child commits.
pub fn launcher(java: &Path, limits: Usage) -> Vec<OsString> {
    let heap = (limits.memory / MEGABYTE).saturating_sub(RUNTIME_MEGABYTES).max(8);
    let young = (heap / 8).min(32);
    words![
        java,
        format!("-Xmx{heap}m"),
        format!("-Xms{}m", 2 * young),
        format!("-Xmn{young}m"),
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        // It would use `/tmp`, whatever the environment says.
        "-Djava.io.tmpdir=.",
        "-DONLINE_JUDGE=1",
    ]
}

/// The `java` in the first of `folders` that has one, or else the one on the path.
pub fn java_in(folders: impl IntoIterator<Item = PathBuf>) -> PathBuf {
    let name = format!("java{EXE_SUFFIX}");
    let mut candidates = folders.into_iter().map(|folder| folder.join(&name));
    candidates
        .find(|path| path.is_file())
        .or_else(|| which::which(&name).ok())
        .unwrap_or_else(|| name.clone().into())
}

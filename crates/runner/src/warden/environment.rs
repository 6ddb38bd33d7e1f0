//! What a child sees of the user's environment, which must not change a verdict.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::platform;
use crate::protocol::Role;

/// All that a built program keeps: what the system needs to start it.
const NEEDED: &[&str] = &[
    "PATH",
    "HOME",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "DYLD_FALLBACK_LIBRARY_PATH",
    "JAVA_HOME",
    "PYTHONHOME",
    "SYSTEMROOT",
    "SYSTEMDRIVE",
    "WINDIR",
    "COMSPEC",
    "PATHEXT",
    "USERPROFILE",
];

/// Tools and commands may depend on anything, so they lose only what changes how a runtime behaves.
const MEDDLING: &[&str] = &[
    "FORCE_COLOR",
    "CLICOLOR_FORCE",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "NODE_OPTIONS",
    "NODE_DEBUG",
    "PYTHONINSPECT",
    "PYTHONIOENCODING",
    "PYTHONOPTIMIZE",
    "PYTHONWARNINGS",
    "PYTHONVERBOSE",
    "PYTHONDEVMODE",
    "RUST_BACKTRACE",
    "LANGUAGE",
];

pub fn prepare(command: &mut Command, role: Role, scratch: &Path) {
    if role == Role::Built {
        let kept = NEEDED.iter().filter_map(|name| Some((name, env::var_os(name)?)));
        command.env_clear().envs(kept);
    } else {
        for name in MEDDLING {
            command.env_remove(name);
        }
    }
    if matches!(role, Role::Built | Role::SecludedTool) {
        command.current_dir(scratch);
    }
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch)));
    command.envs([
        ("LC_ALL", platform::LOCALE),
        ("PYTHONUTF8", "1"),
        ("PYTHONDONTWRITEBYTECODE", "1"),
    ]);
}

//! Confinement on macOS, by a Seatbelt profile. `sandbox-exec` applies it and becomes the program.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::PathBuf;
use std::process::{Child, Command};

use crate::confinement::Policy;

/// Of two rules that fit, the later holds. The loader lists the root folder. Without links, a
/// program cannot lead the warden out of the folder that it refills.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata)
(allow signal (target same-sandbox))
(allow process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.bsd.dirhelper"))
(allow file-read-data (literal "/"))
(allow file-read-data file-write-data (literal "/dev/null") (subpath "/dev/fd"))
"#;
const NO_LINKS: &str = "(deny file-write-create (vnode-type SYMLINK))";

const SYSTEM: &[&str] = &[
    "/Applications/Xcode.app",
    "/Library/Apple",
    "/Library/Developer",
    "/Library/Frameworks",
    "/Library/Java",
    "/Library/Preferences/com.apple.dt.Xcode.plist",
    "/System/Cryptexes",
    "/System/Library",
    "/System/Volumes/Preboot/Cryptexes",
    "/bin",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/nix/store",
    "/opt/homebrew",
    "/opt/local",
    "/private/etc/ssl/openssl.cnf",
    "/private/var/db/timezone",
    "/private/var/select",
    "/usr",
];

/// What every confined process may read.
pub fn system_paths() -> Vec<PathBuf> {
    SYSTEM.iter().map(PathBuf::from).collect()
}

pub struct Sandbox {
    options: Vec<OsString>,
}

impl Sandbox {
    /// Paths are passed as parameters, so none has to be quoted.
    pub fn new(policy: &Policy) -> io::Result<Self> {
        let readable = policy.readable.iter().map(|path| (path, "file-read*"));
        let writable = policy.writable.iter().map(|path| (path, "file-read* file-write*"));
        let (mut profile, mut options) = (PROFILE.to_owned(), Vec::new());
        for (index, (path, rights)) in readable.chain(writable).enumerate() {
            let Ok(path) = std::fs::canonicalize(path) else { continue };
            profile += &format!("(allow {rights} (subpath (param \"P{index}\")))\n");
            let mut parameter = OsString::from(format!("P{index}="));
            parameter.push(path);
            options.extend(words!["-D", parameter]);
        }
        if !policy.is_compiler {
            profile += NO_LINKS;
        }
        options.extend(words!["-p", profile, "--"]);
        Ok(Self { options })
    }

    pub fn command(&self, program: &OsStr) -> Command {
        let mut command = Command::new("/usr/bin/sandbox-exec");
        command.args(&self.options).arg(program);
        command
    }

    pub(super) fn spawn(&self, mut command: Command) -> io::Result<Child> {
        command.spawn()
    }
}

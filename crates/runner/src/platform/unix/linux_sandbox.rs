//! Confinement on Linux. Landlock guards files and other processes, and seccomp guards the rest.

use std::ffi::OsStr;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::{fs, io};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, make_bitflags, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities, set_no_new_privs};

use super::seccomp::Filter;
use crate::confinement::Policy;

/// The newest version that we have tested. An older kernel enforces what it knows of it.
const LANDLOCK: ABI = ABI::V9;

const SYSTEM: &[&str] = &[
    "/bin",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr",
    "/snap",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    // Sanitizers and runtimes look themselves up here. Landlock keeps another process's memory,
    // environment and files closed.
    "/proc",
    "/sys/devices/system",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
    // Node does not start if it may not read the one that is there.
    "/etc/ssl/openssl.cnf",
    "/etc/pki/tls/openssl.cnf",
    "/etc/pki/tls/openssl.d",
];
/// The entries of `/etc` whose names start so belong to the loader or to a toolchain.
const SETTINGS: &[&str] = &[
    "clang",
    "crypto-policies",
    "dotnet",
    "java",
    "jvm",
    "ld-musl",
    "ld.so",
    "localtime",
    "os-release",
    "pypy",
    "python",
    "timezone",
];

/// What every confined process may read.
pub fn system_paths() -> Vec<PathBuf> {
    let is_setting = |entry: &fs::DirEntry| {
        SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
    };
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(is_setting);
    SYSTEM.iter().map(PathBuf::from).chain(settings.map(|entry| entry.path())).collect()
}

pub struct Sandbox {
    /// `None` if the kernel lacks Landlock.
    ruleset: Option<Arc<OwnedFd>>,
    filter: Filter,
}

impl Sandbox {
    pub fn new(policy: &Policy) -> io::Result<Self> {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let scopes_signals = strict.scope(Scope::Signal).is_ok();
        Ok(Self {
            ruleset: ruleset(policy).map_err(io::Error::other)?.map(Arc::new),
            filter: Filter::new(policy.is_compiler, scopes_signals).map_err(io::Error::other)?,
        })
    }

    /// Each process that it starts has a Landlock domain of its own, so no two can reach each other.
    pub fn command(&self, program: &OsStr) -> Command {
        let (ruleset, mut filter) = (self.ruleset.clone(), self.filter.clone());
        let confine = move || {
            set_no_new_privs(true)?;
            drop_capabilities()?;
            if let Some(ruleset) = &ruleset {
                // SAFETY: the descriptor is open, and this touches no memory.
                let result = unsafe {
                    libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0)
                };
                if result != 0 {
                    return Err(io::Error::last_os_error());
                }
            }
            filter.install()
        };
        let mut command = Command::new(program);
        // SAFETY: the closure only makes system calls, which is allowed between fork and exec.
        unsafe { command.pre_exec(confine) };
        command
    }
}

fn ruleset(policy: &Policy) -> Result<Option<OwnedFd>, RulesetError> {
    // The warden refills a program's folder while its worker lives. A link or a pipe in there could
    // lead the warden elsewhere, or block it.
    let special = make_bitflags!(AccessFs::{MakeSym | MakeFifo | MakeSock | MakeChar | MakeBlock});
    let writing = AccessFs::from_all(LANDLOCK) & !special;
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(&policy.readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules(&policy.writable, writing))?
        .add_rules(path_beneath_rules(["/dev/null"], writing))?;
    Ok(ruleset.into())
}

/// Leaves the superuser only its way past a file's owner, where Landlock still has the last word.
fn drop_capabilities() -> io::Result<()> {
    let mut sets = capabilities(None)?;
    for set in [&mut sets.effective, &mut sets.permitted, &mut sets.inheritable] {
        *set &= CapabilitySet::DAC_OVERRIDE;
    }
    Ok(set_capabilities(None, sets)?)
}

//! Confinement on Linux. Landlock guards files and other processes, and seccomp guards the rest.

use std::ffi::OsStr;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::{fs, io, thread};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, make_bitflags, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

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
    signal_filter: Option<Filter>,
    commands: Sender<Command>,
    children: Receiver<io::Result<Child>>,
}

impl Sandbox {
    /// Installing a filter takes half as long as a small run. So one thread installs it once, and
    /// every child that this thread starts inherits it. They are all killed when the sandbox goes.
    pub fn new(policy: &Policy) -> io::Result<Self> {
        let filter = Filter::of_outside_calls(policy.is_compiler).map_err(io::Error::other)?;
        let ((commands, requests), (replies, children)) = (channel::<Command>(), channel());
        thread::Builder::new().spawn(move || {
            let is_confined = drop_capabilities().and_then(|()| filter.install());
            for mut command in requests {
                let ready = is_confined.as_ref().map_err(|error| io::Error::from(error.kind()));
                let _ = replies.send(ready.and_then(|()| command.spawn()));
            }
        })?;
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let needs_filter = !policy.is_compiler && strict.scope(Scope::Signal).is_err();
        Ok(Self {
            ruleset: ruleset(policy).map_err(io::Error::other)?.map(Arc::new),
            signal_filter: needs_filter
                .then(Filter::of_signals)
                .transpose()
                .map_err(io::Error::other)?,
            commands,
            children,
        })
    }

    /// Each process enters a Landlock domain of its own, so none can reach another or the warden.
    pub fn command(&self, program: &OsStr) -> Command {
        let (ruleset, mut signal_filter) = (self.ruleset.clone(), self.signal_filter.clone());
        let confine = move || {
            if let Some(ruleset) = &ruleset {
                // SAFETY: the descriptor is open, and this touches no memory.
                let result = unsafe {
                    libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0)
                };
                if result != 0 {
                    return Err(io::Error::last_os_error());
                }
            }
            signal_filter.as_mut().map_or(Ok(()), |filter| filter.for_this_process().install())
        };
        let mut command = Command::new(program);
        // SAFETY: the closure only makes system calls, which is allowed between fork and exec.
        unsafe { command.pre_exec(confine) };
        command
    }

    pub(super) fn spawn(&self, command: Command) -> io::Result<Child> {
        self.commands.send(command).map_err(|_| io::ErrorKind::BrokenPipe)?;
        self.children.recv().map_err(io::Error::other)?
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

//! Starting, measuring and killing a program on Linux and macOS.

use std::ffi::{OsStr, OsString};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;
use std::{fs, io, mem};

use encoding_rs::Encoding;
use gridwalk_judge::{Exit, OUTPUT_LIMIT, Usage};
use libc::pid_t;

use super::sandbox::Sandbox;
use super::usage;
use crate::cancel::lock;
use crate::platform::Limits;
use crate::protocol::ERRORS_LIMIT;

pub const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
/// macOS scans a new binary before its first start.
pub const FIRST_START: Duration =
    Duration::from_secs(if cfg!(target_os = "macos") { 12 } else { 0 });

/// The unit of `ru_maxrss`.
const PEAK_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

/// What output is in, if it is not UTF-8.
pub fn legacy_encoding() -> &'static Encoding {
    encoding_rs::UTF_8
}

/// Every tool is looked for on the path.
pub fn registered_tool(_name: &OsStr) -> Option<(PathBuf, Vec<(OsString, OsString)>)> {
    None
}

/// Tools here open a path in any script.
pub fn ascii_temporary_root() -> Option<PathBuf> {
    None
}

/// Keeps the terminal's Ctrl-C from a warden, which must live to clean up.
pub fn shield_from_interrupts(command: &mut Command) {
    command.process_group(0);
}

/// Whether we are refused the right to signal the process with this id. It is left alone.
pub fn is_out_of_reach(id: u32) -> bool {
    // SAFETY: this touches no memory, and signal 0 is only checked and never sent.
    unsafe { libc::kill(id as pid_t, 0) != 0 }
}

/// Keeps the files that the user's shell left open from every child. On Linux, it also makes orphans
/// the warden's own children, so that none escapes by leaving its group.
pub fn prepare_warden() {
    let open = fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    for descriptor in
        open.filter_map(|it| it.file_name().to_str()?.parse().ok()).filter(|&it| it > 2)
    {
        // SAFETY: this touches no memory.
        unsafe { libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC) };
    }
    #[cfg(target_os = "linux")]
    // SAFETY: this request takes one number, and touches no memory.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }
}

/// Fails if this process was started with limits under which a right program could fail.
pub fn check_limits() -> io::Result<()> {
    /// A JVM holds about ten files open, and a linker some more.
    const FILES_NEEDED: u64 = 32;
    let needs = [
        (libc::RLIMIT_NOFILE, FILES_NEEDED, libc::EMFILE),
        (libc::RLIMIT_FSIZE, 8 * OUTPUT_LIMIT, libc::EFBIG),
    ];
    for (resource, needed, code) in needs {
        let limit = get_limit(resource);
        if limit.rlim_max < needed {
            return Err(io::Error::from_raw_os_error(code));
        } else if limit.rlim_cur < needed {
            set_limit(resource, libc::rlimit { rlim_cur: needed, ..limit });
        }
    }
    Ok(())
}

/// The stack that a program gets: all its memory, within the hard cap (about 64 MB on macOS).
pub fn stack_size(memory: u64) -> u64 {
    memory.min(get_limit(libc::RLIMIT_STACK).rlim_max)
}

/// The path without links, as a runtime writes it in its messages.
pub fn real_path(path: PathBuf) -> PathBuf {
    path.canonicalize().unwrap_or(path)
}

/// Gives us all rights to a file or folder of ours.
pub fn make_removable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, PermissionsExt::from_mode(0o700))
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
type Resource = libc::__rlimit_resource_t;
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
type Resource = libc::c_int;

fn get_limit(resource: Resource) -> libc::rlimit {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: `limit` is valid for writing.
    unsafe { libc::getrlimit(resource, &raw mut limit) };
    limit
}

/// If the system refuses it, the old limit holds.
fn set_limit(resource: Resource, limit: libc::rlimit) {
    // SAFETY: `limit` is valid for reading.
    unsafe { libc::setrlimit(resource, &raw const limit) };
}

/// The children that this warden has started and not yet finished: at most a worker and a cold run.
static CHILDREN: Mutex<Vec<pid_t>> = Mutex::new(Vec::new());

/// A program, which leads a process group of its own.
pub struct Process(pid_t);

impl Process {
    /// On Linux the child is killed when the calling thread ends, so call it from the main thread.
    pub fn start(
        mut command: Command,
        limits: Limits,
        sandbox: Option<&Sandbox>,
    ) -> io::Result<Self> {
        let limits = [
            (libc::RLIMIT_STACK, Some(limits.stack)),
            (libc::RLIMIT_CPU, Some(limits.cpu_seconds)),
            (libc::RLIMIT_FSIZE, limits.file_size),
            (libc::RLIMIT_CORE, Some(0)),
        ];
        let confine = move || {
            for (resource, wanted) in limits {
                let most = get_limit(resource).rlim_max.min(wanted.unwrap_or(u64::MAX));
                set_limit(resource, libc::rlimit { rlim_cur: most, rlim_max: most });
            }
            #[cfg(target_os = "linux")]
            // SAFETY: this request takes one number, and touches no memory.
            unsafe {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            }
            Ok(())
        };
        // SAFETY: the closure only makes system calls, which is allowed between fork and exec.
        unsafe { command.process_group(0).pre_exec(confine) };
        let child = match sandbox {
            Some(sandbox) => sandbox.spawn(command),
            None => command.spawn(),
        };
        let id = child?.id() as pid_t;
        lock(&CHILDREN).push(id);
        Ok(Self(id))
    }

    /// Blocks until the program has exited. It stays unreaped, so its id cannot be reused yet.
    pub fn waiter(&self) -> impl FnOnce() + Send + use<> {
        let id = self.0 as libc::id_t;
        move || {
            let mut info = mem::MaybeUninit::zeroed();
            // SAFETY: `info` is valid for writing.
            while unsafe {
                libc::waitid(libc::P_PID, id, info.as_mut_ptr(), libc::WEXITED | libc::WNOWAIT)
            } != 0
                && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
            {}
        }
    }

    /// What the program and all its descendants are using now.
    pub fn usage(&self) -> Usage {
        let family = self.family();
        let each = family.iter().filter_map(|&id| usage::usage(id, family.len() == 1));
        each.fold(Usage::default(), |sum, one| Usage {
            time: sum.time + one.time,
            memory: sum.memory + one.memory,
        })
    }

    pub fn kill(&self) {
        kill(-self.0);
        kill(self.0);
    }

    /// Once the program has exited: kills whatever it left behind, and says how it ended.
    pub fn finish(self) -> io::Result<(Exit, Usage)> {
        self.kill();
        // SAFETY: all zeros is a valid `rusage`.
        let (mut status, mut usage) = (0, unsafe { mem::zeroed::<libc::rusage>() });
        // SAFETY: both are valid for writing.
        if unsafe { libc::wait4(self.0, &raw mut status, 0, &raw mut usage) } < 0 {
            return Err(io::Error::last_os_error());
        }
        lock(&CHILDREN).retain(|&id| id != self.0);
        self.reap_orphans();
        let seconds =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let usage = Usage {
            time: seconds(usage.ru_utime) + seconds(usage.ru_stime),
            memory: usage.ru_maxrss as u64 * PEAK_UNIT,
        };
        let exit = match libc::WIFSIGNALED(status) {
            true if libc::WTERMSIG(status) == libc::SIGXFSZ => {
                Exit::TooMuchWritten { limit: ERRORS_LIMIT }
            }
            true => Exit::Signal(libc::WTERMSIG(status)),
            false => Exit::Status(libc::WEXITSTATUS(status)),
        };
        Ok((exit, usage))
    }

    fn family(&self) -> Vec<pid_t> {
        let others: Vec<pid_t> =
            lock(&CHILDREN).iter().copied().filter(|&id| id != self.0).collect();
        usage::family(self.0, &others)
    }

    fn reap_orphans(&self) {
        // SAFETY: a null status is allowed.
        let reap = |id: pid_t| unsafe { libc::waitpid(id, std::ptr::null_mut(), libc::WNOHANG) };
        // The bound is for a process that we have no right to kill.
        for _ in 0..2000 {
            // Asking for any child is the quick way to learn that there is none.
            if lock(&CHILDREN).is_empty() && reap(-1) < 0 {
                return;
            }
            let mut orphans = self.family();
            orphans.retain(|&id| id != self.0);
            if orphans.is_empty() {
                return;
            }
            orphans.iter().copied().for_each(kill);
            std::thread::sleep(Duration::from_millis(1));
            orphans.into_iter().for_each(|id| _ = reap(id));
        }
    }
}

fn kill(id: pid_t) {
    // SAFETY: this touches no memory, and the id is of a process or group that we started.
    unsafe { libc::kill(id, libc::SIGKILL) };
}

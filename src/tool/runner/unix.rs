//! Starting, measuring and killing a program on Linux and macOS. `windows.rs` has the same items.

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;
use std::{io, mem};

use encoding_rs::Encoding;
use libc::pid_t;

use super::{Ending, Usage};

pub const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// The unit of `ru_maxrss`.
const PEAK_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

/// What output is in, if it is not UTF-8.
pub fn legacy_encoding() -> &'static Encoding {
    encoding_rs::UTF_8
}

/// Keeps the terminal's Ctrl-C from a warden, which must live to clean up.
pub fn shield_from_interrupts(command: &mut Command) {
    command.process_group(0);
}

/// On Linux, makes orphans the warden's own children, so that none escapes by leaving its group.
pub fn prepare_warden() {
    #[cfg(target_os = "linux")]
    // SAFETY: this request takes one number, and touches no memory.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }
}

/// The stack that a program gets: all its memory, within the hard cap (about 64 MB on macOS).
pub fn stack_size(memory: u64) -> u64 {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: `limit` is valid for writing.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &raw mut limit) };
    memory.min(limit.rlim_max)
}

/// A program, which leads a process group of its own.
pub struct Process(pid_t);

impl Process {
    pub fn start(command: &mut Command, memory: u64) -> io::Result<Self> {
        let stack = stack_size(memory);
        let limit = move || {
            for (resource, bytes) in [(libc::RLIMIT_STACK, stack), (libc::RLIMIT_CORE, 0)] {
                // SAFETY: the limit is valid for reading. If it is refused, the old one holds.
                unsafe {
                    libc::setrlimit(resource, &libc::rlimit { rlim_cur: bytes, rlim_max: bytes })
                };
            }
            Ok(())
        };
        // SAFETY: the closure only makes system calls, which is allowed between fork and exec.
        unsafe { command.process_group(0).pre_exec(limit) };
        Ok(Self(command.spawn()?.id() as pid_t))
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
        let each = system::family(self.0).into_iter().filter_map(system::usage);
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
    pub fn finish(self) -> io::Result<(Ending, Usage)> {
        self.kill();
        // SAFETY: all zeros is a valid `rusage`.
        let (mut status, mut usage) = (0, unsafe { mem::zeroed::<libc::rusage>() });
        // SAFETY: both are valid for writing.
        if unsafe { libc::wait4(self.0, &raw mut status, 0, &raw mut usage) } < 0 {
            return Err(io::Error::last_os_error());
        }
        self.reap_orphans();
        let seconds =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let usage = Usage {
            time: seconds(usage.ru_utime) + seconds(usage.ru_stime),
            memory: usage.ru_maxrss as u64 * PEAK_UNIT,
        };
        let ending = match libc::WIFSIGNALED(status) {
            true => Ending::Signalled(libc::WTERMSIG(status)),
            false => Ending::Exited(libc::WEXITSTATUS(status)),
        };
        Ok((ending, usage))
    }

    fn reap_orphans(&self) {
        // SAFETY: a null status is allowed.
        let reap = || unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) };
        // -1 says that no child is left. The bound is for one that we have no right to kill.
        for _ in
            std::iter::repeat_with(reap).take_while(|&id| id >= 0).filter(|&id| id == 0).take(2000)
        {
            system::family(self.0).into_iter().for_each(kill);
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

fn kill(id: pid_t) {
    // SAFETY: this touches no memory, and the id is of a process or group that we started.
    unsafe { libc::kill(id, libc::SIGKILL) };
}

#[cfg(not(target_os = "macos"))]
mod system {
    use std::fs;

    use super::{Duration, Usage, pid_t};

    /// Every descendant of the warden.
    pub fn family(program: pid_t) -> Vec<pid_t> {
        let mut family = vec![std::process::id() as pid_t];
        let mut next = 0;
        while let Some(parent) = family.get(next) {
            let threads =
                fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
            for children in
                threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
            {
                family.extend(children.split(' ').filter_map(|id| id.parse::<pid_t>().ok()));
            }
            next += 1;
        }
        // Some kernels do not list children, and then the program stands for them all.
        let lists_children = fs::exists("/proc/thread-self/children").unwrap_or(false);
        if lists_children { family.split_off(1) } else { vec![program] }
    }

    pub fn usage(id: pid_t) -> Option<Usage> {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        // From field 3 of proc_pid_stat(5): 14 to 17 are CPU ticks, and 24 is resident pages.
        let fields: Vec<u64> =
            stat.rsplit_once(") ")?.1.split(' ').map(|it| it.parse().unwrap_or(0)).collect();
        // SAFETY: this touches no memory.
        let [ticks, page] = [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE]
            .map(|name| unsafe { libc::sysconf(name) } as u64);
        let time = Duration::from_millis(fields.get(11..15)?.iter().sum::<u64>() * 1000 / ticks);
        Some(Usage { time, memory: fields.get(21)? * page })
    }
}

#[cfg(target_os = "macos")]
mod system {
    use super::{Duration, Usage, mem, pid_t};

    unsafe extern "C" {
        /// Fills in the numerator and denominator that turn ticks into nanoseconds.
        fn mach_timebase_info(ratio: *mut [u32; 2]) -> i32;
    }

    /// The program's process group.
    pub fn family(program: pid_t) -> Vec<pid_t> {
        let mut ids = [0; 256];
        // SAFETY: the buffer is valid for writing as many bytes as stated.
        unsafe {
            libc::proc_listpgrppids(program, ids.as_mut_ptr().cast(), size_of_val(&ids) as i32)
        };
        ids.into_iter().filter(|&id| id > 0).collect()
    }

    pub fn usage(id: pid_t) -> Option<Usage> {
        let mut ratio = [1, 1];
        // SAFETY: all zeros is a valid record, it is of the version asked for, and both it and
        // `ratio` are valid for writing.
        let info = unsafe {
            let mut info = mem::zeroed::<libc::rusage_info_v2>();
            mach_timebase_info(&raw mut ratio);
            (libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V2, (&raw mut info).cast()) == 0)
                .then_some(info)?
        };
        let ticks = info.ri_user_time
            + info.ri_system_time
            + info.ri_child_user_time
            + info.ri_child_system_time;
        let time = Duration::from_nanos(ticks * u64::from(ratio[0]) / u64::from(ratio[1]));
        Some(Usage { time, memory: info.ri_resident_size })
    }
}

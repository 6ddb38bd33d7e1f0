//! Starting, measuring and killing a program on Windows.
//!
//! Each run gets a job object, which holds every descendant, counts their time and memory, and
//! kills them all when its handle closes, even if the warden itself is killed.

use std::ffi::{OsStr, OsString};
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, io, ptr};

use encoding_rs::Encoding;
use gridwalk_judge::{Exit, MEGABYTE, Usage};
use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::Globalization::GetACP;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::{JobObjects as jobs, Threading as threading};

use super::integrity;
use super::result::checked;
use super::sandbox::Sandbox;
use crate::platform::Limits;

pub const LOCALE: &str = "C.UTF-8";
/// Microsoft Defender holds a new executable for up to 10 s, while it asks its server about it.
pub const FIRST_START: Duration = Duration::from_secs(12);

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    /// The standard library does not hand out a child's first thread, which `ResumeThread` needs.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// What output is in, if it is not UTF-8: programs write the system's code page to a file.
pub fn legacy_encoding() -> &'static Encoding {
    // SAFETY: this takes nothing, and touches no memory.
    let page = unsafe { GetACP() };
    codepage::to_encoding(page as u16).unwrap_or(encoding_rs::UTF_8)
}

/// Visual Studio's compiler, which is not on the path, with the variables that it needs.
pub fn registered_tool(name: &OsStr) -> Option<(PathBuf, Vec<(OsString, OsString)>)> {
    let is_cl = ["cl", "cl.exe"].iter().any(|it| name.eq_ignore_ascii_case(it));
    let tool = is_cl.then(|| find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe"))??;
    Some((tool.path().into(), tool.env().into_iter().cloned().collect()))
}

/// Another place for temporary folders, if the user's own has a name that MinGW cannot open.
pub fn ascii_temporary_root() -> Option<PathBuf> {
    env::var_os("ProgramData")
        .filter(|_| !env::temp_dir().as_os_str().is_ascii())
        .map(PathBuf::from)
}

/// Keeps the console's Ctrl-C from a warden, which must live to clean up.
pub fn shield_from_interrupts(command: &mut Command) {
    command.creation_flags(threading::CREATE_NEW_PROCESS_GROUP);
}

/// Whether we are refused the right to change the process with this id. It is left alone.
pub fn is_out_of_reach(id: u32) -> bool {
    // SAFETY: this takes numbers, and a handle that it returns is closed at once.
    unsafe {
        let handle = threading::OpenProcess(threading::PROCESS_VM_WRITE, 0, id);
        (!handle.is_null()).then(|| OwnedHandle::from_raw_handle(handle)).is_none()
    }
}

/// Children inherit this, so that a crash ends at once and opens no dialogue.
pub fn prepare_warden() {
    // SAFETY: this takes flags, and touches no memory.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// The stack that Node can count on. Its size was fixed when `node.exe` was linked.
pub fn stack_size(_memory: u64) -> u64 {
    8 * MEGABYTE
}

/// Windows passes no limits on files or processes down to a child.
pub fn check_limits() -> io::Result<()> {
    Ok(())
}

/// The path as it is, because compilers do not take the canonical `\\?\` form.
pub fn real_path(path: PathBuf) -> PathBuf {
    path
}

/// Clears the read-only attribute of a file or folder of ours.
#[expect(clippy::permissions_set_readonly_false, reason = "on Windows it is one attribute")]
pub fn make_removable(path: &Path) -> io::Result<()> {
    let mut permissions = fs::metadata(path)?.permissions();
    permissions.set_readonly(false);
    fs::set_permissions(path, permissions)
}

pub struct Process {
    child: Child,
    handle: Arc<OwnedHandle>,
    job: OwnedHandle,
}

impl Process {
    pub fn start(
        mut command: Command,
        _limits: Limits,
        sandbox: Option<&Sandbox>,
    ) -> io::Result<Self> {
        // SAFETY: null asks for default attributes and no name.
        let job = unsafe { jobs::CreateJobObjectW(ptr::null(), ptr::null()) };
        checked(!job.is_null())?;
        // SAFETY: the handle is open, and nothing else owns it.
        let job = unsafe { OwnedHandle::from_raw_handle(job) };
        let mut settings = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        settings.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) =
            (jobs::JobObjectExtendedLimitInformation, size_of_val(&settings) as u32);
        // SAFETY: `settings` is the record of that class, and of that size.
        let is_set = unsafe {
            jobs::SetInformationJobObject(
                job.as_raw_handle(),
                class,
                (&raw const settings).cast(),
                size,
            )
        };
        checked(is_set != 0)?;

        // Suspended, so that it does nothing before it is in the job, and confined.
        let mut child = command.creation_flags(threading::CREATE_SUSPENDED).spawn()?;
        let release = || {
            if sandbox.is_some() {
                integrity::lower(&child)?;
            }
            // SAFETY: both handles are open.
            checked(unsafe {
                jobs::AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0
                    && NtResumeProcess(child.as_raw_handle()) >= 0
            })?;
            child.as_handle().try_clone_to_owned()
        };
        let handle = release().inspect_err(|_| drop(child.kill()))?;
        Ok(Self { child, handle: handle.into(), job })
    }

    /// Blocks until the program has exited.
    pub fn waiter(&self) -> impl FnOnce() + Send + use<> {
        let handle = Arc::clone(&self.handle);
        move || {
            // SAFETY: the closure keeps the handle open.
            unsafe { threading::WaitForSingleObject(handle.as_raw_handle(), threading::INFINITE) };
        }
    }

    /// The time of the whole job. Memory is the program's peak working set; once it has started
    /// others, only the job knows of theirs, and that counts what they have committed.
    pub fn usage(&self) -> Usage {
        let accounts = self.accounts();
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: the handle is open, and `counters` is valid for writing its own size.
        unsafe {
            GetProcessMemoryInfo(
                self.handle.as_raw_handle(),
                &raw mut counters,
                size_of_val(&counters) as u32,
            )
        };
        let extended: jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
            self.query(jobs::JobObjectExtendedLimitInformation);
        let others = extended.PeakJobMemoryUsed.saturating_sub(counters.PeakPagefileUsage);
        let memory =
            counters.PeakWorkingSetSize + if accounts.TotalProcesses > 1 { others } else { 0 };
        let ticks = (accounts.TotalUserTime + accounts.TotalKernelTime) as u64;
        Usage { time: Duration::from_nanos(100 * ticks), memory: memory as u64 }
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { jobs::TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// Once the program has exited: kills whatever it left behind, and says how it ended.
    pub fn finish(mut self) -> io::Result<(Exit, Usage)> {
        let (status, usage) = (self.child.wait()?, self.usage());
        self.kill();
        // Killing only begins here, and a folder cannot be removed while a process is in it.
        for _ in (0..2000).take_while(|_| self.accounts().ActiveProcesses > 0) {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok((Exit::Status(status.code().unwrap_or(1)), usage))
    }

    fn accounts(&self) -> jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        self.query(jobs::JobObjectBasicAccountingInformation)
    }

    /// `T` must be the record of `class`. It is all zeros if the query fails.
    fn query<T: Default>(&self, class: jobs::JOBOBJECTINFOCLASS) -> T {
        let mut record = T::default();
        // SAFETY: the handle is open, and no more than the record's size is written.
        unsafe {
            jobs::QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw mut record).cast(),
                size_of::<T>() as u32,
                ptr::null_mut(),
            )
        };
        record
    }
}

//! The two named pipes between a warden and its worker.

use std::ffi::OsString;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::os::windows::io::{AsRawHandle, FromRawHandle};
use std::ptr;

use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::Security::SECURITY_ATTRIBUTES;
use windows_sys::Win32::Storage::FileSystem::{FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_ACCESS_DUPLEX};
use windows_sys::Win32::System::Pipes::{
    ConnectNamedPipe, CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS,
};

use super::integrity::{LowLabel, wide};
use super::result::checked;

const BUFFER: u32 = 4096;

pub struct Channel {
    orders: File,
    replies: File,
    paths: [OsString; 2],
}

/// Waits for the worker to connect before it is first read.
struct Replies {
    pipe: File,
    is_connected: bool,
}

impl Channel {
    pub fn new() -> io::Result<Self> {
        let id = RandomState::new().hash_one(());
        let paths = ["orders", "replies"].map(|it| format!(r"\\.\pipe\gridwalk-{id:016x}-{it}"));
        Ok(Self {
            orders: pipe(&paths[0])?,
            replies: pipe(&paths[1])?,
            paths: paths.map(Into::into),
        })
    }

    /// Where the worker reads its orders, and where it writes its replies.
    pub fn paths(&self) -> [OsString; 2] {
        self.paths.clone()
    }

    /// Our ends, once the worker has been started. It opens both pipes before it first replies.
    pub fn split(self) -> (impl Write, impl Read + Send) {
        (self.orders, Replies { pipe: self.replies, is_connected: false })
    }
}

impl Read for Replies {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !std::mem::replace(&mut self.is_connected, true) {
            // SAFETY: the handle is open. The call fails harmlessly if the worker came first.
            unsafe { ConnectNamedPipe(self.pipe.as_raw_handle(), ptr::null_mut()) };
        }
        self.pipe.read(buffer)
    }
}

fn pipe(path: &str) -> io::Result<File> {
    let (name, label) = (wide(path.as_ref()), LowLabel::new()?);
    let attributes = SECURITY_ATTRIBUTES {
        nLength: size_of::<SECURITY_ATTRIBUTES>() as u32,
        lpSecurityDescriptor: label.0,
        bInheritHandle: 0,
    };
    let (access, mode) =
        (PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_REJECT_REMOTE_CLIENTS);
    // SAFETY: `name` ends in a zero, and the attributes outlive the call.
    let handle = unsafe {
        CreateNamedPipeW(name.as_ptr(), access, mode, 1, BUFFER, BUFFER, 0, &raw const attributes)
    };
    checked(handle != INVALID_HANDLE_VALUE)?;
    // SAFETY: the handle is open, and nothing else owns it.
    Ok(unsafe { File::from_raw_handle(handle) })
}

//! The low integrity level. A process at it can change only what is labelled low too.

use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::process::Child;
use std::{io, ptr};

use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::{self as security, PSECURITY_DESCRIPTOR};
use windows_sys::Win32::System::Threading::OpenProcessToken;

use super::result::checked;

const SE_GROUP_INTEGRITY: u32 = 0x20;

/// A security descriptor that lets a low process write, and that new files inherit.
pub struct LowLabel(pub PSECURITY_DESCRIPTOR);

impl LowLabel {
    pub fn new() -> io::Result<Self> {
        let (text, mut descriptor) = (windows_sys::w!("S:(ML;OICI;NW;;;LW)"), ptr::null_mut());
        // SAFETY: `text` ends in a zero, and `descriptor` is valid for writing.
        let is_made = unsafe {
            ConvertStringSecurityDescriptorToSecurityDescriptorW(
                text,
                SDDL_REVISION_1,
                &raw mut descriptor,
                ptr::null_mut(),
            )
        };
        checked(is_made != 0).map(|()| Self(descriptor))
    }

    pub fn put_on(&self, folder: &Path) -> io::Result<()> {
        let (name, part) = (wide(folder), security::LABEL_SECURITY_INFORMATION);
        // SAFETY: `name` ends in a zero, and the descriptor is valid.
        checked(unsafe { security::SetFileSecurityW(name.as_ptr(), part, self.0) } != 0)
    }
}

impl Drop for LowLabel {
    fn drop(&mut self) {
        // SAFETY: the system allocated it, and it is freed once.
        unsafe { LocalFree(self.0) };
    }
}

/// Lowers a child that is still suspended. Its token is a copy of ours, so we keep our level.
pub fn lower(child: &Child) -> io::Result<()> {
    let mut token = ptr::null_mut();
    let access = security::TOKEN_ADJUST_DEFAULT;
    // SAFETY: the handle is open, and `token` is valid for writing.
    checked(unsafe { OpenProcessToken(child.as_raw_handle(), access, &raw mut token) } != 0)?;
    // SAFETY: the handle is open, and nothing else owns it.
    let token = unsafe { OwnedHandle::from_raw_handle(token) };
    // S-1-16-4096
    let mut low = security::SID {
        Revision: 1,
        SubAuthorityCount: 1,
        IdentifierAuthority: security::SECURITY_MANDATORY_LABEL_AUTHORITY,
        SubAuthority: [4096],
    };
    let label = security::TOKEN_MANDATORY_LABEL {
        Label: security::SID_AND_ATTRIBUTES {
            Sid: (&raw mut low).cast(),
            Attributes: SE_GROUP_INTEGRITY,
        },
    };
    let (class, size) = (security::TokenIntegrityLevel, size_of_val(&label) + size_of_val(&low));
    // SAFETY: `label` is the record of that class, and `low` outlives the call.
    let is_set = unsafe {
        let label = (&raw const label).cast();
        security::SetTokenInformation(token.as_raw_handle(), class, label, size as u32)
    };
    checked(is_set != 0)
}

pub fn wide(path: &Path) -> Vec<u16> {
    path.as_os_str().encode_wide().chain([0]).collect()
}

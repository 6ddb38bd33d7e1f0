//! The module's imports and its one export.
//!
//! Everything crosses as JSON through `send`. The judge is synchronous and a browser's workers are
//! not, so the build has Asyncify let the host suspend the module inside that call.

#![allow(unsafe_code)]

use std::time::Duration;

use crate::host::Host;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Hands over a message, and returns the length of the answer.
    fn send(message: *const u8, length: usize) -> usize;
    /// Copies that answer.
    fn receive(buffer: *mut u8);
    /// In milliseconds, from any origin.
    safe fn now() -> f64;
}

struct Browser;

impl Host for Browser {
    fn exchange(&self, message: &str) -> Vec<u8> {
        // SAFETY: the host only reads the message.
        let mut answer = vec![0; unsafe { send(message.as_ptr(), message.len()) }];
        // SAFETY: the host writes as many bytes as `send` announced.
        unsafe { receive(answer.as_mut_ptr()) };
        answer
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(now() / 1000.0)
    }
}

#[unsafe(no_mangle)]
extern "C" fn serve() {
    crate::request::serve(&Browser);
}

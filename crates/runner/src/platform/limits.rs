//! The limits that the system itself enforces on a child, where it can.

#[derive(Clone, Copy)]
#[cfg_attr(windows, expect(dead_code, reason = "a job object ends its processes with the warden"))]
pub struct Limits {
    pub stack: u64,
    pub cpu_seconds: u64,
    /// For each file. It also bounds one that has no name, which a look at the folder would miss.
    pub file_size: Option<u64>,
}

//! The limits that the system itself enforces on a child, where it can.

#[derive(Clone, Copy)]
#[expect(dead_code, reason = "each system needs only some of these")]
pub struct Limits {
    pub stack: u64,
    pub cpu_seconds: u64,
    /// For each file. It also bounds one that has no name, which a look at the folder would miss.
    pub file_size: Option<u64>,
    pub is_confined: bool,
}

//! The system calls that reach outside a process, and that Landlock does not guard on every kernel.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::io;

use libc::{c_int, c_long};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

/// Calls from `fchmodat2` of Linux 6.6 on are said not to exist, so a new one opens no new way out.
/// The calls of the x32 interface have high numbers too.
const FIRST_UNKNOWN_CALL: u32 = 452;
/// Stands in the filter for the process's own id, which is known only after the fork.
const OWN_ID: u32 = 0x7EAD_BEEF;
const F_SETOWN_EX: c_int = 15;
const FIOSETOWN: c_int = 0x8901;
const SIOCSPGRP: c_int = 0x8902;

const FORBIDDEN: &[c_long] = &[
    // The network, and local services. A ring could open a socket too.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // What the user's other processes share.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_msgctl,
    libc::SYS_msgget,
    libc::SYS_msgrcv,
    libc::SYS_msgsnd,
    libc::SYS_semctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_shmget,
    libc::SYS_ioprio_set,
    libc::SYS_setpriority,
    // Landlock guards truncation only from Linux 6.2, and a filter cannot see `openat2`'s flags.
    libc::SYS_truncate,
    libc::SYS_openat2,
];

/// Landlock does not guard a file's mode, owner, times or attributes. A linker must set a mode.
const METADATA: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
];
#[cfg(target_arch = "x86_64")]
const OLD_METADATA: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_METADATA: &[c_long] = &[];

/// Each with the index of its flags.
const OPENING: &[(c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];
/// These change the process that their first argument names, where 0 is the caller.
const RETUNING: &[c_long] = &[
    libc::SYS_prlimit64,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setattr,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setscheduler,
];
/// These signal the process that their first argument names.
const SIGNALLING: &[c_long] = &[
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
];

/// Makes each forbidden call fail with "Permission denied".
#[derive(Clone)]
pub struct Filter(BpfProgram);

/// A call is forbidden if any of its rules fits, or if it has none.
type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

impl Filter {
    pub fn of_outside_calls(is_compiler: bool) -> Result<Self, BackendError> {
        let mut rules = common_rules()?;
        if !is_compiler {
            rules.extend(METADATA.iter().chain(OLD_METADATA).map(|&call| (call, Vec::new())));
        }
        Self::denying(rules)
    }

    /// For a kernel before 6.12, whose Landlock does not guard signals. It lets a program signal only
    /// itself, since a filter cannot tell who its children are.
    pub fn of_signals() -> Result<Self, BackendError> {
        Self::denying(signal_rules()?)
    }

    fn denying(rules: Rules) -> Result<Self, BackendError> {
        let denial = SeccompAction::Errno(libc::EACCES as u32);
        let filter = SeccompFilter::new(rules, SeccompAction::Allow, denial, ARCH.try_into()?)?;
        Ok(Self([&refusing_unknown_calls(), &BpfProgram::try_from(filter)?[..]].concat()))
    }

    pub fn for_this_process(&mut self) -> &Self {
        for instruction in self.0.iter_mut().filter(|it| it.k == OWN_ID) {
            instruction.k = std::process::id();
        }
        self
    }

    /// It binds the calling thread, which also can no longer gain privileges. It allocates nothing,
    /// so it may be called between fork and exec.
    pub fn install(&self) -> io::Result<()> {
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}

fn common_rules() -> Result<Rules, BackendError> {
    let mut rules: Rules = FORBIDDEN.iter().map(|&call| (call, Vec::new())).collect();
    // Runtimes talk to their children through pairs. Only a datagram pair can also reach others.
    let kinds = [libc::SOCK_DGRAM, libc::SOCK_RAW];
    rules.insert(libc::SYS_socketpair, when_any(1, SeccompCmpOp::MaskedEq(0xF), &kinds)?);
    for &call in RETUNING {
        rules.insert(call, when_any(0, SeccompCmpOp::Ne, &[0])?);
    }
    // These truncate a file without asking to write it.
    let (mask, modes) = (libc::O_TRUNC | 3, [libc::O_TRUNC | libc::O_RDONLY, libc::O_TRUNC | 3]);
    for &(call, flags) in OPENING {
        rules.insert(call, when_any(flags, SeccompCmpOp::MaskedEq(mask as u64), &modes)?);
    }
    Ok(rules)
}

fn signal_rules() -> Result<Rules, BackendError> {
    // The owner of a descriptor is signalled when it is ready.
    let mut rules = Rules::from([
        (libc::SYS_pidfd_send_signal, Vec::new()),
        (libc::SYS_fcntl, when_any(1, SeccompCmpOp::Eq, &[libc::F_SETOWN, F_SETOWN_EX])?),
        (libc::SYS_ioctl, when_any(1, SeccompCmpOp::Eq, &[FIOSETOWN, SIOCSPGRP])?),
    ]);
    for &call in SIGNALLING {
        rules.insert(call, when_any(0, SeccompCmpOp::Ne, &[OWN_ID as c_int])?);
    }
    Ok(rules)
}

/// Rules that compare the argument with this index to each of `values`.
fn when_any(
    index: u8,
    comparison: SeccompCmpOp,
    values: &[c_int],
) -> Result<Vec<SeccompRule>, BackendError> {
    let rule = |&value: &c_int| {
        let (size, comparison) = (SeccompCmpArgLen::Dword, comparison.clone());
        SeccompRule::new(vec![SeccompCondition::new(index, size, comparison, value as u64)?])
    };
    values.iter().map(rule).collect()
}

/// seccompiler has no ranges, so this loads the call's number and compares it by hand.
fn refusing_unknown_calls() -> [sock_filter; 3] {
    let instruction = |code: u32, k, jf| sock_filter { code: code as u16, jt: 0, jf, k };
    [
        instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        instruction(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, FIRST_UNKNOWN_CALL, 1),
        instruction(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0),
    ]
}

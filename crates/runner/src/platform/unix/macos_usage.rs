//! What a running program uses, from `libproc`.

use std::mem;
use std::time::Duration;

use gridwalk_judge::Usage;
use libc::pid_t;

unsafe extern "C" {
    /// Fills in the numerator and denominator that turn ticks into nanoseconds.
    fn mach_timebase_info(ratio: *mut [u32; 2]) -> i32;
}

/// The program's process group.
pub fn family(program: pid_t, _others: &[pid_t]) -> Vec<pid_t> {
    let mut ids = [0; 256];
    // SAFETY: the buffer is valid for writing as many bytes as stated.
    unsafe { libc::proc_listpgrppids(program, ids.as_mut_ptr().cast(), size_of_val(&ids) as i32) };
    ids.into_iter().filter(|&id| id > 0).collect()
}

/// In a family of several, each counts its footprint, which leaves out the pages that it shares.
pub fn usage(id: pid_t, is_alone: bool) -> Option<Usage> {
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
    Some(Usage {
        time,
        memory: if is_alone { info.ri_resident_size } else { info.ri_phys_footprint },
    })
}

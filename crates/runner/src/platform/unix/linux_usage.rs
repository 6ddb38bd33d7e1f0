//! What a running program uses, from `/proc`.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use gridwalk_judge::Usage;
use libc::pid_t;

/// The program and its descendants, and every orphan that the warden has adopted. The warden's
/// `others` and their descendants are left out.
pub fn family(program: pid_t, others: &[pid_t]) -> Vec<pid_t> {
    // Some kernels do not list children, and then the program stands for them all.
    if !fs::exists("/proc/thread-self/children").unwrap_or(false) {
        return vec![program];
    }
    let mut family = vec![std::process::id() as pid_t];
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        for children in
            threads(parent).filter_map(|it| fs::read_to_string(it.join("children")).ok())
        {
            let children = children.split(' ').filter_map(|id| id.parse::<pid_t>().ok());
            family.extend(children.filter(|child| !others.contains(child)));
        }
        next += 1;
    }
    family.split_off(1)
}

/// In a family of several, a page that `n` of them share counts `1/n` for each.
pub fn usage(id: pid_t, is_alone: bool) -> Option<Usage> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    // These are the fields of proc_pid_stat(5) from the third on; 14 to 17 are CPU ticks.
    let fields = stat.rsplit_once(") ")?.1.split(' ');
    let ticks: u64 = fields.skip(11).take(4).filter_map(|it| it.parse::<u64>().ok()).sum();
    // SAFETY: this touches no memory.
    let ticks_a_second = unsafe { libc::sysconf(libc::_SC_CLK_TCK) } as u64;

    // Once the main thread has exited, only the other threads show the process's memory.
    let kilobytes = |file: &str, label: &str| {
        threads(id).find_map(|thread| {
            let text = fs::read_to_string(thread.join(file)).ok()?;
            let line = text.lines().find_map(|line| line.strip_prefix(label))?;
            line.split_whitespace().next()?.parse::<u64>().ok()
        })
    };
    let share = if is_alone { None } else { kilobytes("smaps_rollup", "Pss:") };
    let memory = 1024 * share.or_else(|| kilobytes("status", "VmRSS:")).unwrap_or(0);
    Some(Usage { time: Duration::from_millis(ticks * 1000 / ticks_a_second), memory })
}

fn threads(id: pid_t) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten().map(|it| it.path())
}

// Run-time support for a program with many variants. It is appended to the learner's source.

fn gw_attachment() -> &'static [u64] {
    static NUMBERS: std::sync::OnceLock<Vec<u64>> = std::sync::OnceLock::new();
    NUMBERS.get_or_init(|| {
        let text = std::fs::read_to_string("gridwalk-attachment").unwrap();
        text.lines().map(|line| line.parse().unwrap()).collect()
    })
}

fn gw_variant() -> u64 {
    gw_attachment()[1]
}

fn gw_tick() {
    static TICKS: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);
    if TICKS.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > gw_attachment()[0] {
        std::process::exit(3);
    }
}

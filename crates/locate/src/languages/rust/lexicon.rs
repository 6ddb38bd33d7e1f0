//! The words of Rust that the analyses know.

use crate::syntax::Lexicon;

pub const LEXICON: Lexicon = Lexicon {
    printers: &["print", "println", "write"],
    error_streams: &["stderr"],
    readers: &["input", "next"],
    input_stream: None,
    worldly_calls: &["open"],
    entry_points: &["main"],
    counterparts: &[
        &["min", "max"],
        &["front", "back"],
        &["push_front", "push_back"],
        &["pop_front", "pop_back"],
        &["print", "println"],
        &["any", "all"],
    ],
    fillers: &["insert", "push"],
    removers: &["pop", "remove"],
    sizes: &[],
    searches: &[],
    infinities: &["inf", "infinity", "max_value", "min_value"],
    integer_types: &[],
    other_numbers: &[],
    numeric_calls: &[],
    objects: &[],
    getters: &[],
    methods: &[],
    constant_marks: &["const"],
    static_marks: &[],
    compile_time_marks: &["const"],
    redirects: &[],
    key_waits: &[],
    mutators: &["swap"],
    ranges: &[],
    namespaces: &[],
};

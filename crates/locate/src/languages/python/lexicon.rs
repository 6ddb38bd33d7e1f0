//! The words of Python that the analyses know.

use crate::syntax::Lexicon;

pub const LEXICON: Lexicon = Lexicon {
    printers: &["print", "pprint", "write"],
    error_streams: &["stderr"],
    readers: &["input", "readline", "next"],
    input_stream: None,
    worldly_calls: &["open", "system", "setrecursionlimit"],
    entry_points: &["main", "__init__"],
    counterparts: &[
        &["min", "max"],
        &["first", "second"],
        &["pop", "popleft"],
        &["append", "appendleft"],
        &["any", "all"],
    ],
    fillers: &["add", "insert", "push", "put"],
    removers: &["pop", "remove"],
    sizes: &[],
    searches: &[],
    infinities: &["inf", "infinity", "maxsize", "max_value", "min_value"],
    integer_types: &["int"],
    other_numbers: &[],
    numeric_calls: &[],
    objects: &[],
    getters: &[],
    methods: &[],
    constant_marks: &[],
    static_marks: &[],
    compile_time_marks: &[],
    redirects: &[],
    key_waits: &["getch"],
    mutators: &[],
    ranges: &["range"],
    namespaces: &[],
};

//! The words of JavaScript that the analyses know.

use crate::syntax::Lexicon;

pub const LEXICON: Lexicon = Lexicon {
    printers: &["log", "print", "write"],
    error_streams: &["stderr"],
    readers: &["input", "readline", "readLine", "next", "nextInt"],
    input_stream: None,
    worldly_calls: &["require", "readFileSync"],
    entry_points: &["main", "constructor"],
    counterparts: &[
        &["min", "max"],
        &["first", "second"],
        &["front", "back"],
        &["pop", "shift"],
        &["push", "unshift"],
        &["MIN_VALUE", "MAX_VALUE"],
        &["some", "every"],
    ],
    fillers: &["add", "insert", "push", "put"],
    removers: &["pop", "shift"],
    sizes: &["length", "size"],
    searches: &["includes", "indexOf", "has", "delete"],
    infinities: &["inf", "infinity", "max_value", "min_value", "max_safe_integer"],
    integer_types: &[],
    other_numbers: &[],
    numeric_calls: &[],
    objects: &[],
    getters: &[],
    methods: &[],
    constant_marks: &["const"],
};

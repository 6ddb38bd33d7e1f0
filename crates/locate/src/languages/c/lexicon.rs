//! The words of C and C++ that the analyses know.

use crate::syntax::Lexicon;

pub const LEXICON: Lexicon = Lexicon {
    printers: &["cout", "print", "printf", "putchar", "puts", "write"],
    error_streams: &["stderr"],
    readers: &["cin", "getchar", "input", "next", "scanf"],
    input_stream: Some("cin"),
    worldly_calls: &["open", "fopen", "freopen", "system", "sync_with_stdio", "tie"],
    entry_points: &["main"],
    counterparts: &[
        &["min", "max"],
        &["first", "second"],
        &["front", "back"],
        &["push_front", "push_back"],
        &["pop_front", "pop_back"],
    ],
    fillers: &["add", "emplace", "insert", "push", "put"],
    removers: &["pop", "remove"],
    sizes: &["length", "size"],
    searches: &[],
    infinities: &["inf", "infinity", "int_max", "int_min", "max_value", "min_value"],
    integer_types: &["int", "long", "short", "ll", "lld", "int64_t", "size_t", "unsigned", "auto"],
    constant_marks: &["#define", "const", "constexpr"],
};

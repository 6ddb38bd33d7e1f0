//! The words of Java that the analyses know.

use crate::syntax::Lexicon;

pub const LEXICON: Lexicon = Lexicon {
    printers: &["print", "printf", "println", "write"],
    error_streams: &["System.err"],
    readers: &["input", "readLine", "next", "nextInt", "nextToken"],
    input_stream: None,
    worldly_calls: &[],
    entry_points: &["main"],
    counterparts: &[
        &["min", "max"],
        &["first", "second"],
        &["add", "addFirst"],
        &["addFirst", "addLast"],
        &["offer", "offerFirst"],
        &["offerFirst", "offerLast"],
        &["getFirst", "getLast", "removeFirst", "removeLast"],
        &["peekFirst", "peekLast", "pollFirst", "pollLast"],
        &["peek", "poll"],
        &["peek", "peekLast"],
        &["poll", "pollLast"],
        &["MIN_VALUE", "MAX_VALUE"],
        &["print", "println"],
    ],
    fillers: &["add", "insert", "offer", "push", "put"],
    removers: &["poll", "pop", "remove"],
    sizes: &["length", "size"],
    searches: &["equals", "contains", "containsKey", "remove", "indexOf"],
    infinities: &["inf", "infinity", "max_value", "min_value"],
    integer_types: &["int", "long", "short", "Integer", "Long", "var"],
    constant_marks: &["final"],
};

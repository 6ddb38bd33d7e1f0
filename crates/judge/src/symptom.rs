//! The symptoms that a program can show on any problem.

use crate::belief::Mistake;

pub const EXTRA_OUTPUT: Mistake = Mistake::symptom("extra-output");
pub const LITERAL_NEWLINE: Mistake = Mistake::symptom("literal-newline");
pub const NUMBER_FORMAT: Mistake = Mistake::symptom("number-format");
pub const ANSWERS_RUN_TOGETHER: Mistake = Mistake::symptom("answers-run-together");
pub const BYTE_ORDER_MARK: Mistake = Mistake::symptom("byte-order-mark");
pub const DEEP_RECURSION: Mistake = Mistake::symptom("deep-recursion");
pub const ENDLESS_RECURSION: Mistake = Mistake::symptom("endless-recursion");
pub const ENDLESS_LOOP: Mistake = Mistake::symptom("endless-loop");
pub const WAITS_FOR_INPUT: Mistake = Mistake::symptom("waits-for-input");
pub const READS_A_FILE: Mistake = Mistake::symptom("reads-a-file");
pub const DENIED_ACCESS: Mistake = Mistake::symptom("denied-access");
pub const OTHER_PROBLEM: Mistake = Mistake::symptom("other-problem");

pub const ALL: &[Mistake] = &[
    EXTRA_OUTPUT,
    LITERAL_NEWLINE,
    NUMBER_FORMAT,
    ANSWERS_RUN_TOGETHER,
    BYTE_ORDER_MARK,
    DEEP_RECURSION,
    ENDLESS_RECURSION,
    ENDLESS_LOOP,
    WAITS_FOR_INPUT,
    READS_A_FILE,
    DENIED_ACCESS,
    OTHER_PROBLEM,
];

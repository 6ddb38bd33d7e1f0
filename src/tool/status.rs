//! How a command that could do its work ended.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success,
    /// An illegal input, or a program that is not accepted.
    Negative,
}

impl Status {
    pub fn success_if(is_positive: bool) -> Self {
        if is_positive { Self::Success } else { Self::Negative }
    }
}

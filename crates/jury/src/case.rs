//! One input, and what has been found out about it.

use std::cell::OnceCell;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use gridwalk_judge::{Answer, Size};

/// A long token counts as one more for each this many bytes.
const BYTES_PER_TOKEN: usize = 20;
/// Two numbers that begin with the same so many digits are equally easy to read.
const DIGITS_WEIGHED: usize = 6;

/// A case that came as files.
#[derive(Clone, Hash)]
pub struct GivenCase {
    pub name: String,
    pub input: String,
    pub answer: Option<String>,
}

/// Two are equal if their texts are. A clone shares what is known.
#[derive(Clone)]
pub struct Case(Rc<Known>);

pub struct Known {
    pub text: String,
    pub origin: Origin,
    pub size: Size,
    pub effort: u128,
    digest: u64,
    /// It is set on admission, and holds `None` if the case was refused.
    pub answer: OnceCell<Option<Answer>>,
    pub is_vouched_for: OnceCell<bool>,
}

pub enum Origin {
    File {
        name: String,
        answer: Option<String>,
    },
    /// With the generator's name.
    Generator(String),
    /// The caller's own.
    Stated,
    /// Drawn or altered here, so only a validator can say that it is legal.
    Derived,
}

impl Case {
    pub fn new(text: String, origin: Origin) -> Self {
        let (mut length, mut weight, mut largest) = (0, 0, 0);
        for token in text.split_ascii_whitespace() {
            let magnitude = token.parse::<i64>().ok().map(i64::unsigned_abs);
            length += 1 + token.len() / BYTES_PER_TOKEN;
            largest = largest.max(magnitude.unwrap_or(0));
            weight += magnitude.map_or_else(|| token.bytes().map(u64::from).sum(), leading_digits);
        }
        Self(Rc::new(Known {
            size: Size {
                length,
                weight: (text.len() as u64).saturating_mul(1 << 34).saturating_add(weight),
            },
            // Nothing is known of the problem, so a number may cost as much as its cube.
            effort: u128::from(largest).saturating_pow(3).saturating_add(text.len() as u128),
            digest: BuildHasherDefault::<DefaultHasher>::new().hash_one(&text),
            text,
            origin,
            answer: OnceCell::new(),
            is_vouched_for: OnceCell::new(),
        }))
    }

    pub fn derived(text: impl ToString) -> Self {
        Self::new(text.to_string(), Origin::Derived)
    }

    pub fn is_admitted(&self) -> bool {
        matches!(self.answer.get(), Some(Some(_)))
    }

    pub fn is_authored(&self) -> bool {
        self.author().is_some()
    }

    /// The name of its file or its generator.
    pub fn author(&self) -> Option<&str> {
        match &self.origin {
            Origin::File { name, .. } | Origin::Generator(name) => Some(name),
            Origin::Stated | Origin::Derived => None,
        }
    }

    pub fn given_answer(&self) -> Option<&str> {
        match &self.origin {
            Origin::File { answer, .. } => answer.as_deref(),
            _ => None,
        }
    }
}

impl From<GivenCase> for Case {
    fn from(GivenCase { name, input, answer }: GivenCase) -> Self {
        Self::new(input, Origin::File { name, answer })
    }
}

impl Deref for Case {
    type Target = Known;

    fn deref(&self) -> &Known {
        &self.0
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.digest == other.digest && self.text == other.text
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}

impl fmt::Display for Case {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

fn leading_digits(number: u64) -> u64 {
    let digits = number.checked_ilog10().unwrap_or(0) + 1;
    number / 10_u64.pow(digits.saturating_sub(DIGITS_WEIGHED as u32))
}

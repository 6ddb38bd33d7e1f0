//! Things to say, as data. The id chooses a message, and the values fill it in.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fact {
    pub id: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i128),
    /// One of a fixed set of ids, such as `north`, which has words in each language.
    Name(&'static str),
    /// The same in every language.
    Text(String),
    Fact(Fact),
}

/// Something that may be true of a case, such as "it turns, to the left, while heading north".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Property {
    id: &'static str,
    /// Each is a key and a name.
    qualifiers: [Option<(&'static str, &'static str)>; 2],
}

impl Fact {
    pub const fn new(id: &'static str) -> Self {
        Self { id, values: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, key: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((key, value.into()));
        self
    }
}

impl Property {
    pub const fn new(id: &'static str) -> Self {
        Self { id, qualifiers: [None; 2] }
    }

    /// A property takes at most two qualifiers.
    #[must_use]
    pub const fn with(mut self, key: &'static str, name: &'static str) -> Self {
        self.qualifiers[self.qualifier_count()] = Some((key, name));
        self
    }

    pub(crate) const fn qualifier_count(&self) -> usize {
        self.qualifiers[0].is_some() as usize + self.qualifiers[1].is_some() as usize
    }
}

impl From<Property> for Fact {
    fn from(property: Property) -> Self {
        let qualifiers = property.qualifiers.into_iter().flatten();
        qualifiers.fold(Self::new(property.id), |fact, (key, name)| fact.with(key, name))
    }
}

impl From<i128> for Value {
    fn from(number: i128) -> Self {
        Self::Number(number)
    }
}

impl From<&'static str> for Value {
    fn from(name: &'static str) -> Self {
        Self::Name(name)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Fact>> From<T> for Value {
    fn from(fact: T) -> Self {
        Self::Fact(fact.into())
    }
}

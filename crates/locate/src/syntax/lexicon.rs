//! The words of a language and its library that the analyses know by their meaning.

type Words = &'static [&'static str];

pub struct Lexicon {
    /// The functions and streams that write to standard output, unless an error stream is named too.
    pub printers: Words,
    pub error_streams: Words,
    /// The names that show a read of standard input, with those that learners give their own readers.
    pub readers: Words,
    /// The stream that `>>` reads from, if there is one.
    pub input_stream: Option<&'static str>,
    /// The functions that open a file or set up the runtime.
    pub worldly_calls: Words,
    /// The functions that the runtime calls by itself.
    pub entry_points: Words,
    /// Groups of functions, methods and fields that are mistaken for each other.
    pub counterparts: &'static [Words],
    /// How the names begin of the methods that put an item into a container, or take one out.
    pub fillers: Words,
    pub removers: Words,
    /// The members that give a container's size.
    pub sizes: Words,
    /// The methods that look for an object, and so depend on how objects are compared.
    pub searches: Words,
    /// The names of the extreme numbers, in lower case.
    pub infinities: Words,
    /// The words in an integer's type, with the usual abbreviations and the words that infer a type.
    pub integer_types: Words,
    /// The other types of number whose names look like a class's.
    pub other_numbers: Words,
    /// How the names begin of the library's functions that give a number.
    pub numeric_calls: Words,
    /// The types and the library's members that are no numbers. It is empty where no compiler would mind.
    pub objects: Words,
    /// The methods that give one of a container's items.
    pub getters: Words,
    /// Containers, and some methods that they have. A method that is here is lacked by those without it.
    pub methods: &'static [(&'static str, &'static str)],
    /// The words that declare a constant.
    pub constant_marks: Words,
    /// The words that give a variable its value once, before the function runs.
    pub static_marks: Words,
    /// The words that have the compiler evaluate a variable or a function.
    pub compile_time_marks: Words,
    /// The functions that point a standard stream at a file.
    pub redirects: Words,
    /// The functions that wait for a key.
    pub key_waits: Words,
    /// The library's functions that store into their arguments.
    pub mutators: Words,
    /// Those that give a changed copy, and are mistaken for such.
    pub copiers: Words,
    /// Those that make a number into text.
    pub stringifiers: Words,
    /// The library's functions whose arguments are a loop's bounds.
    pub ranges: Words,
    /// How the names begin that look like fields, but belong to the library.
    pub namespaces: Words,
}

impl Lexicon {
    pub fn is_typed(&self) -> bool {
        !self.objects.is_empty()
    }

    pub fn counterparts<'a>(&self, word: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let groups = self.counterparts.iter().filter(move |group| group.contains(&word));
        groups.flat_map(|it| it.iter().copied()).filter(move |&it| it != word)
    }
}

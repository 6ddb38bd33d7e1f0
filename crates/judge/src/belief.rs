//! Mistakes, and beliefs: the rules that a wrong program plays by.

use std::fmt;

/// Cases of more lines are slow to predict, and no better at telling beliefs apart.
pub const MOST_LINES: usize = 130;

/// An entry of the catalogue: a misread rule, whose answers can be predicted, or a symptom.
#[derive(Clone, Copy, Eq)]
pub struct Mistake {
    id: &'static str,
    example: Option<&'static str>,
    form_count: usize,
    excludes: &'static [&'static str],
}

/// A row in a problem's table of misread rules. Programs with the same mistake differ in its
/// details, and each `Form` is one such variant.
pub struct Misreading<Form: 'static = ()> {
    mistake: Mistake,
    forms: &'static [Form],
}

/// Declares a problem's misread rules as constants, and lists them all in `MISREADINGS`.
#[macro_export]
macro_rules! misreadings {
    ($($(#[$meta:meta])* $name:ident $(: $form:ty)? = $row:expr;)*) => {
        $($(#[$meta])* pub const $name: $crate::Misreading $(<$form>)? = $row;)*
        pub const MISREADINGS: &[$crate::Mistake] = &[$($name.mistake()),*];
    };
}

/// A set of misread rules. The default is empty, and so plays by the real rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Belief {
    /// Each mistake with the index of its form.
    held: Vec<(Mistake, usize)>,
}

impl Mistake {
    /// A mistake that shows in how a program behaves, and not in what it answers.
    pub const fn symptom(id: &'static str) -> Self {
        Self { id, example: None, form_count: 0, excludes: &[] }
    }

    /// Its name in reports and JSON, which never changes.
    pub const fn id(self) -> &'static str {
        self.id
    }

    pub const fn is_symptom(self) -> bool {
        self.example.is_none()
    }

    /// For a misread rule, a small input that it gets wrong.
    pub fn example(self) -> Option<String> {
        self.example.map(|example| example.replace('/', "\n") + "\n")
    }

    fn goes_with(self, other: Self) -> bool {
        !self.excludes.contains(&other.id) && !other.excludes.contains(&self.id)
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id)
    }
}

impl Misreading {
    /// `example` is a small input that the mistake gets wrong, with `/` for each line break.
    pub const fn new(id: &'static str, example: &'static str) -> Self {
        let mistake = Mistake { id, example: Some(example), form_count: 1, excludes: &[] };
        Self { mistake, forms: &[()] }
    }

    /// The commonest form comes first, and is the one that the example shows.
    pub const fn forms<Form>(self, forms: &'static [Form]) -> Misreading<Form> {
        Misreading { mistake: Mistake { form_count: forms.len(), ..self.mistake }, forms }
    }
}

impl<Form> Misreading<Form> {
    /// The ids of the mistakes that no belief holds together with this one.
    #[must_use]
    pub const fn excluding(self, ids: &'static [&'static str]) -> Self {
        Self { mistake: Mistake { excludes: ids, ..self.mistake }, forms: self.forms }
    }

    pub const fn mistake(&self) -> Mistake {
        self.mistake
    }
}

impl Belief {
    /// Every belief of one to `most` of the `misreadings`, in every form, the fewest first.
    pub fn all(misreadings: &[Mistake], most: usize) -> Vec<Self> {
        // Each belief comes with the rows after its last mistake, so that no set is made twice.
        let (mut all, mut latest) = (Vec::new(), vec![(Self::default(), misreadings)]);
        for _ in 0..most {
            let mut longer = Vec::new();
            for (belief, rows) in &latest {
                for (index, &row) in rows.iter().enumerate() {
                    if belief.mistakes().all(|held| held.goes_with(row)) {
                        let extend = |form| (belief.and(row, form), &rows[index + 1..]);
                        longer.extend((0..row.form_count).map(extend));
                    }
                }
            }
            all.extend(longer.iter().map(|(belief, _)| belief.clone()));
            latest = longer;
        }
        all
    }

    /// These misread rules, each in its commonest form.
    pub fn of(mistakes: &[Mistake]) -> Self {
        Self { held: mistakes.iter().map(|&mistake| (mistake, 0)).collect() }
    }

    pub fn mistakes(&self) -> impl ExactSizeIterator<Item = Mistake> + '_ {
        self.held.iter().map(|&(mistake, _)| mistake)
    }

    pub fn has<Form>(&self, row: &Misreading<Form>) -> bool {
        self.mistakes().any(|mistake| mistake == row.mistake)
    }

    /// The form in which it has this mistake, if it has it.
    pub fn form<Form: Copy>(&self, row: &Misreading<Form>) -> Option<Form> {
        let &(_, form) = self.held.iter().find(|(mistake, _)| *mistake == row.mistake)?;
        Some(row.forms[form])
    }

    #[must_use]
    pub fn keeping(&self, is_kept: impl Fn(Mistake) -> bool) -> Self {
        Self { held: self.held.iter().copied().filter(|&(mistake, _)| is_kept(mistake)).collect() }
    }

    fn and(&self, mistake: Mistake, form: usize) -> Self {
        Self { held: [&self.held[..], &[(mistake, form)]].concat() }
    }
}

//! Every message, in English and Korean. A catalogue is parsed when its first message is needed.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use gridwalk_engine::Problem;

/// The message `key` in the user's language, with `name = value` filled in as text.
#[macro_export]
macro_rules! say {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Locale::current()
            .format(&$key, &[$((stringify!($name), $value.to_string())),*])
    };
}

/// The site's module leaves out the topics that only the command line has.
macro_rules! catalogue {
    ($language:literal) => {
        if cfg!(target_family = "wasm") {
            catalogue!($language with)
        } else {
            catalogue!($language with "help" "commands" "class")
        }
    };
    ($language:literal with $($topic:literal)*) => {
        catalogue!($language of
            "input" "problems" "show" "judge" "mistakes" "facts" "locations" "habits" "site" $($topic)*
        )
    };
    ($language:literal of $($topic:literal)*) => {
        concat!($(include_str!(concat!("../locales/", $language, "/", $topic, ".ftl"))),*)
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
    Korean,
}

static IS_KOREAN: AtomicBool = AtomicBool::new(false);
static IS_ON_SITE: AtomicBool = AtomicBool::new(false);

/// From now on `KEY-on-site` stands in for any message that has one, such as those that name a flag.
pub fn speak_for_site() {
    IS_ON_SITE.store(true, Relaxed);
}

/// For templates.
pub fn word(key: &str) -> String {
    Locale::current().format(key, &[])
}

/// `KEY-PROBLEM` if the problem has its own words for this message, and else `key`.
pub fn key_for(problem: impl Into<Option<Problem>>, key: String) -> String {
    let own = problem.into().map(|problem| format!("{key}-{problem}"));
    own.filter(|own| Locale::current().has(own)).unwrap_or(key)
}

impl Locale {
    /// English, until another is chosen.
    pub fn current() -> Self {
        if IS_KOREAN.load(Relaxed) { Self::Korean } else { Self::English }
    }

    pub fn choose(self) {
        IS_KOREAN.store(self == Self::Korean, Relaxed);
    }

    /// From a tag such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        [Self::English, Self::Korean].into_iter().find(|it| language.eq_ignore_ascii_case(it.tag()))
    }

    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    pub const fn catalogue(self) -> &'static str {
        match self {
            Self::English => catalogue!("en"),
            Self::Korean => catalogue!("ko"),
        }
    }

    pub fn has(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    /// Values are text, so that numbers past 2^53 stay exact. Only 1 is a number, which selects the singular.
    pub fn format(self, key: &str, values: &[(&str, String)]) -> String {
        let bundle = self.bundle();
        let mut arguments = FluentArgs::new();
        for (name, value) in values {
            match value.as_str() {
                "1" => arguments.set(*name, 1),
                text => arguments.set(*name, text),
            }
        }
        let mut errors = Vec::new();
        let own = IS_ON_SITE.load(Relaxed).then(|| bundle.get_message(&format!("{key}-on-site")));
        let pattern = own.flatten().or_else(|| bundle.get_message(key)).and_then(|it| it.value());
        let text = pattern.map(|it| bundle.format_pattern(it, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
        text.map_or_else(|| key.to_owned(), String::from)
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] =
            [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let resource = FluentResource::try_new(self.catalogue().to_owned());
            debug_assert!(resource.is_ok(), "{:?}", resource.as_ref().err().map(|error| &error.1));
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // Terminals show the marks that isolate right-to-left text as junk.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}

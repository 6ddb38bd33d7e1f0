//! Every message, in English and Korean. A catalogue is parsed when its first message is needed.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// The message `key` in the user's language, with `name = value` filled in as text.
macro_rules! say {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::tool::words::Locale::current()
            .format(&$key, &[$((stringify!($name), $value.to_string())),*])
    };
}

macro_rules! catalogue {
    ($language:literal) => {
        concat!(
            include_str!(concat!("../../locales/", $language, "/help.ftl")),
            include_str!(concat!("../../locales/", $language, "/input.ftl")),
            include_str!(concat!("../../locales/", $language, "/problems.ftl")),
            include_str!(concat!("../../locales/", $language, "/show.ftl")),
            include_str!(concat!("../../locales/", $language, "/judge.ftl")),
            include_str!(concat!("../../locales/", $language, "/mistakes.ftl")),
        )
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Locale {
    #[value(name = "en")]
    English,
    #[value(name = "ko")]
    Korean,
}

static CURRENT: OnceLock<Locale> = OnceLock::new();

impl Locale {
    /// The one that was chosen, or else that of `GRIDWALK_LOCALE`, or else the system's.
    pub fn current() -> Self {
        *CURRENT.get_or_init(|| {
            let chosen = std::env::var("GRIDWALK_LOCALE").ok().and_then(|tag| Self::from_tag(&tag));
            chosen.or_else(|| Self::from_tag(&sys_locale::get_locale()?)).unwrap_or(Self::English)
        })
    }

    /// Has no effect once a message has been said.
    pub fn choose(self) {
        CURRENT.get_or_init(|| self);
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

    /// Values are text, so that numbers past 2^53 stay exact. Only `count` selects a plural.
    pub fn format(self, key: &str, values: &[(&str, String)]) -> String {
        let bundle = self.bundle();
        let mut arguments = FluentArgs::new();
        for (name, value) in values {
            match value.as_str() {
                "1" if *name == "count" => arguments.set(*name, 1),
                text => arguments.set(*name, text),
            }
        }
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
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

//! Enums that people choose by name, on the command line and in JSON.

use crate::base::text::{closest, quoted};

/// A word that names none of an enum's values.
///
/// ```
/// let error = "drak".parse::<mapkey::render::Theme>().unwrap_err();
/// assert_eq!(error.to_string(), "unknown theme `drak`; did you mean `dark`?");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownName(String);

impl UnknownName {
    pub(crate) fn new(kind: &str, word: &str, names: &[&str]) -> Self {
        let hint = match closest(word, names.iter().copied()) {
            Some(name) => format!("did you mean `{name}`?"),
            None if names.len() > 12 => "check the spelling".to_owned(),
            None => format!("it is one of {}", names.join(", ")),
        };
        Self(format!("unknown {kind} {}; {hint}", quoted(word)))
    }
}

/// Declares an enum with `ALL`, `name`, `Display`, `FromStr` and serde, all from one list.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident as $kind:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $type {
            /// Every value. Later releases may add more.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name on the command line and in JSON.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|value| value.name().eq_ignore_ascii_case(word));
                found.copied().ok_or_else(|| $crate::UnknownName::new($kind, word, &[$($name),+]))
            }
        }

        $crate::base::names::json_schema!($type, {"enum": $type::ALL});

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let word = <String as serde::Deserialize>::deserialize(deserializer)?;
                word.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

/// The schema of a type whose JSON is written by hand, for the tests that generate `grammar/`.
macro_rules! json_schema {
    ($type:ident, $schema:tt) => {
        #[cfg(test)]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}

pub(crate) use {json_schema, named_enum};

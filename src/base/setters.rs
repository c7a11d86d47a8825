//! Options are built as jobs and pictures are: from a default, with a call for each change.

/// Gives a struct a method for each of these fields. A field marked `Some` is an `Option`, and one
/// marked `all` a `Vec`.
macro_rules! setters {
    ($type:ident { $($name:ident: $($wrapper:ident)?($value:ty)),+ $(,)? }) => {
        impl $type {
            $(
                #[doc = concat!("With this as [its field](Self#structfield.", stringify!($name), ").")]
                #[must_use]
                pub fn $name(self, value: $crate::base::setters::setters!(@type $($wrapper)? ($value))) -> Self {
                    Self { $name: $crate::base::setters::setters!(@value $($wrapper)? (value)), ..self }
                }
            )+
        }
    };
    (@type all ($value:ty)) => { impl IntoIterator<Item = $value> };
    (@type $(Some)? ($value:ty)) => { $value };
    (@value all ($value:ident)) => { $value.into_iter().collect() };
    (@value Some ($value:ident)) => { Some($value) };
    (@value ($value:ident)) => { $value };
}

pub(crate) use setters;

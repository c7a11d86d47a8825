use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use mapkey::notation::{Document, ParseError, Preset, Style, parse};
use mapkey::{Board, Hex, Template, UnknownName, diagnostic, text};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{AutoTraits, implements, numbered};

fn free_items() {
    let _: fn(&str) -> Document<'_> = parse;
}

fn document_type<'a>() {
    implements!(Document<'a>, [AutoTraits, Clone, Debug, From<text::DecodeError>]);
    let _: fn(&Document<'a>) -> &'a str = Document::text;
    let _: for<'s> fn(&'s Document<'a>) -> &'s [diagnostic::Diagnostic] = Document::diagnostics;
    let _: for<'s> fn(&'s Document<'a>) -> Result<&'s Template, ParseError> = Document::template;
    let _: fn(&Document<'a>) -> Result<Board, ParseError> = Document::board;
    let _: fn(&Document<'a>, Hex) -> Option<diagnostic::Span> = Document::span_of;
    let _: fn(&Document<'a>) -> bool = Document::is_key;
    let _: fn(&Document<'a>) -> bool = Document::is_bare_key;
    let _: fn(&Document<'a>) -> bool = Document::has_comments;
    let _: fn(&Document<'a>, Style) -> Result<String, ParseError> = Document::format;
    let _: fn(&Document<'a>, Style) -> Result<Option<String>, ParseError> =
        Document::format_in_place;
}

fn parse_error_type() {
    implements!(ParseError, [AutoTraits, Clone, Debug, PartialEq, Eq, Display, Error]);
    let _: fn(&ParseError) -> &[diagnostic::Diagnostic] = ParseError::diagnostics;
}

fn preset_type() {
    implements!(Preset, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Preset, [Base, Extension]);
    const _: &[Preset] = Preset::ALL;
    let _: fn(Preset) -> Board = Preset::board;
    const fn name(this: Preset) -> &'static str {
        Preset::name(this)
    }
    const fn key(this: Preset) -> &'static str {
        Preset::key(this)
    }
}

fn style_type() {
    implements!(Style, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Default, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Style, [Rows, Compact, Aligned]);
    const _: &[Style] = Style::ALL;
    const fn name(this: Style) -> &'static str {
        Style::name(this)
    }
}

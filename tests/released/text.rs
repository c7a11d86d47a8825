use std::borrow::Cow;
use std::error::Error;
use std::fmt::{Debug, Display};

use mapkey::limits;
use mapkey::text::{DecodeError, Encoding, printable};

use crate::{AutoTraits, implements};

fn free_items() {
    let _: fn(&str) -> Cow<'_, str> = printable;
}

fn decode_error_type() {
    implements!(DecodeError, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Error, Display, From<limits::LimitError>]);
    let _: fn(limits::LimitError) -> DecodeError = DecodeError::Limit;
    let _: fn(usize) -> DecodeError = DecodeError::NotText;
}

fn encoding_type() {
    implements!(Encoding, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq]);
    let _: fn(&[u8]) -> Encoding = Encoding::detect;
    let _: fn(Encoding) -> &'static [u8] = Encoding::line_feed;
    let _: fn(Encoding, &[u8]) -> Result<Cow<'_, str>, DecodeError> = Encoding::decode;
    let _: fn(Encoding, &str) -> Vec<u8> = Encoding::encode;
}

//! Reading one setting, such as `@players(6)`, right or wrong.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take_till, take_till1, take_while};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{consumed, opt, recognize};
use nom::sequence::{delimited, preceded};

use super::lexer::{inline_space, is_space};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::limits::{LimitError, MAX_WANTS};
use crate::base::text::{closest, is_line_end, quoted};
use crate::map::board::{Setting, Settings};
use crate::map::rules::{Edition, SettingName};
use crate::map::want::{Want, WantError};

/// A setting's parts as they were typed.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    pub text: &'a str,
    name: &'a str,
    value: Option<&'a str>,
    is_cut_short: bool,
    /// Whether whitespace follows it, or nothing does.
    stands_apart: bool,
}

impl<'a> Written<'a> {
    /// The one that `input` starts with.
    #[cold]
    pub fn at(input: &'a str) -> Option<Self> {
        let is_in_name = |c: char| c.is_alphanumeric() || "_-\\".contains(c);
        let name = recognize((satisfy(char::is_alphabetic), take_while(is_in_name)));
        let word = || take_till1(|c| is_space(c) || "@#,;".contains(c));
        let inside = take_till(|c| is_line_end(c) || "()@".contains(c));
        let value = alt((
            delimited((inline_space, char('(')), inside, char(')'))
                .map(|value| (Some(value), false)),
            preceded(char('('), opt(word())).map(|value| (value, true)),
            preceded((inline_space, one_of("=:"), inline_space), word()).map(|v| (Some(v), false)),
            preceded(inline_space, digit1).map(|digits| (Some(digits), false)),
        ));
        let (rest, (text, (_, name, value, _))) =
            consumed((char('@'), name, opt(value), opt(one_of(",;")))).parse(input).ok()?;
        let (value, is_cut_short) = value.unwrap_or_default();
        let stands_apart = rest.chars().next().is_none_or(is_space);
        Some(Self { text, name, value, is_cut_short, stands_apart })
    }

    fn find_name(&self) -> Result<SettingName, Option<&'static str>> {
        // Markdown guards an underscore.
        SettingName::find(&self.name.replace('\\', ""))
    }

    pub fn is_known(&self) -> bool {
        self.find_name().is_ok()
    }

    /// Whether it is more like the first word of a title on its `line`, as in "@bob's island".
    pub fn starts_prose(&self, line: &str) -> bool {
        let has_prose = line.split(is_space).any(|word| word.starts_with(char::is_alphabetic));
        has_prose && self.value.is_none() && !self.is_known()
    }

    /// Adds it to `settings`, and gives what is wrong with it or odd about it.
    pub fn read(&self, span: Span, settings: &mut Settings) -> Option<Diagnostic> {
        let name = match self.find_name() {
            Ok(name) => name,
            Err(meant) => return Some(self.unknown(span, meant)),
        };
        if let (SettingName::Want, Some(text)) = (name, self.value)
            && let Err(error) = text.parse::<Want>()
        {
            return Some(self.bad_want(span, text, error));
        }
        let value = match name.read(self.value) {
            Ok(value) => value,
            Err(reason) => return Some(self.bad_value(span, name, reason)),
        };
        let spelled = value.spelled(name.name());
        if matches!(name, SettingName::Want) && settings.wants().count() >= MAX_WANTS {
            return Some(Diagnostic::error("bad-want", span, LimitError::Wants.to_string()));
        }
        if let Some(first) = settings.counterpart(name.name(), &value) {
            let message =
                format!("{} is set already, by {}", name.name(), first.spelled(name.name()));
            let error = Diagnostic::error("repeated-setting", span, message).with_help("keep one");
            return Some(if first == value { error.with_replacement("") } else { error });
        }
        let is_canonical = self.text == spelled
            || value == Setting::Switch(true) && self.text == format!("{spelled}(true)");
        settings.insert(name.name(), value);
        let finding = if self.is_cut_short {
            Diagnostic::error("bad-setting", span, "this setting's bracket is never closed")
        } else if !is_canonical {
            Diagnostic::warning(
                "loose-setting",
                span,
                format!("{} is read as {spelled}", quoted(self.text)),
            )
        } else if !self.stands_apart {
            Diagnostic::warning("loose-setting", span, format!("there is no space after {spelled}"))
        } else {
            return None;
        };
        Some(self.mended(finding, spelled))
    }

    fn unknown(&self, span: Span, meant: Option<&'static str>) -> Diagnostic {
        if let Ok(edition) = self.name.parse::<Edition>() {
            let message = format!("{edition} is a rule set, not a setting");
            let error = Diagnostic::error("unknown-setting", span, message);
            return self.mended(error, format!("@rules({edition})"));
        }
        let error =
            Diagnostic::error("unknown-setting", span, SettingName::unknown(self.name, meant));
        let spelled = meant.and_then(|meant| spelled(meant, self.value));
        match spelled {
            Some(spelled) => self.mended(error, spelled),
            None if ["gold", "fog", "zone"]
                .iter()
                .any(|word| self.name.eq_ignore_ascii_case(word)) =>
            {
                error
                    .with_help("it needs none: A8 is gold, ~F5 is under fog, and F5:b is in a zone")
            }
            None => error.with_help("`mapkey rules standard` lists them"),
        }
    }

    fn bad_want(&self, span: Span, text: &str, error: WantError) -> Diagnostic {
        let start = span.start() + Span::of(text, self.text).start();
        let word = Span::new(start + error.range.start, start + error.range.end);
        let finding = Diagnostic::error("bad-want", word, error.message).with_help(error.help);
        match error.meant {
            Some(meant) => finding.with_replacement(meant),
            None => finding,
        }
    }

    fn bad_value(&self, span: Span, name: SettingName, reason: String) -> Diagnostic {
        let error = Diagnostic::error("bad-setting", span, reason);
        let editions = Edition::ALL.iter().map(|edition| edition.name());
        let meant =
            self.value.and_then(|word| spelled(name.name(), Some(closest(word, editions)?)));
        match (meant, name.example()) {
            (Some(meant), _) => self.mended(error, meant),
            (None, Some(example)) => {
                error.with_help(format!("write it like @{}({example})", name.name()))
            }
            (None, None) => error,
        }
    }

    fn mended(&self, finding: Diagnostic, spelled: String) -> Diagnostic {
        let finding = finding.with_help(format!("write {spelled}"));
        finding.with_replacement(if self.stands_apart { spelled } else { spelled + " " })
    }
}

/// The setting of this name and value, if there is one.
pub(super) fn spelled(name: &str, value: Option<&str>) -> Option<String> {
    let name = SettingName::find(name).ok()?;
    Some(name.read(value).ok()?.spelled(name.name()))
}

//! The formatter.

use super::comment::is_allow;
use super::lexer::is_space;
use super::tree::{Kind, Tree};
use crate::base::names::named_enum;
use crate::base::text::is_line_end;
use crate::map::board::{Settings, Template};

named_enum! {
    /// A way to lay a key out.
    #[derive(Default)]
    pub enum Style as "style" {
        /// A row on each line.
        #[default]
        Rows = "rows",
        /// One line, without comments.
        Compact = "compact",
        /// A row on each line, padded to the shape of the board.
        Aligned = "aligned",
    }
}

/// A key's comments, by the row that they belong to.
#[derive(Clone, Debug, Default)]
pub(super) struct Comments {
    /// The settings, on the lines that their author gave them, with their comments.
    heading: Vec<String>,
    /// The lines above each row, and last those below the key.
    above: Vec<Vec<String>>,
    beside: Vec<Option<String>>,
}

impl Comments {
    /// The heading states `stated`, whatever the tree does.
    pub fn collect(tree: &Tree, text: &str, stated: &Settings) -> Self {
        let rows = tree.rows.len();
        let mut comments = Self {
            heading: Vec::new(),
            above: vec![Vec::new(); rows + 1],
            beside: vec![None; rows],
        };
        let (mut waiting, mut has_several_rows) = (Vec::new(), false);
        let mut settings = tree
            .settings
            .iter()
            .map(|(name, it)| Some(stated.counterpart(name, &it)?.spelled(name)));
        let (mut row_on_this_line, mut is_line_of_settings) = (None, false);
        for (row, token) in (0..rows).flat_map(|row| tree.row(row).iter().map(move |t| (row, t))) {
            let written = text[token.span.range()].trim_end_matches(is_space);
            match (token.kind, row_on_this_line) {
                (Kind::Space, _) if text[token.span.range()].contains(is_line_end) => {
                    (row_on_this_line, is_line_of_settings) = (None, false);
                }
                (Kind::Setting, _) => match settings.next().flatten() {
                    Some(setting) if is_line_of_settings => comments.extend_heading(" ", &setting),
                    Some(setting) => {
                        comments.heading.extend(waiting.drain(..).chain([setting]));
                        is_line_of_settings = true;
                    }
                    None => {}
                },
                (Kind::Comment, None) if is_line_of_settings => {
                    comments.extend_heading("  ", written)
                }
                (Kind::Title, _) => waiting.push(format!("# {written}")),
                (Kind::Comment, None) => waiting.push(written.to_owned()),
                // After several rows it is for the file, and beside the last it would not be.
                (Kind::Comment, Some(_)) if has_several_rows && is_allow(written) => {
                    comments.above[0].push(written.to_owned());
                }
                (Kind::Comment, Some(row)) => {
                    let earlier = Option::replace(&mut comments.beside[row], written.to_owned());
                    Vec::<String>::extend(&mut comments.above[row], earlier);
                }
                (Kind::Tile(_), _) => {
                    comments.above[row].append(&mut waiting);
                    has_several_rows =
                        row_on_this_line.is_some_and(|it| has_several_rows || it != row);
                    row_on_this_line = Some(row);
                }
                _ => {}
            }
        }
        comments.above[rows] = waiting;
        let added = stated.only(|name| tree.settings.get(name).is_none());
        if !added.is_empty() {
            if comments.heading.is_empty() {
                comments.heading = std::mem::take(&mut comments.above[0]);
            }
            comments.heading.push(added.to_string());
        }
        comments
    }

    /// For a key of so many `rows`, whose first was row `first`. Those of a lost row go to the
    /// nearest that is left.
    pub fn for_rows(self, first: i32, rows: usize) -> Self {
        let (mut above, mut beside) = (vec![Vec::new(); rows + 1], vec![None; rows]);
        let old_rows = self.beside.len();
        let besides = self.beside.into_iter().chain([None]);
        for (old, (lines, comment)) in self.above.into_iter().zip(besides).enumerate() {
            let new = match old {
                0 => 0,
                _ if old == old_rows => rows,
                _ => (old as i32 - first).clamp(0, rows as i32) as usize,
            };
            above[new].extend(lines);
            match usize::try_from(old as i32 - first).ok().and_then(|row| beside.get_mut(row)) {
                Some(place) if comment.is_some() => *place = comment,
                _ => above[new].extend(comment),
            }
        }
        Self { above, beside, ..self }
    }

    fn extend_heading(&mut self, gap: &str, words: &str) {
        if let Some(line) = self.heading.last_mut() {
            line.extend([gap, words]);
        }
    }
}

/// The key, ending with a line break.
pub(super) fn write(template: &Template, comments: &Comments, style: Style) -> String {
    let rows: Vec<String> = match style {
        Style::Compact => return format!("{template:#}\n"),
        Style::Rows => template.without_settings().to_string().lines().map(str::to_owned).collect(),
        Style::Aligned => aligned(template),
    };
    let mut key: String = comments.heading.iter().flat_map(|line| [line, "\n"]).collect();
    // A board from another format has settings, and no lines for them.
    if key.is_empty() && !template.settings().is_empty() {
        key = format!("{}\n", template.settings());
    }
    for index in 0..=rows.len() {
        for comment in comments.above.get(index).into_iter().flatten() {
            key.extend([comment, "\n"]);
        }
        if let Some(row) = rows.get(index) {
            key.push_str(row);
            if let Some(Some(comment)) = comments.beside.get(index) {
                key.extend(["  ", comment]);
            }
            key.push('\n');
        }
    }
    key
}

fn aligned(template: &Template) -> Vec<String> {
    // A tall, slanting board would otherwise grow with the square of its rows.
    const DEEPEST_INDENT: usize = 240;
    let spellings: Vec<String> = template.cells().map(|(_, cell)| cell.to_string()).collect();
    let half_cell = (spellings.iter().map(String::len).max().unwrap_or(1) + 2) / 2;
    let half_steps = |index: usize| 2 * template.rows()[index].start + index as i32;
    let leftmost = (0..template.rows().len()).map(half_steps).min().unwrap_or(0);

    let write_row = |(index, row): (usize, &crate::map::board::Row)| {
        let indent = ((half_steps(index) - leftmost) as usize * half_cell).min(DEEPEST_INDENT);
        // The original game misreads a key that starts with whitespace.
        let mut line = match index {
            0 => String::new(),
            _ => format!("{:indent$}{}", "", template.sign(index)),
        };
        for (column, spelling) in spellings[row.tiles.clone()].iter().enumerate() {
            if column > 0 {
                let padding = (indent + 2 * half_cell * column).saturating_sub(line.len());
                line.extend(std::iter::repeat_n(' ', padding).chain(['.']));
            }
            line.push_str(spelling);
        }
        line
    };
    template.rows().iter().enumerate().map(write_row).collect()
}

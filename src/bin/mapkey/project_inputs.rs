//! The inputs of `check` and `fmt`: maps and Markdown pages, each with its project's config.

use std::path::{Path, PathBuf};

use mapkey::app::config::Config;
use mapkey::app::editor::{self, Part};

use super::config::ConfigArgs;
use super::failure::{Batch, Outcome};
use super::input::{Inputs, Origin};
use super::source::Source;
use super::{files, output};

#[derive(clap::Args)]
pub struct ProjectInputs {
    #[command(flatten)]
    inputs: Inputs,
    /// The file that standard input stands for, in reports and to find its config
    #[arg(long, value_name = "FILE")]
    stdin_filename: Option<PathBuf>,
    /// Treat named files as a folder's: pass over those that the config excludes
    #[arg(long)]
    force_exclude: bool,
    #[command(flatten)]
    config: ConfigArgs,
}

/// One input, which may hold several boards.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub source: Source<'a>,
    pub is_markdown: bool,
}

impl<'a> Page<'a> {
    pub fn parts(&self) -> Vec<Part<'a>> {
        editor::parts(self.source.text.unwrap_or_default(), self.is_markdown)
    }

    /// Gives `use_it` each of its boards, with the file's own line numbers.
    #[inline]
    pub fn for_each(&self, mut use_it: impl FnMut(Source<'_>) -> Outcome) -> Outcome {
        if !self.is_markdown {
            return use_it(self.source);
        }
        let mut batch = Batch::default();
        for part in &self.parts() {
            let fence =
                Source { text: Ok(part.text), line: part.line, fence: Some(part), ..self.source };
            batch.note(use_it(fence))?;
        }
        batch.finish()
    }
}

impl ProjectInputs {
    pub fn for_each(&self, mut use_it: impl FnMut(Page<'_>, &Config) -> Outcome) -> Outcome {
        let (projects, mut batch) = (self.config.projects()?, Batch::default());
        for (origin, is_named) in self.inputs.origins(&files::MAPS_AND_PAGES) {
            let is_found = !is_named || self.force_exclude;
            let use_origin = |origin: Origin| {
                let path = match &origin {
                    Origin::File(path) => Some(path.as_path()),
                    Origin::Stdin => self.stdin_filename.as_deref(),
                    Origin::Text { .. } => None,
                };
                if is_found && path.map_or(Ok(false), |path| projects.excludes(path))? {
                    return Ok(());
                }
                let (project, name) = (projects.of(path)?, path.map(files::shown));
                origin.for_each(self.inputs.lines, |source| {
                    let source = Source { name: name.as_deref().unwrap_or(source.name), ..source };
                    page(source, path, is_found)
                        .map_or(Ok(()), |page| use_it(page, &project.config))
                })
            };
            batch.note(origin.and_then(use_origin))?;
        }
        batch.finish()
    }
}

/// `None` for Markdown with no board. A page that the user names may hold one in any way.
fn page<'a>(source: Source<'a>, path: Option<&Path>, is_found: bool) -> Option<Page<'a>> {
    let is_markdown = source.line.is_none() && path.is_some() && editor::is_markdown(source.name);
    let page = Page { source, is_markdown };
    if !is_markdown || !page.parts().is_empty() {
        return Some(page);
    }
    if !is_found && (source.text.is_err() || source.document().is_like_a_board()) {
        return Some(Page { source, is_markdown: false });
    }
    if !is_found {
        output::warn(format_args!("{} has no fence marked `mapkey`", source.name));
    }
    None
}

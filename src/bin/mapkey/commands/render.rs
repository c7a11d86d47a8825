use std::io::{IsTerminal, Write};
use std::path::Path;

use mapkey::app::calls::{Look, Overlay};
use mapkey::game::{Record, RecordError};
use mapkey::render::{Gallery, Picture, Sheet};
use mapkey::{Template, lint, scene};

use crate::args::one_of;
use crate::config::ConfigArgs;
use crate::failure::{Failure, Outcome};
use crate::input::{Input, Origin};
use crate::output::{self, Out};
use crate::picture::{Medium, PictureArgs};
use crate::source::Source;
use crate::{files, watch};

const EXAMPLES: &str = "\
Examples:
  mapkey render base -o base.png --width 1200
  mapkey render my.mapkey --format text
  mapkey render my.mapkey --overlay pips,lint --theme dark -o my.svg
  mapkey render game.json --turn 40 -o turn-40.svg
  mapkey render maps/ -o gallery.html --watch";

/// Draw a board, a template, a saved game, or a folder of maps
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Render {
    #[command(flatten)]
    input: Input,
    /// What to draw [default: by the name of FILE, or svg]
    #[arg(long, value_enum)]
    format: Option<Medium>,
    /// Draw these over the board: the ids of corners or edges, each corner's pips, or the findings
    /// of `check` or `check --balance`
    #[arg(long, value_delimiter = ',', value_parser = one_of(Overlay::ALL, Overlay::name))]
    overlay: Vec<Overlay>,
    /// For a saved game, the position after N turns; 0 is after set-up [default: the last]
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    /// Draw again on each save, until it is stopped
    #[arg(long, requires = "output", requires = "board")]
    watch: bool,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    config: ConfigArgs,
}

impl Render {
    pub fn run(self, out: &mut Out) -> Outcome {
        let path = self.input.board.as_deref().map(Path::new);
        let mut draw = || match path.filter(|path| path.is_dir()) {
            Some(folder) => self.gallery(folder),
            None => self.draw(out),
        };
        match path.filter(|_| self.watch) {
            Some(path) if path.exists() => watch::each_save(path, draw),
            Some(_) => Err(Failure::usage("--watch needs a file or a folder")),
            None => draw(),
        }
    }

    /// Every map has a card, even one that can't be read.
    fn gallery(&self, folder: &Path) -> Outcome {
        let is_page = self.picture.medium()? == Some(Medium::Html);
        let page = self.picture.output.as_ref().filter(|_| is_page);
        let page =
            page.ok_or(Failure::usage("a folder is drawn as a gallery; pass -o FILE.html"))?;
        let (projects, mut gallery) = (self.config.projects()?, Gallery::default());
        let maps = files::ending_in(folder, &files::MAPS);
        if maps.is_empty() {
            return Err(Failure::Usage(format!(
                "there is no *.mapkey file under {}",
                folder.display()
            )));
        }
        for path in maps {
            let path = path?;
            if projects.excludes(&path)? {
                continue;
            }
            let (project, name) =
                (projects.of(Some(&path))?, path.strip_prefix(folder).unwrap_or(&path));
            Origin::File(path.clone()).with(|source| {
                let document = source.document();
                let findings = lint::check(&document, &project.config.lint);
                let picture = document.template().ok().map(|board| {
                    let picture = Picture::new(board);
                    self.overlaid(picture, board, source).marks(scene::marks(&findings))
                });
                gallery.add(&name.display().to_string(), picture.as_ref(), &findings);
                Ok(())
            })?;
        }
        files::write(page, gallery.html(self.picture.title.as_deref().unwrap_or("Maps")))
    }

    fn draw(&self, out: &mut Out) -> Outcome {
        let medium = match self.format {
            Some(medium) => medium,
            None => self.picture.medium()?.unwrap_or(Medium::Svg),
        };
        let is_terminal = self.picture.output.is_none() && std::io::stdout().is_terminal();
        if medium == Medium::Png && is_terminal {
            return Err(Failure::usage("a PNG is not for the terminal; pass -o FILE.png"));
        }
        if self.input.lines && (medium != Medium::Text || self.picture.output.is_some()) {
            let no_pack = || Failure::usage("with --lines, pass --format text or -o FILE.html");
            return self.picture.printout()?.ok_or_else(no_pack)?.fill(|printout| {
                self.input.for_each(|source| {
                    let sheet = Sheet { notes: vec![source.label()], ..Sheet::default() };
                    self.with_picture(source, |picture| printout.add(picture, sheet))
                })
            });
        }
        self.input.for_each(|source| {
            let colour = is_terminal && output::stdout_has_colour();
            let bytes = self.with_picture(source, |picture| {
                self.picture.encode(picture, medium, Sheet::default(), colour)
            })?;
            match &self.picture.output {
                Some(path) => files::write(path, bytes),
                None => Ok(out.write_all(&bytes)?),
            }
        })
    }

    fn with_picture<T>(
        &self,
        source: Source<'_>,
        use_it: impl FnOnce(Picture<'_>) -> Outcome<T>,
    ) -> Outcome<T> {
        // A replay of Colonist's is drawn as a board, unless a turn is asked for.
        let is_game = |text| {
            Record::is_record(text) || self.turn.is_some() && Record::from_json(text).is_ok()
        };
        if let Some(text) = source.text.ok().filter(|text| is_game(text)) {
            let refused = |error| match error {
                RecordError::NoSuchTurn(_) => Failure::Usage(format!("{}: {error}", source.name)),
                _ => Failure::Board(format!("{}: {error}", source.name)),
            };
            let record = Record::from_json(text).map_err(refused)?;
            let game = self
                .turn
                .map_or_else(|| record.replay(), |turn| record.replay_to(turn))
                .map_err(refused)?;
            return use_it(self.overlaid(
                scene::game(&game, &record.players),
                game.board(),
                source,
            ));
        }
        if self.turn.is_some() {
            return Err(Failure::Usage(format!(
                "--turn is for a saved game, and {} is not one",
                source.name
            )));
        }
        let template = source.template()?;
        use_it(self.overlaid(
            Picture::new(&template).notes(source.assumptions()),
            &template,
            source,
        ))
    }

    fn overlaid<'a>(
        &self,
        picture: Picture<'a>,
        board: &Template,
        source: Source<'_>,
    ) -> Picture<'a> {
        let look = Look { theme: self.picture.theme, title: None, overlay: self.overlay.clone() };
        look.apply(picture, board, &source.document())
    }
}

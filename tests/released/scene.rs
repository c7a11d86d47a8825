use mapkey::scene::{game, pips, report, visualizer_state, with_findings};
use mapkey::{Board, Template, diagnostic, game, playtest, render};

fn free_items() {
    let _: fn(&game::Game) -> render::Picture<'_> = game;
    fn call_pips(board: &Template) -> impl Iterator<Item = render::Heat> + '_ + Send + Sync {
        pips(board)
    }
    let _: for<'a> fn(&'a Board, &playtest::Report) -> render::Picture<'a> = report;
    let _: fn(&game::Game) -> Option<String> = visualizer_state;
    let _: for<'a> fn(render::Picture<'a>, &[diagnostic::Diagnostic]) -> render::Picture<'a> =
        with_findings;
}

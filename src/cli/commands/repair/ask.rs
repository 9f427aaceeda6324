//! Asking a person about the moves that are in doubt.

use portalchess::{Doubt, Played, Position, Repair, RepairCause, RepairStatus, Repairer, Style};

use crate::cli::locale::is_word;
use crate::cli::prompt::Prompt;
use crate::cli::views::repair::question;
use crate::cli::{Console, Outcome};

#[derive(Default)]
pub struct Interview {
    /// It is made for the first question.
    prompt: Option<Prompt>,
    has_quit: bool,
}

/// A move with a smaller chance may be why the end cannot be read, so it is asked about first.
const PROBABLE: f64 = 0.9;

/// The plies to ask about: those in doubt, least sure first, and an end that cannot be read.
fn open_plies(repair: &Repair) -> Vec<usize> {
    if repair.status() != RepairStatus::Likely {
        return Vec::new();
    }
    let doubts = repair.doubts();
    let mut plies: Vec<_> = doubts.iter().map(Doubt::ply).collect();
    if let Some(game) = repair.game()
        && repair.cause() == Some(RepairCause::EndUnread)
        && !game.position().legal_moves().is_empty()
    {
        let improbable = doubts.partition_point(|doubt| doubt.chance() < PROBABLE);
        plies.insert(improbable, game.plies());
    }
    plies
}

pub fn has_question(repair: &Repair) -> bool {
    !open_plies(repair).is_empty()
}

impl Interview {
    /// The repair after the last answer, and how many moves were settled.
    pub fn settle(
        &mut self,
        (mut repairer, mut repair): (Repairer, Repair),
        style: Style,
        number: Option<u64>,
        files: &[String],
        console: &mut Console,
    ) -> Outcome<(Repair, usize)> {
        let mut settled = 0;
        let mut skipped = Vec::new();
        console.flush()?;
        while !self.has_quit
            && let Some(game) = repair.game()
            && let Some(&ply) = open_plies(&repair).iter().find(|it| !skipped.contains(*it))
        {
            if settled == 0 && skipped.is_empty() {
                let (game, file) = (number.unwrap_or(1), &files[0]);
                console.remark(&say!("cli-ask-opening", game, file));
            }
            let question = question(&repair, game, ply, files, style, console.error_palette);
            console.print_on_stderr(&question);
            let likeliest = game.moves().nth(ply);
            let position = likeliest.map_or(*game.position(), |played| *played.before());
            while let Some(line) = self.read(&position, style)? {
                let text = match (&*line, likeliest) {
                    ("", Some(played)) => played.san(),
                    (text, _) if matches!(text, "?" | "") || is_word(text, "cli-word-skip") => {
                        skipped.push(ply);
                        break;
                    }
                    _ => line,
                };
                let Some(played) = played_in(&position, &text) else {
                    console.remark(&say!("cli-ask-no-move"));
                    continue;
                };
                let answered = repairer.clone().settled(played);
                let solved = answered.solve();
                if solved.status() != RepairStatus::Failed {
                    (repairer, repair) = (answered, solved);
                    settled += 1;
                    break;
                }
                console.remark(&say!("cli-ask-no-such-game"));
            }
        }
        Ok((repair, settled))
    }

    /// The next answer, or `None` if the person quits.
    fn read(&mut self, position: &Position, style: Style) -> Outcome<Option<String>> {
        let moves = position.spelled_moves(style).into_iter();
        let words = moves.map(|(text, _)| text).collect();
        let prompt = self.prompt.get_or_insert_with(Prompt::new);
        let line = prompt.read(&format!("{} ", position.move_number()), words)?;
        let line = line.filter(|line| !is_word(line, "cli-word-quit"));
        self.has_quit = line.is_none();
        Ok(line)
    }
}

/// The move that `text` names: any move with its number, or else one for `position`.
fn played_in(position: &Position, text: &str) -> Option<Played> {
    text.parse().ok().or_else(|| {
        // `e2 e4` is a move only where a position says so.
        let mv = position
            .parse_move(text)
            .ok()
            .filter(|_| text.contains(' '));
        let spelled = mv.and_then(|mv| position.san(mv));
        let text = spelled.as_deref().unwrap_or(text);
        format!("{} {text}", position.move_number()).parse().ok()
    })
}

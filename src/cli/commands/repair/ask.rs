//! Asking a person about the moves that are in doubt.

use portalchess::{Doubt, Repair, RepairCause, RepairStatus, Repairer, Style, message};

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
        plies.insert(
            doubts.partition_point(|doubt| doubt.chance() < PROBABLE),
            game.plies(),
        );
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
        while !self.has_quit {
            let open = open_plies(&repair)
                .into_iter()
                .find(|ply| !skipped.contains(ply));
            let Some((ply, game)) = open.zip(repair.game()) else {
                break;
            };
            if settled == 0 && skipped.is_empty() {
                let (game, file) = (number.unwrap_or(1), &files[0]);
                console.remark(&say!("cli-ask-opening", game, file));
            }
            let question = question(&repair, game, ply, files, style, console.error_palette);
            console.print_on_stderr(&question);
            let likeliest = game.moves().nth(ply);
            let position = likeliest.map_or(*game.position(), |played| *played.before());
            let number = position.move_number();
            loop {
                let moves = position.spelled_moves(style).into_iter();
                let words = moves.map(|(text, _)| text);
                let line = self
                    .prompt
                    .get_or_insert_with(Prompt::new)
                    .read(&format!("{number} "), words.collect())?;
                let line = line.filter(|line| !is_word(line, &message!("cli-word-quit")));
                let answer = match line.as_deref() {
                    None => {
                        self.has_quit = true;
                        break;
                    }
                    Some("") if let Some(played) = likeliest => repairer
                        .clone()
                        .played(&format!("{number} {}", played.san())),
                    Some(text)
                        if matches!(text, "?" | "")
                            || is_word(text, &message!("cli-word-skip")) =>
                    {
                        skipped.push(ply);
                        break;
                    }
                    Some(text) => repairer.clone().played(text).or_else(|_| {
                        // `e2 e4` is a move only where a position says so.
                        let mv = position
                            .parse_move(text)
                            .ok()
                            .filter(|_| text.contains(' '));
                        let spelled = mv.and_then(|mv| position.san(mv));
                        let text = spelled.as_deref().unwrap_or(text);
                        repairer.clone().played(&format!("{number} {text}"))
                    }),
                };
                match answer.map(|answered| (answered.solve(), answered)) {
                    Ok((solved, answered)) if solved.status() != RepairStatus::Failed => {
                        (repairer, repair) = (answered, solved);
                        settled += 1;
                        break;
                    }
                    Ok(_) => console.remark(&say!("cli-ask-no-such-game")),
                    Err(_) => console.remark(&say!("cli-ask-no-move")),
                }
            }
        }
        Ok((repair, settled))
    }
}

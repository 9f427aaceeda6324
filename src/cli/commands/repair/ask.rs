//! Asking a person about the moves that are in doubt.

use crate::cli::Console;
use crate::cli::console::Outcome;
use crate::cli::prompt::Prompt;
use crate::repair::{Repair, RepairStatus, Repairer};
use crate::report::Place;
use crate::report::repair::question;

const HELP: &str = "Type the move that was played, or nothing if it is the likeliest one. With its number, \
    as in 12... Nf6, it can be any move of the game. Type skip if you do not know, or quit.";

#[derive(Default)]
pub struct Interview {
    /// It is made for the first question.
    prompt: Option<Prompt>,
    has_quit: bool,
}

pub fn has_question(repair: &Repair) -> bool {
    repair.status() == RepairStatus::Likely && !repair.doubts().is_empty()
}

impl Interview {
    /// The repair after the last answer, and how many moves were settled.
    pub fn settle(
        &mut self,
        (mut repairer, mut repair): (Repairer, Repair),
        place: Place<'_>,
        files: &[String],
        console: &mut Console,
    ) -> Outcome<(Repair, usize)> {
        let mut settled = 0;
        let mut skipped = Vec::new();
        console.flush()?;
        while !self.has_quit && has_question(&repair) {
            let Some(doubt) = repair
                .doubts()
                .iter()
                .find(|doubt| !skipped.contains(&doubt.ply()))
            else {
                break;
            };
            if settled == 0 && skipped.is_empty() {
                console.remark(&format!(
                    "Game {} of {}. {HELP}",
                    place.game.unwrap_or(1),
                    place.source
                ));
            }
            console.aside_with(|palette| question(&repair, doubt, files, palette));
            let played = doubt.played();
            let number = played.before().move_number();
            loop {
                let words = played
                    .before()
                    .spelled_moves(repair.style)
                    .into_iter()
                    .map(|(text, _)| text);
                let line = self
                    .prompt
                    .get_or_insert_with(Prompt::new)
                    .read(&format!("{number} "), words.collect())?;
                let answer = match line.as_deref() {
                    None | Some("quit") => {
                        self.has_quit = true;
                        break;
                    }
                    Some("skip" | "?") => {
                        skipped.push(doubt.ply());
                        break;
                    }
                    Some("") => repairer
                        .clone()
                        .played(&format!("{number} {}", played.san())),
                    Some(text) => repairer.clone().played(text).or_else(|_| {
                        // `e2 e4` is a move only where a position says so.
                        let spelled = played
                            .before()
                            .parse_move(text)
                            .ok()
                            .and_then(|mv| played.before().san(mv));
                        repairer.clone().played(&format!(
                            "{number} {}",
                            spelled
                                .filter(|_| text.contains(' '))
                                .as_deref()
                                .unwrap_or(text)
                        ))
                    }),
                };
                match answer.map(|answered| (answered.solve(), answered)) {
                    Ok((solved, answered)) if solved.status() != RepairStatus::Failed => {
                        (repairer, repair) = (answered, solved);
                        settled += 1;
                        break;
                    }
                    Ok(_) => console
                        .remark("No legal game that is close to what is written has that move."),
                    Err(_) => console.remark(&format!("That is not a move. {HELP}")),
                }
            }
        }
        Ok((repair, settled))
    }
}

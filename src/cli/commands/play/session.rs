//! What the players see, and what their lines do.

use itertools::Itertools;
use portalchess::tools::Selection;
use portalchess::{
    Code, Color, Diagram, GameResult, Opponent, PlayedMove, Role, SavedGame, Status, Style, Value,
    printable,
};

use crate::cli::views::text;
use crate::cli::{Console, Place, locale};

/// What can be typed in place of a move.
#[derive(Clone, Copy)]
enum Word {
    Moves,
    Hint,
    Undo,
    Resign,
    Draw,
    Board,
    Help,
    Quit,
}

const WORDS: [(Word, &str); 8] = [
    (Word::Moves, "cli-word-moves"),
    (Word::Hint, "cli-word-hint"),
    (Word::Undo, "cli-word-undo"),
    (Word::Resign, "cli-word-resign"),
    (Word::Draw, "cli-word-draw"),
    (Word::Board, "cli-word-board"),
    (Word::Help, "cli-word-help"),
    (Word::Quit, "cli-word-quit"),
];

impl Word {
    fn named(typed: &str) -> Option<Word> {
        match typed {
            "?" => Some(Word::Help),
            "exit" => Some(Word::Quit),
            _ => WORDS
                .into_iter()
                .find_map(|(word, id)| locale::is_word(typed, id).then_some(word)),
        }
    }
}

pub struct Session {
    pub saved: SavedGame,
    /// How moves are printed.
    pub style: Style,
    /// It gives the hints, and plays `computer_side`.
    pub opponent: Opponent,
    pub computer_side: Option<Color>,
}

/// What a line of input did.
pub enum Effect {
    Nothing,
    Changed,
    Quit,
}

impl Session {
    pub fn question(&self) -> String {
        let position = self.saved.game.position();
        let (number, color) = (position.move_number(), position.turn());
        match self.saved.result() {
            None => say!("cli-play-prompt", number, color) + "> ",
            Some(result) => printable(&result) + "> ",
        }
    }

    /// What Tab completes to.
    pub fn completions(&self) -> Vec<String> {
        let typed = Style::default().language(self.saved.language());
        let moves = self.saved.game.position().spelled_moves(typed);
        let moves = moves.into_iter().map(|(spelling, _)| spelling);
        moves.chain(WORDS.map(|(_, id)| say!(id))).collect()
    }

    pub fn show(&self, console: &mut Console) {
        let game = &self.saved.game;
        let diagram = game
            .last_move()
            .map_or(Diagram::new(game.position()), Diagram::after)
            .spelled(self.style)
            .in_locale(locale::get());
        console.print_line(diagram.standing(console.palette));
        let Some(result) = self.saved.result() else {
            if let Some(draw) = game.draw() {
                console.print_line(say!("cli-play-may-claim", state = draw.message()));
            }
            return;
        };
        let why = match game.position().status() {
            Status::Playing | Status::Setup => game
                .draw()
                .filter(|draw| draw.is_automatic())
                .map(|draw| locale::say(&draw.message())),
            _ => Some(diagram.state()),
        };
        let result = printable(&result);
        console.print_line(match why {
            Some(state) => say!("cli-play-ended", state, result),
            None => say!("cli-play-over", result),
        });
    }

    pub fn obey(&mut self, line: &str, console: &mut Console) -> Effect {
        let lowered = line.to_lowercase();
        let words: Vec<_> = lowered.split_whitespace().collect();
        let Some((first, rest)) = words.split_first() else {
            return Effect::Nothing;
        };
        match (Word::named(first), rest) {
            (Some(Word::Quit), []) => return Effect::Quit,
            (Some(Word::Help), []) => {
                let letter = |role| self.saved.language().capital(role).to_string();
                let (knight, bishop) = (letter(Role::Knight), letter(Role::Bishop));
                console.print_line(say!("cli-play-help", knight, bishop));
            }
            (Some(Word::Board), []) => self.show(console),
            (Some(Word::Moves), []) => self.list_moves(Selection::All, console),
            (Some(Word::Moves), [from]) => match from.parse() {
                Ok(selection) => self.list_moves(selection, console),
                Err(why) => console.print_line(locale::say(&why)),
            },
            (Some(Word::Undo), []) => return self.undo(console),
            _ if let Some(result) = self.saved.result() => {
                let why = say!("cli-play-too-late", result = printable(&result));
                console.print_line(text::headed(Code::GameOver, &why));
            }
            (Some(Word::Hint), []) => self.hint(console),
            (Some(Word::Resign), []) => return self.resign(console),
            (Some(Word::Draw), []) => return self.draw(console),
            _ => return self.play(line, console),
        }
        Effect::Nothing
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer_side == Some(self.saved.game.position().turn()) && !self.saved.is_over()
    }

    pub fn let_computer_move(&mut self, console: &mut Console) -> Effect {
        let mv = self.opponent.best_move(&self.saved.game);
        let Some(Ok(played)) = mv.map(|mv| self.saved.game.play_move(mv)) else {
            return Effect::Quit;
        };
        let words = played.describe_in(locale::get());
        let played = played.numbered(self.style);
        console.print_line(say!("cli-play-computer", played, words) + "\n");
        Effect::Changed
    }

    fn hint(&self, console: &mut Console) {
        let game = &self.saved.game;
        let mv = self.opponent.best_move(game);
        if let Some(played) = mv.and_then(|mv| game.position().played(mv)) {
            let (played, words) = (played.spell(self.style), played.describe_in(locale::get()));
            console.print_line(say!("cli-play-hint", played, words));
        }
    }

    fn list_moves(&self, selection: Selection, console: &mut Console) {
        let moves = selection.moves(self.saved.game.position(), self.style);
        console.print_line(match moves[..] {
            [] => say!("cli-play-no-move"),
            _ => moves.iter().map(|(spelling, _)| spelling).join(" "),
        });
    }

    /// Takes back a resignation or an agreed draw, or else the last move of a person, with the
    /// computer's answer to it.
    fn undo(&mut self, console: &mut Console) -> Effect {
        if let Some(result) = self.saved.reopen() {
            console.print_line(say!("cli-play-result-undone", result = printable(&result)));
            return Effect::Changed;
        }
        let is_by_person = |played: PlayedMove| Some(played.before().turn()) != self.computer_side;
        let Some(answers) = self.saved.game.moves().rev().position(is_by_person) else {
            console.print_line(say!("cli-play-nothing-to-undo"));
            return Effect::Nothing;
        };
        let undone = (0..=answers).filter_map(|_| self.saved.game.undo());
        let moves = Value::all(undone.map(|played| played.numbered(self.style)));
        console.print_line(say!("cli-play-undone", moves));
        Effect::Changed
    }

    fn resign(&mut self, console: &mut Console) -> Effect {
        let loser = self.saved.game.position().turn();
        console.print_line(say!("cli-play-resigns", loser));
        self.saved.game.resign(loser);
        if self.saved.game.result() == GameResult::Draw {
            console.print_line(say!("cli-play-cannot-mate", winner = !loser));
        }
        Effect::Changed
    }

    fn draw(&mut self, console: &mut Console) -> Effect {
        console.print_line(match self.saved.game.draw() {
            Some(_) => say!("cli-play-draw-claimed"),
            None => say!("cli-play-draw-agreed"),
        });
        self.saved.game.set_result(GameResult::Draw);
        Effect::Changed
    }

    fn play(&mut self, line: &str, console: &mut Console) -> Effect {
        let reply = self.saved.game.enter(line, self.saved.options);
        for diagnostic in &reply.diagnostics {
            console.print(text::message(diagnostic, Place::typed(""), console.palette));
            // A refused move is asked for again, so only a warning stays in the game.
            if !diagnostic.is_error() {
                console.count(diagnostic.code());
            }
        }
        if reply.last.is_some() {
            Effect::Changed
        } else {
            Effect::Nothing
        }
    }
}

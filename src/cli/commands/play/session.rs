//! What the players see, and what their lines do.

use portalchess::tools::Selection;
use portalchess::{
    Color, Diagram, Draw, GameResult, Opponent, PlayedMove, SavedGame, Status, Style, printable,
};

use crate::cli::Console;
use crate::cli::views::{Place, text};

const WORDS: [&str; 8] = [
    "moves", "hint", "undo", "resign", "draw", "board", "help", "quit",
];

const HELP: &str = "\
Type a move, such as O@e4 (place a portal), Nf3, Bc4>h8 (through the portals) or
Oe5 (step a portal), or:
  moves [SQUARE]  list the legal moves, or those of one piece; O is the portal
  hint            ask the computer for a move
  undo            take back your last move, a resignation or a draw
  resign          the player to move resigns
  draw            end the game in a draw, agreed or claimed
  board           show the board again
  help            show this
  quit            stop; the game can be resumed from its file";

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
        match self.saved.result() {
            None => format!("{} {}> ", position.move_number(), position.turn()),
            Some(result) => format!("{}> ", printable(&result)),
        }
    }

    /// What Tab completes to.
    pub fn completions(&self) -> Vec<String> {
        let typed = Style::default().language(self.saved.language());
        let moves = self.saved.game.position().spelled_moves(typed);
        moves
            .into_iter()
            .map(|(spelling, _)| spelling)
            .chain(WORDS.map(String::from))
            .collect()
    }

    pub fn show(&self, console: &mut Console) {
        let game = &self.saved.game;
        let diagram = game
            .last_move()
            .map_or(Diagram::new(game.position()), Diagram::after)
            .spelled(self.style);
        console.print_line(diagram.standing(console.palette));
        let Some(result) = self.saved.result() else {
            if let Some(draw) = game.draw() {
                console.print_line(format_args!("{}: type draw.", draw.message()));
            }
            return;
        };
        let why = match game.position().status() {
            Status::Playing | Status::Setup => game
                .draw()
                .filter(|draw| draw.is_automatic())
                .map(|draw: Draw| draw.message().to_string()),
            _ => Some(diagram.state()),
        };
        let why = why.map(|why| format!("{why}. ")).unwrap_or_default();
        console.print_line(format_args!(
            "{why}The game is over, {}. Type undo or quit.",
            printable(&result)
        ));
    }

    pub fn obey(&mut self, line: &str, console: &mut Console) -> Effect {
        let lowered = line.to_lowercase();
        let words: Vec<_> = lowered.split_whitespace().collect();
        match words[..] {
            [] => {}
            ["quit" | "exit"] => return Effect::Quit,
            ["help" | "?"] => console.print_line(HELP),
            ["board"] => self.show(console),
            ["moves"] => self.list_moves(Selection::All, console),
            ["moves", from] => match from.parse() {
                Ok(selection) => self.list_moves(selection, console),
                Err(why) => console.print_line(why),
            },
            ["undo"] => return self.undo(console),
            _ if let Some(result) = self.saved.result() => console.print_line(format_args!(
                "error[game-over]: the game is over, {}. Type undo or quit.",
                printable(&result)
            )),
            ["hint"] => self.hint(console),
            ["resign"] => return self.resign(console),
            ["draw"] => return self.draw(console),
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
        console.print_line(format_args!(
            "The computer plays {}. {}\n",
            played.numbered(self.style),
            played.describe()
        ));
        Effect::Changed
    }

    fn hint(&self, console: &mut Console) {
        let game = &self.saved.game;
        let mv = self.opponent.best_move(game);
        if let Some(played) = mv.and_then(|mv| game.position().played(mv)) {
            console.print_line(format_args!(
                "Hint: {}. {}",
                played.spell(self.style),
                played.describe()
            ));
        }
    }

    fn list_moves(&self, selection: Selection, console: &mut Console) {
        let moves = selection.moves(self.saved.game.position(), self.style);
        let spellings: Vec<_> = moves.into_iter().map(|(spelling, _)| spelling).collect();
        if spellings.is_empty() {
            console.print_line("No legal move.");
        } else {
            console.print_line(spellings.join(" "));
        }
    }

    /// Takes back a resignation or an agreed draw, or else the last move of a person, with the
    /// computer's answer to it.
    fn undo(&mut self, console: &mut Console) -> Effect {
        if let Some(result) = self.saved.reopen() {
            console.print_line(format_args!("Took back the result {}.", printable(&result)));
            return Effect::Changed;
        }
        let is_by_person = |played: PlayedMove| Some(played.before().turn()) != self.computer_side;
        let Some(answers) = self.saved.game.moves().rev().position(is_by_person) else {
            console.print_line("There is no move to take back.");
            return Effect::Nothing;
        };
        let undone = (0..=answers).filter_map(|_| self.saved.game.undo());
        let undone: Vec<_> = undone.map(|played| played.numbered(self.style)).collect();
        console.print_line(format_args!("Took back {}.", undone.join(" and ")));
        Effect::Changed
    }

    fn resign(&mut self, console: &mut Console) -> Effect {
        let loser = self.saved.game.position().turn();
        console.print_line(format_args!("{loser} resigns."));
        self.saved.game.resign(loser);
        if self.saved.game.result() == GameResult::Draw {
            let winner = !loser;
            console.print_line(format_args!(
                "It is a draw, since {winner} could never mate."
            ));
        }
        Effect::Changed
    }

    fn draw(&mut self, console: &mut Console) -> Effect {
        console.print_line(match self.saved.game.draw() {
            Some(_) => "The draw is claimed.",
            None => "A draw is agreed.",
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

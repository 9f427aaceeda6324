//! How well the opponent plays: against Stockfish, against the level below, and at mates in two.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use portalchess::{Game, Move, Position};

use crate::matches::{match_with_the_level_below, opponent, play_match, play_out};
use crate::portalchess;

/// The stronger level, and the number of games against the one below. Stronger games take longer.
const LADDER: [(u8, u64); 3] = [(2, 100), (3, 30), (4, 16)];
const GAMES_OF_LEVEL_5: u64 = 12;
const GAMES_AGAINST_STOCKFISH: u64 = 20;
const GAMES_WITH_MATES: u64 = 100;

pub fn run() {
    match Stockfish::start() {
        Some(stockfish) => against_stockfish(stockfish, GAMES_AGAINST_STOCKFISH),
        None => println!("Stockfish is not installed, so that match is left out"),
    }
    mates_in_two(GAMES_WITH_MATES);
    for (level, games) in LADDER {
        against_the_level_below(level, games);
    }
    top_level();
}

pub fn top_level() {
    against_the_level_below(5, GAMES_OF_LEVEL_5);
}

fn against_the_level_below(level: u8, games: u64) {
    let below = level - 1;
    let score = match_with_the_level_below(level, games);
    println!("level {level} against level {below}, with portals: {score}");
}

fn against_stockfish(mut stockfish: Stockfish, games: u64) {
    let score = play_match(3, games, Position::orthodox_start(), |game, _| {
        stockfish.best_move(game.position())
    });
    println!("level 3 against Stockfish at UCI_Elo 1500, without portals: {score}");
}

/// The sample is the last twelve positions of some games of level 1, which often misses a mate.
fn mates_in_two(games: u64) {
    let [mut mates, mut found] = [0; 2];
    for seed in 0..games {
        let game = play_out(Position::start(Default::default()), |game| {
            opponent(1, seed).best_move(game).unwrap()
        });
        for played in game.moves().rev().take(12) {
            let position = played.before();
            let fen = position.to_string();
            let solved = portalchess(&["solve", "--mate", "2", "--json", "--fen", &fen]).output();
            let solved: serde_json::Value =
                serde_json::from_slice(&solved.unwrap().stdout).unwrap();
            let keys = solved["keys"].as_array().unwrap();
            if keys.iter().any(|key| key["mate_in"] == 2) {
                let mv = opponent(3, seed).best_move(&Game::new(*position)).unwrap();
                let san = position.san(mv).unwrap();
                mates += 1;
                found += u32::from(keys.iter().any(|key| key["line"][0] == san));
            }
        }
    }
    println!("level 3 finds {found} of the {mates} mates in two that solve finds");
}

struct Stockfish {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Stockfish {
    fn start() -> Option<Stockfish> {
        // Debian puts it in a folder that is not on every path.
        let mut process = ["stockfish", "/usr/games/stockfish"]
            .iter()
            .find_map(|path| {
                Command::new(path)
                    .stdin(Stdio::piped())
                    .stdout(Stdio::piped())
                    .spawn()
                    .ok()
            })?;
        let answers = BufReader::new(process.stdout.take()?).lines();
        let mut stockfish = Stockfish { process, answers };
        stockfish.send("uci");
        stockfish.send("setoption name UCI_LimitStrength value true");
        stockfish.send("setoption name UCI_Elo value 1500");
        Some(stockfish)
    }

    fn send(&mut self, line: &str) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    /// A count of positions limits it, so that a busy machine does not weaken it.
    fn best_move(&mut self, position: &Position) -> Move {
        self.send(&format!("position fen {position}\ngo nodes 20000"));
        let mut answers = self.answers.by_ref().map(Result::unwrap);
        let answer = answers.find(|line| line.starts_with("bestmove")).unwrap();
        position
            .parse_move(answer.split(' ').nth(1).unwrap())
            .unwrap()
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        self.send("quit");
        _ = self.process.wait();
    }
}

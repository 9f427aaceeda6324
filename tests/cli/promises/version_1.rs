//! A use of every public item of the first release. Later releases must compile it as it is.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use portalchess::{
    Code, Color, Draw, FenError, Game, HouseRules, Move, MoveError, MoveKind, ParseHouseRulesError,
    ParseSquareError, Piece, Position, Role, Square, Status,
};

fn is_data<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}

fn is_value<T: Copy + Eq + Hash + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}

fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}

fn is_text<T: Display + FromStr<Err = E>, E>() {}

#[test]
fn the_types_keep_their_traits_and_their_names_in_text() {
    is_value::<Code>();
    is_value::<Color>();
    is_value::<Draw>();
    is_value::<HouseRules>();
    is_value::<Move>();
    is_value::<MoveKind>();
    is_value::<Piece>();
    is_value::<Position>();
    is_value::<Role>();
    is_value::<Square>();
    is_value::<Status>();
    is_data::<Game>();
    is_error::<FenError>();
    is_error::<MoveError>();
    is_error::<ParseHouseRulesError>();
    is_error::<ParseSquareError>();
    is_text::<Square, ParseSquareError>();
    is_text::<Position, FenError>();
    is_text::<HouseRules, ParseHouseRulesError>();

    // These two may be matched without a wildcard, so they can gain no variant.
    let (Color::White | Color::Black) = !Color::White;
    let (Role::Pawn | Role::Knight | Role::Bishop | Role::Rook | Role::Queen | Role::King) =
        Role::King;
    let piece = Piece {
        color: Color::Black,
        role: Role::Knight,
    };
    assert_eq!(piece.letter(), 'n');
    assert_eq!(
        format!("{piece}, {}, {}", piece.color, piece.role),
        "black knight, Black, knight"
    );

    let statuses = [
        Status::Checkmate,
        Status::Stalemate,
        Status::Setup,
        Status::InsufficientMaterial,
        Status::Playing,
    ];
    assert_eq!(
        statuses.map(|status| status.to_string()).join(" "),
        "checkmate stalemate setup insufficient-material playing"
    );
    let draws = [
        Draw::FivefoldRepetition,
        Draw::SeventyFiveMoves,
        Draw::ThreefoldRepetition,
        Draw::FiftyMoves,
    ];
    assert_eq!(
        draws.map(|draw| draw.to_string()).join(" "),
        "fivefold-repetition seventy-five-moves threefold-repetition fifty-moves"
    );
}

#[test]
fn squares_and_positions_answer_as_they_did() -> Result<(), Box<dyn Error>> {
    const fn index(square: Square) -> usize {
        square.index()
    }
    let a4: Square = "a4".parse()?;
    assert_eq!(index(a4), 24);
    assert_eq!(Square::all().max(), Some("h8".parse()?));

    let fen = "7k/8/8/8/R7/8/8/7K w - - 3 9 c4,e6";
    let house: HouseRules = "blocked=stop".parse()?;
    let position: Position = Position::from_fen(fen, house)?;
    assert_eq!(position.to_string(), fen);
    assert_eq!(position.house_rules(), house);
    assert_eq!(position.turn(), Color::White);
    assert_eq!(position.piece_at(a4).map(Piece::letter), Some('R'));
    assert_eq!(position.portal(Color::Black), Some("e6".parse()?));
    assert!(!position.is_check() && !position.is_orthodox());
    assert_eq!(position.halfmove_clock(), 3_u32);
    assert_eq!(position.fullmove_number(), 9_u32);
    assert_eq!(position.status(), Status::Playing);
    assert_eq!(Position::orthodox_start().perft(2_u8), 400_u64);

    let mv: Move = position.parse_move("Rc4>h6")?;
    let moves: Vec<Move> = position.legal_moves();
    assert!(moves.contains(&mv));
    assert_eq!(mv.to_string(), "a4c4h6");
    assert_eq!(position.san(mv), Some(String::from("Rc4>h6+")));
    assert_eq!(mv.kind(), MoveKind::Passage);
    assert_eq!(mv.from(), Some(a4));
    assert_eq!(mv.entry(), position.portal(Color::White));
    assert_eq!(mv.to(), "h6".parse()?);
    assert_eq!(mv.promotion(), None::<Role>);
    let after: Option<Position> = position.play(mv);
    assert!(after.is_some_and(|after| after.is_check()));

    let place: Range<usize> = "8/8/x".parse::<Position>().unwrap_err().span();
    assert!(place.end <= 5);
    Ok(())
}

#[test]
fn a_game_is_played_as_it_was() {
    // As a function pointer, so that it cannot become generic and spoil a caller's inference.
    let play: fn(&mut Game, &str) -> Result<Move, MoveError> = Game::play;
    let mut game = Game::default();
    assert_eq!(game.position(), &Position::start(HouseRules::default()));
    let kinds = ["O@c4", "O@h5", "Oc5"].map(|text| play(&mut game, text).unwrap().kind());
    assert_eq!(
        kinds,
        [MoveKind::Placement, MoveKind::Placement, MoveKind::Step]
    );
    assert_eq!(game.plies(), 3_usize);
    assert_eq!(game.repetitions(), 1_u32);
    assert_eq!(game.draw(), None::<Draw>);

    let mut game = Game::new("4k3/8/8/8/8/8/8/4K2R w K - 0 1".parse().unwrap());
    let refusal: MoveError = game.play("Rg3").unwrap_err();
    assert_eq!(refusal.code(), Code::Unreachable);
    let suggestions: &[String] = refusal.suggestions();
    assert!(!suggestions.is_empty());
    let kinds = ["O-O", "Kd7"].map(|text| game.play(text).unwrap().kind());
    assert_eq!(kinds, [MoveKind::Castle, MoveKind::Direct]);
}

#[test]
fn the_codes_keep_their_names() {
    for (code, name) in [
        (Code::Syntax, "syntax"),
        (Code::GameOver, "game-over"),
        (Code::PlacementRequired, "placement-required"),
        (Code::BadPlacement, "bad-placement"),
        (Code::NoPortals, "no-portals"),
        (Code::NoSuchPiece, "no-such-piece"),
        (Code::Unreachable, "unreachable"),
        (Code::PathBlocked, "path-blocked"),
        (Code::OwnPiece, "own-piece"),
        (Code::Ambiguous, "ambiguous"),
        (Code::KingExposed, "king-exposed"),
        (Code::MustTeleport, "must-teleport"),
        (Code::NotAPortal, "not-a-portal"),
        (Code::PortalBlocked, "portal-blocked"),
        (Code::PortalsCancelled, "portals-cancelled"),
        (Code::WrongExit, "wrong-exit"),
        (Code::NullMove, "null-move"),
        (Code::PromotionRequired, "promotion-required"),
        (Code::BadPromotion, "bad-promotion"),
        (Code::CastlingRights, "castling-rights"),
        (Code::CastlingCheck, "castling-check"),
        (Code::CastlingPortal, "castling-portal"),
        (Code::HouseRule, "house-rule"),
        (Code::UnclosedComment, "unclosed-comment"),
        (Code::UnclosedVariation, "unclosed-variation"),
        (Code::StrayBracket, "stray-bracket"),
        (Code::BadFen, "bad-fen"),
        (Code::BadTag, "bad-tag"),
        (Code::UnsupportedVariant, "unsupported-variant"),
        (Code::WrongResult, "wrong-result"),
        (Code::NoGames, "no-games"),
        (Code::Limit, "limit"),
        (Code::NoPosition, "no-position"),
        (Code::Shorthand, "shorthand"),
        (Code::PawnOrPortal, "pawn-or-portal"),
        (Code::CaptureMark, "capture-mark"),
        (Code::CheckMark, "check-mark"),
        (Code::NeedlessOrigin, "needless-origin"),
        (Code::LowercaseBishop, "lowercase-bishop"),
        (Code::MoveNumber, "move-number"),
        (Code::ResultTag, "result-tag"),
        (Code::AlreadyDrawn, "already-drawn"),
        (Code::FenRepaired, "fen-repaired"),
        (Code::NestedBrace, "nested-brace"),
        (Code::StrayText, "stray-text"),
        (Code::GuessedEncoding, "guessed-encoding"),
    ] {
        assert_eq!(code.name(), name);
        assert_eq!(code.to_string(), name);
    }
}

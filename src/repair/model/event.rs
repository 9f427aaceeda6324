//! What a writer may do with a move. Each choice has outcomes whose chances add up to one.

macro_rules! choices {
    ($($(#[$doc:meta])* $choice:ident: $($event:ident)*;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Event {
            $($($event,)*)*
        }

        pub const EVENTS: &[Event] = &[$($(Event::$event,)*)*];

        /// The name of each choice, and its outcomes.
        pub const CHOICES: &[(&str, &[Event])] = &[$((stringify!($choice), &[$(Event::$event,)*]),)*];
    };
}

choices! {
    /// Whether a cell is right: after one that is, after one that is not, and while White's moves
    /// stand in Black's column.
    Care: Sound Slipped;
    CareAfterSlip: SoundAfterSlip SlippedAgain;
    CareOffColumn: SoundOffColumn SlippedOffColumn;
    AfterOmission: WrittenAgain OmittedAgain;
    AfterBlank: FilledAgain BlankAgain;

    /// Which slip it is. `OtherSquare` has the right piece, and `Replaced` need have nothing right.
    /// `CopiedAgain` is any recent cell once more. A `Spare` cell is empty and stands for no move,
    /// and a `Signal` is a king that tells the result to an electronic board.
    Kind: Characters OtherSquare OtherExit OtherCastling MirroredFiles MirroredRanks MirroredBoard
        Replaced Blank Omitted Swapped SwappedAcrossRows Transposed Doubled DoubledRow DoubledRows
        CopiedAgain Extra Spare Remark Signal;
    Character: NextFile MirroredFile OtherFile NoFile NextRank MirroredRank OtherRank NoRank
        OtherLetter NoLetter AddedLetter OtherCase AddedCharacter UnlikeCharacter;
    Confusions: OneConfusion SecondConfusion;

    /// Whether a move number counts on from the one before, and whether it shows a move that is
    /// left out or put in.
    Number: Numbered Misnumbered;
    NumberAfterSlip: NumberRevealsSlip NumberHidesSlip;
    /// Whether the sheet's last cells are no moves of the game.
    Ending: Finished Unreadable;

    /// What stands before the square: `N`, `Ng`, `Ng1`, `g1`, or nothing before an `x`.
    Piece: Letter SpareOrigin LongPiece Coordinates Nameless;
    /// The same, where another piece could make the move.
    Rival: Origin NoOrigin LongRival;
    Pawn: BarePawn PawnLetter LongPawn NamelessPawn;
    /// `exd5`, `exd`, `exN` or `exNd5`, and the same for a piece.
    PawnCapture: PawnTakesSquare PawnTakesFile PawnTakesVictim PawnTakesBoth;
    PieceCapture: TakesSquare TakesFile TakesVictim TakesBoth;
    Promotion: Promoted NoPromotion;
    Castling: Castles KingCastles;
    /// `Bc4>h8`, `Bc4` or `Bh8`, and the same for a step that teleports.
    Passage: WholePassage EntryOnly EndOnly;
    Teleport: WholeTeleport StepOnly ExitOnly;
    Portal: PortalO PortalP NamelessPortal LongPortal;
    Placement: At NoAt;
    /// Any other spelling that the reader takes for the move.
    Spelling: KnownSpelling RareSpelling;

    /// `exd5`, `ed5` or `d5`.
    PawnMark: PawnX NoPawnX OnlySquare;
    PieceMark: PieceX NoPieceX;
    QuietMark: NoFalseX FalseX;
    CheckMark: Plus NoPlus MateForCheck;
    MateMark: Hash NoHash PlusForMate;
    CalmMark: NoFalseCheck FalseCheck;
}

# The app. A $reason or a $summary is a clause of the library, without a capital or a full stop.
# A $player is "white" or "black", or else a name, which can have no case and no gender.

# The language's name for itself.
app-language = English
app-name = Portal Chess
app-loading = Loading Portal Chess.
app-error = That does not work: { $reason }.
app-back = Back
app-cancel = Cancel
app-dismiss = Dismiss
app-done = Done
app-undo = Undo
app-try-again = Try again
app-failed = This screen cannot be shown
app-not-started = The app cannot start
app-part-missing = A part of the app could not be loaded. Check your connection.
app-new-version = A new version is ready. You will not lose anything.
app-update = Update
app-not-offline = The app will not work offline: { $reason }.

app-storage-full = This is not saved: the browser's storage is full. Keep a copy before you leave.
app-storage-unread = The browser's storage cannot be read just now. Nothing in it has been changed.
app-storage-refused = This is not saved: the browser refuses storage. Keep a copy before you leave.

app-home-what = Chess with two portals. A piece that goes into one comes out of the other. In place of a piece, you may move your portal.
app-home-learn = Learn it in five moves
app-home-learn-again = Solve the five positions again
app-home-lessons = Positions to solve
app-home-continue = Your game
app-home-play = Play
app-home-here = Two players
app-home-computer = Computer
app-home-link = Friend by link
app-home-more = More
app-home-check = Check a sheet
app-home-settle = Settle a move
app-home-unsafe = This browser may delete your games. Save a copy.

app-settings-title = Settings
app-settings-language = Language
app-settings-letters = Piece letters
app-settings-typing = Show a field for typing moves

app-lesson-count = Position { $number } of { $total }
app-lesson-hint = Show me
app-lesson-skip = Skip
app-lesson-next = Next
app-lesson-rules = Full rules
app-lesson-play = Play a game
app-lesson-solved = Well done!
app-lesson-solved-name = { $title } (solved)
app-lesson-not-that = That move is allowed, but it does not do it. Try another.
app-lesson-passage-title = A passage
app-lesson-passage-rule = The blue ring and the orange diamond are portals. A piece that goes into one comes out of the other.
app-lesson-passage-task = Capture the queen: touch your rook, and then her.
app-lesson-passage-moral = The rook went in on d4, came out on b5, and slid on in the same direction. Both players may use both portals.
app-lesson-step-title = A step
app-lesson-step-rule = In place of a piece, you may move your portal by one square. A piece that it lands on is teleported.
app-lesson-step-task = Capture the queen: touch your blue ring, and step it onto your pawn.
app-lesson-step-moral = The pawn came out of the other portal, and captured what stood there. A step teleports enemy pieces too.
app-lesson-blocked-title = A blocked portal
app-lesson-blocked-rule = Your knight stands on one portal. That blocks the other for your pieces: it is just a square to them.
app-lesson-blocked-task = Capture the black rook.
app-lesson-blocked-moral = The rook slid over the blocked portal. Without the knight on f5, it would have had to teleport.
app-lesson-double-title = A double capture
app-lesson-double-rule = A piece that captures on a portal still teleports, and captures an enemy on the other one too.
app-lesson-double-task = Capture two pieces with one move.
app-lesson-double-moral = The bishop took the knight as it went in, and the queen as it came out.
app-lesson-check-title = A check through a portal
app-lesson-check-rule = A piece attacks every square that it could reach through the portals.
app-lesson-check-task = Give check: put your rook where it looks up into the blue ring.
app-lesson-check-moral = The red line shows the way to the king. That is all you need. A game starts with each player placing a portal.

app-new-title = New game
app-new-here-title = Two players
app-new-here-about = You both play on this device.
app-new-computer-title = Against the computer
app-new-computer-about = The computer plays the other side.
app-new-link-title = With a friend, by link
app-new-link-about = After each move you send a link, and your friend sends one back.
app-new-you = Your name
app-new-friend = Your friend's name
app-new-optional = Name
app-new-color = You play
app-new-level = Level, from easy to strong
app-new-start = Start

app-square-board = Board
app-square-portal-white = White's portal
app-square-portal-black = Black's portal
app-square-selected = selected
app-square-play = play { $move }

app-move-type = Type a move
app-move-play = Move
app-move-which = Which move?
app-move-suggestion = Play { $move }
app-move-refused = Not allowed: { $reason }.
app-move-touch-white = Touch one of White's pieces, or the blue ring.
app-move-touch-black = Touch one of Black's pieces, or the orange diamond.
app-move-touch-piece-white = Touch one of White's pieces.
app-move-touch-piece-black = Touch one of Black's pieces.
app-move-comes-out = It comes out at { $exit }. Touch the square where it is to end.
app-move-reach-piece = The piece on { $square } can end on a marked square.
app-move-reach-portal = The portal on { $square } can step to a marked square.
app-move-violet = Violet ones teleport.
app-move-stuck-piece = The piece on { $square } has no move. Touch a square to see why.
app-move-stuck-portal = The portal on { $square } has no step. Touch a square to see why.
app-move-take-piece = Move the piece
app-move-take-portal = Move the portal

app-game-untitled = Game of { $time }
app-game-computer = Computer, level { $level }
app-game-at = Move { $number }: { $state }
app-game-captured = Captured: { $pieces }
app-game-place = Touch a marked square to place your portal.
app-game-thinking = thinking
app-game-computers-turn = It is the computer's turn.
app-game-over = The game is over. Go back a move to change it.
app-game-answer = Make your move, and then send it.
app-game-must-send = { $player ->
    [white] White needs a link to go on.
    [black] Black needs a link to go on.
   *[name] { $player } needs a link to go on.
}
app-game-unsent = Your link has not been sent.
app-game-why = Why?
app-game-waiting = { $player ->
    [white] You are waiting for a link from White.
    [black] You are waiting for a link from Black.
   *[name] You are waiting for a link from { $player }.
}
app-game-away = { $player ->
    [white] White moves on another device.
    [black] Black moves on another device.
   *[name] { $player } moves on another device.
}
app-game-send = Send the link
app-game-send-again = Send again
app-game-take-back = Take back
app-game-try = Try moves
app-game-to-end = To the last move
app-game-settle = A house rule allows it
app-game-correcting = Make the move that is to take the place of { $move }.
app-game-resume-repair = Go on with the repair
app-game-deleted = This game has been deleted, perhaps in another tab.
app-game-unopened = This game cannot be opened
app-game-missing = It is not on this device. To pass a game on, use Send in its menu.
app-game-damaged = It is damaged, or was saved by a later version of this app.

app-menu-title = Menu
app-menu-correct = Correct { $move }
app-menu-take-back = Take back { $move }
app-menu-take-back-detail = { $count ->
    [one] The move after it goes too.
   *[other] The { $count } moves after it go too.
}
app-menu-remove = Remove { $move } and its answer
app-menu-try = Try moves, or settle an argument
app-menu-try-detail = You start from this position, and come back.
app-menu-send = Send or save
app-menu-end = Resign or draw
app-menu-reopen = Undo the result
app-menu-flip = Flip the board

app-sides-title = Change sides
app-sides-about = Who plays on this device? You can change it again in the menu.
app-sides-white = I play White
app-sides-black = I play Black
app-sides-both = Play both sides

app-names-title = Names
app-names-event = Event

app-change-title = What is { $move } for?
app-change-replace = Put it in place of { $old }
app-change-keeps-later = The later moves are kept.
app-change-try = Only try it
app-change-try-detail = The game stays as it is.
app-change-play-on = Play on from here
app-change-moves-go = { $count ->
    [one] One move of the game goes.
   *[other] { $count } moves of the game go.
}
app-change-result-goes = Its result is taken back.
app-change-insert = Put it in before { $old }
app-change-insert-detail = It was played, but left out.
app-change-undoable = You can undo that.

app-misfit-title = A move no longer fits
app-misfit-at = The game would break at { $move }: { $reason }.
app-misfit-repair = Repair the later moves
app-misfit-repair-detail = The app looks for the likeliest game, and asks you.
app-misfit-drop = { $count ->
    [one] Drop that move
   *[other] Drop the last { $count } moves
}
app-misfit-cancel = Leave the game as it was
app-misfit-cancel-detail = Nothing changes.

app-news-added = The game has been added to your games.
app-news-arrived = The link has brought your game up to date.
app-news-same = Your game has all of this link already.
app-news-stale = That was an older link. Your game is as you left it.
app-news-took-link = The link's copy has taken the place of yours.
app-news-kept-own = You have kept your own copy.
app-news-sent = If the link has not gone, send it again.
app-news-claimed-win = The link says that you have resigned. Only you can do that, so the game goes on.
app-news-rematch = This is a rematch. Your last game has ended:
app-news-copied = The link is copied. Paste it into a message.
app-news-replaced = { $move } has taken the place of { $old }.
app-news-inserted = { $move } has been put in.
app-news-removed = { $move } and its answer have been removed.
app-news-dropped = { $count ->
    [one] One later move has been dropped.
   *[other] { $count } later moves have been dropped.
}
app-news-taken-back = { $count ->
    [one] { $move } has been taken back.
   *[other] { $count } moves have been taken back, from { $move } on.
}
app-news-result-taken-back = The result has been taken back.
app-news-played-on = The game goes on with other moves.
app-news-rules = The house rules have changed.
app-news-repaired = The later moves have been repaired.
app-news-cut = The moves that could not be repaired have been dropped.
app-news-undone = The change has been undone.
app-news-restored = An earlier version has been restored.

app-version-title = Earlier versions
app-version-about = Each is the game as it was before a change. Touch one to have it back.
app-version-up-to = Up to { $to }
app-version-with = With { $from }, up to { $to }
app-version-empty = No moves
app-version-of-file = This copy came in a file.
app-version-before-file = A file's copy has taken its place.
app-version-of-link = This copy came in a link.

app-end-wins = { $player ->
    [white] White wins.
    [black] Black wins.
   *[name] { $player } wins.
}
app-end-draw = It is a draw.
# The library's heading for the end of a game, such as "Stalemate".
app-end-state = { $state }.
app-end-mate = It is checkmate.
app-end-resigned = { $player ->
    [white] White resigned.
    [black] Black resigned.
   *[name] { $player } resigned.
}
app-end-agreed = The players agreed to it.
app-end-claimed = It was claimed.
app-end-resign = { $player ->
    [white] White resigns
    [black] Black resigns
   *[name] { $player } resigns
}
app-end-agree = Agree a draw
app-end-claim = Claim the draw
app-end-offer = Offer a draw
app-end-offer-detail = The offer goes with your link.
app-end-own-offer = You offer a draw.
app-end-offered = { $player ->
    [white] White offers a draw. A move declines it.
    [black] Black offers a draw. A move declines it.
   *[name] { $player } offers a draw. A move declines it.
}
app-end-accept = Accept the draw
app-end-no-winner = Nobody wins.
app-end-rematch = Rematch
app-end-send = Send the result
app-end-see-board = See the board

app-analysis-title = Review
app-analysis-working = The computer is going through the game
app-analysis-stop = Stop
app-analysis-counts = { $name }: { $blunders ->
        [one] { $blunders } blunder
       *[other] { $blunders } blunders
    }, { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }, { $inaccuracies ->
        [one] { $inaccuracies } inaccuracy
       *[other] { $inaccuracies } inaccuracies
    }.
app-analysis-first = First blunder
app-analysis-next = Next blunder
app-analysis-was-blunder = { $move } was a blunder.
app-analysis-was-mistake = { $move } was a mistake.
app-analysis-was-inaccuracy = { $move } was an inaccuracy.
app-analysis-retry = Try for a better move
app-analysis-find-white = Find a better move for White.
app-analysis-find-black = Find a better move for Black.
app-analysis-not-good = { $move } is not good enough. Try another.
app-analysis-show = Show the better move
app-analysis-found = Well done! { $move } is better.
app-analysis-better = { $move } was better.
app-analysis-allowed = { $move } allowed { $reply }.

app-send-title = Send or save
app-send-link = The link holds the whole game
app-send-copy = Copy the link
app-send-copy-by-hand = The link is selected. Copy it by hand.
app-send-share = Share
app-send-file = Save a .ppgn file
app-send-text = As text

app-link-title = A game by link
app-link-later = This link was made by a later version of the app. Update the app to open it.
app-link-damaged = This link is damaged, or was cut short. Ask for it again.
app-link-check = Check its game
app-link-parted = The link and this device have different moves for { $title }. Which is right?
app-link-other-rules = The link and this device have different house rules for { $title }. Which are right?
app-link-acts-for-you = In { $title }, the link moves, resigns, or offers or accepts a draw for you. Take it only if that was you.
app-link-theirs = In the link
app-link-mine = On this device
app-link-take = Take the link's
app-link-keep = Keep mine
app-link-no-moves = It has no moves of its own.
app-link-other-kept = The other stays in the game's menu, under Earlier versions.

app-games-title = Games
app-games-none = There are no games here yet.
app-games-more = Show more games
app-games-save-all = Save all as one file
app-games-file-name = Portal Chess games
app-games-safe = Your games are in this browser only. It has promised to keep them.
app-games-unsafe = This browser has not promised to keep your games, so save a file. Safari deletes them after seven days without a visit. An app on the Home Screen keeps them, but it has its own storage, and links open in Safari: open your file there, and paste links in.
app-games-about-backup = The file holds the whole app: also deleted games, your settings and the texts of Check.

app-paste-title = Paste a link or game
app-paste-link = Paste a link
app-paste-field = A link, or games in PGN
app-paste-open = Open

app-restore-about = A game that is here already stays one game, and nothing here is lost.
app-restore-check = Look at them in Check
app-restore-full = The browser's storage is full, so not all is stored. Keep the file. Games stored: { $count } of { $total }.
app-restore-refused = The browser refuses storage, so not all is stored. Keep the file. Games stored: { $count } of { $total }.
app-restore-parted = { $count ->
    [one] One differs from its copy here: see Earlier versions in its menu.
   *[other] { $count } differ from their copies here: see Earlier versions in their menus.
}
app-restore-damaged = The rest of this backup is damaged, or from a later version, so sides and settings are not restored.

app-games-delete = Delete { $title }
app-games-was-deleted = { $title } has been deleted.
app-games-deleted = { $count ->
    [one] One deleted game
   *[other] { $count } deleted games
}
app-games-restore = Restore
app-games-erase = Delete for good
app-games-erase-warning = It will be gone from this device. That cannot be undone.
app-games-unreadable = This version of the app cannot open this game.
app-games-save-raw = Save its data

app-setup-title = Set up a position
app-setup-invitation = Choose a piece, and touch its square.
app-setup-fault = This position is not valid: { $reason }.
app-setup-from-game = Settle a move of my game
app-setup-copy-game = Start from my game's position
app-setup-try = Try a move
app-setup-reset = All pieces
app-setup-clear = Only kings
app-setup-tools = What a touch puts down
app-setup-eraser = Remove a piece or portal
app-setup-turn = To move
app-setup-castling = May still castle
app-setup-castling-K = White O-O
app-setup-castling-Q = White O-O-O
app-setup-castling-k = Black O-O
app-setup-castling-q = Black O-O-O
app-setup-en-passant = En passant: a pawn has just passed over
app-setup-no-en-passant = No square
app-setup-fen = The position as FEN

app-trial-title = Try moves
app-trial-unopened = This position cannot be opened
app-trial-invitation = Try a move, allowed or not: touch a piece or portal, and then a square.
app-trial-allowed = { $move } is allowed.
app-trial-undisputed = No house rule would decide otherwise.
app-trial-legal = Other house rules allow it.
app-trial-illegal = Other house rules forbid it.
app-trial-differs = Other house rules make it another move.
app-trial-with = They have “{ $name }”.
app-trial-without = They do not have “{ $name }”.
app-trial-adopt = Use those rules
app-trial-edit = Change the position
app-trial-play-on = Play on
app-trial-new-game = Play on from here
app-trial-return = Back to the game
app-trial-with-moves = { $count ->
    [one] Play the move that was tried
   *[other] Play the { $count } tried moves
}
app-trial-with-rules = Only change the house rules
app-trial-under-rules = The whole game gets these rules: { $rules }.
app-trial-friends-moves = Your friend makes their own moves, so those that you tried for them are not played.
app-trial-unreached = The tried moves cannot be played: under these rules the game does not reach their position.
app-trial-stays-here = What you have tried stays here.

app-check-title = Check a sheet
app-check-about = Type or paste a score sheet. The app finds its slips, and asks when in doubt.
app-check-text = The moves, or whole games in PGN
app-check-open = Open a file
app-check-example = Use an example
app-check-add-copy = Add the other player's sheet
app-check-copy = The other player's moves
app-check-open-copy = Open the other file
app-check-automatic = Automatic
app-check-letters = Letters of this text
app-check-encoding = The file's encoding
app-check-copy-encoding = The other file's encoding
app-check-guessed = The encoding is a guess. If names look wrong, choose another.
app-check-encoding-windows-1250 = Central European (Windows)
app-check-encoding-iso-8859-2 = Central European (ISO)
app-check-encoding-windows-1254 = Turkish
app-check-encoding-windows-1257 = Baltic
app-check-spreadsheet = Save it as CSV in your spreadsheet program, and open that.
app-check-packed = It is compressed. Unpack it first.
app-check-part-before = Earlier lines
app-check-part-after = Later lines
app-check-encoding-windows-1251 = Cyrillic
app-check-encoding-windows-1252 = Western
app-check-clear = Start another text
app-check-submit = Check
app-check-checking = Checking
app-check-too-large = It is over 20 MB. Use the command line for it.
# Here the reason is a whole sentence.
app-check-unopened = { $name } cannot be opened. { $reason }
app-check-earlier = { $count ->
    [one] Bring back the earlier text
   *[other] Bring back one of { $count } texts
}
app-check-shelf = Earlier texts
app-check-about-shelf = The present text will be kept here in its turn.
app-check-length = It has { $count } characters.

app-file-games = { $count ->
    [one] There is one game.
   *[other] There are { $count } games.
}
app-file-likely = { $count ->
    [one] One repair is only likely.
   *[other] { $count } repairs are only likely.
}
app-file-only-likely = Only likely
app-file-saved-with-errors = { $count ->
    [one] One game still has an error, and is saved as it was written.
   *[other] { $count } games still have errors, and are saved as they were written.
}
app-file-open = { $count ->
    [one] One needs a look.
   *[other] { $count } need a look.
}
app-file-done = { $count ->
    [one] One is repaired.
   *[other] { $count } are repaired.
}
app-file-clean = No error is left.
app-file-strays = { $count ->
    [one] One game of the other file has no partner, and is left out.
   *[other] { $count } games of the other file have no partner, and are left out.
}
app-file-game = Game { $number }
app-file-position = Game { $number } of { $total }
app-file-error-at = Line { $line }
app-file-two-sheets = Two sheets
app-file-repaired = Repaired
app-file-next = Next error
app-file-save = Save the whole file
app-file-corrected = { $name } corrected
app-file-all = All games
app-file-keep = Keep all in Games
app-file-left-out = { $count ->
    [one] One with an error is left out.
   *[other] { $count } with errors are left out.
}
app-file-kept = { $count ->
    [one] One game is in Games.
   *[other] { $count } games are in Games.
}
app-file-repair-all = Repair all without asking
app-file-repairing = Game { $number } is being repaired

app-review-mend-title = Repair the later moves
app-review-question-white = What was White's move { $number }?
app-review-question-black = What was Black's move { $number }?
app-review-left = { $count ->
    [one] last question
   *[other] up to { $count } questions
}
app-review-written = Written:
app-review-first = First sheet:
app-review-second = Other sheet:
app-review-in-first = First sheet: { $edit }
app-review-in-second = Other sheet: { $edit }
app-review-blank = nothing
app-review-or-on-board = Or make the move on the board.
app-review-unknown = I don't know
app-review-undo = Undo my answer
app-review-accept-all = Take the likeliest moves
app-review-accept-all-detail = { $count ->
    [one] One question is skipped.
   *[other] { $count } questions are skipped.
}
app-review-to-question = To the question
app-review-to-outcome = To the summary
app-review-legal = Every move is legal.
app-review-repaired = { $count ->
    [one] The game is repaired, with one change.
   *[other] The game is repaired, with { $count } changes.
}
app-review-unsure = The repair is only likely.
app-review-letters = The piece letters are { $language }.
app-review-unpaired = The other sheet is of another game, so it was not used.
app-review-overrule = To overrule a move, touch it in the list.
app-review-edit-replaced = { $written } is read as { $move }
app-review-edit-added = { $move } is put in
app-review-edit-dropped = { $written } is dropped
app-review-edit-moved = { $move } was written in another place
app-review-not-in-moves = The error is outside the moves.
app-review-stops-after = The game stops after { $move }.
app-review-stops-at-start = The game stops before its first move.
app-review-use-result = Use the board's result
app-review-gap = The sheet has no move here: it was not written, or could not be read.
app-review-line = Go to line { $line }
app-review-under-rules = Read it under these rules: { $rules }
app-review-findings = { $count ->
    [one] One finding in the text
   *[other] { $count } findings in the text
}
app-review-omitted = { $count } more are not shown.
app-review-edit-text = Edit the text
app-review-keep = Keep in Games
app-review-keep-so-far = Keep the game so far
app-review-use = Use it in the game
app-review-use-so-far = Use it this far
app-finding-error = Error: { $reason }.
app-finding-warning = Warning: { $reason }.

app-rules-title = Rules
app-rules-introduction = Portal Chess is chess with two portals. The pieces and the aim are the same. This is all that is new:
app-rules-basic-portals = Each player starts by placing a portal on their fourth rank. White's is a blue ring, and Black's is an orange diamond.
app-rules-basic-passage = A piece that reaches either portal must come out of the other. It captures an enemy there. If it has captured nothing, a bishop, rook or queen may slide on.
app-rules-basic-step = In place of a piece, you may move your portal by one square. A piece that it lands on is teleported.
app-rules-basic-blocked = While a piece stands on one portal, the other is an ordinary square for pieces of its colour.
app-rules-basic-check = A king can be in check through the portals.
app-rules-words = The words that the rules use
app-rules-published = The published rules
app-rules-rulings = Rulings on the fine points
app-rules-about-rulings = Where the published rules are silent, orthodox chess applies.
app-rules-house = House rules
app-rules-about-house = Players who read the rules differently can switch these on for a game.
app-rules-notation = How moves are written
app-rules-usual = Usual rules
app-rules-orthodox = Orthodox chess
app-rules-line = { $count ->
    [one] { $names }
   *[other] { $count } house rules: { $names }
}
app-rules-rule = Rule { $id }
app-rules-summary = Remember: { $summary }.
app-rules-try-it = Try it
app-rules-try-rule = Try it: rule { $id }
app-rules-try-move = Try { $move }
app-rules-example = Rule { $id }, example { $number } of { $total }
app-rules-next = Next example
app-rules-next-rule = Next: rule { $id }

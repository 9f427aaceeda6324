# Why a line of `query` is refused. The names of keys are not translated.

query-shape = a request is a JSON object on one line, in which fen, game, rules, pieces, lang and result are strings, play is an array of strings, write and svg are true or false, and level and seed are whole numbers
query-misshapen = { query-shape }: { $cause }
query-not-utf-8 = a request is UTF-8 text, but byte { $at } of this line is not
query-line-too-long = a line may have { $limit } MiB at most
query-game-too-long = in canonical form the game is longer than { $limit } MiB
query-two-starts = a request starts from a fen or from a game, not from both
query-bad-value = { $key }: { $cause }
query-results = it is 1-0, 0-1, 1/2-1/2 or *
query-wrong-result = the result must be { $result }: the game has ended in { $status ->
        [checkmate] checkmate
       *[stalemate] stalemate
    }

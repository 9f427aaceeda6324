fen-empty = FEN jest pusty
fen-castling = prawa do roszady to - albo litery spośród KQkq, każda raz; w szachach 960 mogą to być linie wież, na przykład HAha
fen-operation = operacja EPD zaczyna się od nazwy, na przykład bm lub id
fen-turn = stronę na posunięciu oznacza się literą w albo b
fen-en-passant = bicie w przelocie oznacza się znakiem - albo polem, na przykład e3
fen-clock = licznik półruchów musi być liczbą od 0 do { NUMBER($most) }
fen-move-number = numer ruchu musi być liczbą nie większą niż { NUMBER($most) }
fen-extra-field = ta część jest zbędna: FEN ma ich sześć oraz siódmą dla portali
fen-unknown = { $field } nie podaje pozycji, więc początek partii jest nieznany
fen-backslashes = rzędy są rozdzielone znakiem \, a FEN wymaga znaku /
fen-ranks = szachownica musi mieć 8 rzędów rozdzielonych znakiem /, a ma { $count }
fen-two-numbers = w rzędzie { $rank } stoją obok siebie dwie liczby; zsumuj je
fen-character = { $character } w rzędzie { $rank } nie jest ani bierką ({ $letters }), ani liczbą od 1 do 8
fen-width = rząd { $rank } ma { $count ->
        [one] { $count } pole
        [few] { $count } pola
       *[other] { $count } pól
    }, a nie 8
fen-black-portal-first = portal czarnych jest ustawiony, a białe ustawiają swój jako pierwsze
fen-portals = portale zapisuje się jako dwa pola, najpierw dla portalu białych, na przykład e4,a5; ? to portal jeszcze nieustawiony

## A FEN that is well formed, and still no position

fen-no-king = { $color } nie mają króla
fen-several-kings = { $color } mają więcej niż jednego króla
fen-pawn-on-last-rank = pion na { $pawn } stoi w ostatnim rzędzie, gdzie zostałby już promowany
fen-pawn-on-first-rank = pion na { $pawn } stoi w swoim pierwszym rzędzie, dokąd mógłby go przenieść tylko portal
fen-waiting-in-check = król { FORM($color, "gen") } jest szachowany z { $attacker }, a ruch mają { $other }
fen-placement-out-of-turn = portal powinny teraz ustawić { $color }, a ruch mają { $other }
fen-check-in-setup = portal nie jest jeszcze ustawiony, a król { FORM($color, "gen") } jest szachowany
fen-nowhere-to-place = { $color } nie mają wolnego pola na ustawienie portalu
fen-chess960-with-portals = prawa do roszady zapisane liniami należą do szachów 960, dla których nie ogłoszono zasad gry z portalami

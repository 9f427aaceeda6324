fault-unwritten = nie zapisano { $number }. ruchu { FORM($color, "gen") }
    .label = ta rubryka jest pusta, a partia toczy się dalej
fault-missing-move = brakuje { $number }. ruchu { FORM($color, "gen") }
    .label = według numeru to ruch { FORM($other, "gen") }, więc jeden ruch pominięto
    .help = wstaw brakujący ruch albo nadaj temu ruchowi numer { $numbering }
fault-variation-goes-on = wariant toczy się dalej po { $replaced }, a powinien ten ruch zastępować
    .label = według numeru to ruch { FORM($other, "gen") }
fault-restart-variation = zacznij wariant od { $replaced } albo umieść go po następnym ruchu
fault-numbers-go-back = to jest ruch { $number }, a numery cofają się do { $numbered } i biegną stamtąd dalej
    .label = ruchy zapisano dwa razy albo zaczyna się tu inna partia lub wariant
    .help = przed nową partią wpisz wynik lub zostaw pusty wiersz, a wariant ujmij w ( )
fault-unchecked-moves = ten tekst zawiera ruchy, które nie są sprawdzane
    .label = nie należy do żadnej partii
    .help = aby je sprawdzić, włącz je do partii i usuń inne słowa z ich wierszy
    .help-keep = aby zachować je jako uwagę, ujmij tekst w {"{ }"}
    .help-flag = { $audience ->
            [command-line] robi to portalchess repair, a --allow unchecked-moves przepuszcza taki tekst
           *[anyone] {""}
        }
fault-after-the-end = partia powyżej już się skończyła, a nowa zaczynałaby się od ruchu 1
fault-semicolon-result = ten znak ; zaczyna komentarz, więc wynik po nim nie jest sprawdzany
    .label = reszta wiersza jest komentarzem
    .help = aby go sprawdzić, wpisz spację w miejsce znaku ;
fault-semicolon = ten znak ; zaczyna komentarz, więc ruchy po nim nie są sprawdzane
    .label = reszta wiersza jest komentarzem
    .help = aby je sprawdzić, wpisz w jego miejsce spację
    .help-keep = aby zachować je jako uwagę, ujmij tekst w {"{ }"}
fault-zero-bytes = między literami tego tekstu są bajty zerowe, więc nie jest on sprawdzany
    .label = do pliku w innym kodowaniu dopisano tekst w UTF-16, jak robi to >> w PowerShellu
    .help = zapisz każdą część w UTF-8 i połącz je ponownie
fault-nested-comment = ten komentarz kończy się na pierwszym znaku {"}"}: klamer nie można zagnieżdżać
    .label = ma w środku drugi znak {"{"}
    .help = wewnętrzną parę zapisz jako ( )
fault-square-brackets = warianty ujmuje się w nawiasy okrągłe, a nie kwadratowe
    .label = ujmij te ruchy w ( )
fault-forgotten-brace = ten komentarz nie jest zamknięty: brakuje znaku {"}"}
    .label = ciągnie się do końca następnego komentarza i pochłania ruchy po drodze
    .help = wstaw {"}"} tam, gdzie komentarz się kończy
fault-variation-without-move = wariant musi stać po ruchu, który zastępuje
    .label = nie poprzedza go żaden ruch
fault-unclosed-comment = ten komentarz nie jest zamknięty
    .label = do następnej partii lub końca tekstu nie ma znaku {"}"}
fault-unclosed-variation = ten wariant nie jest zamknięty
    .label = do końca partii nie ma znaku )
fault-stray-parenthesis = ten znak ) niczego nie zamyka
    .label = żaden wariant nie jest otwarty
fault-stray-brace = ten znak { $written } niczego nie zamyka
    .label = żaden komentarz nie jest otwarty
fault-too-deep = warianty są zagnieżdżone głębiej niż na { $depth } poziomów
    .label = ten nie jest czytany
fault-game-too-long = ta partia zajmuje ponad { $limit } MiB i nie jest czytana
    .help = czytanie wznawia się od następnego znacznika Event po pustym wierszu
fault-gap-too-long = ponad { $limit } MiB tekstu nie zawiera partii i nie jest czytane
    .help = { fault-game-too-long.help }

## Tags

fault-tag = nie można odczytać tego znacznika
    .label = znacznik zapisuje się w jednym wierszu: [Nazwa "wartość"]
fault-tag-letter = nie można odczytać tego znacznika: w jego nazwie jest litera { $letter }
    .label = nazwa znacznika zawiera tylko litery od a do z, cyfry i _
    .help = standardowe nazwy są w każdym języku angielskie, na przykład White i Black
fault-tag-twice = ten znacznik podano dwa razy, z różnymi wartościami
fault-variant-without-portals = ten znacznik wskazuje odmianę { $variant }, a FEN ma w miejscu portali znak -
fault-variant-with-portals = ten znacznik wskazuje odmianę { $variant }, a inny znacznik podaje portale
fault-portals-tag = znacznik Portals wymaga dwóch pól, najpierw dla portalu białych, na przykład "e4 a5"
fault-portals-differ = znacznik Portals podaje inne portale niż FEN
fault-portal-rank = portal { FORM($color, "gen") } musi zaczynać w rzędzie { $rank }, a nie na { $square } (J1)
fault-fen = nieprawidłowy FEN: { $cause }
fault-variant = odmiana „{ $written }” nie jest obsługiwana
    .label = obsługiwane są tylko szachy portalowe, zwykłe szachy i szachy 960
    .help = { $audience ->
            [command-line] takie partie pomija --allow unsupported-variant
           *[anyone] {""}
        }
fault-chess960-with-portals = szachy 960 z portalami nie są obsługiwane
    .label = dla roszady z losowego ustawienia nie ogłoszono zasad gry z portalami
    .help = bez tego znacznika losowe ustawienie rozgrywa się ze zwykłą roszadą
fault-castling-dropped = prawa do roszady { $rights } zostają pominięte
    .label = król lub wieża nie stoi na polu początkowym
fault-en-passant-dropped = pole bicia w przelocie { $square } zostaje pominięte
    .label = żaden pion nie mógł go przed chwilą minąć ruchem o dwa pola

## Results

fault-result-after-mate = wynik musi być { $result }: { $color } dostały mata
fault-result-after-stalemate = wynik musi być { $result }: { $color } są w pacie
fault-win-after-draw = wynik to wygrana, a partia zakończyła się remisem: { $cause }
fault-already-drawn = gra toczy się dalej, a partia już zakończyła się remisem: { $cause }
fault-fivefold = pozycja wystąpiła pięć razy
fault-seventy-five = minęło 75 posunięć bez bicia i bez ruchu pionem
fault-dead-position = żadna strona nie ma czym zamatować
fault-win-with-bare-king = wynik to wygrana { FORM($winner, "gen") }, które mają tylko króla
    .label = samotny król nie może wygrać: partia zakończyła się remisem albo wynik zapisano odwrotnie
fault-forfeit-after-mate = wynik to { $written }, a { $color } dostały mata
    .label = partia zakończona matem jest wygrana, a nie oddana walkowerem
fault-result-tag = wynik to { $written }, a znacznik Result podaje { $tag }
fault-result-tag-unknown = wynik to { $written }, a znacznik Result nie podaje ani 1-0, ani 0-1, ani 1/2-1/2, ani *

## A file

fault-no-game = w tym pliku nie ma partii
    .help = partia zaczyna się od znaczników, na przykład [Event "..."], albo od wiersza z ruchami, na przykład 1. e4
fault-only-fen = w tym pliku nie ma partii: FEN to jedna pozycja
    .help = { $audience ->
            [command-line] aby ją sprawdzić, uruchom portalchess show 'FEN'; partia, która się od niej zaczyna, ma ją w znaczniku: [FEN "..."]
           *[anyone] partia, która się od niej zaczyna, ma ją w znaczniku: [FEN "..."]
        }
fault-only-moves = w tym pliku nie ma partii: są w nim ruchy, ale { $cause }
    .help = aby je sprawdzić, zacznij od nich wiersz i nie wstawiaj między nie nic innego
fault-words-before = stoją przed nimi inne słowa
fault-binary = w tym pliku nie ma partii: to nie jest tekst
    .help = jeśli to UTF-16 bez znaku BOM, podaj { $audience ->
            [command-line] --encoding
           *[anyone] kodowanie
        } utf-16le lub utf-16be
fault-guessed-encoding = ta partia nie jest zapisana w UTF-8, więc kodowanie trzeba było odgadnąć
    .label = odczytano jako { $encoding }
    .help = { $audience ->
            [command-line] jeśli to się zgadza, potwierdź przez --encoding { $encoding }
           *[anyone] podaj kodowanie pliku albo zapisz go w UTF-8
        }
fault-wrong-encoding = ta partia nie jest poprawnym tekstem w kodowaniu { $encoding }
    .label = tu ginie znak
    .help = { $audience ->
            [command-line] wartość --encoding może być błędna
           *[anyone] kodowanie może być błędne
        } albo plik jest uszkodzony

## A table

fault-unnamed-column = tę tabelę można odczytać na dwa sposoby: w tej kolumnie mogą być ruchy albo uwagi
    .label = żaden nagłówek nie mówi, co w niej jest
    .help = dodaj nad wierszami nagłówek z nazwą każdej kolumny, na przykład Nr,Białe,Czarne,Uwagi
fault-second-move-in-cell = tę tabelę można odczytać na dwa sposoby: jako jedną partię albo jako listę partii, która nie jest zapisem
    .label = w tej rubryce jest więcej niż jeden ruch
    .help = wpisz ruch białych i ruch czarnych do osobnych rubryk, pod nagłówkiem Nr,Białe,Czarne
fault-unnumbered-row = tę tabelę można odczytać na dwa sposoby: to może być następny ruch partii albo uwaga
    .label = ten wiersz nie ma numeru
    .help = ponumeruj wiersz albo ujmij uwagę w {"{ }"}
fault-blocks-overlap = tę tabelę można odczytać na dwa sposoby: jako jedną partię albo jako dwie obok siebie
    .label = numer tego ruchu jest też w kolumnach po lewej
    .help = numeruj ruchy kolejno od lewej albo daj każdej partii osobną tabelę
fault-one-move-in-each-row = tę tabelę można odczytać na dwa sposoby: jako ruchy obu stron na przemian albo tylko jednej
    .label = w żadnym wierszu nie ma dwóch ruchów
    .help = wpisz ruch białych i ruch czarnych w jednym wierszu

## A word that is no move

fault-descriptive = „{ $written }” to notacja opisowa, której program nie czyta
    .label = ruchy zapisuje się w notacji algebraicznej, na przykład { $examples }
fault-no-move = nie podano ruchu
    .label = { fault-not-a-move.label }
fault-not-a-move = „{ $written }” nie jest ruchem
    .label = ruchy zapisuje się na przykład tak: { $examples }
fault-spoilt-move = { fault-not-a-move }: { $cause }
    .label = { fault-not-a-move.label }
fault-not-a-square = { $square } nie jest polem
fault-one-move-wanted = tu potrzebny jest jeden ruch i nic więcej
fault-cyrillic = { $letter } to litera cyrylicy, a ruchy zapisuje się literami łacińskimi
fault-missing-space = brakuje spacji między { $first } a { $second }
fault-time = to godzina, na którą arkusz kalkulacyjny zamienia wynik taki jak 1:0
fault-quoted = tekst jest cytatem ze znakiem >
fault-zeros = w tekście są bajty zerowe, jak po dopisaniu UTF-16 do pliku w innym kodowaniu
fault-html-space = w miejscu spacji stoi &nbsp; z języka HTML
fault-escaped-break = w miejscu końca wiersza wypisano \n
fault-html-tags = w tekście są znaczniki HTML
fault-markdown = w tekście są znaki ** z języka Markdown

## Warnings

fault-wrong-dots = to ruch { FORM($color, "gen") }, a kropki oznaczają go jako ruch { FORM($other, "gen") }
    .label = napisz { $numbering }
fault-wrong-number = to jest ruch { $number }, a ma numer { $numbered }
    .label = dalsze numery przesunięte o tyle samo nie są zgłaszane
fault-number-without-move = po numerze { $numbered } nie ma ruchu
    .label = może brakować ruchu lub jego części
fault-other-reading = { $written } odczytano jako { $reading ->
        [number] numer ruchu
        [number-and-move] numer ruchu i ruch
        [annotation] znak oceny i ruch
       *[pawn] ruch pionem
    }, ale może to oznaczać { $meant }
    .label = ten ruch może wykonać { $role } z { $from }
fault-write-in-full = zapisz ruch w całości
fault-other-letters = jeśli litery figur są { $letters }, podaj { $audience ->
        [command-line] --input-pieces
       *[anyone] język liter
    } { $code }; pion nie potrzebuje litery
fault-may-be-word = { $written } odczytano jako bicie { $right }, ale może to być słowo
    .label = z numerów nie wynika, że stoi tu ruch
    .help = napisz { $right } albo ujmij słowo w {"{ }"}
fault-may-be-placement = { $written } odczytano jako ruch pionem, ale może to oznaczać O@{ $square }
    .label = inne ruchy pionów w tej partii nie mają litery P
    .help = portal oznacza się literą O, jak w 1. O@e4 O@a5 i 2. Oe5
fault-nested-brace = ten komentarz ma w środku drugi znak {"{"}
    .label = przez pominięty znak {"}"} komentarz mógł pochłonąć ruchy
fault-indented-escape = ten wiersz ze znakiem % jest pomijany, a może zawierać ruch
    .label = inne programy pomijają go tylko wtedy, gdy % stoi w pierwszej kolumnie
    .help = usuń %, aby sprawdzić ruchy, albo wcięcie, aby je pominąć
fault-stray-text = ten tekst nie należy do partii
    .label = nie jest sprawdzany
    .help = ujmij go w {"{ }"}, aby zachować go bez ostrzeżenia
fault-stray-text-in-game = ten tekst nie jest ruchem, znacznikiem ani komentarzem
    .label = { fault-stray-text.label }
    .help = { fault-stray-text.help }

## A legal move that is spelled otherwise than $right

fault-write = napisz { $right }
fault-shorthand = { $written } odczytano jako przejście { $right }
    .label = { $role } z { $from } wchodzi do portalu na { $entry } i kończy ruch na { $to }
    .help = { fault-write }
fault-pawn-or-portal = { $written } odczytano jako ruch pionem, ale krok mógłby tam zrobić także portal
    .help = napisz { $right } dla piona albo O{ $entry } dla portalu
fault-no-capture = { $written } oznaczono jako bicie, a ten ruch niczego nie bije
    .label = { fault-write }
fault-unmarked-capture = { $written } bije { $victims }, czego zapis nie pokazuje
    .label = { fault-write }
fault-other-victim = { $written } oznacza bicie { FORM($named, "gen") }, a ten ruch bije { $victims }
    .label = { fault-write }
fault-victim = { FORM($victim, "acc") } na { $square }
fault-no-check = { $written } nie daje szacha
    .label = { fault-write }
fault-is-mate = { $written } daje mata
    .label = { fault-write }
fault-no-mate = { $written } daje szacha, ale nie mata
    .label = { fault-write }
fault-is-check = { $written } daje szacha
    .label = { fault-write }
fault-needless-origin = { $written } podaje, skąd idzie bierka, a ten ruch może wykonać tylko { $role } z { $from }
    .label = { fault-write }
fault-lowercase-bishop = { $written } odczytano jako ruch gońcem z { $from }, a nie pionem z linii b
    .label = { fault-write }

## Headings

cli-error = błąd
cli-warning = ostrzeżenie
cli-help = wskazówka
cli-rule = zasada { $rule }
cli-repair = naprawa
cli-typed-move = ruch
cli-in-game = w partii { $game }
cli-in-position = w partii { $game }, ruch { $number }: { $fen }

## Beside a board

cli-legend-named = pola wymienione wyżej
cli-legend-ends = tu kończy się ruch
cli-legend-no-move = Brak prawidłowych ruchów
cli-legend-place = Partia { $game }, ruch { $number }
cli-legend-before = Przed ruchem { $written }

## Counts

cli-count = { NUMBER($count) }
cli-decimal-point = ,
cli-games = { NUMBER($games) } { $games ->
        [one] partia
        [few] partie
       *[other] partii
    }
cli-plies = { NUMBER($plies) } { $plies ->
        [one] półruch
        [few] półruchy
       *[other] półruchów
    }
cli-warnings = { NUMBER($warnings) } { $warnings ->
        [one] ostrzeżenie
        [few] ostrzeżenia
       *[other] ostrzeżeń
    }
cli-with-warnings = { $verdict }; { cli-warnings }

## So many games. Other messages have a list of these as $verdicts.

cli-valid = { NUMBER($count) } { $count ->
        [one] prawidłowa
        [few] prawidłowe
       *[other] prawidłowych
    }
cli-invalid = { NUMBER($count) } { $count ->
        [one] nieprawidłowa
        [few] nieprawidłowe
       *[other] nieprawidłowych
    }
cli-skipped = { NUMBER($count) } { $count ->
        [one] pominięta
        [few] pominięte
       *[other] pominiętych
    }
cli-unchanged = { NUMBER($count) } bez zmian
cli-certain = { NUMBER($count) } { $count ->
        [one] pewna
        [few] pewne
       *[other] pewnych
    }
cli-likely = { NUMBER($count) } { $count ->
        [one] prawdopodobna
        [few] prawdopodobne
       *[other] prawdopodobnych
    }
cli-failed = { NUMBER($count) } { $count ->
        [one] nienaprawiona
        [few] nienaprawione
       *[other] nienaprawionych
    }

## Progress

cli-progress-games = { NUMBER($done) }/{ NUMBER($total) } partii, { $rate }/s
cli-progress-lines = { NUMBER($done) }/{ NUMBER($total) } wariantów, { $rate }/s
cli-progress-first-moves = { NUMBER($done) }/{ NUMBER($total) } pierwszych ruchów, { $rate }/s
cli-progress-unknown = czas jeszcze nieznany
cli-progress-seconds = jeszcze { $count } s
cli-progress-minutes = jeszcze { $count } min
cli-progress-hours = jeszcze { $count } godz.

## Reading and writing

cli-cannot-read = nie można odczytać { $file }: { $cause }
cli-cannot-read-input = nie można odczytać standardowego wejścia: { $cause }
cli-cannot-write = nie można zapisać { $file }: { $cause }
cli-cannot-write-output = nie można wypisać wyniku: { $cause }
cli-cannot-write-man = nie można zapisać stron podręcznika: { $cause }
cli-cannot-save = nie można zapisać partii w pliku { $file }: { $cause }
cli-cannot-replace = nie można zapisać { $file }: { $cause }; plik zostaje bez zmian
cli-io-not-found = nie ma takiego pliku ani katalogu
cli-io-denied = brak uprawnień
cli-io-exists = taki plik już istnieje
cli-io-directory = to jest katalog
cli-io-no-directory = to nie jest katalog
cli-io-read-only = system plików jest tylko do odczytu
cli-io-full = brak miejsca na dysku
cli-io-quota = przekroczono limit miejsca na dysku
cli-io-too-large = plik jest za duży
cli-file-irregular = to nie jest zwykły plik
cli-file-read-only = jest tylko do odczytu
cli-file-removed = usunął go inny program
cli-file-changed = zmienił go inny program
cli-file-locked = zablokował go inny program
cli-file-attribute = przepadłby jego atrybut { $name }
cli-archive-truncated = archiwum jest ucięte
cli-archive-damaged = archiwum jest uszkodzone ({ $cause })
cli-archive-too-large = rozpakowanie archiwum wymaga ponad 128 MiB pamięci; podaj je potokiem z zstd -dc --long=31
cli-name-a-file = podaj plik lub katalog albo -, aby wpisać partię z klawiatury
cli-no-game-files = w katalogu { $folder } nie ma plików .ppgn ani .pgn
cli-fen-is-no-file = to polecenie czyta partie, a FEN to jedna pozycja; aby ją sprawdzić, uruchom portalchess show '{ $fen }'
cli-overruled = uwaga: znacznik { $tag } ma pierwszeństwo przed { $flag }, po raz pierwszy w partii { $game } z pliku { $file }

## Choosing a position

cli-one-position = podaj jeden plik albo jeden FEN; ruchy wpisuje się po --after, w cudzysłowie
cli-choice-needs-file = --game, --move i --ply wybierają pozycję z pliku, więc podaj go po --file
cli-quote-the-move = powłoka przechwytuje znak > i to, co po nim następuje, więc ujmij ruch w cudzysłów
cli-no-game = w pliku { $file } nie ma partii numer { $game }: plik zawiera { NUMBER($games) } { $games ->
        [one] partię
        [few] partie
       *[other] partii
    }
cli-no-move = w tej partii nie ma { $number }. ruchu { FORM($color, "gen") }
cli-no-move-after = { cli-no-move }: kończy ją { $last }
cli-no-ply = nie ma półruchu numer { $ply }: partia ma { cli-plies }

## validate

cli-summary = { cli-games }: { $verdicts }; rozegrano { cli-plies }
cli-summary-of-files = { cli-games } w { NUMBER($files) } plikach: { $verdicts }; rozegrano { cli-plies }
cli-summary-errors = { NUMBER($errors) } { $errors ->
        [one] błąd
        [few] błędy
       *[other] błędów
    }: { $codes }
cli-summary-warnings = { cli-warnings }: { $codes }
cli-summary-unshown = { NUMBER($count) } z nich nie pokazano, tylko policzono
cli-summary-repair = portalchess repair odtwarza z zapisu z pomyłkami najbardziej prawdopodobną partię

## moves, explain and perft

cli-board-is-text = --board rysuje szachownicę tekstem, więc nie łączy się z formatem JSON
cli-is-legal = Ruch { $algebraic } ({ $coordinate }) jest prawidłowy. { $words }
cli-house-would-forbid = Przy zasadach domowych ({ $settings }) byłby nieprawidłowy.
cli-perft-too-deep = głębokość perft wynosi najwyżej { $depth }

## fmt, and any --write

cli-game-needs-one-file = --game wybiera partię z jednego pliku, więc podaj tylko jeden
cli-left-out = pominięto partię { $game }: { $diagnostic }
cli-write-needs-files = --write zastępuje pliki, więc nie przyjmuje standardowego wejścia
cli-would-be-recoded = plik { $file } zostałby zapisany w kodowaniu UTF-8
cli-recoded = plik { $file } ma teraz kodowanie UTF-8
cli-untouched-error = plik { $file } zostaje bez zmian, bo jest w nim błąd
cli-untouched-warning = plik { $file } zostaje bez zmian, bo dotyczy go ostrzeżenie, a podano --strict
cli-untouched-compressed = plik { $file } zostaje bez zmian, bo jest spakowany; najpierw go rozpakuj albo pomiń --write i skieruj wynik do nowego pliku
cli-untouched-spreadsheet = plik { $file } zostaje bez zmian, bo pochodzi z arkusza kalkulacyjnego; pomiń --write i skieruj wynik do nowego pliku
cli-untouched-guessed = plik { $file } zostaje bez zmian, bo jego kodowanie trzeba było odgadnąć; aby zamienić je na UTF-8, podaj obecne, na przykład --encoding windows-1250 lub --encoding windows-1252

## The words that are typed at a prompt: one word each, in small letters, and easy to type

cli-word-moves = ruchy
cli-word-hint = podpowiedz
cli-word-undo = cofnij
cli-word-resign = poddaj
cli-word-draw = remis
cli-word-board = szachownica
cli-word-help = pomoc
cli-word-quit = koniec
cli-word-skip = dalej

## play

cli-play-help =
    Wpisz ruch, na przykład O@e4 (ustawienie portalu), { $knight }f3, { $bishop }c4>h8 (przejście przez portale)
    lub Oe5 (krok portalu). Polecenia:
      ruchy [POLE]  wypisuje prawidłowe ruchy, wszystkie lub jednej bierki; O to portal
      podpowiedz    prosi komputer o podpowiedź
      cofnij        cofa twój ostatni ruch, poddanie partii lub remis
      poddaj        strona, która ma ruch, poddaje partię
      remis         kończy partię remisem, za zgodą stron lub na żądanie
      szachownica   jeszcze raz pokazuje szachownicę
      pomoc         pokazuje ten opis
      koniec        przerywa grę; partię można wznowić z jej pliku
cli-play-opening = Wpisz ruch (litery figur: K, Q, R, B, N) albo „{ cli-word-help }”.
cli-play-opening-in-letters = Wpisz ruch { FORM($letters, "ins") } literami figur albo „{ cli-word-help }”.
cli-play-prompt = { $number } { FORM($color, "title") }
cli-play-computer = Komputer gra { $played }. { $words }
cli-play-hint = Podpowiedź: { $played }. { $words }
cli-play-no-move = Brak prawidłowych ruchów.
cli-play-undone = Cofnięto { $moves }.
cli-play-result-undone = Cofnięto wynik { $result }.
cli-play-nothing-to-undo = Nie ma ruchu do cofnięcia.
cli-play-resigns = { FORM($loser, "title") } poddają partię.
cli-play-cannot-mate = Remis, bo { $winner } w żaden sposób nie mogłyby dać mata.
cli-play-may-claim = { $state }: wpisz „{ cli-word-draw }”.
cli-play-draw-claimed = Remis na żądanie gracza.
cli-play-draw-agreed = Uzgodniono remis.
cli-play-over = Koniec partii, { $result }. Wpisz „{ cli-word-undo }” lub „{ cli-word-quit }”.
cli-play-ended = { $state }. { cli-play-over }
cli-play-too-late = partia jest skończona, { $result }. Wpisz „{ cli-word-undo }” lub „{ cli-word-quit }”.
cli-play-printed-instead = { $cause }; zamiast tego partię wypisano na standardowe wyjście
cli-play-has-game = w pliku { $file } jest już partia, więc nie można wybrać dla niej pozycji
cli-play-mend-first = plik { $file } zostaje bez zmian: popraw jego ostatnią partię, a potem ją wznów
cli-play-not-plain = partię zapisuje się w zwykłym pliku tekstowym, więc nie może trafić do { $file }
cli-play-irregular = { $file } zostaje bez zmian, bo nie jest zwykłym plikiem o wielkości do { $limit } MiB
cli-play-not-utf-8 = plik { $file } zostaje bez zmian, bo nie jest zwykłym tekstem w UTF-8; przekształć go poleceniem portalchess fmt, w razie potrzeby z opcją --encoding
cli-play-spreadsheet = plik { $file } zostaje bez zmian, bo pochodzi z arkusza kalkulacyjnego; przekształć go poleceniem portalchess fmt

## repair: each edit, and the slip that stands beside its place

cli-edit-read = { $written } odczytano jako { $played }
cli-edit-blank-read = pustą rubrykę odczytano jako { $played }
cli-edit-removed = usunięto { $written }
cli-edit-blank-removed = usunięto pustą rubrykę
cli-edit-inserted = wstawiono { $played }
cli-edit-remark = tekst „{ $written }” staje się komentarzem
cli-edit-variation = od tego miejsca wariant staje się komentarzem
cli-edit-stop = partia urywa się przed tym miejscem
cli-slip-character = litera lub cyfra jest błędna albo jej brakuje
cli-slip-mirrored = pola liczono od drugiej strony szachownicy
cli-slip-origin = nie wiadomo, która bierka się rusza
cli-slip-exit = pole po znaku > jest błędne
cli-slip-illegible = tu jest ruch, którego nie da się odczytać
cli-slip-swapped = ten ruch trafił do sąsiedniej kolumny
cli-slip-transposed = ten ruch trafił do wiersza innego ruchu tej samej strony
cli-slip-omitted = przed tym miejscem pominięto ruch
cli-slip-doubled = ten ruch zapisano dwa razy
cli-slip-extra = takiego ruchu w partii nie było
cli-slip-remark = to nie jest ruch
cli-slip-variation = ten ruch jest nieprawidłowy, a żadna naprawa nie jest pewna
cli-slip-unread = reszty zapisu nie da się odczytać
cli-slip-other = do partii pasuje inny ruch
cli-slip-others = mogło tu też być { $moves }

## repair: how sure it is

cli-repair-game = partia { $game } z pliku { $file }: { $conclusion }
cli-repair-merged-game = partia { $game } z plików { $file } i { $other }: { $conclusion }
cli-repair-changes = { NUMBER($count) } { $count ->
        [one] zmiana
        [few] zmiany
       *[other] zmian
    }
cli-repair-changes-in-letters = { cli-repair-changes }, zapis { FORM($letters, "ins") } literami figur
cli-repair-certain = naprawa pewna, { $changes }
cli-repair-likely = naprawa prawdopodobna, { $changes }: { $reason }
cli-repair-doubtful = { cli-repair-likely }; najmniej pewne: { $moves }
cli-repair-held-back = { $conclusion }; partia zostaje bez zmian
cli-repair-failed = naprawa nieudana: { $reason }
cli-repair-failed-after = { cli-repair-failed }; partia jest prawidłowa do ruchu { $last }
cli-repair-failed-at-once = { cli-repair-failed }; nie da się przyjąć żadnego ruchu
cli-repair-totals = { cli-games }: { $verdicts }
cli-played-needs-one-file = --game i --played dotyczą jednej partii, więc podaj tylko jeden plik
cli-played-needs-one-game = --played ustala ruch jednej partii, a plik { $file } zawiera { NUMBER($games) } { $games ->
        [one] partię
        [few] partie
       *[other] partii
    }; wybierz jedną z nich za pomocą --game
cli-merge-needs-two-files = --merge wymaga dwóch plików, po jednym z zapisem każdego gracza
cli-merge-no-copy = partia { $game } z pliku { $file } nie ma drugiego zapisu w pliku { $other }, więc jest czytana osobno: żadna tamtejsza partia nie ma tych nazwisk i ruchów
cli-merge-unlike = partia { $game } z pliku { $file } jest czytana bez drugiego zapisu z pliku { $other }: zaczynają się inaczej albo w jednym jest błąd, który nie jest pomyłką w ruchu

## repair --ask

cli-ask-needs-file = --ask czyta odpowiedzi ze standardowego wejścia, więc podaj plik z zapisem
cli-ask-help = Wpisz ruch, który zagrano, albo naciśnij Enter, jeśli to ten najbardziej prawdopodobny. Z numerem, na przykład 12... e5, możesz podać dowolny ruch partii. Jeśli nie wiesz, wpisz „{ cli-word-skip }”, a żeby przerwać, „{ cli-word-quit }”.
cli-ask-opening = Partia { $game } z pliku { $file }. { cli-ask-help }
cli-ask-no-move = To nie jest ruch. { cli-ask-help }
cli-ask-no-such-game = Tego ruchu nie ma w żadnej prawidłowej partii zbliżonej do zapisu.
cli-ask-unread = Zapis ciągnie się dalej, ale następnego ruchu nie da się odczytać.
cli-ask-written = W pliku { $file } ten ruch zapisano jako { $written }.
cli-ask-blank = W pliku { $file } tego ruchu nie zapisano.
cli-ask-likeliest = Najbardziej prawdopodobny odczyt to { $played }.
cli-ask-others = Najbardziej prawdopodobny odczyt to { $played }; możliwe też { $moves }.

## audit

cli-audit-game = { $file }, partia { $game }: { $verdict }
cli-audit-file = { $file }: { $verdict }
cli-audit-always = prawidłowa przy każdej interpretacji, jaką dopuszczają zasady domowe
cli-audit-depends = prawidłowa przy zasadach domyślnych, ale zależy to od { $switches } ({ $count } z { $total } interpretacji)
cli-audit-needs-tag = prawidłowa tylko ze znacznikiem [Rules "{ $settings }"]
cli-audit-never = nieprawidłowa przy każdej interpretacji, jaką dopuszczają zasady domowe
cli-audit-variant = żadna interpretacja zasad nie obejmuje tej odmiany szachów
cli-audit-nothing = nie ma czego sprawdzać
cli-audit-needs = wymaga { $setting }
cli-audit-matters = { $switch } ma znaczenie w połączeniu z innymi rozstrzygnięciami
cli-audit-at-move = { $need }, po raz pierwszy przy ruchu { $written } w wierszu { $line }
cli-audit-at-start = { $need }, już w pozycji początkowej
cli-audit-advice = audit podpowiada tylko przy pierwszych { $count } błędach w pliku, a validate przy wszystkich
cli-audit-row-always = zawsze prawidłowe
cli-audit-row-depends = prawidłowe domyślnie, ale nie zawsze
cli-audit-row-needs-tag = prawidłowe tylko ze znacznikiem Rules
cli-audit-row-never = zawsze nieprawidłowe
cli-audit-rulings = Partie zależne od poszczególnych rozstrzygnięć

## test

cli-test-failed = NIEZALICZONY
cli-test-pending = odłożony
cli-test-file = plik testów
cli-test-position = pozycja: { $fen }
cli-test-tally = { NUMBER($cases) } { $cases ->
        [one] przypadek
        [few] przypadki
       *[other] przypadków
    }: { NUMBER($passed) } { $passed ->
        [one] zaliczony
        [few] zaliczone
       *[other] zaliczonych
    }, { NUMBER($failed) } { $failed ->
        [one] niezaliczony
        [few] niezaliczone
       *[other] niezaliczonych
    }
cli-test-tally-pending = { cli-test-tally }, { NUMBER($pending) } { $pending ->
        [one] odłożony
        [few] odłożone
       *[other] odłożonych
    }
cli-test-covers-all = sprawdzone zasady: wszystkie { $count } (od R1 do R17 i od J1 do J16)
cli-test-covers-none = sprawdzone zasady: brak
cli-test-covers-some =
    sprawdzone zasady: { $covered }
    niesprawdzone: { $uncovered }
cli-test-none-fits = niczego nie sprawdzono: żaden przypadek nie pasuje do filtra
cli-test-none-found = niczego nie sprawdzono: nie znaleziono żadnej tabeli [[case]]

## rules

cli-rules-example = Przykład: { $title }
cli-rules-switch = { $name }: `{ $usual }`, `{ $other }` (pierwsza wartość jest domyślna). Przy drugiej: { $meaning }
cli-rules-codes = Kody komunikatów: { $codes }
cli-rules-unknown = „{ $topic }” nie jest zasadą (od R1 do R17, od J1 do J16), zasadą domową ani kodem komunikatu i żadna zasada o tym nie mówi
cli-rules-endings = owany owanie kiem kami kach ków ami ach iem uje cie ów om em ek ka ki ku kę ką ce ia ie iu a ą e ę i o u y k t

## solve

cli-progress-passes = przebiegi przez tablicę: { NUMBER($done) }, { $rate }/s
cli-solve-key = { $first } matuje w { $moves ->
        [one] { $moves } posunięciu
       *[other] { $moves } posunięciach
    }: { $line }
cli-solve-defence = po { $first } mat pada w { $moves ->
        [one] { $moves } posunięciu
       *[other] { $moves } posunięciach
    }: { $line }
cli-solve-keys = { FORM($color, "title") } mają { $count } { $count ->
        [one] rozwiązanie
        [few] rozwiązania
       *[other] rozwiązań
    } z matem najpóźniej w { $moves }. posunięciu
cli-solve-no-key = { FORM($color, "title") } nie mogą wymusić mata w { $moves ->
        [one] { $moves } posunięciu
       *[other] { $moves } posunięciach
    }
cli-solve-wins = { FORM($winner, "title") } matują w { $moves ->
        [one] { $moves } posunięciu
       *[other] { $moves } posunięciach
    }; szybszego mata nie ma
cli-solve-loses = { FORM($winner, "title") } matują w { $moves ->
        [one] { $moves } posunięciu
       *[other] { $moves } posunięciach
    }, cokolwiek zagrają { $loser }
cli-solve-no-win = Wygranej nie ma: żadna strona nie może wymusić mata
cli-solve-over = Partia jest skończona. { $state }
cli-solve-fifty-in-line = W wariancie z { $first } przed matem zadziała reguła 50 posunięć
cli-solve-fifty-with-pawn = W każdym wariancie przed matem zadziała reguła 50 posunięć, ale wcześniejszy ruch pionem może jeszcze wygrać
cli-solve-fifty = Najpierw zadziała reguła 50 posunięć: przed matem można zażądać remisu
cli-solve-material = podaj --mate N: bez tego można rozwiązać tylko końcówkę króla z jedną figurą lub pionem przeciw królowi
cli-solve-portals = podaj --mate N: bez tego można rozwiązać tylko pozycję z dwoma ustawionymi portalami
cli-solve-house-rules = podaj --mate N: bez tego można rozwiązać tylko pozycję bez zasad domowych
cli-solve-castling = podaj --mate N: bez tego można rozwiązać tylko pozycję bez prawa do roszady

## analyze

cli-progress-plies = półruchy: { NUMBER($done) }, { $rate }/s
cli-analyze-game = { $source }, partia { $game }
cli-analyze-counts = { FORM($color, "title") }: { $inaccuracies } { $inaccuracies ->
        [one] niedokładność
       *[other] niedokładności
    }, { $mistakes } { $mistakes ->
        [one] błąd
        [few] błędy
       *[other] błędów
    }, { $blunders } { $blunders ->
        [one] gruby błąd
        [few] grube błędy
       *[other] grubych błędów
    }.
cli-analyze-no-marks = Żaden ruch nie został oznaczony, więc partia nie ma punktu zwrotnego.
cli-analyze-turning-point = Punkt zwrotny to { $played }: ocena zmienia się z { $before } na { $after }.
cli-analyze-blunder = { $played } to gruby błąd: ocena zmienia się z { $before } na { $after }.
cli-analyze-allows = Pozwala na { $played }. { $description }
cli-analyze-better = Lepsze było { $played }. { $description }

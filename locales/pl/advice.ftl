advice-with-cause = { $fault }; { $cause }

## How far the game is legal after a change. Other messages have it as $reach.

advice-rest-is-legal = reszta partii jest prawidłowa
advice-move-is-legal = ten ruch jest prawidłowy
advice-goes-on = partia toczy się jeszcze przez { $count ->
        [one] { $count } półruch
        [few] { $count } półruchy
       *[other] { $count } półruchów
    }
advice-goes-on-at-least = partia toczy się jeszcze co najmniej przez { $count ->
        [one] { $count } półruch
        [few] { $count } półruchy
       *[other] { $count } półruchów
    }

## Moves

advice-meant = czy chodziło o { $moves }?
advice-meant-best = czy chodziło o { $moves }? Po { $best } { $reach }
advice-through-portal = przez portal można zagrać { $moves }
advice-earlier-slip = jeśli zamiast { $numbering } { $written } było { $meant }, { $reach }
advice-more-slips = błędnych ruchów jest chyba więcej; { $audience ->
        [command-line] portalchess repair
       *[anyone] naprawa
    } bada je wszystkie naraz
advice-remark = uwagę między ruchami ujmuje się w {"{ }"}
advice-swapped = { $first } i { $second } są chyba zamienione miejscami
advice-swap-back = gdy najpierw jest { $second }, { $reach }
advice-doubled = { $copy } zapisano dwa razy
advice-drop-copy = bez drugiego { $copy } { $reach }
advice-may-be-doubled = { $copy } zapisano być może dwa razy
advice-placement = ustawienie portalu zapisuje się ze znakiem @
advice-signal = to chyba sygnał wyniku na szachownicy elektronicznej
advice-delete-signal = szachownica elektroniczna zapisuje króle stawiane w centrum na znak wyniku; usuń takie ruchy
advice-omitted = pominięto chyba { $number }. ruch { FORM($color, "gen") }, przez co ruch { FORM($other, "gen") } jest czytany jako ruch { FORM($color, "gen") }
advice-may-be-omitted = { $other } mogłyby tak zagrać, więc być może pominięto { $number }. ruch { FORM($color, "gen") }
advice-put-in = gdy wstawi się { $meant } jako { $number }. ruch { FORM($color, "gen") }, { $reach }

## Letters, house rules and the start

advice-letters-by-tag = jeśli litery figur są { $letters }, podaj { $ways }{ $audience ->
        [command-line] {" "}(znacznik zastępuje --input-pieces)
       *[anyone] {""}
    }
advice-letters-by-flag = jeśli litery figur są { $letters }, podaj { $ways }
advice-letters = jeśli litery figur są { $letters }, wybierz język liter { $ways }
advice-house-by-tag = ten ruch jest prawidłowy ze znacznikiem [Rules "{ $settings }"]{ $audience ->
        [command-line] {" "}(znacznik zastępuje --rules)
       *[anyone] {""}
    }
advice-house = { $audience ->
        [command-line] ten ruch jest prawidłowy z opcją --rules { $quoted }
       *[anyone] ten ruch jest prawidłowy według zasad domowych { $settings }
    }
advice-other-start = prawie wszystkie pierwsze ruchy są niemożliwe ze zwykłej pozycji początkowej
advice-add-fen = być może brakuje znacznika FEN z pozycją początkową
advice-other-turn = { $other } mogłyby tak zagrać, ale FEN daje ruch { FORM($color, "dat") }
advice-change-turn = jeśli zaczynają { $other }, drugą częścią zapisu FEN musi być { $letter }
advice-chess960 = jeśli to szachy 960, dodaj znacznik [Variant "Chess960"]

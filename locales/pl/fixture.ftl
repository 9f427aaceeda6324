## Why a file or a case cannot be read. The names of keys are not translated.

fixture-too-large = limit: plik testów może mieć najwyżej { $limit } MiB; podziel go przed którymś [[case]]
fixture-not-a-file = to nie jest plik testów: { $cause }
fixture-stray-key = oczekiwano [[case]], a jest klucz `{ $key }`
fixture-bad-illegal = `illegal` musi być listą ruchów albo tabelą ruchów i ich kodów
fixture-no-rule = „{ $name }” nie jest zasadą: zasady mają numery od R1 do R17 i od J1 do J16
fixture-no-code = „{ $name }” nie jest kodem komunikatu
fixture-none-of = { $key }: „{ $expected }” nie jest żadną z wartości { $values }
fixture-checks-nothing = ten przypadek niczego nie sprawdza; aby stwierdzić tylko, że jego ruchy są prawidłowe, dodaj diagnostics = []
fixture-two-starts = klucz game zastępuje fen i play, więc nie może stać obok nich
fixture-several-games = klucz game zawiera więcej niż jedną partię
fixture-rules-tag = every_reading nie może zmieniać zasad partii ze znacznikiem Rules; podaj te zasady w kluczu house
fixture-perft-too-deep = perft: limit: głębokość wynosi najwyżej { $depth }

## What is not as a case expects

fixture-at-key = { $key }: { $cause }
fixture-under = przy { $settings }: { $failure }
fixture-diagnostic = { $code } ({ $words })
fixture-warning = { $key }: { $code } ({ $words })
fixture-warning-read-as = { $key }: { $code } ({ $words }; odczytano jako { $played })
fixture-unexpected = { $key }: oczekiwano { $expected }, a jest { $found }
fixture-perft = perft na głębokości { $depth }: oczekiwano { $expected }, a jest { $found }
fixture-no-position = nie ma pozycji, w której można by sprawdzić pozostałe klucze
fixture-refused = legal: ruch { $written } jest odrzucany: { $cause }
fixture-legal = illegal: ruch { $written } jest prawidłowy
fixture-legal-as = { fixture-legal }; odczytano go jako { $played }
fixture-other-code = illegal: ruch { $written } powinien być odrzucony z kodem { $code }, a dostaje { $cause }
fixture-no-move = illegal: { $cause }, więc odrzucenie niczego nie dowodzi
fixture-missing = { $key }: brakujące (są na liście, ale żadnego prawidłowego ruchu tak się nie zapisuje): { $moves }
fixture-extra = { $key }: dodatkowe (prawidłowe, ale spoza listy): { $moves }
fixture-passes-now = przypadek jest już zaliczany, więc usuń pending = { $why }
fixture-too-many-failures = limit: sprawdzanie przypadku kończy się po { $count } niezgodnościach

## A case that is told as the example of a rule

fixture-story-played = { $number } { $written }: { $words }
fixture-story-legal = Ruch { $written } jest prawidłowy. { $words }
fixture-story-refused = Ruch { $written } jest nieprawidłowy: { $cause }.
fixture-story-no-move = Nie ma żadnego ruchu z { $square }.
fixture-story-moves = Ruchy z { $square }: { $moves }
fixture-story-all-moves = Wszystkie ruchy: { $moves }
fixture-story-position = Powstaje pozycja { $fen }

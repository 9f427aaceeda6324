query-shape = zapytanie to obiekt JSON w jednym wierszu, w którym fen, game, rules, pieces, lang i result to napisy, play to tablica napisów, write i svg to true lub false, a level i seed to liczby całkowite
query-misshapen = { query-shape }: { $cause }
query-not-utf-8 = zapytanie to tekst w UTF-8, a bajt { $at } tego wiersza nie pasuje do tego kodowania
query-line-too-long = wiersz może mieć najwyżej { $limit } MiB
query-game-too-long = w postaci kanonicznej partia zajmuje ponad { $limit } MiB
query-two-starts = zapytanie zaczyna się od fen albo od game, nie od obu naraz
query-bad-value = { $key }: { $cause }
query-results = wynik to 1-0, 0-1, 1/2-1/2 lub *
query-wrong-result = wynik musi być { $result }: partia zakończyła się { $status ->
        [checkmate] matem
       *[stalemate] patem
    }

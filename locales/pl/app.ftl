app-language = Polski
app-name = Szachy portalowe
app-loading = Trwa wczytywanie szachów portalowych.
app-error = Nie udało się: { $reason }.
app-back = Wstecz
app-cancel = Anuluj
app-dismiss = Ukryj
app-done = Gotowe
app-undo = Cofnij
app-try-again = Spróbuj ponownie
app-failed = Nie można pokazać tego ekranu
app-not-started = Nie można uruchomić aplikacji
app-part-missing = Nie udało się wczytać części aplikacji. Sprawdź połączenie.
app-new-version = Jest nowa wersja. Niczego nie stracisz.
app-update = Aktualizuj
app-not-offline = Aplikacja nie będzie działać bez internetu: { $reason }.

app-storage-full = Nie zapisano: pamięć przeglądarki jest pełna. Zanim wyjdziesz, zachowaj kopię.
app-storage-unread = Nie można teraz odczytać pamięci przeglądarki. Nic się w niej nie zmieniło.
app-storage-refused = Nie zapisano: przeglądarka na to nie pozwala. Zanim wyjdziesz, zachowaj kopię.

app-home-what = Szachy z dwoma portalami. Bierka, która wejdzie do jednego, wychodzi z drugiego. Zamiast ruchu bierką możesz przesunąć swój portal.
app-home-learn = Naucz się w pięciu ruchach
app-home-learn-again = Rozwiąż pięć zadań jeszcze raz
app-home-lessons = Zadania do rozwiązania
app-home-continue = Twoja partia
app-home-play = Zagraj
app-home-here = Dwie osoby
app-home-computer = Komputer
app-home-link = Przez link
app-home-more = Więcej
app-home-check = Sprawdź zapis
app-home-settle = Sporny ruch
app-home-unsafe = Ta przeglądarka może usunąć twoje partie. Zapisz kopię.

app-settings-title = Ustawienia
app-settings-language = Język
app-settings-letters = Litery figur
app-settings-typing = Pokaż pole do wpisywania ruchów

app-lesson-count = Zadanie { $number } z { $total }
app-lesson-hint = Podpowiedz
app-lesson-skip = Pomiń
app-lesson-next = Dalej
app-lesson-rules = Pełne zasady
app-lesson-play = Zagraj partię
app-lesson-solved = Brawo!
app-lesson-solved-name = { $title } (rozwiązane)
app-lesson-not-that = Ten ruch jest dozwolony, ale to nie rozwiązanie. Spróbuj innego.
app-lesson-passage-title = Przejście
app-lesson-passage-rule = Niebieski pierścień i pomarańczowy romb to portale. Bierka, która wejdzie do jednego, wychodzi z drugiego.
app-lesson-passage-task = Zbij hetmana: dotknij swojej wieży, a potem hetmana.
app-lesson-passage-moral = Wieża weszła do portalu na d4, wyszła na b5 i poszła dalej w tym samym kierunku. Obie strony mogą korzystać z obu portali.
app-lesson-step-title = Krok
app-lesson-step-rule = Zamiast ruchu bierką możesz przesunąć swój portal o jedno pole. Bierka, na którą trafi, zostaje teleportowana.
app-lesson-step-task = Zbij hetmana: dotknij niebieskiego pierścienia i zrób nim krok na swojego piona.
app-lesson-step-moral = Pion wyszedł z drugiego portalu i zbił bierkę, która tam stała. Krok teleportuje także bierki przeciwnika.
app-lesson-blocked-title = Zablokowany portal
app-lesson-blocked-rule = Twój skoczek stoi na jednym portalu. Drugi jest przez to zablokowany dla twoich bierek: to dla nich zwykłe pole.
app-lesson-blocked-task = Zbij czarną wieżę.
app-lesson-blocked-moral = Wieża minęła zablokowany portal jak zwykłe pole. Gdyby nie skoczek na f5, musiałaby się teleportować.
app-lesson-double-title = Podwójne bicie
app-lesson-double-rule = Bierka, która bije na portalu, i tak się teleportuje. Jeśli na drugim stoi bierka przeciwnika, bije także ją.
app-lesson-double-task = Zbij dwie bierki jednym ruchem.
app-lesson-double-moral = Goniec zbił skoczka na wejściu, a hetmana na wyjściu.
app-lesson-check-title = Szach przez portal
app-lesson-check-rule = Bierka atakuje każde pole, na które mogłaby dojść przez portale.
app-lesson-check-task = Daj szacha: postaw wieżę tak, żeby celowała z dołu w niebieski pierścień.
app-lesson-check-moral = Czerwona linia pokazuje drogę do króla. Wiesz już wszystko, co trzeba. Na początku partii każda strona ustawia swój portal.

app-new-title = Nowa partia
app-new-here-title = Gra dla dwóch osób
app-new-here-about = Gracie na tym samym urządzeniu.
app-new-computer-title = Gra z komputerem
app-new-computer-about = Twoim przeciwnikiem jest komputer.
app-new-link-title = Gra przez link
app-new-link-about = Po każdym ruchu wysyłasz link, a druga osoba odsyła swój.
app-new-you = Twoje imię
app-new-friend = Imię drugiej osoby
app-new-optional = Imię
app-new-color = Twój kolor
app-new-level = Poziom, od łatwego do trudnego
app-new-start = Zacznij

app-square-board = Szachownica
app-square-portal-white = portal białych
app-square-portal-black = portal czarnych
app-square-selected = wybrane
app-square-play = zagraj { $move }

app-move-type = Wpisz ruch
app-move-play = Zagraj
app-move-which = Który ruch?
app-move-suggestion = Zagraj { $move }
app-move-refused = Tak nie wolno: { $reason }.
app-move-touch-white = Dotknij białej bierki albo niebieskiego pierścienia.
app-move-touch-black = Dotknij czarnej bierki albo pomarańczowego rombu.
app-move-touch-piece-white = Dotknij białej bierki.
app-move-touch-piece-black = Dotknij czarnej bierki.
app-move-comes-out = Bierka wyjdzie na { $exit }. Dotknij pola, na którym ma stanąć.
app-move-reach-piece = Bierka z { $square } może stanąć na jednym z zaznaczonych pól.
app-move-reach-portal = Portal z { $square } może zrobić krok na jedno z zaznaczonych pól.
app-move-violet = Fioletowe pola oznaczają teleportację.
app-move-stuck-piece = Bierka na { $square } nie ma ruchu. Dotknij pola, a dowiesz się dlaczego.
app-move-stuck-portal = Portal na { $square } nie może zrobić kroku. Dotknij pola, a dowiesz się dlaczego.
app-move-take-piece = Rusz bierkę
app-move-take-portal = Rusz portal

app-game-untitled = Partia z { $time }
app-game-computer = Komputer, poziom { $level }
app-game-at = Posunięcie { $number }. { $state }
app-game-captured = Zbite bierki: { $pieces }
app-game-place = Dotknij zaznaczonego pola, aby ustawić swój portal.
app-game-thinking = myśli
app-game-computers-turn = Teraz ruch komputera.
app-game-over = Partia jest skończona. Aby ją zmienić, wróć o jeden ruch.
app-game-answer = Wykonaj ruch, a potem go wyślij.
app-game-must-send = { $player ->
    [white] Białe czekają na twój link.
    [black] Czarne czekają na twój link.
   *[name] { $player } czeka na twój link.
}
app-game-unsent = Twój link nie został wysłany.
app-game-why = Dlaczego?
app-game-waiting = { $player ->
    [white] Czekasz na link od białych.
    [black] Czekasz na link od czarnych.
   *[name] Czekasz, aż { $player } przyśle link.
}
app-game-away = { $player ->
    [white] Białe grają na innym urządzeniu.
    [black] Czarne grają na innym urządzeniu.
   *[name] { $player } gra na innym urządzeniu.
}
app-game-send = Wyślij link
app-game-send-again = Wyślij ponownie
app-game-take-back = Cofnij ruch
app-game-try = Wypróbuj ruchy
app-game-to-end = Do ostatniego ruchu
app-game-settle = Pozwala na to zasada domowa
app-game-correcting = Wykonaj ruch, który ma zastąpić { $move }.
app-game-resume-repair = Dokończ naprawę
app-game-deleted = Ta partia została usunięta, być może w innej karcie.
app-game-unopened = Nie można otworzyć tej partii
app-game-missing = Nie ma jej na tym urządzeniu. Aby przekazać komuś partię, wybierz w jej menu „Wyślij lub zapisz”.
app-game-damaged = Jest uszkodzona albo pochodzi z nowszej wersji aplikacji.

app-menu-title = Menu
app-menu-correct = Popraw { $move }
app-menu-take-back = Cofnij { $move }
app-menu-take-back-detail = { $count ->
    [one] Zniknie też następny ruch.
    [few] Znikną też { $count } następne ruchy.
   *[many] Zniknie też { $count } następnych ruchów.
}
app-menu-remove = Usuń { $move } wraz z odpowiedzią
app-menu-try = Wypróbuj ruchy lub rozstrzygnij spór
app-menu-try-detail = Zaczniesz od tej pozycji, a potem tu wrócisz.
app-menu-send = Wyślij lub zapisz
app-menu-end = Poddanie lub remis
app-menu-reopen = Cofnij wynik
app-menu-flip = Obróć szachownicę

app-sides-title = Zmień stronę
app-sides-about = Kto gra na tym urządzeniu? Możesz to potem zmienić w menu.
app-sides-white = Gram białymi
app-sides-black = Gram czarnymi
app-sides-both = Gram za obie strony

app-names-title = Imiona
app-names-event = Turniej lub okazja

app-change-title = Co zrobić z ruchem { $move }?
app-change-replace = Wstaw go zamiast { $old }
app-change-keeps-later = Dalsze ruchy zostaną.
app-change-try = Tylko go wypróbuj
app-change-try-detail = Partia się nie zmieni.
app-change-play-on = Graj dalej od tego miejsca
app-change-moves-go = { $count ->
    [one] Z partii zniknie jeden ruch.
    [few] Z partii znikną { $count } ruchy.
   *[many] Z partii zniknie { $count } ruchów.
}
app-change-result-goes = Wynik zostanie cofnięty.
app-change-insert = Wstaw go przed { $old }
app-change-insert-detail = Został zagrany, ale pominięto go w zapisie.
app-change-undoable = Można to cofnąć.

app-misfit-title = Dalszy ruch nie pasuje
app-misfit-at = Partia urwałaby się na ruchu { $move }: { $reason }.
app-misfit-repair = Napraw dalsze ruchy
app-misfit-repair-detail = Aplikacja poszuka najbardziej prawdopodobnego przebiegu partii i zapyta cię o zdanie.
app-misfit-drop = { $count ->
    [one] Usuń ten ruch
    [few] Usuń { $count } ostatnie ruchy
   *[many] Usuń { $count } ostatnich ruchów
}
app-misfit-cancel = Zostaw partię bez zmian
app-misfit-cancel-detail = Nic się nie zmieni.

app-news-added = Partię dodano do twojej listy.
app-news-arrived = Link uaktualnił twoją partię.
app-news-same = W tym linku nie ma nic nowego.
app-news-stale = To był starszy link. Twoja partia się nie zmieniła.
app-news-took-link = Wersja z linku zastąpiła twoją.
app-news-kept-own = Zostaje twoja wersja.
app-news-sent = Jeśli link nie dotarł, wyślij go ponownie.
app-news-claimed-win = Według linku poddajesz partię. Tylko ty możesz o tym zdecydować, więc gra toczy się dalej.
app-news-rematch = To rewanż. Wynik poprzedniej partii:
app-news-copied = Link skopiowany. Wklej go do wiadomości.
app-news-replaced = Ruch { $move } zastąpił { $old }.
app-news-inserted = Wstawiono ruch { $move }.
app-news-removed = Usunięto ruch { $move } wraz z odpowiedzią.
app-news-dropped = { $count ->
    [one] Usunięto jeden dalszy ruch.
    [few] Usunięto { $count } dalsze ruchy.
   *[many] Usunięto { $count } dalszych ruchów.
}
app-news-taken-back = { $count ->
    [one] Cofnięto ruch { $move }.
    [few] Cofnięto { $count } ruchy, począwszy od { $move }.
   *[many] Cofnięto { $count } ruchów, począwszy od { $move }.
}
app-news-result-taken-back = Cofnięto wynik.
app-news-played-on = Partia toczy się dalej z innymi ruchami.
app-news-rules = Zmieniono zasady domowe.
app-news-repaired = Naprawiono dalsze ruchy.
app-news-cut = Usunięto ruchy, których nie dało się naprawić.
app-news-undone = Cofnięto zmianę.
app-news-restored = Przywrócono wcześniejszą wersję.

app-version-title = Wcześniejsze wersje
app-version-about = Tak wyglądała partia przed każdą ze zmian. Dotknij wersji, aby ją przywrócić.
app-version-up-to = Do { $to }
app-version-with = Z ruchem { $from }, do { $to }
app-version-empty = Bez ruchów
app-version-of-file = Ta wersja pochodzi z pliku.
app-version-before-file = Zastąpiła ją wersja z pliku.
app-version-of-link = Ta wersja pochodzi z linku.

app-end-wins = { $player ->
    [white] Białe wygrywają.
    [black] Czarne wygrywają.
   *[name] Wygrywa { $player }.
}
app-end-draw = Remis.
app-end-state = { $state }.
app-end-mate = Szach i mat.
app-end-resigned = { $player ->
    [white] Białe poddały partię.
    [black] Czarne poddały partię.
   *[name] { $player } poddaje partię.
}
app-end-agreed = Zgodziły się na to obie strony.
app-end-claimed = Zażądała go jedna ze stron.
app-end-resign = { $player ->
    [white] Białe poddają partię
    [black] Czarne poddają partię
   *[name] { $player } poddaje partię
}
app-end-agree = Uzgodnijcie remis
app-end-claim = Zażądaj remisu
app-end-offer = Zaproponuj remis
app-end-offer-detail = Propozycję wyślesz razem z linkiem.
app-end-own-offer = Proponujesz remis.
app-end-offered = { $player ->
    [white] Białe proponują remis. Ruch oznacza odmowę.
    [black] Czarne proponują remis. Ruch oznacza odmowę.
   *[name] { $player } proponuje remis. Ruch oznacza odmowę.
}
app-end-accept = Przyjmij remis
app-end-no-winner = Nikt nie wygrywa.
app-end-rematch = Rewanż
app-end-send = Wyślij wynik
app-end-see-board = Pokaż szachownicę

app-analysis-title = Analiza
app-analysis-working = Komputer analizuje partię
app-analysis-stop = Przerwij
app-analysis-counts = { $name }: { $blunders ->
        [one] { $blunders } gruby błąd
        [few] { $blunders } grube błędy
       *[many] { $blunders } grubych błędów
    }, { $mistakes ->
        [one] { $mistakes } błąd
        [few] { $mistakes } błędy
       *[many] { $mistakes } błędów
    }, { $inaccuracies ->
        [one] { $inaccuracies } niedokładność
        [few] { $inaccuracies } niedokładności
       *[many] { $inaccuracies } niedokładności
    }.
app-analysis-first = Pierwszy gruby błąd
app-analysis-next = Następny gruby błąd
app-analysis-was-blunder = { $move } to gruby błąd.
app-analysis-was-mistake = { $move } to błąd.
app-analysis-was-inaccuracy = { $move } to niedokładność.
app-analysis-retry = Poszukaj lepszego ruchu
app-analysis-find-white = Znajdź lepszy ruch białych.
app-analysis-find-black = Znajdź lepszy ruch czarnych.
app-analysis-not-good = { $move } to za słaby ruch. Spróbuj innego.
app-analysis-show = Pokaż lepszy ruch
app-analysis-found = Brawo! { $move } to lepszy ruch.
app-analysis-better = Lepsze było { $move }.
app-analysis-allowed = Po { $move } możliwe było { $reply }.

app-send-title = Wyślij lub zapisz
app-send-link = Link zawiera całą partię
app-send-copy = Kopiuj link
app-send-copy-by-hand = Link jest zaznaczony. Skopiuj go ręcznie.
app-send-share = Udostępnij
app-send-file = Zapisz plik .ppgn
app-send-text = Jako tekst

app-link-title = Partia z linku
app-link-later = Ten link pochodzi z nowszej wersji aplikacji. Aby go otworzyć, zaktualizuj ją.
app-link-damaged = Ten link jest uszkodzony lub ucięty. Poproś o niego jeszcze raz.
app-link-check = Sprawdź tę partię
app-link-parted = „{ $title }” ma inne ruchy w linku, a inne na tym urządzeniu. Które są właściwe?
app-link-other-rules = „{ $title }” ma inne zasady domowe w linku, a inne na tym urządzeniu. Które są właściwe?
app-link-acts-for-you = W partii „{ $title }” link zawiera ruch, poddanie się albo zgodę na remis w twoim imieniu. Weź tę wersję tylko wtedy, gdy to twoja decyzja.
app-link-theirs = W linku
app-link-mine = Na tym urządzeniu
app-link-take = Weź wersję z linku
app-link-keep = Zostaw moją
app-link-no-moves = Nie ma tu dodatkowych ruchów.
app-link-other-kept = Drugą wersję znajdziesz w menu partii, we „Wcześniejszych wersjach”.

app-games-title = Partie
app-games-none = Nie ma tu jeszcze żadnej partii.
app-games-more = Pokaż więcej partii
app-games-save-all = Zapisz wszystko w pliku
app-games-file-name = Szachy portalowe partie
app-games-safe = Twoje partie są tylko w tej przeglądarce. Obiecała ich nie usuwać.
app-games-unsafe = Ta przeglądarka nie obiecała zachować twoich partii, więc zapisz je w pliku. Safari usuwa je po siedmiu dniach bez odwiedzin. Aplikacja dodana do ekranu początkowego ich nie traci, ale ma osobną pamięć, a linki otwierają się w Safari: otwórz swój plik w aplikacji i wklejaj do niej linki.
app-games-about-backup = Plik zawiera wszystko: także usunięte partie, twoje ustawienia i sprawdzane zapisy.

app-paste-title = Wklej link lub partię
app-paste-link = Wklej link
app-paste-field = Link albo partie w formacie PGN
app-paste-open = Otwórz

app-restore-about = Partie, które już tu są, nie zostaną powielone i nic nie zginie.
app-restore-check = Sprawdź ich zapis
app-restore-full = Pamięć przeglądarki jest pełna, więc nie wszystko zapisano. Zachowaj plik. Zapisane partie: { $count } z { $total }.
app-restore-refused = Przeglądarka nie pozwala zapisywać danych, więc nie wszystko zapisano. Zachowaj plik. Zapisane partie: { $count } z { $total }.
app-restore-parted = { $count ->
    [one] Jedna partia różni się od wersji na tym urządzeniu: zobacz „Wcześniejsze wersje” w jej menu.
    [few] { $count } partie różnią się od wersji na tym urządzeniu: zobacz „Wcześniejsze wersje” w ich menu.
   *[many] { $count } partii różni się od wersji na tym urządzeniu: zobacz „Wcześniejsze wersje” w ich menu.
}
app-restore-damaged = Reszta tej kopii jest uszkodzona albo pochodzi z nowszej wersji, więc nie przywrócono ustawień ani tego, kto gra którym kolorem.

app-games-delete = Usuń: { $title }
app-games-was-deleted = Usunięto: { $title }.
app-games-deleted = { $count ->
    [one] Jedna usunięta partia
    [few] { $count } usunięte partie
   *[many] { $count } usuniętych partii
}
app-games-restore = Przywróć
app-games-erase = Usuń na zawsze
app-games-erase-warning = Partia zniknie z tego urządzenia. Nie da się tego cofnąć.
app-games-unreadable = Ta wersja aplikacji nie potrafi otworzyć tej partii.
app-games-save-raw = Zapisz jej dane

app-setup-title = Ustaw pozycję
app-setup-invitation = Wybierz bierkę i dotknij pola.
app-setup-fault = Ta pozycja jest nieprawidłowa: { $reason }.
app-setup-from-game = Sporny ruch z mojej partii
app-setup-copy-game = Zacznij od pozycji z mojej partii
app-setup-try = Wypróbuj ruch
app-setup-reset = Wszystkie bierki
app-setup-clear = Same króle
app-setup-tools = Co stawiasz dotknięciem
app-setup-eraser = Zdejmij bierkę lub portal
app-setup-turn = Czyj ruch
app-setup-castling = Prawo do roszady
app-setup-castling-K = Białe O-O
app-setup-castling-Q = Białe O-O-O
app-setup-castling-k = Czarne O-O
app-setup-castling-q = Czarne O-O-O
app-setup-en-passant = Bicie w przelocie: pion właśnie minął pole
app-setup-no-en-passant = Żadne
app-setup-fen = Pozycja w zapisie FEN

app-trial-title = Wypróbuj ruchy
app-trial-unopened = Nie można otworzyć tej pozycji
app-trial-invitation = Wypróbuj ruch, dozwolony lub nie: dotknij bierki albo portalu, a potem pola.
app-trial-allowed = Ruch { $move } jest dozwolony.
app-trial-undisputed = Żadna zasada domowa tego nie zmienia.
app-trial-legal = Inne zasady domowe na to pozwalają.
app-trial-illegal = Inne zasady domowe tego zabraniają.
app-trial-differs = Przy innych zasadach domowych ten ruch przebiega inaczej.
app-trial-with = Jest wśród nich zasada „{ $name }”.
app-trial-without = Nie ma wśród nich zasady „{ $name }”.
app-trial-adopt = Użyj tych zasad
app-trial-edit = Zmień pozycję
app-trial-play-on = Graj dalej
app-trial-new-game = Graj dalej z tej pozycji
app-trial-return = Powrót do partii
app-trial-with-moves = { $count ->
    [one] Zagraj wypróbowany ruch
    [few] Zagraj { $count } wypróbowane ruchy
   *[many] Zagraj { $count } wypróbowanych ruchów
}
app-trial-with-rules = Zmień tylko zasady domowe
app-trial-under-rules = W całej partii będą obowiązywać te zasady: { $rules }.
app-trial-friends-moves = Druga osoba sama wykonuje swoje ruchy, więc te wypróbowane za nią nie zostaną zagrane.
app-trial-unreached = Wypróbowanych ruchów nie można zagrać: przy tych zasadach partia nie dochodzi do tej pozycji.
app-trial-stays-here = Twoje próby tu zostaną.

app-check-title = Sprawdź zapis
app-check-about = Wpisz lub wklej zapis partii. Aplikacja znajdzie pomyłki, a w razie wątpliwości zapyta.
app-check-text = Ruchy albo całe partie w formacie PGN
app-check-open = Otwórz plik
app-check-example = Użyj przykładu
app-check-add-copy = Dodaj zapis drugiego gracza
app-check-copy = Zapis drugiego gracza
app-check-open-copy = Otwórz drugi plik
app-check-automatic = Rozpoznaj automatycznie
app-check-letters = Litery figur w tym tekście
app-check-encoding = Kodowanie pliku
app-check-copy-encoding = Kodowanie drugiego pliku
app-check-guessed = Kodowanie trzeba było odgadnąć. Jeśli nazwiska wyglądają źle, wybierz inne.
app-check-encoding-windows-1250 = środkowoeuropejskie (Windows)
app-check-encoding-iso-8859-2 = środkowoeuropejskie (ISO)
app-check-encoding-windows-1254 = tureckie
app-check-encoding-windows-1257 = bałtyckie
app-check-encoding-windows-1251 = cyrylica
app-check-encoding-windows-1252 = zachodnioeuropejskie
app-check-spreadsheet = Zapisz go w arkuszu kalkulacyjnym jako CSV i otwórz ten nowy plik.
app-check-packed = Jest spakowany. Najpierw go rozpakuj.
app-check-part-before = Wcześniejsze wiersze
app-check-part-after = Dalsze wiersze
app-check-clear = Zacznij nowy tekst
app-check-submit = Sprawdź
app-check-checking = Trwa sprawdzanie
app-check-too-large = Ma ponad 20 MB. Sprawdź go w wierszu poleceń.
app-check-unopened = Nie można otworzyć pliku { $name }. { $reason }
app-check-earlier = { $count ->
    [one] Przywróć poprzedni tekst
   *[many] Przywróć jeden z { $count } tekstów
}
app-check-shelf = Wcześniejsze teksty
app-check-about-shelf = Obecny tekst też zostanie tu zachowany.
app-check-length = { $count ->
    [one] Ma jeden znak.
    [few] Ma { $count } znaki.
   *[many] Ma { $count } znaków.
}

app-file-games = { $count ->
    [one] Jest tu jedna partia.
    [few] Są tu { $count } partie.
   *[many] Jest tu { $count } partii.
}
app-file-likely = { $count ->
    [one] Jedna naprawa jest niepewna.
    [few] { $count } naprawy są niepewne.
   *[many] { $count } napraw jest niepewnych.
}
app-file-only-likely = Niepewna
app-file-saved-with-errors = { $count ->
    [one] Jedna partia nadal ma błąd i zapisano ją bez zmian.
    [few] { $count } partie nadal mają błędy i zapisano je bez zmian.
   *[many] { $count } partii nadal ma błędy i zapisano je bez zmian.
}
app-file-open = { $count ->
    [one] Jedną trzeba przejrzeć.
   *[many] { $count } trzeba przejrzeć.
}
app-file-done = { $count ->
    [one] Jedna jest naprawiona.
    [few] { $count } są naprawione.
   *[many] { $count } jest naprawionych.
}
app-file-clean = Nie ma już błędów.
app-file-strays = { $count ->
    [one] Pominięto jedną partię z drugiego pliku, która nie ma pary.
    [few] Pominięto { $count } partie z drugiego pliku, które nie mają pary.
   *[many] Pominięto { $count } partii z drugiego pliku, które nie mają pary.
}
app-file-game = Partia { $number }
app-file-position = Partia { $number } z { $total }
app-file-error-at = Wiersz { $line }
app-file-two-sheets = Dwa zapisy
app-file-repaired = Naprawiona
app-file-next = Następny błąd
app-file-save = Zapisz cały plik
app-file-corrected = { $name } po poprawkach
app-file-all = Wszystkie partie
app-file-keep = Zachowaj wszystkie w „Partiach”
app-file-left-out = { $count ->
    [one] Pominięto jedną partię z błędem.
    [few] Pominięto { $count } partie z błędami.
   *[many] Pominięto { $count } partii z błędami.
}
app-file-kept = { $count ->
    [one] W „Partiach” zachowano jedną partię.
    [few] W „Partiach” zachowano { $count } partie.
   *[many] W „Partiach” zachowano { $count } partii.
}
app-file-repair-all = Napraw wszystkie bez pytania
app-file-repairing = Trwa naprawa partii nr { $number }

app-review-mend-title = Napraw dalsze ruchy
app-review-question-white = Jaki był { $number }. ruch białych?
app-review-question-black = Jaki był { $number }. ruch czarnych?
app-review-left = { $count ->
    [one] ostatnie pytanie
    [few] najwyżej { $count } pytania
   *[many] najwyżej { $count } pytań
}
app-review-written = W zapisie:
app-review-first = Pierwszy zapis:
app-review-second = Drugi zapis:
app-review-in-first = Pierwszy zapis: { $edit }
app-review-in-second = Drugi zapis: { $edit }
app-review-blank = nic
app-review-or-on-board = Możesz też wykonać ruch na szachownicy.
app-review-unknown = Nie wiem
app-review-undo = Cofnij odpowiedź
app-review-accept-all = Przyjmij najbardziej prawdopodobne ruchy
app-review-accept-all-detail = { $count ->
    [one] Pominiesz jedno pytanie.
    [few] Pominiesz { $count } pytania.
   *[many] Pominiesz { $count } pytań.
}
app-review-to-question = Do pytania
app-review-to-outcome = Do podsumowania
app-review-legal = Wszystkie ruchy są prawidłowe.
app-review-repaired = { $count ->
    [one] Partia naprawiona: jedna zmiana.
    [few] Partia naprawiona: { $count } zmiany.
   *[many] Partia naprawiona: { $count } zmian.
}
app-review-unsure = Naprawa jest prawdopodobna, ale niepewna.
app-review-letters = Litery figur są { $language }.
app-review-unpaired = Drugi zapis dotyczy innej partii, więc go nie użyto.
app-review-overrule = Aby zmienić ruch, dotknij go na liście.
app-review-edit-replaced = { $written } odczytano jako { $move }
app-review-edit-added = Wstawiono { $move }
app-review-edit-dropped = Usunięto { $written }
app-review-edit-moved = { $move } zapisano w innym miejscu
app-review-not-in-moves = Błąd nie dotyczy ruchów.
app-review-stops-after = Partia urywa się po { $move }.
app-review-stops-at-start = Partia urywa się przed pierwszym ruchem.
app-review-use-result = Przyjmij wynik z szachownicy
app-review-gap = W zapisie brakuje tu ruchu: nie zapisano go albo jest nieczytelny.
app-review-line = Przejdź do wiersza { $line }
app-review-under-rules = Odczytaj według zasad: { $rules }
app-review-findings = { $count ->
    [one] Jedna uwaga do tekstu
    [few] { $count } uwagi do tekstu
   *[many] { $count } uwag do tekstu
}
app-review-omitted = { $count ->
    [one] Nie pokazano jeszcze jednej uwagi.
   *[many] Nie pokazano { $count } dalszych uwag.
}
app-review-edit-text = Edytuj tekst
app-review-keep = Zachowaj w „Partiach”
app-review-keep-so-far = Zachowaj tę część partii
app-review-use = Użyj w partii
app-review-use-so-far = Użyj do tego miejsca
app-finding-error = Błąd: { $reason }.
app-finding-warning = Ostrzeżenie: { $reason }.

app-rules-title = Zasady
app-rules-introduction = Szachy portalowe to szachy z dwoma portalami. Bierki i cel gry są te same. Nowe jest tylko to:
app-rules-basic-portals = Na początku każda strona ustawia portal w swoim czwartym rzędzie. Portal białych to niebieski pierścień, a czarnych – pomarańczowy romb.
app-rules-basic-passage = Bierka, która dojdzie do jednego z portali, musi wyjść z drugiego. Bije przy tym stojącą tam bierkę przeciwnika. Goniec, wieża lub hetman może iść dalej, o ile nie było bicia.
app-rules-basic-step = Zamiast ruchu bierką możesz przesunąć swój portal o jedno pole. Bierka, na którą trafi, zostaje teleportowana.
app-rules-basic-blocked = Gdy na jednym portalu stoi bierka, drugi jest dla bierek jej koloru zwykłym polem.
app-rules-basic-check = Króla można szachować przez portale.
app-rules-words = Słowa używane w zasadach
app-rules-published = Ogłoszone zasady
app-rules-rulings = Rozstrzygnięcia szczegółowe
app-rules-about-rulings = Tam, gdzie ogłoszone zasady milczą, obowiązują zasady zwykłych szachów.
app-rules-house = Zasady domowe
app-rules-about-house = Kto rozumie zasady inaczej, może włączyć w swojej partii zasady domowe.
app-rules-notation = Jak zapisywać ruchy
app-rules-usual = Zwykłe zasady
app-rules-orthodox = Szachy bez portali
app-rules-line = { $count ->
    [one] { $names }
    [few] { $count } zasady domowe: { $names }
   *[many] { $count } zasad domowych: { $names }
}
app-rules-rule = Zasada { $id }
app-rules-summary = Pamiętaj: { $summary }.
app-rules-try-it = Wypróbuj
app-rules-try-rule = Wypróbuj: zasada { $id }
app-rules-try-move = Wypróbuj { $move }
app-rules-example = Zasada { $id }, przykład { $number } z { $total }
app-rules-next = Następny przykład
app-rules-next-rule = Dalej: zasada { $id }

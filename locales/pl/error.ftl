error-locale = dostępne języki to { $tags }

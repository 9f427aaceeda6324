# Why a value that was given to the library is refused.

error-locale = the languages are { $tags }
